"""Find the slip that best explains rows which fit no likely word."""

from collections import defaultdict
from dataclasses import dataclass

from wordlekit.core.colours import COLOUR_NAMES
from wordlekit.core.grading import Row, grade
from wordlekit.core.position import Position

_MOST_OFFERED = 3
# A correction must make the rows this many times likelier than they are as typed.
_WORTH_OFFERING = 20
_TWO_SLIPS = 0.01  # how much rarer two wrong tiles in a row are than one


@dataclass(frozen=True)
class Correction:
    """Row `row` of board `board`, both counted from 1, may have been `feedback`, not `typed`."""

    board: int
    row: int
    typed: str
    feedback: str
    words: tuple[str, ...]  # the candidates that it would give, likeliest first

    def describe(self) -> str:
        changes = " and ".join(
            f"tile {place + 1} was probably {COLOUR_NAMES[self.feedback[place]]}"
            for place in _differences(self.typed, self.feedback)
        )
        return f"row {self.row}, {changes}"


def likely_typos(position: Position, board: int = 0) -> list[Correction]:
    """Changes of one or two tiles in one row, likeliest first. None if a likely word fits."""
    rows = position.game.boards[board]
    if not all(map(position.lexicon.is_rare, position.likely(board))):
        return []
    weights = position.lexicon.weights
    explained: dict[tuple[int, str], list[str]] = defaultdict(list)
    for word in position.lexicon.words:
        if weights[word] and word not in position.excluded and (slip := _slip(word, rows)):
            explained[slip].append(word)

    def likelihood(slip: tuple[int, str]) -> float:
        wrong_tiles = len(_differences(rows[slip[0]].feedback, slip[1]))
        return sum(weights[word] for word in explained[slip]) * _TWO_SLIPS ** (wrong_tiles - 1)

    as_typed = sum(weights[word] for word in position.candidates(board))
    slips = [slip for slip in explained if likelihood(slip) > _WORTH_OFFERING * as_typed]
    slips.sort(key=likelihood, reverse=True)
    return [
        Correction(board + 1, turn + 1, rows[turn].feedback, marks, tuple(explained[turn, marks]))
        for turn, marks in slips[:_MOST_OFFERED]
    ]


def _slip(word: str, rows: tuple[Row, ...]) -> tuple[int, str] | None:
    """The turn and its true feedback, if `word` fits all rows but for a slip in one."""
    slip = None
    for turn, row in enumerate(rows):
        feedback = grade(row.guess, word)
        if feedback != row.feedback:
            # A player knows whether a row won, so neither side of a slip is a win.
            mistaken_win = word == row.guess or row.is_win
            if slip or mistaken_win or len(_differences(feedback, row.feedback)) > 2:
                return None
            slip = turn, feedback
    return slip


def _differences(one: str, other: str) -> list[int]:
    return [place for place, mark in enumerate(one) if mark != other[place]]
