"""Where a game's guesses went: score = par + guesses given away + luck, turn by turn.

Before each turn the solver expects some number of guesses. Par is that number at the start.
A turn's cost is what the choice of word added to it, and its luck is what the colours then added.
"""

from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import Any

from wordlekit.analysis.judging import MARGIN, Judgement, familiar_choices, judge, luck
from wordlekit.analysis.mistakes import Mistake, tells_nothing
from wordlekit.analysis.reasons import explained
from wordlekit.analysis.typical import Scores, typical_for
from wordlekit.core.errors import IllegalGuessError, InputError
from wordlekit.core.game import Game, Outcome
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.lexicon import Lexicon, require_lexicon
from wordlekit.core.loop import SecretHost, host_for, play_out, replay
from wordlekit.core.notation import squares
from wordlekit.core.notebook import html_table
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord, WordSource
from wordlekit.core.rules import Mode, Rules, broken_rule
from wordlekit.core.validator import read_word
from wordlekit.engine.solver import Solver
from wordlekit.real.answers import PastAnswers, bundled_answers
from wordlekit.real.calendar import date_of
from wordlekit.real.game import with_past_answer
from wordlekit.real.weights import lexicon_of, uses_past_answers

_USUAL_TURNS = 4
_FEW_TO_TRY = 4  # likely words
_COMMON_OPENERS_COST = 0.3  # guesses; ADIEU and AUDIO cost less
_NOT_IN_JSON = "ideal", "kind", "cost_with_past_answers"


@dataclass(frozen=True, kw_only=True, repr=False)
class RowReview(Judgement):
    """One turn: the judgement of its guess, and what its colours then did.

    On several boards, `feedback` is as in a `GameRecord`, and the counts are sums over the boards.
    """

    feedback: str
    luck: int  # as a percentile
    luck_cost: float  # the guesses that the colours added; below 0 if they were kind

    # `numeric_review` leaves out the rest, as it does the judgement's remark.
    before: int = 0  # words that fitted
    remaining: int = 0
    likely_before: int = 0
    likely_after: int = 0
    likely_left: list[str] = field(default_factory=list)  # without those unfit to show
    ignored_clue: str | None = None
    is_habit: bool = False  # the player's usual word for this turn
    cost_with_past_answers: float | None = None  # set if only they justify the guess
    groups: dict[str, int] = field(default_factory=dict)  # likely words by feedback, most first
    best_groups: dict[str, int] = field(default_factory=dict)
    alternative_groups: dict[str, int] = field(default_factory=dict)  # of the first alternative

    def __repr__(self) -> str:
        return f"<RowReview of {self.guess}={self.feedback}: skill {self.skill}, luck {self.luck}>"

    @property
    def is_win(self) -> bool:
        """Whether the guess won the game, by solving every board that was still open."""
        return all(Row(self.guess, marks).is_win for marks in self.feedback.split(","))

    @property
    def is_sound_with_past_answers(self) -> bool:
        """Whether the guess looks costly only because the review ignores past answers."""
        return self.cost_with_past_answers is not None

    @property
    def is_lesson(self) -> bool:
        """Whether it is a mistake of this game. Habits and common openers are for the coach."""
        is_common_opener = self.mistake is Mistake.OPENER and self.cost <= _COMMON_OPENERS_COST
        is_excused = self.is_habit or is_common_opener or self.is_sound_with_past_answers
        return self.mistake is not None and not is_excused

    def to_json(self) -> dict[str, Any]:
        """Return the turn as `--json` gives it."""
        return {name: value for name, value in asdict(self).items() if name not in _NOT_IN_JSON}


