"""The words of `wordle train`, for the full screen and for lines alike."""

from statistics import fmean

from rich.text import Text

from wordlekit.coach.exercises import DrillResult
from wordlekit.coach.rounds import Round, RoundSummary
from wordlekit.core.errors import counted
from wordlekit.core.notation import GREEN, YELLOW
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import stacked
from wordlekit.reviews.judging import MARGIN
from wordlekit.store.drills import Drill, DrillKind

RULE = f"A guess passes if it costs at most {MARGIN} guesses more than the best familiar word."
HELP = (
    f"Find a strong guess for each position. {RULE}\n\n"
    "The figure beside a word is how many guesses it takes on average to finish from here, "
    "counting that word. Luck plays no part, and neither does knowing past answers.\n\n"
    "Your own mistakes, and any position that you miss, come back on a later day."
)
_WORDS_LISTED = 10
_NAMES = {
    DrillKind.MISTAKES: "Your game",
    DrillKind.SECOND: "Second guess",
    DrillKind.TRAPS: "Trap",
    DrillKind.ENDGAMES: "Endgame",
}


def title(drill: Drill) -> str:
    name = "Real puzzle" if drill.is_real else _NAMES[drill.kind]
    if drill.day:
        name += f" of {drill.day}"
    mode = drill.game.rules.mode
    return name if mode is Mode.NORMAL else f"{name}, {mode} mode"


def task(drill: Drill) -> str:
    game = drill.game
    turn = f"Turn {game.turns_used + 1} of {game.rules.rounds}, {game.rules.mode} mode."
    turn += " Find a strong guess."
    return f"{turn} Used answers count as possible." if drill.is_real else turn


def verdict_text(verdict: DrillResult, position: Position, painter: Painter) -> Text:
    figures = [f"{painter.upper(c.word)} {c.expected_guesses:.2f}" for c in verdict.better]
    if verdict.judged is None:
        lines = [Text(f"Play {painter.upper(verdict.better[0].word)}.", "bold")]
    else:
        lines = [_headline(verdict, painter.upper(verdict.judged.guess), painter)]
        own = f"{painter.upper(verdict.judged.guess)} {verdict.judged.expected_guesses:.2f}"
        figures = [own, *figures[:1]]
    lines += [Text(verdict.remark), Text.assemble(("Guesses to go: ", "dim"), ", ".join(figures))]
    if 0 < len(likely := position.fit_to_show(position.likely())) <= _WORDS_LISTED:
        lines.append(Text.assemble(("Likely: ", "dim"), " ".join(map(painter.upper, likely))))
    return stacked(lines)


def _headline(verdict: DrillResult, guess: str, painter: Painter) -> Text:
    label, colour = ("Pass", GREEN) if verdict.passed else ("Miss", YELLOW)
    face = painter.theme.face(colour)
    badge = Text(f" {label} ", face) if face else Text(f"{label}.", "bold")
    judged = verdict.judged
    cost = f"{judged.cost:.2f} guesses" if judged and judged.cost else "nothing"
    return Text.assemble(badge, (f" {guess} costs {cost}.", "bold"))


def summary_text(summary: RoundSummary) -> Text:
    verdicts, lines = summary.verdicts, []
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
    if training.options.kind is not DrillKind.MISTAKES:
        return "No such position was found. Try another opener."
    if training.unanalysed:
        games = counted(training.unanalysed, "more game")
        return f"No mistake to practise so far. To analyse {games}, run: wordle coach"
    return "No mistake of yours is waiting. For other positions, run: wordle train"
