"""Write the book of openers: python -m wordlekit.study.make_opener_book"""

import json
from typing import Any

from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.solver import Solver
from wordlekit.study import opener_book
from wordlekit.study.openers import DEFAULT_TOP, find_rivals, play_opening, rival_count


def book_page(solver: Solver, start: Position, *, with_pairs: bool) -> dict[str, Any]:
    """Return the openings that `wordle openers` tries by default, and the scores after each."""
    answers = dict.fromkeys(start.lexicon.drawn, 1)
    page: dict[str, Any] = {"words": {}, "pairs": {}, "scores": {}}
    questions = [(None, False), (DEFAULT_TOP, False)]
    if with_pairs:
        questions.append((DEFAULT_TOP, True))
    for top, pairs in questions:
        count = rival_count(top, pairs=pairs)
        rivals = find_rivals(solver, start, answers, count, pairs=pairs)
        page["pairs" if pairs else "words"][count] = rivals
        for opening in rivals:
            if opening not in page["scores"]:
                run = play_opening(solver, start, opening, list(answers))
                page["scores"][opening] = [run.turns.count(n + 1) for n in range(run.loss_score)]
    return page


def main() -> None:
    """Write the book for normal and hard mode."""
    solver = Solver()
    pages = {}
    for mode in Mode.NORMAL, Mode.HARD:
        start = Position(build_lexicon(), Game(Rules(mode)))
        page = book_page(solver, start, with_pairs=mode is Mode.NORMAL)
        pages[opener_book.key(solver, start)] = page
    opener_book.PATH.write_text(json.dumps(pages).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
