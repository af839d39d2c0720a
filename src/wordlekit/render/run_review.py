"""The review of a run: its mean without luck, and where it gave guesses away."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from wordlekit.analysis.mistakes import Mistake
from wordlekit.core.errors import counted
from wordlekit.render.review import MISTAKE_NAMES
from wordlekit.render.tables import PlainTable
from wordlekit.render.theme import Painter
from wordlekit.study.run import Run
from wordlekit.study.run_review import SMALL_COSTS, PoorMove, RunReview

_WORTH_MENTIONING = 2  # times as many games


def run_review_report(run: Run, review: RunReview, painter: Painter) -> Iterator[RenderableType]:
    """Yield the lines and tables of a run's review."""
    yield Text(_without_luck(run, review))
    yield Text(f"Its choices gave away {review.given_away:.3f} guesses a game, beside best's.")
    if run.errors:
        lost = counted(run.errors.total(), "game")
        yield Text(f"That leaves out what its errors cost, which lost {lost}.")
    if not review.habits:
        return
    turns = [(str(turn.turn), f"{turn.games:,}", f"{turn.cost:.3f}") for turn in review.by_turn]
    yield Text()
    yield PlainTable(("Turn>", "Games>", "Given away>"), turns)
    habits = [
        (_mistake_name(one.kind), f"{one.turns:,}", f"{one.cost:.3f}") for one in review.habits
    ]
    yield Text()
    yield PlainTable(("Kind of mistake", "Turns>", "Given away>"), habits)
    if review.worst:
        yield Text()
        yield Text("The worst moves", "bold")
    for move in review.worst:
        yield Text(_describe_move(move, painter))
        yield Padding(Text(move.reason, "dim"), (0, 0, 0, 2), expand=False)


def _without_luck(run: Run, review: RunReview) -> str:
    """Return the run's score without luck, or else why it has none."""
    if review.luck_adjusted_mean is None:
        return "A score without luck needs secrets that are drawn at random, on one board."
    line = f"Score without luck {review.luck_adjusted_mean:.4f}"
    if review.standard_error is not None:
        line += f" (standard error {review.standard_error:.4f})"
    if review.standard_error and run.score_error:
        gain = (run.score_error / review.standard_error) ** 2
        if gain >= _WORTH_MENTIONING:
            line += f", as precise as {gain:.0f} times the games"
    return line


def _mistake_name(kind: str) -> str:
    return "Small costs" if kind == SMALL_COSTS else MISTAKE_NAMES[Mistake(kind)]


def _describe_move(move: PoorMove, painter: Painter) -> str:
    where = f"after {' '.join(move.rows)}" if move.rows else "at the start"
    guess = painter.upper(move.guess)
    better = painter.upper(move.better)
    return f"Game {move.game}, {where}: {guess} cost {move.cost:.2f}. Better: {better}."
