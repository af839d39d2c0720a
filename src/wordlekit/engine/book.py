"""The opening book: what `best` advises for the first two guesses of the standard game.

It holds the engine's own output, keyed by the lexicon's fingerprint and the mode.
Write it again after a change to the weights or the search: python -m wordlekit.engine.make_book
"""

import gzip
import json
import logging
import zlib
from functools import cache

from wordlekit.core.paths import bundled_file
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.wordlist import build_lexicon
from wordlekit.engine.results import Suggestion

PATH = bundled_file("opening-book.json.gz")
TOP = 10  # suggestions kept for each second guess; for the first, as many as can be asked for

_log = logging.getLogger(__name__)


def key(position: Position) -> str:
    rows = [f"{guess}={feedback}" for guess, feedback in position.game.rows]
    return " ".join([position.lexicon.fingerprint, position.game.rules.mode, *rows])


def look_up(position: Position, top: int | None) -> list[Suggestion] | None:
    """The first `top` suggestions, or all that the book has."""
    if not _has_standard_rules(position) or position.game.turns_used > 1:
        return None
    entry = _entries().get(key(position))
    if entry is None or (top or 0) > len(entry) >= TOP:
        return None
    return [Suggestion(*values) for values in entry[:top]]


def is_opening(position: Position) -> bool:
    """Whether this is the start of the standard game, which is searched however long it takes."""
    if position.game.turns_used or not _has_standard_rules(position):
        return False
    return position.lexicon.fingerprint == _standard_fingerprint()


def _has_standard_rules(position: Position) -> bool:
    return position.game.rules == Rules(position.game.rules.mode) and not position.excluded


@cache
def _standard_fingerprint() -> str:
    return build_lexicon().fingerprint


@cache
def _entries() -> dict[str, list[list]]:  # type: ignore[type-arg]
    try:
        return dict(json.loads(gzip.decompress(PATH.read_bytes())))
    except (OSError, EOFError, ValueError, zlib.error):
        _log.info("The opening book is damaged, so the first advice is slow. Reinstall to mend it.")
        return {}
