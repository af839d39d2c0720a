"""The game screen."""

import unicodedata
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, VerticalScroll
from textual.geometry import Region
from textual.timer import Timer
from textual.widgets import Static

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup
from wordlekit.render import play as words
from wordlekit.render.keyboard import keyboard_lines, letters_left
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import BIG_TILE_HEIGHT, TILE_WIDTH, boards_across, stacked
from wordlekit.tui.base import BaseScreen
from wordlekit.tui.board import board_lines
from wordlekit.tui.layout import Layout, choose_layout, rows_to_draw
from wordlekit.tui.pages import HelpPage, ReviewPage, StatsPage
from wordlekit.tui.widgets import Keys, run_in_background, shortcut_bar

_REVEAL_SECONDS = 0.45  # for a whole row
_WHILE_PLAYING = [
    ("f1", "?", "help"),
    ("tab", "Tab", "hint"),
    ("ctrl+g", "^G", "give up"),
    ("ctrl+n", "^N", "new"),
    ("ctrl+s", "^S", "stats"),
]
_AFTERWARDS = [("c", "C", "copy"), ("r", "R", "review"), ("n", "N", "new"), ("s", "S", "stats")]
_ACTIONS_AFTERWARDS = {"c": "copy", "r": "review", "n": "new", "s": "stats", "q": "leave"}


