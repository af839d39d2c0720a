"""The screen of `wordle solve`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from wordlekit.analysis.advice import Advice, BoardAdvice, Status
from wordlekit.core.errors import counted
from wordlekit.core.puzzle_weights import RealPuzzle
from wordlekit.core.puzzles import date_of, describe
from wordlekit.engine.results import Fallback
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows

FALLBACK_NOTES = {
    Fallback.TOO_LARGE: "Ranked by entropy: too many words to search at this --effort.",
    Fallback.SEVERAL_BOARDS: "Ranked by entropy: the search takes one board.",
    Fallback.NAMED_OPENER: "Openers and figures of an earlier day; --effort 3 searches this one.",
}
_NOTHING_LIKELY = "The answer may be missing from the dictionary, or a colour may be wrong."
_LIKELIEST = 8
_MOST_TYPOS = 3
_WORTH_A_WARNING = 0.001  # chance of losing


@dataclass
class AdviceView:
    """The rows, what fits them, and last the suggestions, next to the prompt."""

    advice: Advice
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        advice, painter, game = self.advice, self.painter, self.advice.position.game
        if advice.puzzle:
            yield Text(puzzle_note(advice.puzzle), "dim")
        if game.turns_used:
            yield PlayedRows(game, painter)
            yield Text()
        if len(advice.boards) == 1:
            yield from _one_board(advice, painter)
        else:
            yield from _several_boards(advice, painter)
        if any(not board.likely for board in advice.boards) and not game.won:
            yield Text(_NOTHING_LIKELY)
        for number, fix in enumerate(advice.corrections[:_MOST_TYPOS], 1):
            where = f"board {fix.board}, " if len(advice.boards) > 1 else ""
            start = f"Typo {number}? {(where + fix.describe()).capitalize()}: "
            yield AsManyAsFit(Text(start), [painter.upper(word) for word in fix.words[:3]])
        if advice.status is Status.OUT_OF_TURNS:
            yield Text("No turns are left.")
        if advice.suggestions:
            if len(advice.boards) == 1:
                yield Text()
            yield _suggestions(advice, painter)
            if fallback := advice.suggestions[0].fallback:
                yield Text(FALLBACK_NOTES[fallback], "dim")


def candidate_list(advice: Advice, painter: Painter, most: int) -> Text:
    lines = []
    for number, board in enumerate(advice.boards, 1):
        words = islice(board.candidates, most)
        line = (
            " ".join(painter.upper(word) + _used(advice, word) for word in words) or "No word fits."
        )
        if len(advice.boards) > 1:
            line = f"Board {number}: {line}"
        if len(board.candidates) > most:
            line += f" and {len(board.candidates) - most:,} more (type: list all)"
        lines.append(line)
    return Text("\n".join(lines))


def _one_board(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    board, game = advice.boards[0], advice.position.game
    if board.status is Status.SOLVED:
        turns = counted(game.turns_used, "guess", "guesses")
        yield Text(f"Solved in {turns}: {painter.upper(game.guesses[-1])}.", "bold")
        return
    yield Text(_count(board), "bold")
    if board.widened:
        yield Text("None of the listed answers fits, so all legal guesses are counted.")
    if board.candidates and game.turns_used:
        yield AsManyAsFit(Text("Likeliest: ", "dim"), _likeliest(advice, board, painter))


def _several_boards(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    if advice.status is Status.SOLVED:
        yield Text(f"All boards solved in {advice.position.game.turns_used} guesses.", "bold")
    for number, board in enumerate(advice.boards, 1):
        if board.status is not Status.SOLVED:
            label = f"Board {number}: {_count(board)} "
            if board.widened:
                label += "Widened. "
            yield AsManyAsFit(Text(label, "bold"), _likeliest(advice, board, painter))


def _count(board: BoardAdvice) -> str:
    count = len(board.candidates)
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    return board.problem or f"{fit}, {board.likely:,} likely."


def _likeliest(advice: Advice, board: BoardAdvice, painter: Painter) -> list[str]:
    chances = islice(board.candidates.items(), _LIKELIEST)
    return [f"{painter.upper(w)} {percent(chance)}{_used(advice, w)}" for w, chance in chances]


def _used(advice: Advice, word: str) -> str:
    return f" (used {date_of(advice.last_used[word])})" if word in advice.last_used else ""


def _suggestions(advice: Advice, painter: Painter) -> RenderableType:
    picks = {pick.word: pick for pick in advice.suggestions}
    labels = defaultdict(list, {word: ["proven best"] for word in picks if picks[word].proven})
    for pick, label in (advice.best_familiar, "familiar"), (advice.best_possible, "possible"):
        if pick:
            picks.setdefault(pick.word, pick)
            labels[pick.word].append(label if labels[pick.word] else f"best {label}")
    is_risky = any((pick.loss_probability or 0) >= _WORTH_A_WARNING for pick in picks.values())
    headings = "Guess", "Expected guesses>", f"{advice.score_name}>", "Is the answer>", "May lose>"
    rows = [
        (
            Text(painter.upper(word), "" if place else "bold"),
            "" if pick.expected_guesses is None else decimals(pick.expected_guesses),
            "" if pick.score is None else decimals(pick.score),
            percent(pick.probability),
            percent(pick.loss_probability or 0) if is_risky else "",
            ", ".join(labels[word]),
        )
        for place, (word, pick) in enumerate(picks.items())
    ]
    return PlainTable((*headings, ""), rows, optional=("May lose>", "Is the answer>"))


def puzzle_note(puzzle: RealPuzzle) -> str:
    """Which puzzle it is, and how far the record of answers goes."""
    note = f"Real {describe(puzzle.number)}."
    if puzzle.known_through is None:
        return note
    note += f" Answers known up to {date_of(puzzle.known_through)}"
    if puzzle.missing:
        return f"{note}; {counted(puzzle.missing, 'day')} missing (wordle past)."
    return f"{note}."
