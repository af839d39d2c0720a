"""A game is its rules plus a transcript. It holds no secret: the host has that."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordlekit.core.alphabet import fold_case, looks_turkish
from wordlekit.core.errors import InputError, counted
from wordlekit.core.grading import Row
from wordlekit.core.notation import COLOURS
from wordlekit.core.rules import Rules


class Outcome(StrEnum):
    """How a game ended, or that it is still open."""

    OPEN = "open"
    WON = "won"
    OUT_OF_TURNS = "out_of_turns"
    GAVE_UP = "gave_up"


@dataclass(frozen=True)
class Game:
    """The rules and the rows so far. A game is immutable and hashable.

    `boards` holds each board's rows; a solved board gets no more.

    >>> game = Game().after("cot", "g.g")
    >>> game.rows, game.guesses, game.turns_used, game.turns_left, game.over
    ((Row(guess='cot', feedback='gbg'),), ('cot',), 1, 5, False)
    >>> game.after("cat", "ggg").won, game.given_up().outcome
    (True, <Outcome.GAVE_UP: 'gave_up'>)
    """

    rules: Rules = Rules()  # noqa: RUF009 (immutable)
    boards: tuple[tuple[Row, ...], ...] = ()
    gave_up: bool = False
    open_boards: tuple[int, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        boards = self.boards or ((),) * self.rules.boards
        if len(boards) != self.rules.boards:
            raise InputError("A game has one sequence of rows for each of the rules' `boards`.")
        unsolved = [board for board, rows in enumerate(boards) if not (rows and rows[-1].is_win)]
        object.__setattr__(self, "boards", boards)
        object.__setattr__(self, "open_boards", tuple(unsolved))

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows of the first board, which in most games is the only one."""
        return self.boards[0]

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far, in order."""
        return tuple(row.guess for row in max(self.boards, key=len))

    @property
    def turns_used(self) -> int:
        """The number of guesses so far."""
        return max(map(len, self.boards))

    @property
    def turns_left(self) -> int | None:
        """The number of guesses that remain, or None if there is no limit."""
        return None if self.rules.rounds is None else self.rules.rounds - self.turns_used

    @property
    def outcome(self) -> Outcome:
        """How the game ended, or `Outcome.OPEN` while it goes on."""
        if not self.open_boards:
            return Outcome.WON
        if self.turns_left == 0:
            return Outcome.OUT_OF_TURNS
        return Outcome.GAVE_UP if self.gave_up else Outcome.OPEN

    @property
    def over(self) -> bool:
        """Whether the game is won, out of turns or given up."""
        return self.outcome is not Outcome.OPEN

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return self.outcome is Outcome.WON

    def after(self, guess: str, *feedback: str) -> "Game":
        """Return the game with one more turn. Give one feedback for each open board."""
        if self.over:
            message = f"The game is over after row {self.turns_used}."
            if self.outcome is Outcome.OUT_OF_TURNS:
                message += " For more turns, raise `rounds`."
            raise InputError(message)
        open_boards = self.open_boards
        if len(feedback) != len(open_boards):
            raise InputError(
                f"Row {self.turns_used + 1} needs colours for "
                f"{counted(len(open_boards), 'unsolved board')} and has them for {len(feedback)}."
            )
        guess = fold_case(guess, turkish=looks_turkish(guess))
        boards = list(self.boards)
        for board, marks in zip(open_boards, feedback, strict=True):
            boards[board] += (Row(guess, marks),)
        return Game(self.rules, tuple(boards))

    def given_up(self) -> "Game":
        """Return the game after the player has given up."""
        return replace(self, gave_up=True)

    def rewound(self, turns: int) -> "Game":
        """Return the game as it stood after its first `turns` guesses."""
        return Game(self.rules, tuple(rows[:turns] for rows in self.boards))

    def feedback_at(self, turn: int) -> tuple[str, ...]:
        """Return the feedback of the boards that were open at `turn`, counted from 0."""
        return tuple(rows[turn].feedback for rows in self.boards if turn < len(rows))

    def written_rows(self) -> list[str]:
        """Return the rows as `wordle solve` takes them, such as crane=bbygb."""
        return [f"{word}={','.join(self.feedback_at(n))}" for n, word in enumerate(self.guesses)]

    def on_board(self, board: int) -> str:
        """Return a phrase such as " on board 2", or "" if the game has only one board."""
        return f" on board {board + 1}" if self.rules.boards > 1 else ""

    def key_states(self, board: int = 0) -> dict[str, str]:
        """Return the best colour that each tried letter has had on the board."""
        tiles = [tile for row in self.boards[board] for tile in row.tiles()]
        tiles.sort(key=lambda tile: COLOURS.index(tile[1]))
        return dict(tiles)  # a letter's best colour comes last, and so is the one that is kept

    def untried(self, letters: Sequence[str]) -> str:
        """Return those of `letters` that no guess has used."""
        tried = "".join(self.guesses)
        return "".join(letter for letter in letters if letter not in tried)
