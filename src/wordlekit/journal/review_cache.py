"""Work out the figures of many games, and keep each until something that it depends on changes."""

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

_SAVED_AT_ONCE = 24  # games; an interruption loses no more than these
_FIGURES = "best", "ideal", "expected_guesses", "cost", "skill", "forced", "luck", "luck_cost"


def cached_numeric_reviews(
    db: Database,
    records: Sequence[GameRecord],
    past: PastAnswers,
    solver: Solver | None,
    progress: Progress | None,
    past_answers: bool,
) -> list[Review]:
    """In the order of `records`, without those that have no answer or are not worked out yet."""
    prefix = "with past answers " if past_answers else ""
    wanted = {prefix + game_name(record): record for record in records if record.answers}
    judge = (solver or Solver()).key
    keys = {subject: f"{judge} {key}" for subject, key in _keys(wanted, past, past_answers).items()}
    found = {}
    for subject, result in stored_results(db, keys).items():
        with suppress(*GARBLED):
            found[subject] = _unpacked(wanted[subject], result)
    waiting, done = [record for subject, record in wanted.items() if subject not in found], 0
    for some in _batches(waiting, past_answers):
        if solver is None:
            break
        if progress:
            progress(done, len(waiting))
        done += len(some)
        work = partial(numeric_review, solver=solver, past=past, past_answers=past_answers)
        fresh = solver.pool.run(partial(solver.pool.map, work, some))
        packed = {prefix + game_name(one.record): _packed(one) for one in fresh}
        store_results(db, packed, keys)
        # Unpacking leaves the positions behind, which would fill the memory.
        found |= {subject: _unpacked(wanted[subject], packed[subject]) for subject in packed}
    return [found[subject] for subject in wanted if subject in found]


@cache
def program_key() -> str:
    """Stands for this release and its data."""
    names = f"familiar-{DEFAULT_LENGTH}.txt", *(f"unfit/{code}.txt" for code in LANGUAGES)
    data = MODEL_PATH, OPENERS_PATH, *map(bundled_file, names)
    digest = hashlib.blake2b(b"".join(path.read_bytes() for path in data), digest_size=8)
    return f"{__version__} {BUNDLED_VERSION} {digest.hexdigest()}"


def game_name(record: GameRecord) -> str:
    return record.id or str(record.puzzle)


def _keys(records: dict[str, GameRecord], past: PastAnswers, past_answers: bool) -> dict[str, str]:
    """A game's figures depend on its rows, and on the earlier answers if it is judged with them."""
    earlier, first, keys = hashlib.blake2b(program_key().encode(), digest_size=16), 0, {}
    for subject, record in sorted(records.items(), key=lambda item: item[1].puzzle or 0):
        known = program_key()
        if uses_past_answers(record, past_answers):
            puzzle = record.puzzle or 0
            earlier.update("".join(past.get(n, "?") for n in range(first, puzzle)).encode())
            known, first = earlier.hexdigest(), puzzle
        keys[subject] = " ".join([known, *record.answers, ":", *record.guesses, record.rules.key])
    return keys


def _batches(records: Sequence[GameRecord], past_answers: bool) -> Iterator[list[GameRecord]]:
    """The games in order. One with a new opener comes alone, so all cores share its long search."""
    seen: set[object] = set()
    batch: list[GameRecord] = []
    for record in records:
        day = opener_day(record.puzzle or 0) if uses_past_answers(record, past_answers) else None
        opening = day, record.rules, record.source, tuple(record.guesses[:1])
        is_new = opening not in seen
        seen.add(opening)
        if batch and (is_new or len(batch) == _SAVED_AT_ONCE):
            yield batch
            batch = []
        if is_new:
            yield [record]
        else:
            batch.append(record)
    if batch:
        yield batch


def _packed(review: Review) -> Any:
    rows = [
        [row.kind, row.mistake, *(getattr(row, name) for name in _FIGURES)] for row in review.rows
    ]
    return rows, review.solver_guesses


def _unpacked(record: GameRecord, packed: Any) -> Review:
    rows, solver_guesses = packed
    turns = [
        RowReview(
            guess=guess,
            feedback=feedback,
            kind=kind and Mistake(kind),
            mistake=mistake and Mistake(mistake),
            **dict(zip(_FIGURES, values, strict=True)),
        )
        for guess, feedback, (kind, mistake, *values) in zip(
            record.guesses, record.feedback if record.guesses else (), rows, strict=True
        )
    ]
    return Review(record, turns, tuple(solver_guesses))
