"""Chats saved as text. In each form, a message starts with its time and its sender."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from wordlekit.core.errors import InputError
from wordlekit.files.logs.chat_messages import Message, may_hold_a_result

_TIME = r"(?:[^\W\d]{1,6}\.?\s?){0,2}\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[^\W\d][^\d\n\]:-]{0,12}?)?"
_DATE = r"\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}\.?"
_STAMP = rf"(?P<sent>{_DATE}[,،]?\s{_TIME})"
_START = r"^[\u200e\u200f]?"
# A line from the app itself, such as "Ann left", ends a message too, but has no sender.
_SENDER = r"(?:(?P<sender>[^\n]{1,80}?):(?: |\r?$))?"
_WHATSAPP_ANDROID = re.compile(rf"{_START}{_STAMP} [-–] {_SENDER}", re.M)
_BRACKETS = re.compile(rf"{_START}\[{_STAMP}\] {_SENDER}", re.M)  # iPhone, Signal and SMS
_DISCORD = re.compile(rf"^\[{_STAMP}\] (?P<sender>[^\r\n]{{1,80}}?)(?: \(pinned\))?\r?$", re.M)
_IMESSAGE = re.compile(
    r"^(?P<sent>[A-Z][a-z]{2} \d\d, \d{4} +\d\d?:\d\d:\d\d\s[AP]M).*\n(?P<sender>[^\r\n]{1,80})",
    re.M,
)
# What these apps show below a message is by other people: replies, reactions and forwards.
_ADDITIONS = re.compile(r"^(?:\{(?:Embed|Reactions|Forwarded.*)\}|Tapbacks:|    \w{3} \d\d,)", re.M)
_LABEL = re.compile(r"[1-6X]/6|^(?:wordle|puzzle)\W*\d|^(?:guesses|words|score|answer)$", re.I)
_OPENING = 20_000  # characters, by which a form is recognised
_HEADING_LINES = 10  # a title may stand above the headings


def text_chat(text: str) -> Iterator[Message] | None:
    """The messages, if most of the first timestamps have a sender and something said."""
    opening = text[:_OPENING]
    counts = {}
    for form in _WHATSAPP_ANDROID, _BRACKETS, _DISCORD, _IMESSAGE:
        messages = list(_split(opening, form))
        said = sum(
            bool(m.sender and m.text.strip()) and not _LABEL.search(m.sender) for m in messages
        )
        if said and 4 * said >= len(messages):
            counts[form] = said
    if not counts:
        return None
    return (m for m in _split(text, max(counts, key=counts.__getitem__)) if m.sender)


def _split(text: str, form: re.Pattern[str]) -> Iterator[Message]:
    line, counted_to = 1, 0
    for start, following in pairwise(chain(form.finditer(text), [None])):
        assert start
        line += text.count("\n", counted_to, start.start())
        counted_to = start.start()
        body = text[start.end() : following.start() if following else None]
        if may_hold_a_result(body):
            body = _ADDITIONS.split(body, maxsplit=1)[0]
        yield Message(f"line {line}", start["sender"] or "", body, start["sent"])


def discord_csv(text: str) -> Iterator[Message] | None:
    """A table with the columns Author and Content."""
    for number, line in enumerate(text[:_OPENING].split("\n")[:_HEADING_LINES], 1):
        for delimiter in ",;\t":
            headings = [cell.strip().strip('"').lower() for cell in line.split(delimiter)]
            if "author" in headings and "content" in headings:
                return _csv_messages(text, delimiter, headings, number)
    return None


def _csv_messages(text: str, delimiter: str, headings: list[str], skip: int) -> Iterator[Message]:
    lines = (line[0] for line in islice(re.finditer(r".*\n|.+", text), skip, None))
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, skip + 1):
            cells = dict(zip(headings, row, strict=False))
            if cells.get("author") and "content" in cells:
                sent = cells.get("date", "")
                yield Message(f"row {number}", cells["author"], cells["content"], sent)
    except csv.Error:
        raise InputError(
            f"line {skip + rows.line_num} is damaged. Export the chat again."
        ) from None
