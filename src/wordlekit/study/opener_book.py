"""How `best` does after the leading openers of the bundled dictionary. It is only a cache.

Write it again after a change to the weights or the search:
python -m wordlekit.study.make_opener_book
"""

import json
from collections import Counter
from functools import cache
from typing import Any

from wordlekit.core.loader import bundled_file
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.study.run import Run

PATH = bundled_file("opener-book.json")


def key(solver: Solver, start: Position) -> str:
    """Return all that the games of an opener depend on."""
    lexicon = start.lexicon
    return f"{solver.key} {start.game.rules.key} {lexicon.fingerprint} {len(lexicon.drawn)}"


def known_rivals(solver: Solver, start: Position, count: int, *, pairs: bool) -> list[str] | None:
    """Return the `count` promising openings, if the book has them."""
    by_count: dict[str, list[str]] = _page(solver, start).get("pairs" if pairs else "words", {})
    return by_count.get(str(count))


def known_run(solver: Solver, start: Position, opening: str) -> Run | None:
    """Return the run of every answer after an opening, sorted by score, if the book has it."""
    counts = _page(solver, start).get("scores", {}).get(opening)
    if counts is None:
        return None
    run = Run(solver.strategy, start.lexicon.length, start.game.rules, opening, sum(counts))
    scores = Counter(dict(enumerate(counts, 1)))
    run.turns.extend(scores.elements())
    del scores[run.loss_score]
    run.histogram.update(scores)
    return run


def _page(solver: Solver, start: Position) -> dict[str, Any]:
    """Return the book's entry for this solver and start. It is empty if there is none."""
    page: dict[str, Any] = _pages().get(key(solver, start), {}) if solver.traits.has_book else {}
    return page


@cache
def _pages() -> dict[str, Any]:
    return dict(json.loads(PATH.read_bytes()))