@dataclass(frozen=True, repr=False)
class Review:
    """A game with a judgement of each turn, beside the solver's own game.

    `par`, `given_away` and `luck_cost` add up to the score. A loss counts as rounds + 1.
    """

    record: GameRecord
    rows: list[RowReview]  # none if the guesses are not known
    solver_guesses: tuple[str, ...]  # the solver's own game against the same answers
    positions: Sequence[Position] = ()  # before each guess, and after the last
    ignores_past_answers: bool = False  # though it is a real puzzle

    def __repr__(self) -> str:
        return f"<Review of {self.answer}: {' '.join(self.record.guesses)}>"

    @property
    def answers(self) -> Sequence[str]:
        """The answer of each board."""
        if self.record.rules.absurd:  # a word that the adversary could have had all along
            host = host_for(self.positions[-1].lexicon, tuple(self.record.answers))
            return host.reveal(self.record.game)
        return self.record.answers

    @property
    def answer(self) -> str:
        """The answer of the first board."""
        return self.answers[0]

    @property
    def par(self) -> float:
        """The guesses that the solver expects at the start."""
        return self.rows[0].ideal

    @property
    def given_away(self) -> float:
        """The guesses that the player's choices cost, over all turns."""
        return sum(row.cost for row in self.rows)

    @property
    def luck_cost(self) -> float:
        """The guesses that the colours added, over all turns. Below 0, they were kind."""
        return sum(row.luck_cost for row in self.rows)

    @property
    def skill(self) -> int | None:
        """The mean skill over the turns that offered a real decision.

        It leaves out the opener, which few people change.
        """
        skills = [row.skill for row in self.rows[1:] if not row.forced]
        return round(fmean(skills)) if skills else None

    @property
    def luck(self) -> int | None:
        """The game's luck from 0 to 100, where 50 is usual.

        It is not the mean of the turns' percentiles, which would run high, as lucky games end
        early.
        """
        beyond_chance = sum(row.luck - 50 for row in self.rows) / _USUAL_TURNS
        return round(min(100, max(0, 50 + beyond_chance))) if self.rows else None

    @property
    def key_turn(self) -> int:
        """The turn that mattered, counted from 0: the costliest mistake, or else the most luck.

        Habits are the coach's business. A poor opener counts if no later turn was a mistake.
        """
        turns = [turn for turn, row in enumerate(self.rows) if turn and not row.is_habit]
        if mistakes := [turn for turn in turns if self.rows[turn].is_lesson]:
            return max(mistakes, key=lambda n: (not self.rows[n].is_win, self.rows[n].cost))
        if self.rows[0].is_lesson:
            return 0
        return max(turns, key=lambda n: abs(self.rows[n].luck_cost), default=len(self.rows) - 1)

    @property
    def typical(self) -> Scores | None:
        """The typical player's scores on the answer, if the game can be compared with them."""
        return typical_for(self.record)

    @property
    def solver_game(self) -> Game:
        """The solver's own game against the same answers."""
        return replay(self.record.rules, self.solver_guesses, self.answers)

    @property
    def solver_rows(self) -> tuple[Row, ...]:
        """The rows of the solver's own game."""
        return self.solver_game.rows

    @property
    def solver_score(self) -> int:
        """The solver's guesses in its own game, with a loss as rounds + 1."""
        turns = len(self.solver_guesses)
        is_won = set(self.answers) <= set(self.solver_guesses)
        return turns if is_won else (self.record.rules.rounds or turns) + 1

    def _repr_html_(self) -> str:
        headings = "Guess", "Colours", "Likely left", "Skill", "Luck", "Solver", "Remark"
        colours = (" ".join(map(squares, row.feedback.split(","))) for row in self.rows)
        rows = (
            (row.guess, shown, row.likely_after, row.skill, row.luck, row.best, row.remark)
            for row, shown in zip(self.rows, colours, strict=True)
        )
        answers = map(self.record.source.lexicon().alphabet.answer, self.answers)
        return html_table(f"The answer was {', '.join(answers)}", headings, rows)

    def to_json(self) -> dict[str, Any]:
        """Return the review as `--json` gives it."""
        report: dict[str, Any] = {
            "skill": self.skill,
            "luck": self.luck,
            "par": self.par,
            "given_away": self.given_away,
            "luck_cost": self.luck_cost,
            "typical": None,
        }
        typical = self.typical
        score = self.record.counted_score
        if typical and score:
            report["typical"] = {
                "mean": typical.mean,
                "distribution": list(typical.distribution),
                "beaten": typical.beaten(score),
            }
        rows = [row.to_json() for row in self.rows]
        solver_game = self.solver_game
        if solver_game.rules.boards == 1:
            solver = [row._asdict() for row in solver_game.rows]
            return {"answer": self.answer, **report, "rows": rows, "solver": solver}
        for turn, (row, after) in enumerate(zip(rows, self.positions[1:], strict=True)):
            row["feedback"] = _feedback_by_board(after.game, turn)
            row["remaining"] = [
                len(after.candidates(board)) if board in after.game.open_boards else None
                for board in range(solver_game.rules.boards)
            ]
        solver = [
            {"guess": guess, "feedback": _feedback_by_board(solver_game, turn)}
            for turn, guess in enumerate(solver_game.guesses)
        ]
        return {"answers": list(self.answers), **report, "rows": rows, "solver": solver}


