"""Compute numeric reviews of many games, and cache each until something it depends on changes."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from wordlekit.analysis.mistakes import Mistake
from wordlekit.analysis.review import Review, RowReview, numeric_review
from wordlekit.core.languages import LANGUAGES
from wordlekit.core.loader import BUNDLED_VERSION, DEFAULT_LENGTH, bundled_file
from wordlekit.core.record import GameRecord
from wordlekit.core.version import __version__
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.home.failures import GARBLED
from wordlekit.journal.tables.analyses import store_results, stored_results
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import PastAnswers
from wordlekit.real.weights import MODEL_PATH, OPENERS_PATH, opener_day, uses_past_answers

_BATCH_SIZE = 24  # games; an interruption loses no more than these
# The fields of a `RowReview` that are cached as they are, in their stored order.
_CACHED_FIELDS = (
    "best",
    "ideal",
    "expected_guesses",
    "cost",
    "skill",
    "forced",
    "luck",
    "luck_cost",
)


def cached_numeric_reviews(
    db: Database,
    records: Sequence[GameRecord],
    past: PastAnswers,
    solver: Solver | None,
    progress: Progress | None,
    past_answers: bool,
) -> list[Review]:
    """Return the games' numeric reviews in the order of `records`, using the cache.

    A game without an answer is left out. So is one that is not cached, unless there is a `solver`
    to review it.
    """
    prefix = "with past answers " if past_answers else ""
    wanted = {prefix + game_name(record): record for record in records if record.answers}
    solver_key = (solver or Solver()).key
    game_keys = _cache_keys(wanted, past, past_answers)
    keys = {subject: f"{solver_key} {key}" for subject, key in game_keys.items()}

    reviews = {}
    for subject, result in stored_results(db, keys).items():
        with suppress(*GARBLED):
            reviews[subject] = _unpack(wanted[subject], result)

    if solver is not None:
        missing = [record for subject, record in wanted.items() if subject not in reviews]
        review_one = partial(numeric_review, solver=solver, past=past, past_answers=past_answers)
        done = 0
        for batch in _batches(missing, past_answers):
            if progress:
                progress(done, len(missing))
            fresh = solver.pool.run(partial(solver.pool.map, review_one, batch))
            packed = {prefix + game_name(review.record): _pack(review) for review in fresh}
            store_results(db, packed, keys)
            # Unpacking leaves the positions behind, which would fill the memory.
            for subject, result in packed.items():
                reviews[subject] = _unpack(wanted[subject], result)
            done += len(batch)
    return [reviews[subject] for subject in wanted if subject in reviews]


@cache
def program_key() -> str:
    """Return the part of a cache key that stands for this release and its data."""
    familiar = bundled_file(f"familiar-{DEFAULT_LENGTH}.txt")
    unfit = [bundled_file(f"unfit/{code}.txt") for code in LANGUAGES]
    paths = (MODEL_PATH, OPENERS_PATH, familiar, *unfit)
    digest = hashlib.blake2b(b"".join(path.read_bytes() for path in paths), digest_size=8)
    return f"{__version__} {BUNDLED_VERSION} {digest.hexdigest()}"


def game_name(record: GameRecord) -> str:
    """Return what identifies a game: its id, or else its puzzle's number."""
    return record.id or str(record.puzzle)


def _cache_keys(
    records: dict[str, GameRecord], past: PastAnswers, past_answers: bool
) -> dict[str, str]:
    """Return the cache key of each game, by subject.

    A game's review depends on its rows, and on the earlier answers if it is judged with them.
    """
    # The games are taken in the order of their puzzles, so that each answer is hashed only once.
    earlier_answers = hashlib.blake2b(program_key().encode(), digest_size=16)
    hashed_up_to = 0
    keys = {}
    for subject, record in sorted(records.items(), key=lambda item: item[1].puzzle or 0):
        context = program_key()
        if uses_past_answers(record, past_answers):
            puzzle = record.puzzle or 0
            words = "".join(past.get(day, "?") for day in range(hashed_up_to, puzzle))
            earlier_answers.update(words.encode())
            hashed_up_to = puzzle
            context = earlier_answers.hexdigest()
        keys[subject] = " ".join([context, *record.answers, ":", *record.guesses, record.rules.key])
    return keys


def _batches(records: Sequence[GameRecord], past_answers: bool) -> Iterator[list[GameRecord]]:
    """Yield the games in order, in batches that are reviewed and stored together.

    A game with a new opener comes alone, so that all cores share its long search.
    """
    seen: set[object] = set()
    batch: list[GameRecord] = []
    for record in records:
        day = opener_day(record.puzzle or 0) if uses_past_answers(record, past_answers) else None
        opening = day, record.rules, record.source, tuple(record.guesses[:1])
        is_new = opening not in seen
        seen.add(opening)
        if batch and (is_new or len(batch) == _BATCH_SIZE):
            yield batch
            batch = []
        if is_new:
            yield [record]
        else:
            batch.append(record)
    if batch:
        yield batch


def _pack(review: Review) -> Any:
    """Return a review's numbers as the cache stores them."""
    rows = [
        [row.kind, row.mistake, *(getattr(row, name) for name in _CACHED_FIELDS)]
        for row in review.rows
    ]
    return rows, review.solver_guesses


def _unpack(record: GameRecord, packed: Any) -> Review:
    """Rebuild a game's review from its cached numbers."""
    rows, solver_guesses = packed
    feedbacks = record.feedback if record.guesses else ()
    turns = []
    for guess, feedback, row in zip(record.guesses, feedbacks, rows, strict=True):
        kind, mistake, *values = row
        turns.append(
            RowReview(
                guess=guess,
                feedback=feedback,
                kind=Mistake(kind) if kind else None,
                mistake=Mistake(mistake) if mistake else None,
                **dict(zip(_CACHED_FIELDS, values, strict=True)),
            )
        )
    return Review(record, turns, tuple(solver_guesses))
