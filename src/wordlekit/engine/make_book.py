"""Write the opening book: python -m wordlekit.engine.make_book"""

import gzip
import json
from dataclasses import astuple

from wordlekit.core.game import Game
from wordlekit.core.grading import split
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.wordlist import build_lexicon
from wordlekit.engine import book
from wordlekit.engine.solver import Solver


def main() -> None:
    lexicon = build_lexicon()
    solver = Solver("best", use_book=False)
    entries = {}
    for mode in Mode:
        start = Position(lexicon, Game(Rules(mode)))
        opener = solver.choose(start)
        assert opener is not None
        replies = [start.after(opener, marks) for marks in sorted(split(opener, lexicon.words))]
        for position in [start, *replies]:
            if not position.game.over:
                entries[book.key(position)] = list(map(astuple, solver.suggest(position, book.TOP)))
        print(mode, entries[book.key(start)][0])
    book.PATH.write_bytes(gzip.compress(json.dumps(entries).encode(), mtime=0))


if __name__ == "__main__":
    main()
