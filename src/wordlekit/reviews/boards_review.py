"""The review of a game on several boards: what each guess cost, and what its colours added."""

from dataclasses import asdict, dataclass
from typing import Any

from wordlekit.core.game import Game
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.reviews.account import Totals, judge_turns, luck_by_turn
from wordlekit.reviews.mistakes import is_forced, is_mistake
from wordlekit.reviews.played import PlayedGame


@dataclass(frozen=True)
class BoardsTurn:
    """As in `RowReview`. The lists have an item for each board, None once it has been solved."""

    guess: str
    feedback: list[str | None]
    remaining: list[int | None]
    best: str
    expected_guesses: float
    cost: float
    luck_cost: float
    skill: int
    forced: bool
    is_mistake: bool


@dataclass(frozen=True)
class BoardsReview(Totals):
    """`par`, `given_away` and `luck_cost` add up to the score. A loss counts as rounds + 1."""

    answers: tuple[str, ...]
    game: Game
    rows: list[BoardsTurn]
    solvers_game: Game
    par: float

    def to_json(self) -> dict[str, Any]:
        own = self.solvers_game
        return {
            "answers": list(self.answers),
            "skill": self.skill,
            "par": self.par,
            "given_away": self.given_away,
            "luck_cost": self.luck_cost,
            "rows": [asdict(row) for row in self.rows],
            "solver": [
                {"guess": guess, "feedback": _feedback(own, turn)}
                for turn, guess in enumerate(own.guesses)
            ],
        }


def review_boards(solver: Solver, played: PlayedGame) -> BoardsReview:
    played = played.checked()
    positions = played.positions()
    judged = judge_turns(solver, positions)
    luck_costs = luck_by_turn(solver, positions, judged)
    rows = [
        BoardsTurn(
            guess=guess,
            feedback=_feedback(positions[-1].game, turn),
            remaining=_remaining(positions[turn + 1]),
            best=judgement.best,
            expected_guesses=judgement.expected,
            cost=judgement.cost,
            luck_cost=luck_costs[turn],
            skill=judgement.skill,
            forced=is_forced(positions[turn], guess, judgement),
            is_mistake=is_mistake(positions[turn], guess, judgement),
        )
        for turn, (guess, judgement) in enumerate(zip(played.guesses, judged, strict=True))
    ]
    own = played.solvers_game(solver)
    return BoardsReview(played.secrets, positions[-1].game, rows, own, judged[0].ideal)


def _feedback(game: Game, turn: int) -> list[str | None]:
    return [rows[turn].feedback if turn < len(rows) else None for rows in game.boards]


def _remaining(position: Position) -> list[int | None]:
    game = position.game
    return [
        len(position.candidates(board)) if board in game.open_boards else None
        for board in range(game.rules.boards)
    ]
