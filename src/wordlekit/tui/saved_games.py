"""The saved games, real and played, each with its skill. Enter opens a game's review."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable

from wordlekit.core.errors import printable
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.record import GameRecord
from wordlekit.engine.solver import Solver
from wordlekit.journal.played_games import day_of
from wordlekit.journal.review_cache import game_name
from wordlekit.render.stats import score_text
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shell import EnterRealGame

_ROOM_FOR_WORDS = 56  # columns


class SavedGamesScreen(BaseScreen):
    """A table of the saved games, whose skill scores fill in as they are analysed."""

    BINDINGS = [
        Binding("enter", "open", "review", priority=True),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games: list[GameRecord] = []
        self._solver = Solver()

    def content(self) -> ComposeResult:
        yield DataTable(cursor_type="row")

    def on_mount(self) -> None:
        table = self.query_one(DataTable)
        headings = ["Date", "Game", "Score", "Skill", "Guesses"]
        if self.app.size.width < _ROOM_FOR_WORDS:
            headings.pop()
        for heading in headings:
            table.add_column(heading, key=heading)

    def on_screen_resume(self) -> None:
        """Reload the games, since the entry screen may have added words."""
        with self.changing():
            self._games = self.shell.journal.games()
            self._list_the_games()
            self._analyse()

    def _list_the_games(self) -> None:
        table = self.query_one(DataTable)
        place = table.cursor_row
        table.clear()
        for game in self._games:
            words = Text(printable(" ".join(game.guesses)).upper() or "Enter adds the words")
            cells = str(day_of(game)), _kind_label(game), score_text(game), "", words
            table.add_row(*cells[: len(table.columns)], key=game_name(game))
        table.move_cursor(row=place)

    @property
    def _scored_games(self) -> list[GameRecord]:
        """The games whose skill is shown. Other kinds would take too long to analyse."""
        return [
            game
            for game in self._games
            if game.is_standard_in(game.source.language) and not game.practice
        ]

    def _analyse(self) -> None:
        """Fill in the skills in the background, the newest game first."""

        def report(done: int, total: int) -> None:
            self.call_later(self._show_skills, f"Analysing games: {done:,} of {total:,}")

        job = partial(self.shell.journal.numeric_reviews, self._scored_games, self._solver, report)
        self.ask(self._solver.pool, job, lambda _: self._show_skills(""))

    def _show_skills(self, message: str) -> None:
        table = self.query_one(DataTable)
        self.message = message if self._games else "No finished game yet."
        with self.changing():
            for review in self.shell.journal.numeric_reviews(self._scored_games):
                name = game_name(review.record)
                skill = "-" if review.skill is None else str(review.skill)
                if table.get_cell(name, "Skill") != skill:
                    table.update_cell(name, "Skill", skill)

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("open")

    def action_open(self) -> None:
        if not self._games:
            return
        game = self._games[self.query_one(DataTable).cursor_row]
        if game.guesses:
            self.app.push_screen(ReviewPage(game))
        else:
            self.post_message(EnterRealGame(game.puzzle, bool(game.hard)))

    def redraw(self) -> None:
        self.show(title="Saved games", message=self.message)


def _kind_label(game: GameRecord) -> str:
    """Return a short name for a game's kind, such as "Real 1234" or "4 boards"."""
    language = game.source.language
    if game.is_real_game:
        return f"Real {game.puzzle}"
    if game.rules.boards > 1:
        return f"{game.rules.boards} boards"
    if game.daily is not None:
        return f"Daily {game.daily}" if language == ENGLISH else f"Daily {game.daily} {language}"
    if language != ENGLISH:
        return LANGUAGES[language].name
    if game.practice:
        return "Practice"
    return "Standard" if game.is_standard else "Variant"
