"""The training screen: a position, then the verdict on the guess, and at the end a summary."""

from dataclasses import replace
from enum import Enum, auto
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wordlekit.coach.exercises import DrillResult, Exercise
from wordlekit.coach.rounds import Round
from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.render import train as words
from wordlekit.render.keyboard import LettersLeft, keyboard_lines
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import Tile, stacked
from wordlekit.tui.board import BoardRows, Boards, board_and_keyboard, typed_row
from wordlekit.tui.layout import Shape, game_layout
from wordlekit.tui.pages import TextPage
from wordlekit.tui.shortcuts import key_table
from wordlekit.tui.word_input import WordScreen

_PANEL_WIDTH, _ROOMY = 44, 80  # columns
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


class TrainScreen(WordScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", tooltip="Judge the word, then go on. A refused word is free."),
        Binding("enter,space", "next", "next"),
        Binding("ctrl+n", "again", "new round"),
        Binding("backspace,delete", "erase"),
        Binding("ctrl+u,ctrl+w", "clear"),
        Binding("tab", "solution", "show", tooltip="Show the best words. It counts as a miss."),
        Binding("right", "skip", "skip", key_display="→", tooltip="Skip this position."),
        Binding("up", "scroll(-1)"),
        Binding("down", "scroll(1)"),
        Binding("f1,question_mark", "help", "help", key_display="?"),
        Binding("escape", "leave", "leave", tooltip="Leave. Every answer is saved."),
    ]

    def __init__(self, training: Round) -> None:
        super().__init__(training.lexicon.alphabet, training.lexicon.length)
        self.training = training
        self.exercise: Exercise | None = None
        self._stage = _Stage.FINDING
        self._verdict: DrillResult | None = None
        self._ending = Text()

    def compose(self) -> ComposeResult:
        return board_and_keyboard()

    def on_mount(self) -> None:
        self.action_next()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return _STAGE_OF_ACTION.get(action, self._stage) is self._stage

    def can_type(self) -> bool:
        return self._stage is _Stage.ASKING

    # The course of a round

    def action_submit(self) -> None:
        assert self.exercise is not None
        try:
            self._answer(self.training.read_guess(self.exercise, self.typed.word))
        except InputError as refusal:
            self.tell(str(refusal) if self.typed.word else "Type a word, then press Enter.")

    def action_solution(self) -> None:
        self._answer(None)

    def action_skip(self) -> None:
        self.training.skip()
        self.action_next()

    def action_next(self) -> None:
        self._enter(_Stage.FINDING)
        self.ask(self.training.solver, self.training.advance, self._present)

    def action_again(self) -> None:
        self.training, self.exercise = Round(replace(self.training.options, seed=None)), None
        self.action_next()

    def _present(self, exercise: Exercise | None) -> None:
        self.exercise, self._verdict = exercise, None
        self.typed.clear()
        if exercise is None:
            self._ending = words.summary_text(self.training.summary())
            if not self.training.asked:
                self._ending = stacked([Text(words.nothing_to_ask(self.training)), self._ending])
        self._stage = _Stage.ASKING if exercise else _Stage.FINISHED
        self.redraw()

    def _answer(self, guess: str | None) -> None:
        training, exercise = self.training, self.exercise
        assert exercise is not None
        self._enter(_Stage.JUDGING)
        self.ask(training.solver, lambda: training.answer(exercise, guess), self._show_verdict)

    def _show_verdict(self, verdict: DrillResult) -> None:
        self._verdict, self._stage = verdict, _Stage.ANSWERED
        self.typed.set(verdict.judged.guess if verdict.judged else verdict.better[0].word)
        self.redraw()

    def _enter(self, stage: _Stage) -> None:
        self._stage = stage
        self.tell("")

    def question_failed(self, message: str) -> None:
        self.exercise, self._verdict = None, None
        self._ending, self._stage = Text(message), _Stage.FINISHED
        self.redraw()

    def action_help(self) -> None:
        help_page = TextPage("Training", lambda: Group(Text(words.HELP), Text(), key_table(self)))
        self.app.push_screen(help_page)

    def action_scroll(self, lines: int) -> None:
        self.query_one("#panel").scroll_relative(y=lines, animate=False)

    # Drawing

    def redraw(self) -> None:
        lexicon, (width, height) = self.training.lexicon, self.app.size
        drill = self.exercise.drill if self.exercise else None
        game = drill.game if drill else Game()
        painter = Painter(self.shell.palette, lexicon.alphabet)
        shape = Shape(game.rules, lexicon.length, lexicon.alphabet.keyboard())
        layout = game_layout(shape, width, height)
        has_result = self._verdict is not None or drill is None
        is_beside, is_big = layout.beside and drill is not None, layout.tiles.height > 1
        self.set_class(is_beside, "beside").set_class(is_big, "big").set_class(has_result, "over")
        self.set_class(is_big and not layout.beside, "web")
        self.query_one("#boards").display = drill is not None
        rows: list[list[Tile]] = [row.tiles() for row in game.rows]
        rows.append(self.typed.tiles())
        if is_big:  # on a small screen the verdict needs the room
            rows += [typed_row("", lexicon.length)] * ((game.turns_left or 1) - 1)
        self.query_one(Boards).draw([BoardRows(0, rows)], painter, layout.tiles)
        keyboard = keyboard_lines(game, painter, layout.keys, clickable=True)
        self.query_one("#left").styles.width = max(map(len, keyboard)) if is_beside else width
        panel = self.query_one("#panel").styles
        # One width for the keys and the verdict, so that the board stays in its place.
        panel.width = _PANEL_WIDTH if is_beside and width >= _ROOMY else None
        is_below_small_rows = not (is_big or is_beside)
        panel.max_height = max(1, height - _BARS - len(rows)) if is_below_small_rows else "100%"
        task = words.task(self.exercise) if self.exercise and not has_result else ""
        message = Text(self.message or task)
        self.show(
            {
                "title": Text(words.title(drill) if drill else "Training", "bold"),
                "turn": Text(
                    f"{self.training.asked}/{self.training.options.size}" if drill else ""
                ),
                "keyboard": stacked(keyboard),
                "left": LettersLeft(game, painter, packed=not is_beside, centred=True),
                "result": self._result(painter),
                "note": message,
                "message": message,
            }
        )

    def _result(self, painter: Painter) -> Text | Group:
        if self._verdict and self.exercise:
            return words.verdict_view(self._verdict, self.exercise, painter)
        if self._stage is _Stage.FINISHED:
            return self._ending
        return Text(f"Finding a position...\n\n{words.RULE}")
