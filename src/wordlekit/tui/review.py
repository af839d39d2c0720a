"""The review of a game, turn by turn."""

from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.analysis.played import PlayedGame
from wordlekit.analysis.review import Review, review_with
from wordlekit.core.grading import Row
from wordlekit.engine.solver import Solver
from wordlekit.render.review import TurnDetail, headline, overview, solvers_game
from wordlekit.render.tables import section
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line
from wordlekit.tui.pages import Page

_ROOMY = 22  # lines, from which the whole game stays in view above the turn


class ReviewPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab,space", "step(1)", "turn", key_display="←→", priority=True),
        Binding("left,shift+tab", "step(-1)", priority=True),
    ]

    def __init__(self, played: PlayedGame, solver: Solver | None = None) -> None:
        super().__init__("Review")
        self._played, self._solver = played, solver or Solver()
        self._review: Review | None = None
        self._turn = 0  # after the last comes the solver's own game
        self.message = "Thinking..."

    def on_mount(self) -> None:
        self.ask(self._solver, partial(review_with, self._solver, self._played), self._take_review)

    def _take_review(self, review: Review) -> None:
        self._review = review
        self.redraw()

    def action_step(self, turns: int) -> None:
        if self._review:
            self._turn = (self._turn + turns) % (len(self._review.rows) + 1)
            self.redraw()

    def body(self) -> RenderableType:
        review, turn = self._review, self._turn
        if review is None:
            return Text(self.message, justify="center")
        painter = Painter(self.shell.palette, self._played.lexicon.alphabet)
        parts: list[RenderableType] = [headline(review, painter)]
        is_roomy = self.app.size.height >= _ROOMY
        if is_roomy:
            parts += [Text(), overview(review, painter, marked=turn), Text()]
        if turn == len(review.rows):
            return Group(*parts, section("The solver's own game", solvers_game(review, painter)))
        row = review.rows[turn]
        detail: list[RenderableType] = [TurnDetail(row, painter)]
        if not is_roomy:
            tiles = row_line(Row(row.guess, row.feedback), painter, symbols=False)
            detail.insert(0, Text.assemble(tiles, f" skill {row.skill}, luck {row.luck}"))
        return Group(*parts, section(f"Turn {turn + 1} of {len(review.rows)}", *detail))
