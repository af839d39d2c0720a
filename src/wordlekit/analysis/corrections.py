"""Find the slip that best explains rows which fit no usual answer."""

from collections import defaultdict
from dataclasses import dataclass

from wordlekit.core.grading import Row, grade
from wordlekit.core.notation import COLOUR_NAMES
from wordlekit.core.position import Position

_MOST_OFFERED = 3
_ONE_SLIP = 0.002  # the chance that a player gives one particular tile one particular wrong colour
_WORTH_OFFERING = 0.25  # odds
_NEXT_TO_NOTHING = 1e-9  # stands for the weight of the candidates when there is none
_TWO_SLIPS = 0.01  # how much rarer two wrong tiles in a row are than one


@dataclass(frozen=True)
class Correction:
    """A suggested fix for a row whose colours were probably mistyped.

    Row `row` of board `board`, both counted from 1, may have been `feedback`, not `typed`.
    """

    board: int
    row: int
    typed: str
    feedback: str
    words: tuple[str, ...]  # the candidates that it would give, likeliest first
    odds: float  # that this slip was made, against the rows being right as typed

    def describe(self) -> str:
        """Return the change in words, such as "row 2, tile 3 was probably yellow"."""
        changes = " and ".join(
            f"tile {place + 1} was probably {COLOUR_NAMES[self.feedback[place]]}"
            for place in _differing_places(self.typed, self.feedback)
        )
        return f"row {self.row}, {changes}"


def likely_typos(position: Position, board: int = 0) -> list[Correction]:
    """Return the likeliest corrections first, each of one or two tiles in one row.

    There are none if a usual answer fits.
    """
    rows = position.game.boards[board]
    lexicon = position.lexicon
    weights = lexicon.weights
    offensive = lexicon.unfit.offensive  # no game has such a word as its answer
    if not all(lexicon.is_rare(word) or word in offensive for word in position.likely(board)):
        return []
    explained: dict[tuple[int, str], list[str]] = defaultdict(list)
    for word in position.fit_to_show(lexicon.words):
        if not weights[word] or word in position.excluded:
            continue
        if slip := _find_slip(word, rows):
            explained[slip].append(word)

    as_typed = sum(weights[word] for word in position.candidates(board).keys() - offensive)
    corrections = []
    for (turn, marks), words in explained.items():
        typed = rows[turn].feedback
        chance = _ONE_SLIP * _TWO_SLIPS ** (len(_differing_places(typed, marks)) - 1)
        likelihood = chance * sum(weights[word] for word in words)
        odds = likelihood / (as_typed or _NEXT_TO_NOTHING)
        if odds >= _WORTH_OFFERING:
            corrections.append(Correction(board + 1, turn + 1, typed, marks, tuple(words), odds))
    return sorted(corrections, key=lambda fix: fix.odds, reverse=True)[:_MOST_OFFERED]


def _find_slip(word: str, rows: tuple[Row, ...]) -> tuple[int, str] | None:
    """Return the turn and its true feedback, if `word` fits all rows but for a slip in one."""
    slip = None
    for turn, row in enumerate(rows):
        feedback = grade(row.guess, word)
        if feedback != row.feedback:
            # A player knows whether a row won, so neither side of a slip is a win.
            mistaken_win = word == row.guess or row.is_win
            if slip or mistaken_win or len(_differing_places(feedback, row.feedback)) > 2:
                return None
            slip = turn, feedback
    return slip


def _differing_places(one: str, other: str) -> list[int]:
    return [place for place, mark in enumerate(one) if mark != other[place]]
