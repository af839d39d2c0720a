"""Draw the manual's pictures from a headless terminal: python docs/make_picture.py"""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

from rich.console import Console
from rich.segment import Segment
from textual.containers import VerticalScroll

from wordlekit import GameRecord, Journal, Position, Solver, autogame, load_lexicon
from wordlekit.home.settings import Settings
from wordlekit.play.setup import Setup
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import real_puzzle
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.app import WordleApp
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.coach import CoachPage
from wordlekit.tui.game import GameScreen
from wordlekit.tui.helper import HelperScreen

COLUMNS, LINES = 80, 24
WIDTH, HEIGHT = 9, 18  # of a cell
# Fonts leave gaps between these, so they are drawn: left, top, width, height within the cell.
RIGHT, LEFT, UP, DOWN = (4, 9, 5, 1), (0, 9, 5, 1), (4, 0, 1, 10), (4, 9, 1, 9)
SHAPES = {
    "▄": [(0, 9, 9, 9)],
    "▀": [(0, 0, 9, 9)],
    "─": [LEFT, RIGHT],
    "│": [UP, DOWN],
    "┌": [RIGHT, DOWN],
    "┐": [LEFT, DOWN],
    "└": [RIGHT, UP],
    "┘": [LEFT, UP],
}


def game() -> BaseScreen:
    return GameScreen(Setup().draw(Journal(), seed=1))


def helper() -> BaseScreen:
    puzzle = real_puzzle(1700, bundled_answers())
    adviser = Adviser(Solver(guesses="familiar"))
    return HelperScreen(HelperSession(Journal(), Position(puzzle.lexicon), adviser, puzzle))


def coach() -> BaseScreen:
    """After 60 days of a player who opens with ADIEU, then takes the commonest word that fits."""

    def commonest(position: Position) -> str:
        return next(iter(position.candidates()))

    answers = {puzzle: bundled_answers()[puzzle] for puzzle in range(1930, 1990)}
    run = autogame(load_lexicon(), list(answers.values()), strategy=commonest, opener="adieu")
    guesses = {result.answer: result.guesses for result in run.results}
    for puzzle, answer in answers.items():
        Journal().add(GameRecord(guesses[answer], answer, puzzle=puzzle))
    return CoachPage()


async def screen(first: Callable[[], BaseScreen], typing: str) -> list[list[Segment]]:
    """A space in `typing` is Enter."""
    terminal = Console(force_terminal=True, color_system="truecolor", no_color=False)
    app = WordleApp(first, Journal(), Settings(animation=False, show_words=True), terminal)
    async with app.run_test(size=(COLUMNS, LINES)) as pilot:
        await pilot.press(*("enter" if key == " " else key for key in typing))
        while app.workers:
            await pilot.pause(0.1)
        for area in app.screen.query(VerticalScroll):
            area.styles.scrollbar_size_vertical = 0
        await pilot.pause()
        return [list(strip) for strip in app.screen._compositor.render_strips()]


def draw(lines: list[list[Segment]], paper: str) -> Iterator[str]:
    for line, segments in enumerate(lines):
        x, y = 0, line * HEIGHT
        for text, style, _ in segments:
            ink = style.color.get_truecolor().hex if style and style.color else "#eeeeee"
            fill = style.bgcolor.get_truecolor().hex if style and style.bgcolor else paper
            if fill != paper:
                yield f'<path d="M{x} {y}h{len(text) * WIDTH}v{HEIGHT}H{x}z" fill="{fill}"/>'
            places = [(x + n * WIDTH, char) for n, char in enumerate(text) if char != " "]
            boxes = [(at + a, y + b, w, h) for at, c in places for a, b, w, h in SHAPES.get(c, ())]
            if boxes:
                outline = "".join(f"M{a} {b}h{w}v{h}h-{w}z" for a, b, w, h in boxes)
                yield f'<path d="{outline}" fill="{ink}"/>'
            look = ' font-weight="bold"' if style and style.bold else ""
            if style and style.dim:
                look += ' opacity=".6"'
            for word in re.finditer(f"[^ {''.join(SHAPES)}]+", text):
                where = f'x="{x + word.start() * WIDTH}" y="{y + 14}"'
                yield f'<text {where} fill="{ink}"{look}>{escape(word[0])}</text>'
            x += len(text) * WIDTH


def save(name: str, lines: list[list[Segment]]) -> None:
    paper, width, height = "#121212", COLUMNS * WIDTH + 24, LINES * HEIGHT + 24
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>',
        '<g transform="translate(12 12)" shape-rendering="crispEdges">',
        *draw(lines, paper),
        "</g></svg>",
    ]
    Path(__file__).with_name(name).write_text("\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["WORDLE_HOME"] = home
        save("game.svg", asyncio.run(screen(game, "crane moist doubt fight oug")))
        save("coach.svg", asyncio.run(screen(coach, "")))
        save("helper.svg", asyncio.run(screen(helper, "crane y.... ")))
