"""The review of a game on several boards, as one page."""

from functools import partial

from rich.console import RenderableType
from rich.text import Text

from wordlekit.analysis.boards_review import BoardsReview, review_boards
from wordlekit.analysis.played import PlayedGame
from wordlekit.engine.solver import Solver
from wordlekit.render.boards_review import boards_report
from wordlekit.render.theme import Painter
from wordlekit.tui.pages import Page


class BoardsReviewPage(Page):
    def __init__(self, played: PlayedGame, solver: Solver) -> None:
        super().__init__("Review")
        self._played, self._solver = played, solver
        self._review: BoardsReview | None = None
        self.message = "Thinking..."

    def on_mount(self) -> None:
        self.ask(self._solver, partial(review_boards, self._solver, self._played), self._take)

    def _take(self, review: BoardsReview) -> None:
        self._review = review
        self.tell("")

    def body(self) -> RenderableType:
        if self._review is None:
            return Text(self.message)
        painter = Painter(self.shell.palette, self._played.lexicon.alphabet)
        return boards_report(self._review, painter)
