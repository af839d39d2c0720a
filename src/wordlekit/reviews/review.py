"""Judge each guess of a game: how good it was before the colours came, and how lucky after."""

from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import squares
from wordlekit.core.notebook import html_table
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules, broken_rule
from wordlekit.engine.solver import Solver
from wordlekit.real.calendar import date_of
from wordlekit.reviews.account import Totals, TurnAccount, account_for, game_luck, judge_turns
from wordlekit.reviews.judging import tells_nothing
from wordlekit.reviews.mistakes import Mistake
from wordlekit.reviews.played import PlayedGame
from wordlekit.reviews.reasons import Alternative, Lesson, explain, familiar_choices


@dataclass(frozen=True, repr=False)
class RowReview:
    """`before` and `remaining` count the candidates. `cost` is in expected guesses.

    `groups` and `best_groups` count the likely words under each feedback, largest group first,
    for this guess and for the solver's. `luck_cost` is the guesses that the colours added.
    A `forced` turn offered no real decision. `mistake` names the kind of a costly turn.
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
    likely_left: list[str] = field(default_factory=list)  # without those unfit to show
    alternatives: list[Alternative] = field(default_factory=list)
    groups: dict[str, int] = field(default_factory=dict)
    best_groups: dict[str, int] = field(default_factory=dict)
    remark: str = ""
    expected_guesses: float = 0.0
    luck_cost: float = 0.0
    forced: bool = False
    mistake: Mistake | None = None
    alternative_groups: dict[str, int] = field(default_factory=dict)  # of the first alternative
    likely_after: int = 0

    def __repr__(self) -> str:
        return f"<RowReview of {self.guess}={self.feedback}: skill {self.skill}, luck {self.luck}>"

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, repr=False)
class Review(Totals):
    """`par`, `given_away` and `luck_cost` add up to the score. A loss counts as rounds + 1."""

    answer: str
    rows: list[RowReview]
    solver_rows: tuple[Row, ...]  # the solver's own game against the same answer
    par: float = 0.0  # the guesses that the solver expects at the start

    def __repr__(self) -> str:
        return f"<Review of {self.answer}: {' '.join(row.guess for row in self.rows)}>"

    def _repr_html_(self) -> str:
        headings = "Guess", "Colours", "Likely left", "Skill", "Luck", "Solver", "Remark"
        rows = (
            (r.guess, squares(r.feedback), r.likely_after, r.skill, r.luck, r.best, r.remark)
            for r in self.rows
        )
        return html_table(f"The answer was {self.answer}", headings, rows)

    @property
    def luck(self) -> int:
        return game_luck(self.rows)

    def to_json(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "skill": self.skill,
            "luck": self.luck,
            "par": self.par,
            "given_away": self.given_away,
            "luck_cost": self.luck_cost,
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
    return review_with(Solver(), PlayedGame(lexicon, guesses, answer, rules or Rules()))


def review_with(solver: Solver, game: PlayedGame, fixed_seconds: Container[str] = ()) -> Review:
    """`fixed_seconds` are the words that this player is known to play second, whatever comes."""
    if game.rules.boards > 1:
        raise InputError("`review_game` takes one board. For several, run: wordle review")
    game = game.checked()
    positions = game.positions()
    judged = judge_turns(solver, positions)
    account = account_for(solver, positions, judged)
    rows = []
    for turn, (before, after) in enumerate(pairwise(positions)):
        guess = game.guesses[turn]
        choices = familiar_choices(solver, before) if judged[turn].cost else []
        is_habitual = turn == 1 and guess in fixed_seconds
        lesson = explain(before, guess, judged[turn], choices, is_habitual=is_habitual)
        rows.append(_review_row(before, after, account.turns[turn], lesson))
    return Review(game.secret, rows, game.solvers_game(solver).rows, account.par)


def _review_row(before: Position, after: Position, turn: TurnAccount, lesson: Lesson) -> RowReview:
    row, judged, better = after.game.rows[-1], lesson.judged, lesson.alternatives
    return RowReview(
        guess=row.guess,
        feedback=row.feedback,
        before=len(before.candidates()),
        remaining=len(after.candidates()),
        best=judged.best,
        cost=turn.cost,
        skill=turn.skill,
        luck=turn.luck,
        ignored_clue=_ignored_clue(before, row.guess, lesson.mistake),
        likely_before=len(before.likely()),
        likely_after=len(after.likely()),
        likely_left=after.fit_to_show(after.likely()),
        alternatives=better,
        groups=group_sizes(before, row.guess),
        best_groups=group_sizes(before, judged.best),
        remark=lesson.remark + (_on_a_win(before, row.guess, lesson.mistake) if row.is_win else ""),
        expected_guesses=judged.expected,
        luck_cost=turn.luck_cost,
        forced=turn.forced,
        mistake=lesson.mistake,
        alternative_groups=group_sizes(before, better[0].word) if better else {},
    )


def _ignored_clue(position: Position, guess: str, mistake: Mistake | None) -> str | None:
    """A clue that the guess went against, where that was a mistake. A good probe ignores none."""
    game = position.game
    had_to_fit = mistake is Mistake.IGNORED_CLUE or tells_nothing(position, guess)
    mode = Mode.STRICT if had_to_fit or game.turns_left == 1 else game.rules.mode
    return broken_rule(mode, guess, game.rows, position.lexicon.alphabet)


def _on_a_win(position: Position, answer: str, mistake: Mistake | None) -> str:
    if (puzzle := position.lexicon.last_used.get(answer)) is not None:
        if mistake is Mistake.USED_ANSWER:
            return " But this time the answer was a repeat, and you won."
        return f" You won with a repeat: it was also the answer on {date_of(puzzle)}."
    if answer not in position.candidates():
        return " You found a word that the solver did not expect."
    if mistake:
        return " You won all the same."
    return ""


def group_sizes(position: Position, guess: str) -> dict[str, int]:
    """How many likely words give each feedback, the largest group first."""
    groups = group_by_feedback(guess, position.likely())
    return {marks: len(groups[marks]) for marks in sorted(groups, key=lambda m: -len(groups[m]))}
