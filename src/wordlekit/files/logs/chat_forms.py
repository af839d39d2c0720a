"""The messages of a chat, in each form that an app exports."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, pairwise, starmap
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.files.contents import OPENING, Contents, Header, Row, filled


class Person(NamedTuple):
    """A person as one message shows them. A part that the export lacks is empty."""

    name: str
    id: str = ""
    nickname: str = ""  # by which Discord mentions them


class Message(NamedTuple):
    """One message of a chat, with its place in the file."""

    place: str
    sender: Person
    text: str
    sent: str = ""  # the date and time, as they were written
    mentions: tuple[Person, ...] = ()


class Chat(NamedTuple):
    """The messages of an exported chat, and which app it is from."""

    form: str  # for the user, such as "a WhatsApp chat"
    messages: Iterable[Message]  # the oldest first


def read_chat(text: str) -> Chat | None:
    """Return the chat in a text, or None if no form's reader recognises it."""
    if "\n" not in text:
        text = text.replace("\r", "\n")  # the line ends of old Macs
    if text.lstrip().startswith("<") and _HTML_MESSAGE in text[:OPENING]:
        return Chat("a Telegram chat", _html_messages(text))
    return _json_chat(text) or _csv_chat(text) or _text_chat(text)


def may_hold_a_result(text: str) -> bool:
    """Return whether a text may hold a score. This quick test rules out most chatter."""
    return "/6" in text


# In any locale, a timestamp is a date and a time in either order, with a few words around them.
_WORDS = r"[^\d\n\[\]:]{0,20}?"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d(?:[:.]\d\d)?"
NUMERIC_DATE = r"\d{1,4}(?:[\u200e\u200f]?[-./年月] ?\d{1,4}){2}(?!\d)"
_STAMP = rf"(?P<sent>(?:{NUMERIC_DATE}{_WORDS}{_TIME}|{_TIME}{_WORDS}{NUMERIC_DATE}){_WORDS})"
_START = r"^[\u061c\u200e\u200f\u202a-\u202e]*"
# A line from the app itself, such as "Ann left", ends a message too, but has no sender.
_SENDER = r"(?:(?P<sender>[^\n]{1,80}?)(?::(?: |\r?$)|：))?"
_TEXT_FORMS = {  # each matches the start of a message
    "a WhatsApp chat": rf"{_START}{_STAMP} [-–] {_SENDER}",
    "a WhatsApp, Signal or SMS chat": rf"{_START}\[{_STAMP}\] {_SENDER}",
    "a Discord chat": rf"^\[{_STAMP}\] (?P<sender>[^\r\n]{{1,80}}?)(?: \(pinned\))?\r?$",
    "an iMessage chat": r"^(?P<sent>[A-Z][a-z]{2} \d\d, \d{4} +\d\d?:\d\d:\d\d\s[AP]M).*\n"
    r"(?P<sender>[^\r\n]{1,80})",
}
# What these apps show below a message is by other people: replies, reactions and forwards.
_ADDITIONS = re.compile(r"^(?:\{(?:Embed|Reactions|Forwarded.*)\}|Tapbacks:|    \w{3} \d\d,)", re.M)
# These start a line of a log, and are no sender. Wordle#2092 is Discord's app, though.
_LABEL = re.compile(
    r"[1-6X]/6|^(?!wordle#\d{4}$)(?:wordle|puzzle)\W*\d|^(?:guesses|words|score|answer)$", re.I
)


def _text_chat(text: str) -> Chat | None:
    """Return the chat in a plain-text export, in the form that fits best, or None.

    A form fits if at least a quarter of the first timestamps have a sender and some text.
    """
    opening = text[:OPENING]
    if not re.search(_TIME, opening):
        return None
    counts = {}
    for form, pattern in _TEXT_FORMS.items():
        messages = list(_split_messages(opening, pattern))
        senders = [message.sender.name for message in messages if message.text.strip()]
        count = sum(1 for name in senders if name and not _LABEL.search(name))
        if count and 4 * count >= len(messages):
            counts[form] = count
    if not counts:
        return None
    form = max(counts, key=counts.__getitem__)
    return Chat(form, _split_messages(text, _TEXT_FORMS[form]))


def _split_messages(text: str, pattern: str) -> Iterator[Message]:
    """Yield the messages of a text, each of which starts with a match of `pattern`."""
    line = 1
    counted_to = 0
    for start, following in pairwise(chain(re.finditer(pattern, text, re.M), [None])):
        assert start
        line += text.count("\n", counted_to, start.start())
        counted_to = start.start()
        body = text[start.end() : following.start() if following else None]
        if may_hold_a_result(body) and ("{" in body or ":" in body or "    " in body):
            body = _ADDITIONS.split(body, maxsplit=1)[0]
        yield Message(f"line {line}", Person(start["sender"] or ""), body, start["sent"])


_HTML_MESSAGE = '<div class="message '
_HTML_PART = re.compile(r'<div class="(from_name|text|forwarded body)">(?=(.*?)</div>)', re.S)
_HTML_DATE = re.compile(r'date details" title="([^"]*)"')
_HTML_TAG = re.compile(r'<blockquote.*?</blockquote>|<span class="[^"]*details.*|<[^<>]*>', re.S)


