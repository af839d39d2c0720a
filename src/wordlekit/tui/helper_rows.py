"""The rows on the helper's screen, which the user colours tile by tile."""

from wordlekit.core.grading import Row
from wordlekit.render.theme import Painter
from wordlekit.solve.helper import Helper
from wordlekit.solve.rows import Colouring
from wordlekit.tui.board import BoardRows, Boards, typed_row
from wordlekit.tui.layout import USUAL_ROWS, Layout
from wordlekit.tui.word_input import WordInput


class HelperRows(Boards):
    """A change to an earlier row counts at once. A new row, or a win, waits for `confirm`."""

    def __init__(self, helper: Helper) -> None:
        super().__init__()
        self._helper = helper
        self.colouring: Colouring | None = None  # the row that is being coloured

    @property
    def new_guess(self) -> str | None:
        """The word that is being coloured, if it is not yet a row of the game."""
        if self.colouring and self.colouring.turn == self._helper.position.game.turns_used:
            return self.colouring.guess
        return None

    def start_new_row(self, guess: str) -> None:
        self.colouring = Colouring.of_new_row(self._helper.position.game, guess)

    def move_by(self, rows: int) -> None:
        """Go to another row. Below the last one, the colouring stops."""
        game = self._helper.position.game
        turn = max(0, (self.colouring.turn if self.colouring else game.turns_used) + rows)
        self.colouring = Colouring.of_row(game, turn) if turn < game.turns_used else None

    def stop(self) -> None:
        self.colouring = None

    def after_click(self, click: Boards.TileClicked, typed_word: str | None) -> Colouring | None:
        """The clicked row with the next colour on that tile. None if it has no word to colour."""
        game = self._helper.position.game
        if self.colouring and self.colouring.turn == click.turn:
            row = self.colouring
        elif click.turn < game.turns_used:
            row = Colouring.of_row(game, click.turn)
        elif click.turn == game.turns_used and typed_word:
            row = Colouring.of_new_row(game, typed_word)
        else:
            return None
        return row.at(click.board, click.place).cycled() if click.board in row.boards else None

    def colour(self, colouring: Colouring) -> None:
        self.colouring = colouring
        guess, feedback = colouring.as_turn()
        if not self.new_guess and not any(Row(guess, marks).is_win for marks in feedback):
            self._save(colouring)

    def confirm(self) -> str | None:
        """Put the row into the game. Returns a warning if the guess is doubtful."""
        warning = self._save(self.colouring) if self.colouring else None
        self.stop()
        return warning

    def _save(self, colouring: Colouring) -> str | None:
        guess, feedback = colouring.as_turn()
        if self.new_guess:
            return self._helper.add((guess, feedback))
        if feedback != self._helper.position.game.feedback_at(colouring.turn):
            self._helper.edit(colouring.turn + 1, (guess, feedback))
        return None

    def redraw(self, line: str, painter: Painter, layout: Layout) -> None:
        """The next row shows the word that the typed `line` starts with."""
        lexicon, game = self._helper.position.lexicon, self._helper.position.game
        typed = WordInput(lexicon.alphabet, lexicon.length)
        if typed.fits(first_word := line.partition(" ")[0]):  # else a command, or colours alone
            typed.set(first_word)
        boards = [
            self._board_rows(board, typed, with_empty_rows=layout.beside)
            for board in range(game.rules.boards)
        ]
        self.draw(boards, painter, layout.tiles, layout.across)

    def _board_rows(self, board: int, typed: WordInput, *, with_empty_rows: bool) -> BoardRows:
        game, colouring, length = self._helper.position.game, self.colouring, typed.length
        rows = [row.tiles() for row in game.boards[board]]
        if board in game.open_boards and not game.over:
            rows.append(typed.tiles())
        cursor = None
        if colouring and board in colouring.boards:
            guess, feedback = colouring.as_turn()
            rows[colouring.turn] = Row(guess, feedback[colouring.boards.index(board)]).tiles()
            if colouring.boards[colouring.cursor // length] == board:
                cursor = colouring.turn, colouring.cursor % length
        if with_empty_rows:
            drawn = min(game.rules.rounds or USUAL_ROWS, USUAL_ROWS)
            rows += [typed_row("", length)] * (drawn - len(rows))
        label = f"Board {board + 1}" if game.rules.boards > 1 else ""
        return BoardRows(board, rows, label, cursor=cursor)
