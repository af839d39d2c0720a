"""The game screen."""

from functools import cached_property
from typing import ClassVar

from rich.align import Align
from rich.console import Group, RenderableType
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.meanings import has_meanings
from wordlekit.core.rules import MAX_BOARDS
from wordlekit.core.validator import BLANK
from wordlekit.journal.stats import Summary, kind_of, summaries_by_kind, summarise
from wordlekit.play.daily import daily_number
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup
from wordlekit.render import play as words
from wordlekit.render.keyboard import KEYS_WITH_BOARDS, LettersLeft, keyboard_lines
from wordlekit.render.meanings import meanings_of_answers
from wordlekit.render.play import result_panel
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import TURNING, Tile, stacked
from wordlekit.store.failures import despite_failure
from wordlekit.tui.board import BoardRows, Boards, board_and_keyboard, typed_row
from wordlekit.tui.layout import USUAL_ROWS, Layout, Shape, game_layout
from wordlekit.tui.pages import TextPage, meanings_page
from wordlekit.tui.review import ReviewPage
from wordlekit.tui.shell import copy
from wordlekit.tui.shortcuts import key_table
from wordlekit.tui.stats import StatsPage
from wordlekit.tui.word_input import WordScreen

_REVEAL_SECONDS = 0.45  # for a whole row
_CLOCK_SECONDS = 20  # between two looks at the time to the next daily
_TIMER_SECONDS = 0.25  # between two looks at the timer
_ONLY_WHILE_PLAYING = {"submit", "erase", "delete", "clear", "blank", "move", "hint", "give_up"}