def _html_messages(text: str) -> Iterator[Message]:
    """Yield the messages of Telegram's HTML export, except those forwarded from other people."""
    name = ""  # of several messages in a row, only the first names its sender
    for number, message in enumerate(text.split(_HTML_MESSAGE)[1:], 1):
        is_forwarded = False
        author = name
        date_match = _HTML_DATE.search(message)
        sent = date_match[1] if date_match else ""
        for part, markup in _HTML_PART.findall(message):
            said = html.unescape(_HTML_TAG.sub("", re.sub(r"<br ?/?>", "\n", markup))).strip()
            if part == "forwarded body":
                is_forwarded = True
                author = ""
            elif part == "from_name":
                author = said
                if not is_forwarded:
                    name = said
            elif author == name:
                yield Message(f"message {number}", Person(name), said, sent)


def _csv_chat(text: str) -> Chat | None:
    """Return the chat in a CSV file from DiscordChatExporter, or None for any other text."""
    rows = Contents(text).table(lambda header: {"author", "content"} <= set(filled(header)))
    first = next(rows, None)
    if first is None:
        return None
    return Chat("a Discord chat", starmap(_csv_message, chain([first], rows)))


def _csv_message(header: Header, row: Row) -> Message:
    line, values = row
    cells = defaultdict(str, zip(map(str.lower, header), values, strict=False))
    # A spreadsheet rounds long ids, as in 1.23E+17, and they no longer tell people apart.
    sender = Person(cells["author"], cells["authorid"] if cells["authorid"].isdigit() else "")
    return Message(f"line {line}", sender, cells["content"], cells["date"])


class _JsonForm(NamedTuple):
    """The keys under which one app's JSON keeps the parts of a message.

    The apps differ mostly in what they call those parts.
    """

    app: str
    keys: set[str]  # an object with all of these is a message
    text: str  # this and the rest are paths of keys
    name: str
    id: str = ""
    nickname: str = ""


_JSON_FORMS = [
    _JsonForm("Telegram", {"from", "text"}, "text", "from", "from_id"),
    _JsonForm(
        "Discord", {"author", "content"}, "content", "author.name", "author.id", "author.nickname"
    ),
    _JsonForm("Slack", {"ts", "user", "text"}, "text", "user_profile.real_name", "user"),
    _JsonForm("Slack", {"id", "profile"}, "", "profile.real_name", "id"),  # users.json: only names
    _JsonForm("Messenger", {"sender_name", "content"}, "content", "sender_name"),
    _JsonForm("Messenger", {"senderName", "text"}, "text", "senderName"),  # an encrypted chat
]
_SENT_KEYS = "timestamp", "timestamp_ms", "ts", "date"
_LOOKS_LIKE_A_CHAT = re.compile(
    r'\s*(?:\{.*?"messages"\s*:\s*\[|\[.*?(?:"ts"\s*:\s*"\d+\.\d|"real_name"))', re.S
)


def _json_chat(text: str) -> Chat | None:
    """Return the chat in a JSON export, or None if the text does not look like one."""
    if not _LOOKS_LIKE_A_CHAT.match(text[:OPENING]):
        return None
    messages: list[Message] = []
    app = "JSON"

    def take_message(item: dict[str, Any]) -> dict[str, Any] | None:
        """Collect an object that is a message, and return any other object unchanged.

        Messages are dropped from the document as it is parsed, so that a long chat needs little
        memory.
        """
        nonlocal app
        for form in _JSON_FORMS:
            if form.keys <= item.keys():
                app = form.app
                messages.append(_json_message(f"message {len(messages) + 1}", item, form))
                return None
        return item

    try:
        json.loads(text, object_hook=take_message)
    except (ValueError, RecursionError):
        raise InputError("its JSON is broken or cut off. Export the chat again.") from None
    is_newest_first = '"timestamp_ms"' in text[:OPENING]  # as Messenger writes it
    return Chat(f"a {app} chat", reversed(messages) if is_newest_first else messages)


def _json_message(place: str, item: dict[str, Any], form: _JsonForm) -> Message:
    """Return an object as a message. Only one that may hold its sender's result keeps its text."""
    text = _text_at(item, form.text)
    name = _text_at(item, form.name)
    if form.app == "Messenger":
        text = _as_utf8(text)
        name = _as_utf8(name)
    sender = Person(name, _text_at(item, form.id), _text_at(item, form.nickname))
    if not may_hold_a_result(text) or item.get("forwarded_from", name) != name:
        return Message(place, sender, "")
    mentioned = item["mentions"] if isinstance(item.get("mentions"), list) else []
    mentions = tuple(map(_mentioned_person, mentioned))
    sent = next((_text_at(item, key) for key in _SENT_KEYS if key in item), "")
    return Message(place, sender, text, sent, mentions)


def _mentioned_person(mention: object) -> Person:
    return Person(_text_at(mention, "name"), _text_at(mention, "id"), _text_at(mention, "nickname"))


def _text_at(value: object, path: str) -> str:
    """Return the text at a path of keys such as "author.name", or an empty text."""
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    if isinstance(value, list):  # Telegram splits a text wherever its style changes
        parts = (part for part in value if _text_at(part, "type") != "blockquote")
        return "".join(part if isinstance(part, str) else _text_at(part, "text") for part in parts)
    return "" if value is None else str(value)


def _as_utf8(text: str) -> str:
    """Return Messenger's text with its encoding fixed.

    Messenger writes the bytes of UTF-8 as if they were characters of Latin-1.
    """
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text
