"""The game screen."""

from functools import cached_property

from rich.align import Align
from rich.text import Text
from textual import events, on
from textual.binding import Binding
from textual.timer import Timer

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.meanings import has_meanings
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import MAX_BOARDS
from wordlekit.core.validator import BLANK
from wordlekit.home.failures import despite_failure
from wordlekit.journal.stats import Summary, kind_of, summaries_by_kind, summarise
from wordlekit.play.daily import daily_number
from wordlekit.play.session import Session
from wordlekit.play.setup import Setup
from wordlekit.render import play as words
from wordlekit.render.keyboard import KEYS_WITH_BOARDS
from wordlekit.render.meanings import meanings_of_answers
from wordlekit.render.tiles import TURNING, Tile, stacked
from wordlekit.tui.board import BoardRows, Boards, KeyboardScreen
from wordlekit.tui.layout import USUAL_ROWS, Layout, game_layout, shown_boards
from wordlekit.tui.word_input import typed_row

_HINT = "Hint: "
_REVEAL_SECONDS = 0.45  # for a whole row
_CLOCK_SECONDS = 20  # between two looks at the time to the next daily
_TIMER_SECONDS = 0.25  # between two looks at the timer


class GameScreen(KeyboardScreen):
    """The screen on which a `Session` is played, and which then shows its result."""

    BINDINGS = [
        Binding("enter", "submit", tooltip="Play the word. A refused word costs no turn."),
        Binding("space,underscore", "blank", tooltip="Leave a blank, to fill in later. So does _."),
        Binding("right", "move(1)", key_display="←→", tooltip="Move in the row. So does a click."),
        Binding("left", "move(-1)"),
        Binding("delete", "delete"),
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
        super().__init__(session.lexicon)
        self.session = session
        self.boards = Boards(self.lexicon.length, session.game.rules.boards)
        self.message = "" if session.game.over else words.opening_note(session.record)
        self._turned: int | None = None  # tiles of the newest row that show their colour
        self._reveal: Timer | None = None
        self._chosen_board: int | None = None  # whose colours the keys show; None for all
        self._rows_back = 0  # how far the view is scrolled from the newest row

    def on_mount(self) -> None:
        self.shell.session = self.session
        self.set_interval(_CLOCK_SECONDS, self.redraw)
        if self.shell.settings.timer:
            self.set_interval(_TIMER_SECONDS, lambda: self.show(turn=self._turn_label))
        self.app.app_suspend_signal.subscribe(self, lambda _: self.session.leave(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self.on_screen_resume())

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.session.enter(timer=self.shell.settings.timer)

    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _pause(self) -> None:
        self.session.leave()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.session.game
        if action == "afterwards":
            return game.over
        if action == "define":
            return game.over and has_meanings(self.lexicon)
        if action == "scroll":
            return game.over or self._hidden_rows > 0
        if action == "choose_board":
            return game.rules.boards > 1 and not game.over
        if action in ("submit", "hint", "give_up"):
            return not game.over
        return True

    # Input

    def can_type(self) -> bool:
        return not self.session.game.over

    def word_edited(self) -> None:
        self._rows_back = 0
        if not self.message.startswith(_HINT):  # a refusal is out of date, but a hint is not
            self.message = ""

    def action_blank(self) -> None:
        self.edit(self.typed.leave_blank)

    def action_move(self, step: int) -> None:
        self.edit(lambda: self.typed.move(step))

    def action_delete(self) -> None:
        self.edit(self.typed.delete)

    def action_submit(self) -> None:
        self._end_reveal()
        word = self.typed.word
        if not word:
            raise InputError("Type a word, then press Enter.")
        again = f"You have played {self.painter.upper(word)} already. Enter plays it again."
        if word in self.session.game.guesses and not self.is_confirmed("enter", again):
            return
        if BLANK in word:  # it will be refused
            self.typed.move_to(word.index(BLANK))
        self.session.guess(word)
        self._end_turn()
        if self.shell.settings.animation:
            self._turned = 0
            step = _REVEAL_SECONDS / self.lexicon.length
            self._reveal = self.set_interval(step, self._turn_a_tile)

    def _end_turn(self) -> None:
        self.cancel_job(self.session.solver.pool)  # a hint that is on its way is out of date
        self._end_reveal()
        self.typed.clear()
        self._rows_back = 0
        self.message = ""

    def _turn_a_tile(self) -> None:
        if self._turned is not None and self._turned + 1 < self.lexicon.length:
            self._turned += 1
        else:
            self._end_reveal()
        self.redraw()

    def _end_reveal(self) -> None:
        if self._reveal:
            self._reveal.stop()
        self._turned = None
        self._reveal = None

    # Actions

    def action_help(self) -> None:
        self.show_help("How to play", lambda: words.game_help(self.session.record, self.painter))

    def action_stats(self) -> None:
        from wordlekit.tui.stats import StatsPage  # the first screen should not wait for it

        self.app.push_screen(StatsPage())

    def action_review(self) -> None:
        from wordlekit.tui.review import ReviewPage  # likewise

        self.app.push_screen(ReviewPage(self.session.record, self.session.solver))

    def action_define(self) -> None:
        self.show_meanings([*self.session.answers, *self.session.game.guesses])

    def action_new(self) -> None:
        self.app.switch_screen(GameScreen(Setup.like(self.session.record).draw(self.shell.journal)))

    def action_copy(self) -> None:
        counted_in = self.session.review_lexicon if self.shell.settings.share_counts else None
        shared = words.share_text(
            self.session.record, self.painter, self.shell.home, counted_in=counted_in
        )
        done = "Copied." if self.shell.copy(shared) else "The terminal was asked to copy it."
        self.message = f"{done} The result is also printed when you quit."

    def action_give_up(self) -> None:
        if self.is_confirmed("ctrl+g", "Press Ctrl-G again to give up and see the word."):
            self._end_turn()
            self.session.give_up()

    def action_hint(self) -> None:
        job = self.session.next_hint()
        self.message = "Thinking..."
        self.ask(self.session.solver.pool, job, lambda text: self.tell(_HINT + text))

    async def action_afterwards(self, action: str) -> None:
        """Run an action that has a plain letter for its key once the game is over."""
        self._end_reveal()
        await self.run_action(action)

    def action_scroll(self, rows: int) -> None:
        self._rows_back = max(0, min(self._hidden_rows, self._rows_back + rows))
        self.query_one("#panel").scroll_relative(y=-rows, animate=False)

    def action_choose_board(self, board: int) -> None:
        self._chosen_board = None if board == self._chosen_board else board

    def on_boards_tile_clicked(self, click: Boards.TileClicked) -> None:
        if self.can_type() and click.turn == self.session.game.turns_used:
            self.edit(lambda: self.typed.move_to(click.place))
        else:
            self.action_choose_board(click.board)
        self.redraw()

    # Drawing

    @property
    def _revealed_game(self) -> Game:
        """The game as far as the player has seen it."""
        game = self.session.game
        return game if self._turned is None else game.rewound(game.turns_used - 1)

    @property
    def _turn_label(self) -> str:
        seconds = self.session.seconds if self.shell.settings.timer else None
        return words.turn_label(self.session.game, seconds)

    @property
    def _layout_now(self) -> Layout:
        return game_layout(self._revealed_game, self.painter, self.lexicon.length, *self.app.size)

    @property
    def _hidden_rows(self) -> int:
        return max(0, words.turn_of(self._revealed_game) - self._layout_now.rows)

    @cached_property
    def _statistics(self) -> Summary:
        """The summary of all the games of this one's kind."""
        journal = self.shell.journal
        kind = kind_of(self.session.record)
        if self.session.record.puzzle is not None:
            return summarise(kind, despite_failure(journal.real_games, []), journal.today)
        played: list[GameRecord] = despite_failure(journal.played_games, [])
        return summaries_by_kind(played, daily_number(self.shell.home.today), kind)[0]

    def redraw(self) -> None:
        record = self.session.record
        game = self._revealed_game
        layout = self._layout_now
        rounds = game.rules.rounds or USUAL_ROWS
        if game.rules.boards > 1 and game.over:  # the result needs the room
            rounds = game.turns_used
        shown = shown_boards(game)
        keys_board = self._chosen_board
        if keys_board not in shown:  # then the keys show all boards if they can, and else the first
            keys_board = None if layout.keys == KEYS_WITH_BOARDS else shown[0]
        boards = [self._board_rows(board) for board in shown]
        self.boards.draw(boards, self.painter, layout, rounds, self._rows_back)
        self.draw_keyboard(game, layout, is_over=game.over, board=keys_board)
        message = self._closing_message() if game.over else self.message
        self.show(title=words.title(record), turn=self._turn_label, note=message, message=message)
        if game.rules.boards > 1:
            self.show(left=self._keys_and_solved(game, keys_board))
        if game.over:
            panel = words.result_panel(
                record, self._statistics, self.shell.palette, self.shell.home
            )
            self.show(result=panel)

    def _closing_message(self) -> Text:
        session = self.session
        ending = Text(words.ending(session.game, session.answers, self.painter), "bold")
        if self.message:
            return Text.assemble(ending, " ", self.message)
        if session.game.rules.boards > 1:  # there is no room for so many meanings
            return ending
        return stacked([ending, *meanings_of_answers(session.answers, session.lexicon)])

    def _keys_and_solved(self, game: Game, board: int | None) -> Align:
        """Return the line that says whose colours the keys show, and which words are solved."""
        line = Text("Keys: all boards" if board is None else f"Keys: board {board + 1}", "dim")
        solved = [rows[-1].guess for n, rows in enumerate(game.boards) if n not in game.open_boards]
        if solved:
            line.append(f". Solved: {' '.join(map(self.lexicon.alphabet.answer, solved))}")
        line.truncate(self.app.size.width, overflow="ellipsis")
        return Align.center(line)

    def _board_rows(self, board: int) -> BoardRows:
        """Return a board's rows, with any tile that is turning and the word being typed."""
        game = self.session.game
        turned = self._turned
        cursor = self.typed.cursor
        rows: list[list[Tile]] = [row.tiles() for row in game.boards[board]]
        if turned is not None and len(rows) == game.turns_used:
            waiting = typed_row(game.guesses[-1], self.lexicon.length)[turned + 1 :]
            rows[-1] = [*rows[-1][:turned], ("", TURNING), *waiting]
        if board in game.open_boards and not game.over:
            rows.append(self.typed.tiles())
        return BoardRows(board, rows, None if cursor is None else (game.turns_used, cursor))
