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
from wordlekit.files.dates import WrittenDate, infer_date_order, take_date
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


_Streak = list[tuple[_Summary, int]]
"""The summaries of one streak, each with the starting puzzle that its timestamp implies."""


def summary_games(
    messages: Sequence[Message], people: People, shared: Shared, options: ReadOptions
) -> Iterator[Found]:
    """Yield each listed result with its inferred puzzle, or a problem if that is unclear."""
    summaries = []
    for message in messages:
        sent, _ = take_date(day_text(message.sent))
        if sent is None or not sent.days:
            yield Problem(message.place, "its results have no date")
            continue
        streak_match = _STREAK.search(message.text)
        streak = int(streak_match[1]) if streak_match else 0
        is_late = bool(_LATE_EVENING.search(message.sent))
        summaries.append(_Summary(sent, is_late, streak, list(_read_results(message, people))))
    order = infer_date_order((summary.sent for summary in summaries), options)
    puzzles = _date_summaries(summaries, order, shared)
    for summary, puzzle in zip(summaries, puzzles, strict=True):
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


def _read_results(message: Message, people: People) -> Iterator[Found]:
    """Yield an entry without a puzzle, or a problem, for each name that a summary lists."""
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


def _date_summaries(
    summaries: list[_Summary], order: DateOrder, shared: Shared
) -> Iterator[int | None]:
    """Yield each summary's puzzle, or None if two are equally likely."""
    for streak in _group_into_streaks(summaries, order):
        start = _vote_on_start(streak, shared)
        for summary, _ in streak:
            yield None if start is None else start + summary.streak


def _group_into_streaks(summaries: list[_Summary], order: DateOrder) -> list[_Streak]:
    """Split the summaries wherever the count of days fails to rise, or does not fit the dates."""
    streaks: list[_Streak] = []
    last_count = 0
    last_start = 0
    for summary in summaries:
        sent = summary.sent.puzzles(order) or summary.sent.puzzles()
        yesterday = sent[0] - 1
        start = yesterday - summary.streak
        continues = 0 < last_count < summary.streak and abs(start - last_start) <= 1
        if not continues:
            streaks.append([])
        streaks[-1].append((summary, start))
        last_count = summary.streak
        last_start = start
    return streaks


def _vote_on_start(streak: _Streak, shared: Shared) -> int | None:
    """Return the puzzle that a streak counts from, or None if two are equally likely.

    Each timestamp has a vote, and the players' own shares break a tie.
    """
    votes = Counter(start for _, start in streak)
    votes.update(start + 1 for summary, start in streak if summary.is_late)
    support = {}
    for start, count in votes.items():
        agreement = sum(_agreement(summary, start, shared) for summary, _ in streak)
        support[start] = (count, agreement)
    most = max(support.values())
    best = [start for start in support if support[start] == most]
    return best[0] if len(best) == 1 else None


def _agreement(summary: _Summary, start: int, shared: Shared) -> int:
    """Return how many more of a summary's scores match the players' shares than differ.

    The summary's streak is taken to count from the puzzle `start`.
    """
    puzzle = start + summary.streak
    scores = {
        (item.player, puzzle): item.tries for item in summary.results if isinstance(item, Entry)
    }
    return sum(1 if shared[game] == scores[game] else -1 for game in scores if game in shared)
