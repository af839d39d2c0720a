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
    """Return the book's key for a question, made of everything that the advice depends on.

    The effort is left out, since the book holds only the default one.
    """
    position = question.position
    excluded = ",".join(sorted(position.excluded))
    facts = position.lexicon.fingerprint, position.game.rules.key, excluded
    limits = question.guesses, question.offered
    return f"{scramble(' '.join([*facts, *limits])):x} {position.describe()}"


def expected_guesses(question: Question, guess: str) -> float | None:
    """Return the expected guesses after a word, if the book has it for the position."""
    for values in _look_up_entry(question):
        if values[0] == guess:
            return Suggestion(*values).expected_guesses
    return None


def look_up(question: Question) -> list[Suggestion] | None:
    """Return the book's `top` suggestions, or None if it does not have enough of them."""
    stored = _look_up_entry(question)
    # An entry with fewer than TOP suggestions holds all that there are.
    may_be_cut_short = len(stored) >= TOP
    if not stored or (may_be_cut_short and question.top > len(stored)):
        return None
    return [Suggestion(*values) for values in stored[: question.top]]


def named_openers(question: Question) -> list[Suggestion]:
    """Return the openers that the lexicon itself names, if this is the start of a usual game."""
    position = question.position
    rules = position.game.rules
    lexicon = position.lexicon
    pools = {question.guesses, question.offered}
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


def _look_up_entry(question: Question) -> list[list[Any]]:
    """Return the fields of each suggestion that the book has for a question, the best first."""
    game = question.position.game
    if game.turns_used >= TURNS or game.over or question.effort != LEVELS[DEFAULT_LEVEL]:
        return []
    if question.offered is not GuessPool.ALL and question.top > 1:
        return []  # the book has only the best word of each pool
    entry = _read_book().get(key(question))
    return _parse(entry) if entry else []


@cache
def _parse(entry: str) -> list[list[Any]]:
    return list(json.loads(entry))


@cache
def _read_book() -> dict[str, str]:
    """Read the book, and return each line's unparsed JSON by its key.

    To parse them all would slow every start.
    """
    try:
        lines = gzip.decompress(PATH.read_bytes()).decode().rstrip("\n").split("\n")
        return dict(line.split("\t") for line in lines)
    except (OSError, EOFError, ValueError, zlib.error):
        _log.info("The opening book is damaged, so the first advice is slow. Reinstall to fix it.")
        return {}