class GameScreen(WordScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", tooltip="Play the word. A refused word costs no turn."),
        Binding("space,underscore", "blank", tooltip="Leave a blank, to fill in later. So does _."),
        Binding("right", "move(1)", key_display="←→", tooltip="Move in the row. So does a click."),
        Binding("left", "move(-1)"),
        Binding("backspace", "erase"),
        Binding("delete", "delete"),
        Binding("ctrl+u,ctrl+w", "clear"),
        Binding("tab", "hint", "hint", tooltip="Hints: the words left, a guess, then a letter."),
        Binding(
            "1", "choose_board(0)", "keys", key_display="1-8", tooltip="Show that board's keys."
        ),
        *(Binding(str(board + 1), f"choose_board({board})") for board in range(1, MAX_BOARDS)),
        Binding("up", "scroll(1)", "rows", key_display="↑↓", tooltip="Show earlier rows."),
        Binding("down", "scroll(-1)"),
        Binding("pageup", "scroll(6)"),
        Binding("pagedown", "scroll(-6)"),
        Binding("f1,question_mark", "help", "help", key_display="?"),
        Binding("ctrl+g", "give_up", "give up", tooltip="Give up."),
        Binding("c,C", "afterwards('copy')", "copy"),
        Binding("r,R", "afterwards('review')", "review"),
        Binding("d,D,ctrl+e", "define", "define", tooltip="After a game: what its words mean."),
        Binding("n,N", "afterwards('new')"),
        Binding("s,S", "afterwards('stats')"),
        Binding("q,Q", "afterwards('leave')"),
        Binding("ctrl+n", "new", "new", tooltip="New game. This one can be continued later."),
        Binding("ctrl+s", "stats", "stats", tooltip="Statistics."),
        Binding("ctrl+z", "app.suspend_process", tooltip="Pause in the shell, until you type fg."),
        Binding("escape", "leave", "leave", tooltip="Leave. Every guess is saved."),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session.lexicon.alphabet, session.lexicon.length)
        self.session = session
        self.message = "" if session.game.over else words.opening_note(session.record)
        self._turned: int | None = None  # tiles of the newest row that show their colour
        self._reveal: Timer | None = None
        self._to_confirm: str | None = None  # the key that has to be pressed once more
        self._chosen_board: int | None = None  # whose colours the keys show; None for all
        self._rows_back = 0  # how far the view is scrolled from the newest row

    def compose(self) -> ComposeResult:
        return board_and_keyboard()

    def on_mount(self) -> None:
        self.shell.session = self.session
        self.set_interval(_CLOCK_SECONDS, self.redraw)
        if self.shell.settings.timer:
            self.set_interval(_TIMER_SECONDS, lambda: self.show({"turn": self._turn_label}))
        self.app.app_suspend_signal.subscribe(self, lambda _: self.session.leave(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self.on_screen_resume())

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.session.enter(timer=self.shell.settings.timer)

    def on_screen_suspend(self) -> None:
        self.session.leave()

    def on_unmount(self) -> None:
        self.session.leave()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.session.game
        if action == "afterwards":
            return game.over
        if action == "define":
            return game.over and has_meanings(self.session.lexicon)
        if action == "scroll":
            return game.over or self._hidden_rows > 0
        if action == "choose_board":
            return game.rules.boards > 1 and not game.over
        return not (action in _ONLY_WHILE_PLAYING and game.over)

    # Input

    @on(events.Key)
    def _withdraw_question(self, event: events.Key) -> None:
        # Some terminals report a press of Ctrl or Shift alone as a key.
        if event.key != self._to_confirm and not event.key.startswith(("left_", "right_")):
            self._to_confirm = None

    def _is_confirmed(self, key: str, question: str) -> bool:
        if self._to_confirm == key:
            self._to_confirm = None
            return True
        self._to_confirm = key
        self.tell(question)
        return False

    def can_type(self) -> bool:
        return not self.session.game.over

    def word_edited(self) -> None:
        self._rows_back = 0
        self.redraw()

    def action_blank(self) -> None:
        self.typed.leave_blank()
        self.word_edited()

    def action_move(self, step: int) -> None:
        self.typed.move(step)
        self.word_edited()

    def action_delete(self) -> None:
        self.typed.delete()
        self.word_edited()

    def action_submit(self) -> None:
        self._end_reveal()
        word = self.typed.word
        again = f"You have played {self._painter.upper(word)} already. Enter plays it again."
        if word in self.session.game.guesses and not self._is_confirmed("enter", again):
            return
        try:
            self.session.guess(word)
        except InputError as refusal:
            if BLANK in word:
                self.typed.move_to(word.index(BLANK))
            self.tell(str(refusal) if word else "Type a word, then press Enter.")
            return
        self.typed.clear()
        self._rows_back = 0
        self.cancel_question(self.session.solver)  # a hint that is on its way is out of date
        if self.shell.settings.animation:
            self._turned = 0
            step = _REVEAL_SECONDS / self.session.lexicon.length
            self._reveal = self.set_interval(step, self._turn_a_tile)
        self.tell("")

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
        def content() -> Group:
            rules = words.game_help(self.session.record, self._painter)
            return Group(rules, Text(), key_table(self))

        self.app.push_screen(TextPage("How to play", content))

    def action_stats(self) -> None:
        self.app.push_screen(StatsPage())

    def action_review(self) -> None:
        session = self.session
        self.app.push_screen(ReviewPage(session.record, session.solver))

    def action_define(self) -> None:
        session = self.session
        words = [*session.answers, *session.game.guesses]
        self.app.push_screen(meanings_page(words, session.lexicon))

    def action_new(self) -> None:
        try:
            self.app.switch_screen(
                GameScreen(Setup.like(self.session.record).draw(self.shell.journal))
            )
        except InputError as refusal:
            self.tell(str(refusal))

    def action_copy(self) -> None:
        counted_in = self.session.lexicon if self.shell.settings.share_counts else None
        if copy(
            self.shell, words.share_text(self.session.record, self._painter, counted_in=counted_in)
        ):
            self.tell("Copied. It is also printed when you quit.")
        else:
            self.tell(
                "The terminal was asked to copy it. The result is also printed when you quit."
            )

    def action_give_up(self) -> None:
        if self._is_confirmed("ctrl+g", "Press Ctrl-G again to give up and see the word."):
            self.cancel_question(self.session.solver)
            self._end_reveal()
            self.typed.clear()
            self.session.give_up()
            self.tell("")

    def action_hint(self) -> None:
        self.tell("Thinking...")
        hint = self.session.next_hint()
        self.ask(self.session.solver, hint, lambda text: self.tell(f"Hint: {text}"))

    async def action_afterwards(self, action: str) -> None:
        """Once the game is over, plain letters are commands."""
        self._end_reveal()
        await self.run_action(action)

    def action_scroll(self, rows: int) -> None:
        self._rows_back = max(0, min(self._hidden_rows, self._rows_back + rows))
        self.query_one("#panel").scroll_relative(y=-rows, animate=False)
        self.redraw()

    def action_choose_board(self, board: int) -> None:
        self._chosen_board = None if board == self._chosen_board else board
        self.redraw()

    def on_boards_tile_clicked(self, click: Boards.TileClicked) -> None:
        if self.can_type() and click.turn == self.session.game.turns_used:
            self.typed.move_to(click.place)
            self.word_edited()
        else:
            self.action_choose_board(click.board)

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
    def _turn_label(self) -> Text:
        seconds = self.session.seconds if self.shell.settings.timer else None
        return Text(words.turn_label(self.session.game, seconds))

    @property
    def _shown_boards(self) -> tuple[int, ...]:
        """Solved boards fold away until the game is over."""
        game = self._revealed
        return tuple(range(game.rules.boards)) if game.over else game.open_boards

    @property
    def _layout_now(self) -> Layout:
        lexicon, game = self.session.lexicon, self._revealed
        shape = Shape(
            game.rules,
            lexicon.length,
            lexicon.alphabet.keyboard(),
            boards_shown=len(self._shown_boards),
            rows_in_use=self._rows_in_use,
            has_colours=bool(self.shell.palette.faces),
            is_over=game.over,
        )
        return game_layout(shape, *self.app.size)

    @property
    def _board_of_keys(self) -> int | None:
        """None where each key has room for the colours of all boards."""
        if self._chosen_board in self._shown_boards:
            return self._chosen_board
        return None if self._layout_now.keys == KEYS_WITH_BOARDS else self._shown_boards[0]

    @property
    def _rows_in_use(self) -> int:
        game = self._revealed
        return game.turns_used if game.over else game.turns_used + 1

    @property
    def _hidden_rows(self) -> int:
        return max(0, self._rows_in_use - self._layout_now.rows)

    @cached_property
    def _statistics(self) -> Summary:
        journal, kind = self.shell.journal, kind_of(self.session.record)
        if self.session.record.puzzle is not None:
            return summarise(kind, despite_failure(journal.real_games, []), journal.today)
        return summaries_by_kind(despite_failure(journal.played_games, []), daily_number(), kind)[0]

    def redraw(self) -> None:
        session, game, painter = self.session, self._revealed, self._painter
        layout, width = self._layout_now, self.app.size.width
        is_web_like = not layout.beside and layout.tiles.height > 1 and game.rules.boards == 1
        self.set_class(layout.beside, "beside").set_class(layout.tiles.height > 1, "big")
        self.set_class(game.rules.boards > 1, "several").set_class(is_web_like, "web")
        self.set_class(game.over, "over")
        boards = [self._board_rows(board, layout.rows) for board in self._shown_boards]
        self.query_one(Boards).draw(boards, painter, layout.tiles, layout.across)
        message = self._closing_message() if game.over else Text(self.message)
        keyboard = keyboard_lines(game, painter, layout.keys, self._board_of_keys, clickable=True)
        self.query_one("#left").styles.width = max(map(len, keyboard)) if layout.beside else width
        self.show(
            {
                "title": Text(words.title(session.record), "bold"),
                "turn": self._turn_label,
                "keyboard": stacked(keyboard),
                "left": self._below_the_keys(layout),
                "result": result_panel(session.record, self._statistics, painter.theme)
                if game.over
                else "",
                "note": message,
                "message": message,
            }
        )

    def _closing_message(self) -> Text:
        session = self.session
        ending = Text(words.ending(session.game, session.answers, self._painter), "bold")
        if self.message:
            return Text.assemble(ending, " ", self.message)
        if session.game.rules.boards > 1:  # there is no room for so many meanings
            return ending
        return stacked([ending, *meanings_of_answers(session.answers, session.lexicon)])

    def _below_the_keys(self, layout: Layout) -> RenderableType:
        game, painter = self._revealed, self._painter
        if game.rules.boards == 1:
            return LettersLeft(game, painter, packed=not layout.beside, centred=True)
        board = self._board_of_keys
        line = Text("Keys: all boards" if board is None else f"Keys: board {board + 1}", "dim")
        solved = [rows for n, rows in enumerate(game.boards) if n not in game.open_boards]
        if solved:
            line.append(
                f". Solved: {' '.join(painter.alphabet.answer(rows[-1].guess) for rows in solved)}"
            )
        line.truncate(self.app.size.width, overflow="ellipsis")
        return Align.center(line)

    def _board_rows(self, board: int, most: int) -> BoardRows:
        game, length, turned = self.session.game, self.session.lexicon.length, self._turned
        rows: list[list[Tile]] = [row.tiles() for row in game.boards[board]]
        if turned is not None and len(rows) == game.turns_used:
            waiting = typed_row(game.guesses[-1], length)[turned + 1 :]
            rows[-1] = [*rows[-1][:turned], ("", TURNING), *waiting]
        cursor = None
        if board in game.open_boards and not game.over:
            cursor = None if self.typed.cursor is None else (len(rows), self.typed.cursor)
            rows.append(self.typed.tiles())
        first = max(0, min(self._hidden_rows, len(rows) - most) - self._rows_back)
        drawn = game.rules.rounds or USUAL_ROWS
        if game.rules.boards > 1 and self._revealed.over:  # the result needs the room
            drawn = game.turns_used
        rows += [typed_row("", length)] * (drawn - len(rows))
        label = ""
        if game.rules.boards > 1:
            is_tiny = self._layout_now.tiles.row_width(length) < len("Board 8 ↑")
            label = f"{'' if is_tiny else 'Board '}{board + 1}{' ↑' if first else ''}"
        return BoardRows(board, rows[first : first + most], label, first, cursor)
