"""The screen of `wordle solve`."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.advice import Advice, BoardAdvice, Status
from wordlekit.core.errors import counted
from wordlekit.render.tables import PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import game_lines

_LIKELIEST = 8
_MOST_TYPOS = 3
_WORTH_A_WARNING = 0.001  # chance of losing


def advice_screen(advice: Advice, painter: Painter, width: int) -> Group:
    """The rows, what fits them, and last the suggestions, next to the prompt."""
    game = advice.position.game
    parts: list[RenderableType] = [*game_lines(game, painter, width)]
    parts += [Text()] * bool(parts)
    if len(advice.boards) == 1:
        parts += _one_board(advice, painter, width)
    else:
        parts += _several_boards(advice, painter, width)
    for number, fix in enumerate(advice.corrections[:_MOST_TYPOS], 1):
        where = f"board {fix.board}, " if len(advice.boards) > 1 else ""
        start = f"Typo {number}? {(where + fix.describe()).capitalize()}: "
        parts.append(
            Text(start + _as_many_as_fit(map(painter.upper, fix.words[:3]), width - len(start)))
        )
    if advice.status is Status.OUT_OF_TURNS:
        parts.append(Text("No turns are left."))
    if advice.suggestions:
        parts += [*[Text()] * (len(advice.boards) == 1), _suggestions(advice, painter)]
    return Group(*parts)


def candidate_list(advice: Advice, painter: Painter, most: int) -> Text:
    lines = []
    for number, board in enumerate(advice.boards, 1):
        words = " ".join(map(painter.upper, islice(board.candidates, most))) or "No word fits."
        more = len(board.candidates) - most
        label = f"Board {number}: " * (len(advice.boards) > 1)
        lines.append(label + words + (f" and {more:,} more (type: list all)" if more > 0 else ""))
    return Text("\n".join(lines))


def _one_board(advice: Advice, painter: Painter, width: int) -> Iterator[Text]:
    board, game = advice.boards[0], advice.position.game
    if board.status is Status.SOLVED:
        turns = counted(game.turns_used, "guess", "guesses")
        yield Text(f"Solved in {turns}: {painter.upper(game.guesses[-1])}.", "bold")
        return
    yield Text(_count(board), "bold")
    if board.widened:
        yield Text("None of the listed answers fits, so all legal guesses are counted.")
    if board.candidates and game.turns_used:
        label = "Likeliest: "
        yield Text.assemble((label, "dim"), _likeliest(board, painter, width - len(label)))


def _several_boards(advice: Advice, painter: Painter, width: int) -> Iterator[Text]:
    if advice.status is Status.SOLVED:
        yield Text(f"All boards solved in {advice.position.game.turns_used} guesses.", "bold")
    for number, board in enumerate(advice.boards, 1):
        if board.status is not Status.SOLVED:
            label = f"Board {number}: {_count(board)} {'Widened. ' * board.widened}"
            yield Text.assemble((label, "bold"), _likeliest(board, painter, width - len(label)))


def _count(board: BoardAdvice) -> str:
    count = len(board.candidates)
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    return board.problem or f"{fit}, {board.likely:,} likely."


def _likeliest(board: BoardAdvice, painter: Painter, width: int) -> str:
    chances = islice(board.candidates.items(), _LIKELIEST)
    return _as_many_as_fit((f"{painter.upper(word)} {percent(p)}" for word, p in chances), width)


def _as_many_as_fit(items: Iterable[str], width: int) -> str:
    line = ""
    for item in items:
        if line and len(line) + len(item) + 2 > width:
            break
        line += ", " * bool(line) + item
    return line


def _suggestions(advice: Advice, painter: Painter) -> RenderableType:
    headings = (
        "Guess",
        "Expected guesses>",
        f"{advice.score_name}>",
        "Is the answer>",
        "May lose>",
        "",
    )
    is_risky = any((pick.loss_probability or 0) >= _WORTH_A_WARNING for pick in advice.suggestions)
    rows = [
        (
            Text(painter.upper(pick.word), "" if place else "bold"),
            "" if pick.expected_guesses is None else decimals(pick.expected_guesses),
            "" if pick.score is None else decimals(pick.score),
            percent(pick.probability),
            percent(pick.loss_probability or 0) if is_risky else "",
            "proven best" * pick.proven,
        )
        for place, pick in enumerate(advice.suggestions)
    ]
    return PlainTable(headings, rows, spare=("", "May lose>"))
