"""Write the opening book and the real puzzles' openers: python -m wordlekit.engine.make_book"""

import gzip
import json
from collections.abc import Iterator
from dataclasses import astuple, replace
from itertools import product

from wordlekit.core.game import Game
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.languages import LANGUAGE_LISTS
from wordlekit.core.lexicon import Lexicon, NamedOpener
from wordlekit.core.loader import build_lexicon, language_words
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine import book
from wordlekit.engine.effort import Effort
from wordlekit.engine.guess_pool import GuessPool, usual_guess_pool
from wordlekit.engine.results import Suggestion
from wordlekit.engine.solver import MAX_TOP
from wordlekit.engine.strategies import best
from wordlekit.engine.strategy import Question, Workspace
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import OPENERS_PATH, real_puzzle

OPENER_DAYS = 0, 700, 1400, 1689, 1890, 1993  # the puzzles for which openers are searched
_OPENERS_NAMED = 10
_FAMILIAR_NAMED = 5

_workspace = Workspace()


def book_questions() -> Iterator[Question]:
    """Yield each searched first guess, in every language, and the standard game's second."""
    for code in LANGUAGE_LISTS:
        lexicon = build_lexicon(language_words(code))
        for mode in Mode.NORMAL, Mode.HARD:
            yield from _for_each_pool(_start(lexicon, mode, usual_guess_pool(lexicon)), book.TOP)
    for mode, pool in product(Mode, [GuessPool.ALL, GuessPool.FAMILIAR]):
        yield from _for_each_pool(_start(build_lexicon(length=4), mode, pool), MAX_TOP)
        start = _start(build_lexicon(), mode, pool)
        yield from _for_each_pool(start, MAX_TOP)
        opener = best.choose(start).word
        for feedback in sorted(group_by_feedback(opener, start.position.lexicon)):
            position = start.position.after(opener, feedback)
            if not position.game.over:
                yield from _for_each_pool(replace(start, position=position), book.TOP)


def puzzle_openers(day: int, mode: Mode) -> list[NamedOpener]:
    """Return the best first guesses for a day, with the best familiar and likely ones included."""
    lexicon = real_puzzle(day, bundled_answers()).lexicon
    unnamed = Lexicon(lexicon.weights, drawn=lexicon.drawn, familiar=lexicon.familiar)
    start = replace(_start(unnamed, mode), top=_OPENERS_NAMED)
    familiar = best.rank(replace(start, offered=GuessPool.FAMILIAR, top=_FAMILIAR_NAMED))
    picks = {pick.word: pick for pick in [_best_likely(start), *familiar, *best.rank(start)]}
    return [
        NamedOpener(
            pick.word, round(pick.expected_guesses or 0, 4), round(pick.loss_probability or 0, 5)
        )
        for pick in sorted(picks.values(), key=_sort_key)
    ]


def _best_likely(start: Question) -> Suggestion:
    """Return the best opener that deserves to be called a likely answer: one that is not rare."""
    position = start.position
    lexicon = position.lexicon
    # The solver can be offered the familiar words alone, so pass these words off as those.
    wanted = [word for word in position.likely() if not lexicon.is_rare(word)]
    narrowed = Lexicon(lexicon.weights, drawn=lexicon.drawn, familiar=wanted)
    asked = replace(start, position=replace(position, lexicon=narrowed), offered=GuessPool.FAMILIAR)
    return best.rank(replace(asked, top=1))[0]


def _sort_key(pick: Suggestion) -> tuple[float, str]:
    """Return the key that sorts suggestions as the search would: by cost, and then by word."""
    losses = (Effort().loss_cost - 1) * (pick.loss_probability or 0)
    return (pick.expected_guesses or 0) + losses, pick.word


def _start(lexicon: Lexicon, mode: Mode, pool: GuessPool = GuessPool.ALL) -> Question:
    """Return the question of what to play first."""
    return Question(Position(lexicon, Game(Rules(mode))), _workspace, guesses=pool)


def _for_each_pool(question: Question, top: int) -> Iterator[Question]:
    """Yield the question for `top` words, then for the best familiar and the best possible word."""
    yield replace(question, top=top)
    for pool in GuessPool.FAMILIAR, GuessPool.POSSIBLE:
        yield replace(question, offered=pool)


def main() -> None:
    """Search every position of the book and the openers of each day, and write both files."""
    entries = {book.key(asked): list(map(astuple, best.rank(asked))) for asked in book_questions()}
    text = "".join(f"{key}\t{json.dumps(entry)}\n" for key, entry in entries.items())
    book.PATH.write_bytes(gzip.compress(text.encode(), mtime=0))

    openers = {}
    for day in OPENER_DAYS:
        openers[day] = {mode: puzzle_openers(day, mode) for mode in Mode}
    OPENERS_PATH.write_text(json.dumps(openers).replace("]], ", "]],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
