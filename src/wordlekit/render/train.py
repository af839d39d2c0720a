"""The words of `wordle train`, for the full screen and for lines alike."""

from statistics import fmean

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.judging import Alternative
from wordlekit.coach.exercises import DrillResult, Exercise
from wordlekit.coach.rounds import Round, RoundSummary
from wordlekit.core.errors import counted
from wordlekit.core.notation import GREEN, YELLOW
from wordlekit.core.rules import Mode
from wordlekit.journal.drills import Drill, DrillKind
from wordlekit.render.review import evidence
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import stacked

RULE = "A guess passes if a review would find no mistake in it."
HELP = (
    f"Find a strong guess for each position. {RULE}\n\n"
    "The figure beside a word is how many guesses it takes on average to finish from here, "
    "counting that word. Luck plays no part, and neither does knowing past answers.\n\n"
    "Your own mistakes, and any position that you miss, come back on a later day."
)
_NAMES = {
    DrillKind.MISTAKES: "Your game",
    DrillKind.SECOND: "Second guess",
    DrillKind.TRAPS: "Trap",
    DrillKind.ENDGAMES: "Endgame",
}


def title(drill: Drill) -> str:
    """Return a drill's title: where its position comes from, and its mode."""
    name = "Real puzzle" if drill.is_real else _NAMES[drill.kind]
    if drill.day:
        name += f" of {drill.day}"
    mode = drill.game.rules.mode
    return name if mode is Mode.NORMAL else f"{name}, {mode} mode"


def task(exercise: Exercise) -> str:
    """Return the line that sets the exercise: the turn, the mode and what to do."""
    game = exercise.drill.game
    turn = f"Turn {game.turns_used + 1} of {game.rules.rounds}, {game.rules.mode} mode."
    then = f" You played {exercise.played.upper()}." if exercise.played else ""
    return f"{turn}{then} Find a strong guess."


def verdict_view(verdict: DrillResult, exercise: Exercise, painter: Painter) -> Group:
    """Return the verdict on an exercise: pass or miss, the reason, and the evidence.

    If no guess was judged, it says what to play.
    """
    judged = verdict.judged
    better = verdict.better
    if judged:
        compared = [Alternative(judged.guess, judged.expected_guesses), *better[:1]]
    else:
        compared = list(better)
    first = painter.upper(compared[0].word)
    figures = ", ".join(
        f"{painter.upper(choice.word)} {choice.expected_guesses:.2f}" for choice in compared
    )
    lines: list[RenderableType] = [
        _headline(verdict, first, painter) if judged else Text(f"Play {first}.", "bold"),
        Text(verdict.remark),
        Text.assemble(("Expected guesses: ", "dim"), figures),
    ]
    if exercise.played:
        lines.append(Text(f"In that game you played {painter.upper(exercise.played)}."))
    words = [choice.word for choice in (compared if judged else compared[:1])]
    return Group(*lines, *evidence(exercise.position, words, painter))


def _headline(verdict: DrillResult, guess: str, painter: Painter) -> Text:
    """Return a Pass or Miss badge, followed by what the guess costs."""
    label, colour = ("Pass", GREEN) if verdict.passed else ("Miss", YELLOW)
    face = painter.theme.face(colour)
    badge = Text(f" {label} ", face) if face else Text(f"{label}.", "bold")
    judged = verdict.judged
    cost = f"{judged.cost:.2f} guesses" if judged and judged.cost else "nothing"
    return Text.assemble(badge, (f" {guess} costs {cost}.", "bold"))


def summary_text(summary: RoundSummary) -> Text:
    """Return the summary of a round: the passes, the mean cost, and what is due next."""
    verdicts = summary.verdicts
    lines = []
    if verdicts:
        passed = sum(verdict.passed for verdict in verdicts)
        lines.append(Text(f"You passed {passed} of {len(verdicts)}.", "bold"))
    if costs := [verdict.judged.cost for verdict in verdicts if verdict.judged]:
        lines.append(Text(f"Your words cost {fmean(costs):.2f} guesses on average."))
    if summary.skipped:
        lines.append(Text(f"You skipped {summary.skipped}."))
    if summary.days_to_wait is None:
        lines.append(Text("No position is waiting to come back."))
    else:
        days = summary.days_to_wait
        when = {0: "now", 1: "tomorrow"}.get(days, f"in {days} days")
        lines.append(Text(f"Due {when}: {counted(summary.next_cards, 'position')}."))
    return stacked(lines)


def nothing_to_ask(training: Round) -> str:
    """Return why a round has no exercise, and what to try instead."""
    if training.options.kind is not DrillKind.MISTAKES:
        return "No such position was found. Try another opener."
    if training.unanalysed:
        games = counted(training.unanalysed, "more game")
        return f"No mistake to practise so far. To analyse {games}, run: wordle coach"
    return "No mistake of yours is waiting. For other positions, run: wordle train"
