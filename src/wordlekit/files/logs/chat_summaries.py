"""The daily summaries of Discord's Wordle app, which list scores as in "3/6: @Ann @Ben".

A summary names no puzzle, and comes at no fixed hour. It does count the days of the group's
streak, so the summaries of one streak are dated together.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.dates import WrittenDate, settle_order, take_date
from wordlekit.files.logs.chat_days import day_text
from wordlekit.files.logs.chat_forms import Message
from wordlekit.files.logs.chat_people import People, tidy
from wordlekit.files.logs.entry import Entry, Found, Problem
from wordlekit.files.reading import DateOrder, ReadOptions

SUMMARY = re.compile(r"Here are yesterday['’]s results")
_LINE = re.compile(r"^\W{0,9}?(?::crown: )?(\w[^@\n]{0,9}/6[^@\n]*?):? *<?@(.+)", re.M)
_STREAK = re.compile(r"(\d{1,5}) day streak")
_LATE_EVENING = re.compile(r"[T ](?:2[0-3][:.]|(?:0?[89]|1[01]):[\d:]+\sPM)", re.I)
Shared = Mapping[tuple[str | None, int | None], int | None]  # scores, by player and puzzle


class _Summary(NamedTuple):
    sent: WrittenDate
    is_late: bool  # so the next day may have begun for the player who set it off
    streak: int
    results: list[Found]


def summary_games(
    messages: Sequence[Message], people: People, shared: Shared, options: ReadOptions
) -> Iterator[Found]:
    """Yield each result that the summaries list, with the puzzle that it belongs to."""
    summaries = []
    for message in messages:
        sent, _ = take_date(day_text(message.sent))
        if sent is None or not sent.days:
            yield Problem(message.place, "its results have no date")
            continue
        streak = int(days[1]) if (days := _STREAK.search(message.text)) else 0
        is_late = bool(_LATE_EVENING.search(message.sent))
        summaries.append(_Summary(sent, is_late, streak, list(_results(message, people))))
    order = settle_order((summary.sent for summary in summaries), options)
    for summary, puzzle in zip(summaries, _puzzles(summaries, order, shared), strict=True):
        for item in summary.results:
            if isinstance(item, Problem):
                yield item
            elif puzzle is None:
                yield Problem(item.place, "the day of this summary is unknown", item.player)
            else:
                yield replace(item, number=puzzle)


def mentioned_names(message: Message) -> list[str]:
    """Return the names that a summary lists."""
    return [name for _, name in _scores_and_names(message)]


def _scores_and_names(message: Message) -> Iterator[tuple[str, str]]:
    for score, names in _LINE.findall(message.text):
        for written in re.split(r" <?@", names):
            yield score, tidy(re.sub(r"^!?(\d+)>", r"\1", written))  # <@12> mentions an id


def _results(message: Message, people: People) -> Iterator[Found]:
    for score, name in _scores_and_names(message):
        player, *namesakes = people.meant_by(name, message.mentions)
        entry = Entry(message.place, player)
        try:
            if namesakes:
                raise InputError(f"several people are called {quoted(name)}")
            entry.read_score(score)
            yield entry
        except InputError as error:
            yield Problem(message.place, str(error), None if namesakes else player)


def _puzzles(summaries: list[_Summary], order: DateOrder, shared: Shared) -> Iterator[int | None]:
    """Each summary's puzzle, or None if two are equally likely."""
    streaks: list[list[tuple[_Summary, int]]] = []
    last_count = last_start = 0
    for summary in summaries:
        start = (summary.sent.puzzles(order) or summary.sent.puzzles())[0] - 1 - summary.streak
        if not 0 < last_count < summary.streak or abs(start - last_start) > 1:
            streaks.append([])
        streaks[-1].append((summary, start))
        last_count, last_start = summary.streak, start
    for streak in streaks:
        # Each timestamp votes for the puzzle that the streak counts from. Shares break a tie.
        votes = Counter(start for _, start in streak)
        votes.update(start + 1 for summary, start in streak if summary.is_late)
        support = {n: (votes[n], sum(_agreement(s, n, shared) for s, _ in streak)) for n in votes}
        best, *rivals = (n for n in support if support[n] == max(support.values()))
        yield from (None if rivals else best + summary.streak for summary, _ in streak)


def _agreement(summary: _Summary, start: int, shared: Shared) -> int:
    """How many more of its scores match the players' own shares than differ from them."""
    puzzle = start + summary.streak
    scores = {(e.player, puzzle): e.tries for e in summary.results if isinstance(e, Entry)}
    return sum(1 if shared[game] == scores[game] else -1 for game in scores if game in shared)
