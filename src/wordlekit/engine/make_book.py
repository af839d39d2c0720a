"""Write the opening book: python -m wordlekit.engine.make_book"""

import gzip
import json
from collections.abc import Iterator
from dataclasses import astuple, replace

from wordlekit.core.game import Game
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.wordlist import build_lexicon
from wordlekit.engine import book
from wordlekit.engine.results import Suggestion
from wordlekit.engine.solver import MAX_TOP
from wordlekit.engine.strategies import best
from wordlekit.engine.strategy import Question, Workspace


def entries() -> Iterator[tuple[Question, list[Suggestion]]]:
    """The first guess at each length that is searched, and the second in the standard game."""
    workspace = Workspace()
    for length in 4, 5:
        lexicon = build_lexicon(length=length)
        for mode in Mode:
            start = Question(Position(lexicon, Game(Rules(mode))), workspace, MAX_TOP)
            openers = best.rank(start)
            yield start, openers
            opener = openers[0].word
            print(length, mode, openers[0])
            for feedback in sorted(group_by_feedback(opener, lexicon)) if length == 5 else ():
                position = start.position.after(opener, feedback)
                if not position.game.over:
                    question = replace(start, position=position, top=book.TOP)
                    yield question, best.rank(question)


def main() -> None:
    content = {book.key(question): list(map(astuple, ranked)) for question, ranked in entries()}
    book.PATH.write_bytes(gzip.compress(json.dumps(content).encode(), mtime=0))


if __name__ == "__main__":
    main()
