"""Which day a picture's game is from: by its date, then by a saved grid, then by its answer."""

from dataclasses import replace

from wordlekit.core.errors import listed
from wordlekit.core.record import GameRecord
from wordlekit.journal.questions import Question, Topic
from wordlekit.journal.real_games import NEAR_DAYS
from wordlekit.journal.tables import games
from wordlekit.journal.tables.answers import known_answers
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import PastAnswers, answers_of
from wordlekit.real.calendar import date_of, describe, puzzle_on
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import agree, fits

_SOONEST_REPEAT = 365  # days; so far no answer has come again within 500
_MISSING_DAYS_OFFERED = 3


def day_of_picture(
    db: Database, today: int, record: GameRecord, evidence: Evidence
) -> int | Question:
    """Return the puzzle of a finished game that names none, or else a question about its day."""
    past = known_answers(db)
    latest = today
    if last_date := evidence.taken_on or evidence.not_after:
        latest = min(puzzle_on(last_date), today)
    # In a time zone ahead of ours, the next day's puzzle is out already.
    by_answer = [
        day for day in sorted(past) if day <= latest + 1 and record.answer in answers_of(day, past)
    ]
    by_grid = [
        day
        for day in games.puzzles_with_feedback(db, record.feedback)
        if day <= latest + 1 and _may_be_from(day, record, past, games.real_game(db, day))
    ]
    is_recent_answer = bool(by_answer) and by_answer[-1] > latest - _SOONEST_REPEAT

    if evidence.taken_on:
        taken = min(puzzle_on(evidence.taken_on), today + 1)
        for day in (taken, taken - 1, taken + 1):  # a game may be finished before midnight
            if day in by_grid or (day in past and _may_be_from(day, record, past)):
                return day
        is_open = taken not in past or games.real_game(db, taken) is not None
        answer_points_elsewhere = is_recent_answer or (taken in past and bool(by_answer))
        if is_open and not answer_points_elsewhere:
            return taken

    candidates = [day for day in by_grid if day in by_answer] or by_grid
    missing = _missing_days(db, latest, record, past, by_answer)
    if not (candidates or missing):
        candidates = by_answer
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        problem = f"It fits {listed(list(map(describe, candidates)))}."
        return _day_question(problem, evidence, offered=candidates[::-1], days=candidates)
    return _question_about_missing_days(record, evidence, by_answer, missing, is_recent_answer)


def _may_be_from(
    day: int, record: GameRecord, past: PastAnswers, saved: GameRecord | None = None
) -> bool:
    """Return whether the game agrees with that day's answer and its `saved` game."""
    record = replace(record, puzzle=day)
    if day in past and not fits(record, past[day]):
        return False
    return saved is None or agree(saved, record)


def _missing_days(
    db: Database, latest: int, record: GameRecord, past: PastAnswers, by_answer: list[int]
) -> list[int]:
    """Return the days up to `latest` that the game may be from, of those with no known answer."""
    unknown = [
        day
        for day in range(latest + 1)
        if day not in past and all(abs(day - used) > NEAR_DAYS for used in by_answer)
    ]
    if not unknown:
        return []
    saved = {game.puzzle: game for game in games.real_games(db, range(unknown[0], latest + 1))}
    return [
        day for day in unknown if day not in saved or _may_be_from(day, record, past, saved[day])
    ]


def _question_about_missing_days(
    record: GameRecord,
    evidence: Evidence,
    by_answer: list[int],
    missing: list[int],
    is_recent_answer: bool,
) -> Question:
    """Ask for the day of a game that may be from a day whose answer is not known."""
    days = sorted(by_answer + missing)
    newest = missing[::-1][:_MISSING_DAYS_OFFERED]
    if not record.answer:
        return _day_question("A lost game does not show its day.", evidence, newest, days)
    word = record.answer.upper()
    if not by_answer:
        return _day_question(f"No day is known whose answer is {word}.", evidence, newest, days)
    dates = listed([str(date_of(day)) for day in by_answer])
    problem = f"{word} was the answer on {dates}, but it may have come again since."
    offered = [*newest[:1], *by_answer[::-1], *newest[1:]]
    if is_recent_answer:
        offered = [*by_answer[::-1], *newest]
    question = _day_question(problem, evidence, offered, days)
    if len(by_answer) > 1:
        return question
    return replace(question, inference=replace(evidence, puzzle=by_answer[0]))


def _day_question(
    problem: str, evidence: Evidence, offered: list[int], days: list[int]
) -> Question:
    """Build a question that offers some days as choices. `days` are all that are possible."""
    choices = {f"{date_of(day)} (puzzle {day})": replace(evidence, puzzle=day) for day in offered}
    return Question(Topic.DAY, problem, evidence, choices, days=days)
