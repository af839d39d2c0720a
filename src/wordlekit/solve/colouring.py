"""A row whose tiles are being coloured, one at a time."""

from dataclasses import dataclass, replace

from wordlekit.core.colours import COLOURS, GREY
from wordlekit.core.game import Game
from wordlekit.solve.transcript import Turn


@dataclass(frozen=True)
class Colouring:
    turn: int  # counted from 0
    guess: str
    boards: tuple[int, ...]  # those that are open at that turn
    colours: str  # of their tiles, one board after the other
    cursor: int = 0

    @classmethod
    def of_new_row(cls, game: Game, guess: str) -> "Colouring":
        boards = game.open_boards
        return cls(game.turns_used, guess, boards, GREY * len(guess) * len(boards))

    @classmethod
    def of_row(cls, game: Game, turn: int) -> "Colouring":
        boards = tuple(board for board, rows in enumerate(game.boards) if turn < len(rows))
        return cls(turn, game.guesses[turn], boards, "".join(game.feedback_at(turn)))

    def as_turn(self) -> Turn:
        length = len(self.guess)
        starts = range(0, len(self.colours), length)
        return self.guess, tuple(self.colours[start : start + length] for start in starts)

    def at(self, board: int, place: int) -> "Colouring":
        return replace(self, cursor=self.boards.index(board) * len(self.guess) + place)

    def moved(self, tiles: int) -> "Colouring":
        return replace(self, cursor=(self.cursor + tiles) % len(self.colours))

    def coloured(self, colour: str) -> "Colouring":
        colours = self.colours[: self.cursor] + colour + self.colours[self.cursor + 1 :]
        return replace(self, colours=colours)

    def cycled(self) -> "Colouring":
        """Grey, then yellow, then green."""
        following = COLOURS.index(self.colours[self.cursor]) + 1
        return self.coloured(COLOURS[following % len(COLOURS)])
