"""Write the opening book: python -m wordlekit.engine.make_book"""

import gzip
import json
from dataclasses import astuple

from wordlekit.core.game import Game
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.wordlist import build_lexicon
from wordlekit.engine import book
from wordlekit.engine.solver import MAX_TOP, Solver


def main() -> None:
    lexicon = build_lexicon()
    solver = Solver("best", use_book=False)
    entries = {}
    for mode in Mode:
        start = Position(lexicon, Game(Rules(mode)))
        openers = solver.suggest(start, MAX_TOP)
        entries[book.key(start)] = list(map(astuple, openers))
        opener = openers[0].word
        for position in (
            start.after(opener, f) for f in sorted(group_by_feedback(opener, lexicon.words))
        ):
            if not position.game.over:
                entries[book.key(position)] = list(map(astuple, solver.suggest(position, book.TOP)))
        print(mode, entries[book.key(start)][0])
    book.PATH.write_bytes(gzip.compress(json.dumps(entries).encode(), mtime=0))


if __name__ == "__main__":
    main()
