"""A real game that the user types in from memory: only the words, and no colours."""

from dataclasses import dataclass, replace

from wordlekit.core.errors import InputError
from wordlekit.real.answers import read_real_word
from wordlekit.real.game import ROUNDS, RealGame
from wordlekit.store.answers import known_answers
from wordlekit.store.real_games import stored_game


@dataclass(frozen=True)
class TypedGame:
    puzzle: int
    hard: bool
    recorded: str | None  # the puzzle's answer, if the record has it
    guesses: tuple[str, ...] = ()
    given_answer: str | None = None
    is_lost: bool = False  # as the saved game says

    @classmethod
    def begin(cls, puzzle: int, *, hard: bool) -> "TypedGame":
        """With the words of the saved game, if there is one."""
        saved, recorded = stored_game(puzzle), known_answers().get(puzzle)
        if saved and saved.guesses:
            return cls(
                puzzle, bool(saved.hard), recorded, saved.guesses, saved.answer, saved.won is False
            )
        return cls(puzzle, hard, recorded)

    @property
    def answer(self) -> str | None:
        return self.given_answer or self.recorded

    @property
    def needs_answer(self) -> bool:
        """After six guesses the last one may be wrong, so only the user knows the answer."""
        return self.answer is None and len(self.guesses) == ROUNDS

    @property
    def is_complete(self) -> bool:
        return self.answer in self.guesses or bool(self.answer and len(self.guesses) == ROUNDS)

    def with_word(self, text: str) -> "TypedGame":
        try:
            word = read_real_word(text)
        except InputError:
            raise InputError("A word has five letters, from A to Z.") from None
        if self.needs_answer:
            if word in self.guesses[:-1]:
                raise InputError(f"If {word.upper()} was the answer, delete the words after it.")
            return replace(self, given_answer=word)
        return replace(self, guesses=(*self.guesses, word))

    def without_last_word(self) -> "TypedGame":
        return replace(self, guesses=self.guesses[:-1], given_answer=None, is_lost=False)

    def finished(self) -> "TypedGame":
        """The user has typed every word, so unless the game was lost, the last is the answer."""
        return self if self.is_complete else replace(self, given_answer=self.guesses[-1])

    def as_real_game(self) -> RealGame:
        return RealGame(self.puzzle, self.answer, self.guesses, hard=self.hard)
