"""Everything that `wordle solve` says about a position."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from wordlekit.core.corrections import Correction, likely_typos
from wordlekit.core.grading import filter_candidates, why_impossible
from wordlekit.core.position import Position
from wordlekit.engine.results import Suggestion
from wordlekit.engine.solver import Solver


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    OUT_OF_TURNS = "out_of_turns"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class BoardAdvice:
    status: Status
    candidates: dict[str, float]  # with the chance of each, likeliest first
    likely: int
    widened: bool
    problem: str | None  # why the board is impossible
    corrections: list[Correction]

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "remaining": len(self.candidates),
            "likely": self.likely,
            "widened": self.widened,
            "candidates": [{"word": word, "probability": p} for word, p in self.candidates.items()],
        }


@dataclass(frozen=True)
class Advice:
    position: Position
    boards: list[BoardAdvice]
    suggestions: list[Suggestion]
    score_name: str

    @property
    def status(self) -> Status:
        found = {board.status for board in self.boards}
        by_urgency = Status.IMPOSSIBLE, Status.OUT_OF_TURNS, Status.OPEN, Status.SOLVED
        return next(status for status in by_urgency if status in found)

    @property
    def corrections(self) -> list[Correction]:
        return [correction for board in self.boards for correction in board.corrections]

    def to_json(self) -> dict[str, Any]:
        boards = [board.to_json() for board in self.boards]
        return {
            **(boards[0] if len(boards) == 1 else {"boards": boards}),
            "status": self.status,
            "suggestions": [suggestion.to_json() for suggestion in self.suggestions],
            "corrections": [
                {"row": fix.row, "feedback": fix.feedback, "board": fix.board, "words": fix.words}
                for fix in self.corrections
            ],
        }


def advise(position: Position, solver: Solver | None, top: int = 5) -> Advice:
    """Without a solver, all but the suggestions."""
    boards = [_describe(position, board) for board in range(position.game.rules.boards)]
    if solver is None or any(board.problem for board in boards):
        return Advice(position, boards, [], "")
    return Advice(position, boards, solver.suggest(position, top), solver.traits.score_name)


def _describe(position: Position, board: int) -> BoardAdvice:
    game = position.game
    rows = game.boards[board]
    if board not in game.open_boards:
        # The real game may know a word that the dictionary lacks.
        winner = rows[-1].guess
        if filter_candidates([winner], rows):
            return BoardAdvice(Status.SOLVED, {winner: 1.0}, 1, False, None, [])
        position = Position(position.lexicon.with_guesses([winner]), game)
    weights = position.candidates(board)
    total = sum(weights.values())
    status = Status.OUT_OF_TURNS if game.over else Status.OPEN
    return BoardAdvice(
        status=status if weights else Status.IMPOSSIBLE,
        candidates={word: weight / total for word, weight in weights.items()},
        likely=len(position.likely(board)),
        widened=position.is_widened(board),
        problem=None if weights else _why_nothing_fits(position, board),
        corrections=likely_typos(position, board),
    )


def _why_nothing_fits(position: Position, board: int) -> str:
    for number, row in enumerate(position.game.boards[board], 1):
        if reason := why_impossible(row):
            return f"No word can give row {number}: {reason}."
    return "No word in the list fits all the rows."
