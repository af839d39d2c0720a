"""What is known at one moment of a game: all that advice may depend on."""

from dataclasses import dataclass
from functools import cached_property

from wordlekit.core.errors import MalformedGuessError, quoted
from wordlekit.core.game import Game
from wordlekit.core.grading import filter_candidates
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import broken_rule
from wordlekit.core.validator import read_word


@dataclass(frozen=True)
class Position:
    """The candidates, the legal guesses and the turns left.

    `excluded` words are neither candidates nor guesses: the real game refused them.
    """

    lexicon: Lexicon
    game: Game = Game()  # noqa: RUF009 (immutable)
    excluded: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "excluded", frozenset(self.excluded))
        for guess in self.game.guesses:
            if read_word(guess, self.lexicon) != guess:
                raise MalformedGuessError(f"Write {quoted(guess)} in lower case.")

    def after(self, guess: str, *feedback: str) -> "Position":
        return Position(self.lexicon, self.game.after(guess, *feedback), self.excluded)

    def candidates(self, board: int = 0) -> dict[str, int]:
        """The words that fit, with their weights, likeliest first.

        If no word with a weight fits, the position is *widened*: every guess that fits
        is an equally likely candidate.
        """
        weights = self.lexicon.weights
        fitting = self._fitting[board]
        if self.is_widened(board):
            return dict.fromkeys(fitting, 1)
        return {word: weights[word] for word in fitting if weights[word]}

    def is_widened(self, board: int = 0) -> bool:
        fitting = self._fitting[board]
        return bool(fitting) and not self.lexicon.weights[fitting[0]]

    def likely(self, board: int = 0) -> list[str]:
        return list(filter(self.lexicon.is_likely, self._fitting[board]))

    def allows(self, guess: str) -> bool:
        if guess not in self.lexicon or guess in self.excluded:
            return False
        return not broken_rule(self.game.rules.mode, guess, self.game.rows, self.lexicon.alphabet)

    @cached_property
    def _fitting(self) -> list[list[str]]:
        words = [word for word in self.lexicon.words if word not in self.excluded]
        return [filter_candidates(words, rows) for rows in self.game.boards]
