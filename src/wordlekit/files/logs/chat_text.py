"""Chats saved as text, as a table or as a web page."""

import csv
import html
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from wordlekit.core.errors import InputError
from wordlekit.files.logs.chat_messages import OPENING, Chat, Message, Person, may_hold_a_result

# In any locale, a timestamp is a date and a time in either order, with a few words around them.
_WORDS = r"[^\d\n\[\]:]{0,20}?"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d(?:[:.]\d\d)?"
_DATE = r"\d{1,4}(?:[\u200e\u200f]?[-./年月] ?\d{1,4}){2}(?!\d)"
_STAMP = rf"(?P<sent>(?:{_DATE}{_WORDS}{_TIME}|{_TIME}{_WORDS}{_DATE}){_WORDS})"
_START = r"^[\u061c\u200e\u200f\u202a-\u202e]*"
# A line from the app itself, such as "Ann left", ends a message too, but has no sender.
_SENDER = r"(?:(?P<sender>[^\n]{1,80}?)(?::(?: |\r?$)|：))?"
_DISCORD = re.compile(rf"^\[{_STAMP}\] (?P<sender>[^\r\n]{{1,80}}?)(?: \(pinned\))?\r?$", re.M)
_IMESSAGE = re.compile(
    r"^(?P<sent>[A-Z][a-z]{2} \d\d, \d{4} +\d\d?:\d\d:\d\d\s[AP]M).*\n(?P<sender>[^\r\n]{1,80})",
    re.M,
)
_FORMS = {  # each matches the start of a message
    "a WhatsApp chat": re.compile(rf"{_START}{_STAMP} [-–] {_SENDER}", re.M),
    "a WhatsApp, Signal or SMS chat": re.compile(rf"{_START}\[{_STAMP}\] {_SENDER}", re.M),
    "a Discord chat": _DISCORD,
    "an iMessage chat": _IMESSAGE,
}
# What these apps show below a message is by other people: replies, reactions and forwards.
_ADDITIONS = re.compile(r"^(?:\{(?:Embed|Reactions|Forwarded.*)\}|Tapbacks:|    \w{3} \d\d,)", re.M)
_LABEL = re.compile(r"[1-6X]/6|^(?:wordle|puzzle)\W*\d|^(?:guesses|words|score|answer)$", re.I)
_HTML_MESSAGE = '<div class="message '
_HTML_PART = re.compile(r'<div class="(from_name|text|forwarded body)">(?=(.*?)</div>)', re.S)
_HTML_TAG = re.compile(r'<blockquote.*?</blockquote>|<span class="[^"]*details.*|<[^<>]*>', re.S)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_HEADING_LINES = 10  # a title may stand above the headings


def text_chat(text: str) -> Chat | None:
    """It is one if most of the first timestamps have a sender and something said."""
    counts = {}
    for form, start in _FORMS.items():
        messages = list(_split(text[:OPENING], start))
        senders = [message.sender.name for message in messages if message.text.strip()]
        said = sum(bool(name) and not _LABEL.search(name) for name in senders)
        if said and 4 * said >= len(messages):
            counts[form] = said
    if not counts:
        return None
    form = max(counts, key=counts.__getitem__)
    return Chat(form, _split(text, _FORMS[form]))


def _split(text: str, form: re.Pattern[str]) -> Iterator[Message]:
    line, counted_to = 1, 0
    for start, following in pairwise(chain(form.finditer(text), [None])):
        assert start
        line += text.count("\n", counted_to, start.start())
        counted_to = start.start()
        body = text[start.end() : following.start() if following else None]
        if may_hold_a_result(body):
            body = _ADDITIONS.split(body, maxsplit=1)[0]
        yield Message(f"line {line}", Person(start["sender"] or ""), body, start["sent"])


def telegram_html(text: str) -> Chat | None:
    is_one = text.lstrip().startswith("<") and _HTML_MESSAGE in text[:OPENING]
    return Chat("a Telegram chat", _html_messages(text)) if is_one else None


def _html_messages(text: str) -> Iterator[Message]:
    name = ""  # of several messages in a row, only the first names its sender
    for number, message in enumerate(text.split(_HTML_MESSAGE)[1:], 1):
        is_forwarded, author = False, name
        for part, markup in _HTML_PART.findall(message):
            said = html.unescape(_HTML_TAG.sub("", re.sub(r"<br ?/?>", "\n", markup))).strip()
            if part == "forwarded body":
                is_forwarded, author = True, ""
            elif part == "from_name":
                name, author = name if is_forwarded else said, said
            elif author == name:
                yield Message(f"message {number}", Person(name), said)


def discord_csv(text: str) -> Chat | None:
    """A table with the columns Author and Content."""
    for number, line in enumerate(_LINE.findall(text[:OPENING])[:_HEADING_LINES], 1):
        for delimiter in ",;\t":
            headings = [cell.strip().strip('"').lower() for cell in line.split(delimiter)]
            if "author" in headings and "content" in headings:
                return Chat("a Discord chat", _csv_messages(text, delimiter, headings, number))
    return None


def _csv_messages(text: str, delimiter: str, headings: list[str], skip: int) -> Iterator[Message]:
    lines = (line[0] for line in islice(_LINE.finditer(text), skip, None))
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, skip + 1):
            cells = dict(zip(headings, row, strict=False))
            if cells.get("author") and "content" in cells:
                sender = Person(cells["author"], _exact_id(cells.get("authorid", "")))
                yield Message(f"row {number}", sender, cells["content"], cells.get("date", ""))
    except csv.Error:
        raise InputError(
            f"line {skip + rows.line_num} is damaged. Export the chat again."
        ) from None


def _exact_id(cell: str) -> str:
    """A spreadsheet rounds long ids, as in 1.23E+17, so that they no longer tell people apart."""
    return cell.strip() if cell.strip().isdigit() else ""
