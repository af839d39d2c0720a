"""The opening book: a cache of what `best` advises in the first turns of the usual games.

Without it the advice is the same, and slower. Write it again after a change to the weights or the
search: python -m wordlekit.engine.make_book
"""

import gzip
import json
import logging
import zlib
from functools import cache
from typing import Any

from wordlekit.core.draw import scramble
from wordlekit.core.game import Game
from wordlekit.core.loader import bundled_file
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.effort import DEFAULT_LEVEL, LEVELS
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.results import Fallback, Suggestion
from wordlekit.engine.strategy import Question

PATH = bundled_file("opening-book.tsv.gz")
TURNS = 2
TOP = 10  # suggestions kept for a second guess; a first guess keeps the most that `top` allows

_log = logging.getLogger(__name__)


def key(question: Question) -> str:
    """The book's key: everything that the advice depends on. The effort is always the default."""
    position, game = question.position, question.position.game
    excluded = ",".join(sorted(position.excluded))
    facts = position.lexicon.fingerprint, game.rules.key, excluded
    limits = question.guesses, question.offered
    return f"{scramble(' '.join([*facts, *limits])):x} {position.describe()}"


def expected_guesses(question: Question, guess: str) -> float | None:
    """Return the expected guesses after a word, if the book has it for the position."""
    found = (Suggestion(*values) for values in _stored(question) if values[0] == guess)
    return next((known.expected_guesses for known in found), None)


def look_up(question: Question) -> list[Suggestion] | None:
    """The `top` suggestions, or None if the book does not have enough of them."""
    stored = _stored(question)
    if not stored or question.top > len(stored) >= TOP:
        return None
    return [Suggestion(*values) for values in stored[: question.top]]


def named_openers(question: Question) -> list[Suggestion]:
    """The openers that the lexicon itself names, if this is the start of a usual game."""
    position, rules = question.position, question.position.game.rules
    lexicon, pools = position.lexicon, {question.guesses, question.offered}
    if not lexicon.openers or position.game != Game(Rules(rules.mode)):
        return []
    # Guessing only candidates is strict mode.
    mode = Mode.STRICT if question.guesses is GuessPool.POSSIBLE else rules.mode
    total = lexicon.total_weight
    return [
        Suggestion(
            word, lexicon.weights[word] / total, expected, lost, fallback=Fallback.NAMED_OPENER
        )
        for word, expected, lost in lexicon.openers.get(mode, ())
        if word not in position.excluded
        and (GuessPool.FAMILIAR not in pools or word in lexicon.familiar)
        and (GuessPool.POSSIBLE not in pools or not lexicon.is_rare(word))
    ]


def _stored(question: Question) -> list[list[Any]]:
    game = question.position.game
    if game.turns_used >= TURNS or game.over or question.effort != LEVELS[DEFAULT_LEVEL]:
        return []
    if question.offered is not GuessPool.ALL and question.top > 1:
        return []  # the book has only the best word of each pool
    entry = _entries().get(key(question))
    return _parse(entry) if entry else []


@cache
def _parse(entry: str) -> list[list[Any]]:
    return list(json.loads(entry))


@cache
def _entries() -> dict[str, str]:
    """Return each line's JSON by its key. To parse them all would slow every start."""
    try:
        lines = gzip.decompress(PATH.read_bytes()).decode().splitlines()
        return dict(line.split("\t") for line in lines)
    except (OSError, EOFError, ValueError, zlib.error):
        _log.info("The opening book is damaged, so the first advice is slow. Reinstall to fix it.")
        return {}
