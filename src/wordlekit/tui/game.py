"""The game screen."""

import unicodedata
from typing import ClassVar

from rich.align import Align
from rich.console import Group
from rich.text import Text
from textual import events, on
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
from wordlekit.render.keyboard import LettersLeft, keyboard_lines
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import SMALL, TURNING, Tile, boards_across, stacked
from wordlekit.tui.base import TypingScreen
from wordlekit.tui.board import BoardRows, Boards, typed_row
from wordlekit.tui.clipboard import copy
from wordlekit.tui.layout import Layout, choose_layout, rows_to_draw
from wordlekit.tui.pages import TextPage
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shortcuts import Keys, key_table
from wordlekit.tui.stats import StatsPage

_REVEAL_SECONDS = 0.45  # for a whole row
_ONLY_WHILE_PLAYING = {"submit", "erase", "clear", "hint", "give_up"}


class GameScreen(TypingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", tooltip="Play the word. A refused word costs no turn."),
        Binding("backspace,delete", "erase"),
        Binding("ctrl+u,ctrl+w", "clear"),
        Binding("down", "scroll(1)", "scroll", key_display="↑↓", tooltip="Scroll the boards."),
        Binding("up", "scroll(-1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("f1,question_mark", "help", "help", key_display="?"),
        Binding("tab", "hint", "hint", tooltip="Hints: the words left, a guess, then a letter."),
        Binding("ctrl+g", "give_up", "give up", tooltip="Give up."),
        Binding("c,C", "afterwards('copy')", "copy"),
        Binding("r,R", "afterwards('review')", "review"),
        Binding("n,N", "afterwards('new')"),
        Binding("s,S", "afterwards('stats')"),
        Binding("q,Q", "afterwards('leave')"),
        Binding("ctrl+n", "new", "new", tooltip="New game. This one can be continued later."),
        Binding("ctrl+s", "stats", "stats", tooltip="Statistics."),
        Binding("escape", "leave", "leave", tooltip="Leave. Every guess is saved."),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.typed = ""
        self.message = words.DAILY_NOTE if session.record.daily is not None else ""
        self._turned: int | None = None  # tiles of the newest row that show their colour
        self._reveal: Timer | None = None
        self._asked_to_give_up = False

    def on_mount(self) -> None:
        self.shell.session = self.session

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "afterwards":
            return self.session.game.over
        return not (action in _ONLY_WHILE_PLAYING and self.session.game.over)

    def compose(self) -> ComposeResult:
        with Horizontal(id="heading"):
            yield Static(id="title")
            yield Static(id="turn")
        with Container(id="table"):
            with VerticalScroll(id="boards", can_focus=False):
                yield Boards()
            with VerticalScroll(id="panel", can_focus=False):
                yield Keys(id="keyboard")
                yield Static(id="left")
                yield Static(id="share")
        yield Static(id="message")
        yield Keys(id="shortcuts")

    # Input

    @on(events.Key)
    def _withdraw_giving_up(self, event: events.Key) -> None:
        # Some terminals report a press of Ctrl or Shift alone as a key.
        if event.key != "ctrl+g" and not event.key.startswith(("left_", "right_")):
            self._asked_to_give_up = False

    def type_character(self, char: str) -> None:
        if (char.isalpha() or unicodedata.combining(char)) and not self.session.game.over:
            self._edit(self.typed + char)

    def action_erase(self) -> None:
        self._edit(self.typed[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def on_paste(self, event: events.Paste) -> None:
        if not self.session.game.over:
            self._edit(self.typed + event.text[:100])

    def _edit(self, text: str) -> None:
        lexicon = self.session.lexicon
        self.typed = "".join(filter(str.isalpha, lexicon.alphabet.lower(text)))[: lexicon.length]
        self.redraw()
        self._follow_the_game()

    def action_submit(self) -> None:
        self._end_reveal()
        self.message = ""
        try:
            self.session.guess(self.typed)
        except InputError as refusal:
            self.message = str(refusal) if self.typed else "Type a word, then press Enter."
        else:
            self.typed = ""
            self.cancel_question(
                self.session.solver
            )  # a hint that is still on its way is out of date
            if self.shell.settings.animation:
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
        rules = words.game_help(self.session.record, self._painter)
        self.app.push_screen(TextPage("How to play", Group(rules, Text(), key_table(self))))

    def action_stats(self) -> None:
        self.app.push_screen(StatsPage())

    def action_review(self) -> None:
        session = self.session
        self.app.push_screen(ReviewPage(session.solver, session.review, session.lexicon.alphabet))

    def action_new(self) -> None:
        try:
            self.app.switch_screen(GameScreen(Setup.like(self.session).draw(self.shell.history)))
        except InputError as refusal:
            self.tell(str(refusal))

    def action_copy(self) -> None:
        if copy(self.shell, words.share_text(self.session.record, self._painter)):
            self.tell("Copied. It is also printed when you quit.")
        else:
            self.tell("There is no clipboard here. The result is printed when you quit.")

    def action_give_up(self) -> None:
        if self._asked_to_give_up:
            self.cancel_question(self.session.solver)
            self._end_reveal()
            self.typed = self.message = ""
            self.session.give_up()
            self.redraw()
        else:
            self._asked_to_give_up = True
            self.tell("Press Ctrl-G again to give up and see the word.")

    def action_hint(self) -> None:
        self.tell("Thinking...")
        hint = self.session.next_hint()
        self.ask(self.session.solver, hint, lambda text: self.tell(f"Hint: {text}"))

    async def action_afterwards(self, action: str) -> None:
        """Once the game is over, plain letters are commands."""
        self._end_reveal()
        await self.run_action(action)

    def action_scroll(self, lines: int) -> None:
        for name in ("#boards", "#panel"):
            self.query_one(name).scroll_relative(y=lines, animate=False)

    def action_page(self, direction: int) -> None:
        self.action_scroll(direction * self.query_one("#boards").size.height)

    # Drawing

    @property
    def _painter(self) -> Painter:
        return Painter(self.shell.palette, self.session.lexicon.alphabet)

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
        self.set_class(layout.beside, "beside").set_class(layout.tiles.height > 1, "big")
        self.set_class(height < 20, "short").set_class(game.over, "over")
        self.set_class(width < 60, "narrow").set_class(height >= 20 and not layout.beside, "tall")
        self.query_one(Boards).draw(self._boards(), painter, layout.tiles)
        keyboard = stacked(keyboard_lines(game, painter, big=layout.big_keys, clickable=True))
        left = LettersLeft(game, painter, packed=not layout.beside)
        ending = words.ending(game, session.answers, painter) + " " if game.over else ""
        self.show(
            {
                "title": Text(words.title(session.record), "bold"),
                "turn": Text(words.turn_label(game if game.over else session.game)),
                "keyboard": keyboard,
                "left": Align.center(left),
                "share": Text(words.share_text(session.record, painter) if game.over else ""),
                "message": Text.assemble((ending, "bold"), self.message),
            }
        )

    def _boards(self) -> list[BoardRows]:
        game = self.session.game
        return [
            BoardRows(
                board, self._rows(board), f" Board {board + 1}" if len(game.boards) > 1 else ""
            )
            for board in range(len(game.boards))
        ]

    def _rows(self, board: int) -> list[list[Tile]]:
        game, length, turned = self.session.game, self.session.lexicon.length, self._turned
        rows = [row.tiles() for row in game.boards[board]]
        if turned is not None and len(rows) == game.turns_used:
            waiting = typed_row(game.guesses[-1], length)[turned + 1 :]
            rows[-1] = [*rows[-1][:turned], ("", TURNING), *waiting]
        if board in game.open_boards and not game.over:
            rows.append(typed_row(self.typed, length))
        return rows + [typed_row("", length)] * (rows_to_draw(game) - len(rows))

    def on_resize(self) -> None:
        self._follow_the_game()

    def _follow_the_game(self) -> None:
        """Keep the row being typed in view, on a board that is still open."""
        game, area = self.session.game, self.query_one("#boards")
        row_height = self._arrangement.tiles.height
        board_width = self.session.lexicon.length * SMALL.width
        across = boards_across(game.rules.boards, board_width, self.app.size.width - 2)
        label_height = 1 if game.rules.boards > 1 else 0
        band_height = label_height + rows_to_draw(game) * row_height + 1
        bands = {board // across for board in game.open_boards} or {0}
        in_view = round(area.scroll_y / band_height)
        top = (in_view if in_view in bands else min(bands)) * band_height
        rows = Region(
            0, top + max(game.turns_used - 1, 0) * row_height, 1, 2 * row_height + label_height
        )
        self.call_after_refresh(area.scroll_to_region, rows, animate=False)
