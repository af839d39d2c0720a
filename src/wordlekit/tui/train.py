"""The training screen: a position, then the verdict on the guess, and at the end a summary."""

from dataclasses import replace
from enum import Enum, auto

from rich.console import Group
from rich.text import Text
from textual.binding import Binding

from wordlekit.coach.exercises import DrillResult, Exercise
from wordlekit.coach.rounds import Round
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.game import Game
from wordlekit.render import train as words
from wordlekit.render.tiles import SMALL, stacked
from wordlekit.tui.board import BoardRows, Boards, KeyboardScreen
from wordlekit.tui.layout import Layout, game_layout

_PANEL_WIDTH = 44  # columns
_ROOMY = 80  # columns
_BARS = 4  # lines for the heading, the message and the keys


class _Stage(Enum):
    FINDING = auto()
    ASKING = auto()
    JUDGING = auto()
    ANSWERED = auto()
    FINISHED = auto()


_STAGE_OF_ACTION = {
    "submit": _Stage.ASKING,
    "solution": _Stage.ASKING,
    "skip": _Stage.ASKING,
    "next": _Stage.ANSWERED,
    "again": _Stage.FINISHED,
}


class TrainScreen(KeyboardScreen):
    """The screen that takes the user through a round of drills."""

    BINDINGS = [
        Binding("enter", "submit", tooltip="Judge the word, then go on. A refused word is free."),
        Binding("enter,space", "next", "next"),
        Binding("ctrl+n", "again", "new round"),
        Binding("tab", "solution", "show", tooltip="Show the best words. It counts as a miss."),
        Binding("right", "skip", "skip", key_display="→", tooltip="Skip this position."),
        Binding("up", "scroll(-1)"),
        Binding("down", "scroll(1)"),
        Binding("f1,question_mark", "help", "help", key_display="?"),
        Binding("escape", "leave", "leave", tooltip="Leave. Every answer is saved."),
    ]

    def __init__(self, training: Round) -> None:
        super().__init__(training.lexicon)
        self.training = training
        self.boards = Boards(training.lexicon.length)
        self.exercise: Exercise | None = None
        self._stage = _Stage.FINDING
        self._verdict: DrillResult | None = None
        self._ending = Text()

    def on_mount(self) -> None:
        self.action_next()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return _STAGE_OF_ACTION.get(action, self._stage) is self._stage

    def can_type(self) -> bool:
        return self._stage is _Stage.ASKING

    # The course of a round

    def action_submit(self) -> None:
        assert self.exercise is not None
        if not self.typed.word:
            raise InputError("Type a word, then press Enter.")
        self._answer(self.training.read_guess(self.exercise, self.typed.word))

    def action_solution(self) -> None:
        self._answer(None)

    def action_skip(self) -> None:
        self.training.skip()
        self.action_next()

    def action_next(self) -> None:
        self._stage = _Stage.FINDING
        self.message = ""
        self.ask(self.training.solver.pool, self.training.advance, self._present)

    def action_again(self) -> None:
        self.training = Round(replace(self.training.options, seed=None), self.shell.journal)
        self.exercise = None
        self.action_next()

    def _present(self, exercise: Exercise | None) -> None:
        """Show the next exercise, or with None the round's summary."""
        self.exercise = exercise
        self._verdict = None
        self.typed.clear()
        if exercise is None:
            self._ending = words.summary_text(self.training.summary())
            if not self.training.asked:
                self._ending = stacked([Text(words.nothing_to_ask(self.training)), self._ending])
        self._stage = _Stage.ASKING if exercise else _Stage.FINISHED

    def _answer(self, guess: str | None) -> None:
        """Judge a guess in the background. None means that the user asked for the solution."""
        training = self.training
        exercise = self.exercise
        assert exercise is not None
        self._stage = _Stage.JUDGING
        self.message = ""
        self.ask(training.solver.pool, lambda: training.answer(exercise, guess), self._show_verdict)

    def _show_verdict(self, verdict: DrillResult) -> None:
        self._verdict = verdict
        self._stage = _Stage.ANSWERED
        self.typed.set(verdict.judged.guess if verdict.judged else verdict.better[0].word)

    def job_failed(self, error: WordleError) -> None:
        self.exercise = None
        self._verdict = None
        self._ending = Text(str(error))
        self._stage = _Stage.FINISHED

    def action_help(self) -> None:
        self.show_help("Training", lambda: words.HELP)

    def action_scroll(self, lines: int) -> None:
        self.query_one("#panel").scroll_relative(y=lines, animate=False)

    # Drawing

    def redraw(self) -> None:
        width, height = self.app.size
        drill = self.exercise.drill if self.exercise else None
        game = drill.game if drill else Game()
        has_result = bool(self._verdict) or not drill
        layout = Layout(False, SMALL)
        if drill:
            layout = game_layout(game, self.painter, self.lexicon.length, width, height)
        is_big = layout.tiles.height > 1
        rows = [row.tiles() for row in game.rows]
        rows.append(self.typed.tiles())
        rounds = (game.rules.rounds or 0) if is_big else 0  # or else the verdict needs the room
        self.boards.draw([BoardRows(0, rows)], self.painter, layout, rounds)
        self.boards.display = drill is not None
        self.draw_keyboard(game, layout, is_over=has_result)
        panel = self.query_one("#panel").styles
        # One width for the keys and the verdict, so that the board stays in its place.
        panel.width = _PANEL_WIDTH if layout.beside and width >= _ROOMY else None
        panel.max_height = "100%" if is_big or layout.beside else max(1, height - _BARS - len(rows))
        task = words.task(self.exercise) if self.exercise and not has_result else ""
        self.show(
            title=words.title(drill) if drill else "Training",
            turn=f"{self.training.asked}/{self.training.options.size}" if drill else "",
            result=self._result(),
            note=self.message or task,
            message=self.message or task,
        )

    def _result(self) -> Text | Group:
        if self._verdict and self.exercise:
            return words.verdict_view(self._verdict, self.exercise, self.painter)
        if self._stage is _Stage.FINISHED:
            return self._ending
        return Text(f"Finding a position...\n\n{words.RULE}")