def _feedback_by_board(game: Game, turn: int) -> list[str | None]:
    """Return each board's feedback on a turn, or None for a board that was solved before it."""
    return [rows[turn].feedback if turn < len(rows) else None for rows in game.boards]


def review(
    record: GameRecord,
    solver: Solver | None = None,
    *,
    past_answers: bool = False,
    past: PastAnswers | None = None,
    habits: Container[tuple[int, str]] = (),
) -> Review:
    """Judge each guess of a game, on any number of boards and with any word list.

    A real game is judged as if the player knew no earlier answer, unless it was played with help,
    or `past_answers` is set. `past` are the real answers; by default those that we ship. `habits`
    are the turns, from 0, and the words that this player always plays in them.
    """
    if not record.guesses:
        raise InputError("There is no guess to review. Give them in order.")
    past = bundled_answers() if past is None else past
    record = with_past_answer(record, past)
    if not (record.answers or record.rules.absurd):
        raise InputError("The answer of that game is not known. Give `answers`.")
    solver = solver or Solver()
    numeric = numeric_review(record, solver, past, past_answers=past_answers)
    ignores_past = record.puzzle is not None and not uses_past_answers(record, past_answers)
    rows = []
    for turn, (before, after) in enumerate(pairwise(numeric.positions)):
        row = _with_words(explained(before, numeric.rows[turn]), before, after)
        if row.mistake and (turn, row.guess) in habits and not row.is_win:
            row = _as_a_habit(row, turn)
        remarks = _win_remark(before, row), row.remark, _repeat_remark(record, before, row, past)
        rows.append(replace(row, remark=" ".join(remark for remark in remarks if remark)))
    return replace(numeric, rows=rows, ignores_past_answers=ignores_past)


def excuse_by_past_answers(original: Review, solver: Solver, past: PastAnswers) -> Review:
    """Return the review with a note on each costly guess that past answers would justify."""
    rows = list(original.rows)
    for turn, row in enumerate(rows):
        if original.ignores_past_answers and turn and row.cost > MARGIN and not row.is_habit:
            position = Position(lexicon_of(original.record, past), original.positions[turn].game)
            rows[turn] = _with_past_answers(row, position, solver)
    return replace(original, rows=rows)


def _with_past_answers(row: RowReview, position: Position, solver: Solver) -> RowReview:
    """Note what a costly guess costs by the helper's weights, if they justify it."""
    if not position.candidates():
        return row
    judged = judge(solver, position, row.guess)
    is_excused = not judged.mistake and judged.cost < row.cost
    if is_excused and (row.mistake or judged.cost <= MARGIN):
        return replace(row, cost_with_past_answers=judged.cost)
    return row


