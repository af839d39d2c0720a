"""From the messages of a chat, in whatever form it was saved, to each player's games."""

import re
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import Entry, Found, Problem
from wordlekit.files.logs.shares import shares_in

_QUOTED_LINE = re.compile(r"^(?:>|&gt;)(?!!).*", re.M)
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SUMMARY = re.compile(r"Here are yesterday['’]s results")
_SUMMARY_LINE = re.compile(r"^\W{0,9}(?:crown: )?([1-6X]/6\*?): *@(.+)", re.M)


class Message(NamedTuple):
    place: str
    sender: str
    text: str
    sent: str = ""  # starts with the date, as it was written


def may_hold_a_result(text: str) -> bool:
    """A quick test that spares most chatter any further work."""
    return "/6" in text


def games_in(messages: Iterable[Message]) -> list[Found]:
    """Each player's first result for each puzzle. A different second one is reported."""
    found: list[Found] = []
    first: dict[tuple[str | None, object], Entry] = {}
    for message in messages:
        for item in _results(message) if may_hold_a_result(message.text) else ():
            if isinstance(item, Problem):
                found.append(item)
                continue
            earlier = first.setdefault((item.player, item.date or item.number), item)
            if earlier is item:
                found.append(item)
            elif _disagree(earlier, item):
                reason = f"it differs from the result in {earlier.place}, which is kept"
                found.append(Problem(item.place, reason, item.player))
            elif not earlier.feedback:
                earlier.feedback, earlier.guesses = item.feedback, item.guesses
    return found


def _disagree(one: Entry, other: Entry) -> bool:
    grids_differ = bool(one.feedback and other.feedback) and one.feedback != other.feedback
    return grids_differ or one.tries != other.tries


def _results(message: Message) -> Iterable[Found]:
    if _SUMMARY.search(message.text):
        return _summary(message)
    return shares_in(_QUOTED_LINE.sub("", message.text), message.place, _name(message.sender))


def _name(written: str) -> str:
    """WhatsApp wraps a telephone number in invisible marks, and puts ~ before a stranger."""
    return " ".join(_DIRECTION_MARKS.sub("", written).split()).removeprefix("~ ")


def _summary(message: Message) -> Iterator[Found]:
    """Discord's Wordle app lists yesterday's scores, as in "3/6: @Ann @Ben"."""
    sent, _ = take_date(re.split(r"[T ](?=\d+:)", message.sent)[0])
    if sent is None:
        yield Problem(message.place, "its results have no date")
        return
    day = timedelta(days=1)
    yesterday = sent._replace(
        day_first=sent.day_first and sent.day_first - day,
        month_first=sent.month_first and sent.month_first - day,
    )
    for score, names in _SUMMARY_LINE.findall(message.text):
        for name in names.split(" @"):
            entry = Entry(message.place, _name(name), date=yesterday)
            entry.read_score(score)
            yield entry
