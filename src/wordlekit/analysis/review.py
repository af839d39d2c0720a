"""Judge each guess of a game: how good it was before the colours came, and how lucky after."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from wordlekit.analysis.judging import judge, luck, mean_luck, mean_skill
from wordlekit.analysis.notebook import html_table
from wordlekit.analysis.remarks import JudgedTurn, ignored_clue, remark
from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.hosts import SecretHost
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import play_out, take_turn
from wordlekit.core.notation import squares
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver

_ALTERNATIVES = 3
_WORTH_NAMING = 0.005  # expected guesses by which an alternative is better


class PlayedGame(NamedTuple):
    """What a review is made from."""

    lexicon: Lexicon
    guesses: Sequence[str]
    answer: str | None  # None stands for the last guess
    rules: Rules

    def checked(self) -> "PlayedGame":
        """With its words in the lexicon's letters. Raises InputError if it cannot be reviewed."""
        if self.rules.boards > 1:
            raise InputError("A review covers one board, and this game has several.")
        if not self.guesses:
            raise InputError("There is no guess to review. Give them in order.")
        guesses = [read_word(guess, self.lexicon) for guess in self.guesses]
        answer = None if self.answer is None else read_word(self.answer, self.lexicon)
        game, host = Game(self.rules), SecretHost((answer or guesses[-1],))
        for guess in guesses:
            game = take_turn(game, host, guess)  # refuses a guess after the end
        return self._replace(guesses=guesses, answer=answer)


@dataclass(frozen=True)
class Alternative:
    word: str
    expected_guesses: float


@dataclass(frozen=True, repr=False)
class RowReview:
    """`before` and `remaining` count the candidates. `cost` is in expected guesses.

    `groups` and `best_groups` count the likely words under each feedback, largest group first,
    for this guess and for the solver's.
    """

    guess: str
    feedback: str
    before: int
    remaining: int
    best: str
    cost: float
    skill: int
    luck: int
    ignored_clue: str | None
    likely_before: int = 0
    likely_left: list[str] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)
    groups: dict[str, int] = field(default_factory=dict)
    best_groups: dict[str, int] = field(default_factory=dict)
    remark: str = ""

    def __repr__(self) -> str:
        return f"<RowReview of {self.guess}={self.feedback}: skill {self.skill}, luck {self.luck}>"

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, repr=False)
class Review:
    answer: str
    rows: list[RowReview]
    solver_rows: tuple[Row, ...]  # the solver's own game against the same answer

    def __repr__(self) -> str:
        return f"<Review of {self.answer}: {' '.join(row.guess for row in self.rows)}>"

    def _repr_html_(self) -> str:
        headings = "Guess", "Colours", "Likely left", "Skill", "Luck", "Solver", "Remark"
        rows = (
            (r.guess, squares(r.feedback), len(r.likely_left), r.skill, r.luck, r.best, r.remark)
            for r in self.rows
        )
        return html_table(f"The answer was {self.answer}", headings, rows)

    @property
    def skill(self) -> int | None:
        return mean_skill([row.skill for row in self.rows[1:]])

    @property
    def luck(self) -> int:
        return mean_luck([row.luck for row in self.rows])

    def to_json(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "skill": self.skill,
            "luck": self.luck,
            "rows": [row.to_json() for row in self.rows],
            "solver": [row._asdict() for row in self.solver_rows],
        }


def review_game(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str | None = None,
    *,
    rules: Rules | None = None,
) -> Review:
    """Review a game on one board. The answer defaults to the last guess."""
    return review_with(Solver(), lexicon, guesses, answer, rules or Rules())


def review_with(
    solver: Solver, lexicon: Lexicon, guesses: Sequence[str], answer: str | None, rules: Rules
) -> Review:
    _, words, answer, _ = PlayedGame(lexicon, guesses, answer, rules).checked()
    answer = answer or words[-1]
    positions = positions_of(lexicon, words, answer, rules)
    rows = [_review_row(solver, before, after) for before, after in pairwise(positions)]
    return Review(answer, rows, solvers_game(solver, lexicon, answer, rules).rows)


def positions_of(
    lexicon: Lexicon, guesses: Sequence[str], answer: str, rules: Rules
) -> list[Position]:
    """The position before each guess, and the one after the last."""
    games = [Game(rules)]
    for guess in guesses:
        games.append(take_turn(games[-1], SecretHost((answer,)), guess))
    positions = [Position(lexicon, game) for game in games]
    # An answer that the dictionary lacks comes in only when nothing else fits.
    extended = lexicon.with_guesses([answer])
    return [at if at.candidates() else Position(extended, at.game) for at in positions]


def solvers_game(solver: Solver, lexicon: Lexicon, answer: str, rules: Rules) -> Game:
    host = SecretHost((answer,))
    return play_out(Game(rules), host, lambda game: solver.choose(Position(lexicon, game)))


def _review_row(solver: Solver, before: Position, after: Position) -> RowReview:
    row = after.game.rows[-1]
    judged = judge(solver, before, row.guess)
    turn = JudgedTurn(before, after, judged, luck(row, before.candidates()))
    return RowReview(
        guess=row.guess,
        feedback=row.feedback,
        before=len(before.candidates()),
        remaining=len(after.candidates()),
        best=judged.best,
        cost=judged.cost,
        skill=judged.skill,
        luck=turn.luck,
        ignored_clue=ignored_clue(turn),
        likely_before=len(before.likely()),
        likely_left=after.likely(),
        alternatives=_alternatives(solver, before, judged.expected) if judged.cost else [],
        groups=_group_sizes(before, row.guess),
        best_groups=_group_sizes(before, judged.best),
        remark=remark(turn),
    )


def _alternatives(solver: Solver, position: Position, to_beat: float) -> list[Alternative]:
    """The best familiar words that are better than the guess."""
    if position.game.turns_used:
        picks = solver.suggest_among(position, GuessPool.FAMILIAR, _ALTERNATIVES)
    else:  # the openers are known already
        picks = [p for p in solver.suggest(position, 10) if p.word in position.lexicon.familiar]
    valued = [
        Alternative(
            pick.word, pick.expected_guesses or solver.expected_guesses(position, pick.word)
        )
        for pick in picks[:_ALTERNATIVES]
    ]
    return [other for other in valued if other.expected_guesses < to_beat - _WORTH_NAMING]


def _group_sizes(position: Position, guess: str) -> dict[str, int]:
    groups = group_by_feedback(guess, position.likely())
    return {marks: len(groups[marks]) for marks in sorted(groups, key=lambda m: -len(groups[m]))}