def review_game(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str | Sequence[str] | None = None,
    *,
    rules: Rules | None = None,
) -> Review:
    """Review these guesses. The answer defaults to the last; several boards need one each."""
    return review(typed_record(lexicon, guesses, answer, rules or Rules()))


def judge_guess(position: Position, guess: str, solver: Solver | None = None) -> Judgement:
    """Return the verdict on one guess, as a review gives it. It needs no answer.

    Its `cost` is the expected guesses that the word gives away, so `-cost` can serve as a reward.
    The word need not be in the list. Results are cached for as long as the solver lives.
    """
    word = read_word(guess, position.lexicon)
    game = position.game
    if game.over or not all(map(position.candidates, game.open_boards)):
        raise InputError("There is no guess to judge: the game is over, or no word fits its rows.")
    if broken := broken_rule(game.rules.mode, word, game.rows, position.lexicon.alphabet):
        raise IllegalGuessError(f"{game.rules.mode.title()} mode: {broken}.")
    return explained(position, judge(solver or _usual_solver(), position, word))


@cache
def _usual_solver() -> Solver:
    return Solver()


def typed_record(
    lexicon: Lexicon, guesses: Sequence[str], answer: str | Sequence[str] | None, rules: Rules
) -> GameRecord:
    """Return a record of words as a person typed them. Commas may separate the answers."""
    require_lexicon(lexicon)
    words = [read_word(guess, lexicon) for guess in guesses]
    given = answer.split(",") if isinstance(answer, str) else answer or ()
    answers = [read_word(word, lexicon) for word in given]
    if rules.boards == 1:
        answers = answers or words[-1:]
    if not rules.absurd and words:
        rules.check_secrets(answers)
    record = GameRecord(
        (), () if rules.absurd else answers, rules=rules, source=WordSource.of(lexicon)
    )
    return record.with_game(replay(rules, words, answers))


def numeric_review(
    record: GameRecord, solver: Solver, past: PastAnswers, *, past_answers: bool = False
) -> Review:
    """Return a review without its sentences and word lists. The answers must be known."""
    lexicon = record.source.lexicon()
    game = record.game
    if uses_past_answers(record, past_answers):
        lexicon = lexicon_of(record, past)
    answers = host_for(lexicon, tuple(record.answers)).reveal(game)
    positions = positions_of(game, lexicon, answers)
    judged = [
        judge(solver, position, guess)
        for position, guess in zip(positions, game.guesses, strict=False)
    ]
    rows = []
    for turn, judgement in enumerate(judged):
        is_last = turn + 1 == len(judged)
        left = _still_expected(solver, positions[-1]) if is_last else judged[turn + 1].ideal
        row = RowReview(
            **vars(judgement),
            feedback=record.feedback[turn],
            luck=luck(positions[turn], judgement.guess, game.feedback_at(turn)),
            luck_cost=1 + left - judgement.ideal - judgement.cost,
        )
        rows.append(row)

    def familiar_guess(so_far: Game) -> str | None:
        choices = familiar_choices(solver, Position(lexicon, so_far), top=1)
        return choices[0].word if choices else solver.choose(Position(lexicon, so_far))

    solver_game = play_out(Game(record.rules), SecretHost(answers), familiar_guess)
    return Review(record, rows, solver_game.guesses, positions)


def positions_of(game: Game, lexicon: Lexicon, answers: Sequence[str]) -> list[Position]:
    """Return the position before each guess, and the one after the last."""
    positions = [Position(lexicon, game.rewound(turn)) for turn in range(game.turns_used + 1)]
    if all(map(lexicon.weights.get, answers)):
        return positions
    # An answer that the dictionary lacks comes in only when nothing else fits.
    extended = lexicon.with_guesses(answers)
    boards = range(game.rules.boards)
    return [
        position if all(map(position.candidates, boards)) else Position(extended, position.game)
        for position in positions
    ]


