"""A game that has been played, and the positions that it went through."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import SecretHost, play_out, take_turn
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.solver import Solver


class PlayedGame(NamedTuple):
    """What a review is made from."""

    lexicon: Lexicon
    guesses: Sequence[str]
    answer: str | None  # None stands for the last guess; several boards' are separated by commas
    rules: Rules

    def checked(self) -> "PlayedGame":
        """With its words in the lexicon's letters. Raises InputError if it cannot be reviewed."""
        if not self.guesses:
            raise InputError("There is no guess to review. Give them in order.")
        guesses = [read_word(guess, self.lexicon) for guess in self.guesses]
        given = [] if self.answer is None else self.answer.split(",")
        answers = tuple(read_word(word, self.lexicon) for word in given)
        if self.rules.boards > 1 or len(answers) > 1:
            self.rules.check_secrets(answers)
        game, host = Game(self.rules), SecretHost(answers or (guesses[-1],))
        for guess in guesses:
            game = take_turn(game, host, guess)  # refuses a guess after the end
        return self._replace(guesses=guesses, answer=",".join(answers) or None)

    @property
    def secret(self) -> str:
        return self.answer or self.guesses[-1]

    @property
    def secrets(self) -> tuple[str, ...]:
        return tuple(self.secret.split(","))

    def positions(self) -> list[Position]:
        """The position before each guess, and the one after the last."""
        games = [Game(self.rules)]
        for guess in self.guesses:
            games.append(take_turn(games[-1], SecretHost(self.secrets), guess))
        positions = [Position(self.lexicon, game) for game in games]
        # An answer that the dictionary lacks comes in only when nothing else fits.
        extended = self.lexicon.with_guesses(self.secrets)
        boards = range(self.rules.boards)
        return [
            at if all(map(at.candidates, boards)) else Position(extended, at.game)
            for at in positions
        ]

    def solvers_game(self, solver: Solver) -> Game:
        """How the solver plays against the same answer."""

        def choose(game: Game) -> str | None:
            return solver.choose(Position(self.lexicon, game))

        return play_out(Game(self.rules), SecretHost(self.secrets), choose)
