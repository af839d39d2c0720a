"""The rows on the helper's screen, which the user colours tile by tile."""

from dataclasses import dataclass

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.grading import Row
from wordlekit.core.notation import COLOURS, GREY
from wordlekit.play.variant import stepped
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import Tile
from wordlekit.solve.helper import HelperSession
from wordlekit.tui.board import BoardRows, Boards
from wordlekit.tui.layout import USUAL_ROWS, Layout
from wordlekit.tui.word_input import typed_row


@dataclass
class Colouring:
    """The row that is being coloured, across the boards that are open at its turn."""

    turn: int  # counted from 0
    guess: str
    boards: list[int]
    colours: list[str]  # of their tiles, one board after the other
    cursor: int = 0
    is_untouched: bool = False  # a new row, whose tiles are grey only because they began so

    @property
    def feedback(self) -> tuple[str, ...]:
        """The row's colours, as one string for each of its boards."""
        length = len(self.guess)
        colours = "".join(self.colours)
        return tuple(colours[start : start + length] for start in range(0, len(colours), length))


class HelperRows(Boards):
    """The widget that shows the helper's rows, and lets the user colour them.

    A change to an earlier row counts at once. A new row, or a win, waits for its last colour.
    """

    def __init__(self, helper: HelperSession) -> None:
        super().__init__(helper.position.lexicon.length, helper.position.game.rules.boards)
        self._helper = helper
        self.colouring: Colouring | None = None

    @property
    def _game(self) -> Game:
        return self._helper.position.game

    @property
    def _row(self) -> Colouring:
        assert self.colouring is not None
        return self.colouring

    @property
    def new_guess(self) -> str | None:
        """The word that is being coloured, if it is not yet a row of the game."""
        if self.colouring and self.colouring.turn == self._game.turns_used:
            return self.colouring.guess
        return None

    def start_new_row(self, guess: str) -> None:
        """Start colouring a new row for this guess, with every tile grey."""
        boards = list(self._game.open_boards)
        colours = [GREY] * len(guess) * len(boards)
        self.colouring = Colouring(self._game.turns_used, guess, boards, colours, is_untouched=True)

    def reopen_last_tile(self) -> None:
        """Go back to the last colour of the last row."""
        self._open_row(self._game.turns_used - 1)
        self.move_cursor(-1)

    def _open_row(self, turn: int) -> None:
        game = self._game
        boards = [board for board, rows in enumerate(game.boards) if turn < len(rows)]
        colours = list("".join(game.feedback_at(turn)))
        self.colouring = Colouring(turn, game.guesses[turn], boards, colours)

    def change_row(self, step: int) -> None:
        """Go to another row. Below the last one, the colouring stops."""
        current = self.colouring.turn if self.colouring else self._game.turns_used
        turn = max(0, current + step)
        self.colouring = None
        if turn < self._game.turns_used:
            self._open_row(turn)

    def go_to(self, tile: Boards.TileClicked, typed_word: str | None) -> bool:
        """Put the cursor on a clicked tile. Return False if it has no letter to colour."""
        is_played = tile.turn < len(self._game.boards[tile.board])
        is_next = tile.turn == self._game.turns_used and tile.board in self._game.open_boards
        is_current = self.colouring is not None and self.colouring.turn == tile.turn
        if is_played and not is_current:
            self._open_row(tile.turn)
        elif is_next and typed_word and not is_current:
            self.start_new_row(typed_word)
        elif not (is_current and tile.board in self._row.boards):
            return False
        self._row.cursor = self._row.boards.index(tile.board) * len(self._row.guess) + tile.place
        return True

    def move_cursor(self, tiles: int) -> None:
        """Move the cursor by so many tiles, wrapping round at the ends of the row."""
        self._row.cursor = (self._row.cursor + tiles) % len(self._row.colours)

    def type_colour(self, char: str) -> str | None:
        """Colour the tile at the cursor, and move on.

        The last tile's colour confirms the row, and any warning about it is returned.
        """
        notation = self._helper.notation
        if char in ",\ufe0e\ufe0f":  # these only set colours apart, or style a square
            return None
        if not notation.spells(char):
            raise InputError(f"Type {notation.legend()}.")
        self._row.colours[self._row.cursor] = notation.read(char, 1)
        self._row.is_untouched = False
        self.move_cursor(1)
        if not self._row.cursor:
            return self.confirm()
        self._save_a_correction()
        return None

    def cycle_colour(self) -> None:
        """Give the tile at the cursor its next colour: grey, then yellow, then green."""
        row = self._row
        row.colours[row.cursor] = stepped(COLOURS, row.colours[row.cursor], 1)
        row.is_untouched = False
        self._save_a_correction()

    def _save_a_correction(self) -> None:
        """Save a change to an earlier row at once, unless it makes that row a win."""
        is_a_win = any(Row(self._row.guess, marks).is_win for marks in self._row.feedback)
        if not (self.new_guess or is_a_win):
            self._save()

    def confirm(self) -> str | None:
        """Put the row into the game, and return a warning if the guess is doubtful."""
        warning = self._save()
        self.colouring = None
        return warning

    def _save(self) -> str | None:
        row = self._row
        if self.new_guess:
            return self._helper.add((row.guess, row.feedback))
        if row.feedback != self._game.feedback_at(row.turn):
            self._helper.edit(row.turn + 1, (row.guess, row.feedback))
        return None

    def redraw(self, line: str, painter: Painter, layout: Layout) -> None:
        """Draw the rows. The next one shows the word that the typed `line` starts with."""
        rules = self._game.rules
        word = painter.alphabet.lower(line.partition(" ")[0])
        is_word = word.isalpha() and len(word) <= self._length  # else a command, or colours alone
        typed = typed_row(word if is_word else "", self._length)
        boards = [self._board_rows(board, typed) for board in range(rules.boards)]
        rounds = min(rules.rounds or USUAL_ROWS, USUAL_ROWS) if layout.beside else 0
        self.draw(boards, painter, layout, rounds)

    def _board_rows(self, board: int, typed: list[Tile]) -> BoardRows:
        game = self._game
        colouring = self.colouring
        rows = [row.tiles() for row in game.boards[board]]
        if board in game.open_boards and not game.over:
            rows.append(typed)
        if not colouring or board not in colouring.boards:
            return BoardRows(board, rows)
        among_open = colouring.boards.index(board)
        rows[colouring.turn] = Row(colouring.guess, colouring.feedback[among_open]).tiles()
        # On the other boards, the cursor's place is outside the row.
        place = colouring.cursor - among_open * self._length
        return BoardRows(board, rows, (colouring.turn, place))