def _still_expected(solver: Solver, end: Position) -> float:
    """Return the guesses still expected after the last one: 0 for a win, and 1 for a loss.

    For a game that stopped early, they are those that the solver would need.
    """
    if end.game.won:
        return 0.0
    if end.game.outcome is Outcome.OUT_OF_TURNS:
        return 1.0
    best = solver.choose(end)
    return solver.expected_guesses(end, best) if best else 1.0


def _with_words(row: RowReview, before: Position, after: Position) -> RowReview:
    """Return the row with its counts, its likely words and its groups filled in."""
    boards = before.game.open_boards
    better = row.alternatives
    still_open = after.game.open_boards or boards
    likely_left = [word for board in still_open for word in after.likely(board)]
    row = replace(
        row,
        before=sum(len(before.candidates(board)) for board in boards),
        remaining=sum(len(after.candidates(board)) for board in still_open),
        likely_before=sum(len(before.likely(board)) for board in boards),
        likely_after=len(likely_left),
        likely_left=after.fit_to_show(likely_left),
    )
    if before.game.rules.boards > 1:
        return row
    return replace(
        row,
        ignored_clue=_ignored_clue(before, row),
        groups=group_sizes(before, row.guess),
        best_groups=group_sizes(before, row.best),
        alternative_groups=group_sizes(before, better[0].word) if better else {},
    )


def _ignored_clue(position: Position, row: RowReview) -> str | None:
    """Return a clue that the guess went against, where that was a mistake.

    A good probe ignores none.
    """
    game = position.game
    had_to_fit = row.mistake is Mistake.IGNORED_CLUE or tells_nothing(position, row.guess)
    mode = Mode.STRICT if had_to_fit or game.turns_left == 1 else game.rules.mode
    return broken_rule(mode, row.guess, game.rows, position.lexicon.alphabet)


def _as_a_habit(row: RowReview, turn: int) -> RowReview:
    """Return the row marked as the player's usual opener or second guess."""
    kind = Mistake.FIXED_SECOND_GUESS if turn else Mistake.OPENER
    name = "second guess" if turn else "opener"
    remark = f"Your usual {name}. The coach tells what this habit costs you."
    return replace(row, is_habit=True, mistake=kind, remark=remark)


def _win_remark(position: Position, row: RowReview) -> str:
    """Return a remark on a guess that won, or that solved a board by a bold try; or else ""."""
    if not row.is_win:
        has_solved = any(Row(row.guess, marks).is_win for marks in row.feedback.split(","))
        return "It solved a board, but was a bold try." if has_solved and row.mistake else ""
    if not position.chance_of(row.guess):
        return "You won, with a word that the solver did not expect!"
    return "You won with it! It was a bold try, though." if row.mistake else "You won with it!"


def _repeat_remark(
    record: GameRecord, position: Position, row: RowReview, past: PastAnswers
) -> str:
    """Return a remark if a try at the answer had been the answer before, or else "".

    Unless the game is judged with past answers, such a try costs nothing.
    """
    puzzle = record.puzzle or 0
    earlier = [number for number, word in past.items() if word == row.guess and number < puzzle]
    is_said_already = row.mistake is Mistake.USED_ANSWER
    is_among_few = row.likely_before <= _FEW_TO_TRY
    was_a_try = row.is_win or (is_among_few and position.chance_of(row.guess) > 0)
    if is_said_already or not (earlier and was_a_try):
        return ""
    return f"{row.guess.upper()} had been the answer in {date_of(max(earlier)):%B %Y}."


def group_sizes(position: Position, guess: str) -> dict[str, int]:
    """Return how many likely words give each feedback, the largest group first."""
    groups = group_by_feedback(guess, position.likely())
    largest_first = sorted(groups, key=lambda feedback: -len(groups[feedback]))
    return {feedback: len(groups[feedback]) for feedback in largest_first}
