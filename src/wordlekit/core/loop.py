"""The one game loop. Interactive programs call its step, `take_turn`, as input arrives."""

from collections.abc import Callable

from wordlekit.core.game import Game
from wordlekit.core.hosts import Host

Player = Callable[[Game], str | None]
"""Gives the next guess, or None to give up."""


def take_turn(game: Game, host: Host, guess: str) -> Game:
    """The game after `guess`, with the host's feedback.

    >>> from wordlekit.core.hosts import SecretHost
    >>> take_turn(Game(), SecretHost(("cat",)), "cot").rows
    (Row(guess='cot', feedback='gbg'),)
    """
    return game.after(guess, *host.respond(game, guess))


def play_out(game: Game, host: Host, player: Player) -> Game:
    """Let `player` guess until the game is over.

    >>> from wordlekit.core.hosts import SecretHost
    >>> play_out(Game(), SecretHost(("cat",)), lambda game: "dog").turns_used
    6
    """
    while not game.over:
        guess = player(game)
        game = game.given_up() if guess is None else take_turn(game, host, guess)
    return game