class GameScreen(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1,question_mark", "help"),
        Binding("tab", "hint"),
        Binding("ctrl+g", "give_up"),
        Binding("ctrl+n", "new"),
        Binding("ctrl+s", "stats"),
        Binding("escape", "leave"),
        Binding("up", "scroll(-1)"),
        Binding("down", "scroll(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.typed = ""
        self.message = words.DAILY_NOTE if session.record.daily is not None else ""
        self._turned: int | None = None  # tiles of the newest row that show their colour
        self._reveal: Timer | None = None
        self._asked_to_give_up = False
        self._hints_asked = 0

    def compose(self) -> ComposeResult:
        with Horizontal(id="heading"):
            yield Static(id="title")
            yield Static(id="turn")
        with Container(id="table"):
            with VerticalScroll(id="boards", can_focus=False):
                yield Static(id="board")
            with VerticalScroll(id="panel", can_focus=False):
                yield Keys(id="keyboard")
                yield Static(id="left")
                yield Static(id="share")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    # Input

    async def on_key(self, event: events.Key) -> None:
        self._asked_to_give_up &= event.key == "ctrl+g"
        char = event.character or ""
        if self.session.game.over:
            if action := _ACTIONS_AFTERWARDS.get(char.lower()):
                self._end_reveal()
                await self.run_action(action)
        elif event.key == "enter":
            self._submit()
        elif event.key in ("backspace", "delete", "ctrl+u", "ctrl+w"):
            self._edit(self.typed[:-1] if "ctrl" not in event.key else "")
        elif char.isalpha() or (char and unicodedata.combining(char)):
            self._edit(self.typed + char)

    def on_paste(self, event: events.Paste) -> None:
        if not self.session.game.over:
            self._edit(self.typed + event.text[:100])

    def _edit(self, text: str) -> None:
        lexicon = self.session.lexicon
        self.typed = "".join(filter(str.isalpha, lexicon.alphabet.lower(text)))[: lexicon.length]
        self.redraw()
        self._follow_the_game()

    def _submit(self) -> None:
        self._end_reveal()
        self.message = ""
        try:
            self.session.guess(self.typed)
        except InputError as refusal:
            self.message = str(refusal) if self.typed else "Type a word, then press Enter."
        else:
            self.typed = ""
            self._hints_asked += 1  # a hint that is still on its way is out of date
            if self.wordle.settings.animation:
                self._turned = 0
                step = _REVEAL_SECONDS / self.session.lexicon.length
                self._reveal = self.set_interval(step, self._turn_a_tile)
        self.redraw()
        self._follow_the_game()

    def _turn_a_tile(self) -> None:
        if self._turned is not None and self._turned + 1 < self.session.lexicon.length:
            self._turned += 1
        else:
            self._end_reveal()
        self.redraw()

    def _end_reveal(self) -> None:
        if self._reveal:
            self._reveal.stop()
        self._turned = self._reveal = None

    # Actions

    def action_help(self) -> None:
        self.app.push_screen(HelpPage(self.session))

    def action_stats(self) -> None:
        self.app.push_screen(StatsPage())

    def action_review(self) -> None:
        self.app.push_screen(ReviewPage(self.session))

    def action_leave(self) -> None:
        self.wordle.leave_game()

    def action_new(self) -> None:
        try:
            self.wordle.play(Setup.like(self.session).draw(self.session.history))
        except InputError as refusal:
            self.tell(str(refusal))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(words.share_text(self.session.record, self._painter))
        self.tell("Copied. It is also printed when you quit.")

    def action_give_up(self) -> None:
        if self.session.game.over:
            return
        if self._asked_to_give_up:
            self._end_reveal()
            self.typed = self.message = ""
            self.session.give_up()
            self.redraw()
        else:
            self._asked_to_give_up = True
            self.tell("Press Ctrl-G again to give up and see the word.")

    def action_hint(self) -> None:
        if self.session.game.over:
            return
        self._hints_asked += 1
        asked = self._hints_asked

        def show(hint: str) -> None:
            if asked == self._hints_asked and not self.session.game.over:
                self.tell(hint)

        self.tell("Thinking...")
        run_in_background(self, self.session.next_hint(), lambda hint: show(f"Hint: {hint}"), show)

    def action_scroll(self, lines: int) -> None:
        for name in ("#boards", "#panel"):
            self.query_one(name).scroll_relative(y=lines, animate=False)

    def action_page(self, direction: int) -> None:
        self.action_scroll(direction * self.query_one("#boards").size.height)

    def tell(self, message: str) -> None:
        self.message = message
        self.redraw()

    # Drawing

    @property
    def _painter(self) -> Painter:
        return Painter(self.wordle.palette, self.session.lexicon.alphabet)

    @property
    def _revealed(self) -> Game:
        """The game as far as the player has seen it."""
        game = self.session.game
        return game if self._turned is None else game.rewound(game.turns_used - 1)

    @property
    def _arrangement(self) -> Layout:
        lexicon = self.session.lexicon
        return choose_layout(
            self._revealed, lexicon.length, lexicon.alphabet.keyboard(), *self.app.size
        )

    def redraw(self) -> None:
        session, game, painter = self.session, self._revealed, self._painter
        layout, (width, height) = self._arrangement, self.app.size
        self.set_class(layout.beside, "beside").set_class(layout.big_tiles > 0, "big")
        self.set_class(height < 20, "short").set_class(game.over, "over")
        self.set_class(width < 60, "narrow").set_class(height >= 20 and not layout.beside, "tall")
        board = board_lines(
            session.game,
            session.lexicon.length,
            self.typed,
            self._turned,
            painter,
            width - 2,
            layout.big_tiles,
        )
        keyboard = keyboard_lines(game, painter, big=layout.big_keys, clickable=True)
        panel_width = max(line.cell_len for line in keyboard) if layout.beside else width
        ending = words.ending(game, session.answers, painter) if game.over else ""
        leave = ("escape", "Esc", "menu" if self.wordle.has_menu else "quit")
        shortcuts = [*(_AFTERWARDS if game.over else _WHILE_PLAYING), leave]
        if game.rules.boards > 1:
            shortcuts = [("down", "↑↓", "scroll"), *(s for s in shortcuts if s[0] != "r")]
        share = words.share_text(session.record, painter, width=width) if game.over else ""
        parts = {
            "title": Text(words.title(session.record), "bold"),
            "turn": Text(words.turn_label(game if game.over else session.game)),
            "board": stacked(board),
            "keyboard": stacked(keyboard),
            "left": letters_left(game, painter, panel_width, packed=not layout.beside),
            "share": Text(share),
            "message": Text.assemble((ending, "bold"), " " * bool(ending), self.message),
            "shortcuts": shortcut_bar(shortcuts, width),
        }
        for name, content in parts.items():
            widget = self.query_one(f"#{name}", Static)
            if widget.content != content:
                widget.update(content)

    def on_resize(self) -> None:
        self._follow_the_game()

    def _follow_the_game(self) -> None:
        """Keep the row being typed in view, on a board that is still open."""
        game, boards = self.session.game, self.query_one("#boards")
        row_height = BIG_TILE_HEIGHT if self._arrangement.big_tiles else 1
        board_width = self.session.lexicon.length * TILE_WIDTH
        across = boards_across(game.rules.boards, board_width, self.app.size.width - 2)
        label_height = int(game.rules.boards > 1)
        band_height = label_height + rows_to_draw(game) * row_height + 1
        bands = {board // across for board in game.open_boards} or {0}
        in_view = round(boards.scroll_y / band_height)
        top = (in_view if in_view in bands else min(bands)) * band_height
        rows = Region(
            0, top + max(game.turns_used - 1, 0) * row_height, 1, 2 * row_height + label_height
        )
        self.call_after_refresh(boards.scroll_to_region, rows, animate=False)
