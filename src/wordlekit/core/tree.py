"""A strategy as leaderboards take it: one line an answer, its guesses separated by commas.

The checker replays such a file with the rules alone. It knows nothing of the engine.
"""

from collections.abc import Iterable, Sequence

from wordlekit.core.errors import InputError, WordleError, counted
from wordlekit.core.game import Game
from wordlekit.core.hosts import SecretHost
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import take_turn
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess


class TreeError(WordleError):
    """The lines are not a strategy that wins every game as claimed."""


def write_tree(games: Iterable[Sequence[str]]) -> str:
    return "".join(",".join(guesses) + "\n" for guesses in games)


def check_tree(text: str, lexicon: Lexicon, rules: Rules, claimed_total: int | None = None) -> int:
    """The total of guesses over all answers, if the strategy is sound."""
    next_guess: dict[Game, str] = {}
    unsolved = set(lexicon.answers)
    total = 0
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            guesses = [read_word(word, lexicon) for word in line.split(",")]
            if guesses[-1] not in unsolved:
                raise InputError(f"{guesses[-1]} is not an answer, or has an earlier line.")
            _replay(guesses, lexicon, rules, next_guess)
        except InputError as fault:
            raise TreeError(f"Line {number}: {fault}") from None
        unsolved.remove(guesses[-1])
        total += len(guesses)
    if unsolved:
        raise TreeError(f"No line for {counted(len(unsolved), 'answer')}, such as {min(unsolved)}.")
    if claimed_total not in (None, total):
        raise TreeError(f"The total is {total:,} guesses, not {claimed_total:,}.")
    return total


def _replay(
    guesses: list[str], lexicon: Lexicon, rules: Rules, next_guess: dict[Game, str]
) -> None:
    game, host = Game(rules), SecretHost((guesses[-1],))
    for guess in guesses:
        validate_guess(guess, lexicon, game)
        if next_guess.setdefault(game, guess) != guess:
            raise InputError(f"an earlier line plays {next_guess[game]} here, not {guess}.")
        game = take_turn(game, host, guess)
