"""The review of a game on several boards, as one page."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.binding import Binding, BindingType

from wordlekit.core.meanings import has_meanings
from wordlekit.engine.solver import Solver
from wordlekit.render.boards_review import boards_report
from wordlekit.render.review import terms
from wordlekit.render.theme import Painter
from wordlekit.reviews.boards_review import BoardsReview, review_boards
from wordlekit.reviews.played import PlayedGame
from wordlekit.tui.pages import Page, TextPage, meanings_page

_TERMS = "Par", "Cost", "Luck", "Score", "Skill", "Forced"


class BoardsReviewPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+e", "define", "define"),
        Binding("f1,question_mark", "help", "terms", key_display="?"),
    ]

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "define" or has_meanings(self._played.lexicon)

    def action_define(self) -> None:
        if review := self._review:
            better = [row.best for row in review.rows]
            words = [*review.answers, *better, *review.solvers_game.guesses]
            self.app.push_screen(meanings_page(words, self._played.lexicon))

    def action_help(self) -> None:
        self.app.push_screen(TextPage("The terms of a review", lambda: terms(_TERMS)))

    def body(self) -> RenderableType:
        if self._review is None:
            return Text(self.message)
        painter = Painter(self.shell.palette, self._played.lexicon.alphabet)
        return boards_report(self._review, painter)
