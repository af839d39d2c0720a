"""A strategy as leaderboards take it: one line an answer, its guesses separated by commas.

The checker replays such a file, or an indented one, with the rules alone and without the engine.
"""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from wordlekit.core.errors import InputError, MalformedGuessError, WordleError, counted
from wordlekit.core.game import Game
from wordlekit.core.grading import grade
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import SecretHost, take_turn
from wordlekit.core.rules import Rules
from wordlekit.core.validator import read_word, validate_guess

if TYPE_CHECKING:
    from wordlekit.study.run import Run

_LAYOUTS = (
    "A tree has one line for each answer, with its guesses separated by commas (salet,courd), "
    "or Alex Selby's indented layout (salet BBBBB1 courd GGGGG2)."
)
_COLOURS_AND_TURN = re.compile(r"\b([BGYbgy]{2,})([0-9]{1,3})\b")


class TreeError(WordleError):
    """The lines are not a strategy that wins every game as claimed."""


def tree_of(run: "Run") -> str:
    """Return a run's games as a tree file. They must all be won, and follow one strategy."""
    next_guess: dict[Game, str] = {}
    for result in run.results:
        game = Game(run.rules)
        for guess in result.guesses:
            earlier = next_guess.setdefault(game, guess)
            if earlier != guess:
                where = f"after {' '.join(game.written_rows())}" if game.rows else "at the start"
                raise TreeError(
                    f"No tree was written: {run.strategy} played both {earlier} and {guess} "
                    f"{where}. For a tree, it must always answer the same rows with the same word."
                )
            game = game.after(guess, grade(guess, result.answer))
    if run.losses:
        raise TreeError("No tree was written, since a game was lost. Raise `rounds`.")
    return write_tree(result.guesses for result in run.results)


def write_tree(games: Iterable[Sequence[str]]) -> str:
    """Return one line for each game, with its guesses."""
    return "".join(",".join(guesses) + "\n" for guesses in games)


def check_tree(text: str, lexicon: Lexicon, rules: Rules, claimed_total: int | None = None) -> int:
    """Validate a tree file, and return its total of guesses over all answers.

    Raise TreeError unless it is one legal strategy that wins every game, in `claimed_total` guesses
    if that is given.
    """
    next_guess: dict[Game, str] = {}
    unsolved = set(lexicon.drawn)
    total = 0
    indented = _IndentedTree(lexicon) if _COLOURS_AND_TURN.search(text) else None
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            if indented:
                guesses = indented.game_of(line)
            else:
                guesses = [read_word(word, lexicon) for word in line.split(",")]
            if guesses[-1] not in unsolved:
                raise InputError(f"{guesses[-1]} is not an answer, or has an earlier line.")
            _replay(guesses, lexicon, rules, next_guess)
        except InputError as fault:
            is_unreadable = not total and isinstance(fault, MalformedGuessError)
            layouts = f"\n{_LAYOUTS}" if is_unreadable else ""
            raise TreeError(f"Line {number}: {fault}{layouts}") from None
        unsolved.remove(guesses[-1])
        total += len(guesses)
    if unsolved:
        raise TreeError(f"No line for {counted(len(unsolved), 'answer')}, such as {min(unsolved)}.")
    if claimed_total not in (None, total):
        raise TreeError(f"The total is {total:,} guesses, not {claimed_total:,}.")
    return total


class _IndentedTree:
    """A parser of Alex Selby's layout: `salet BBBBB1 courd GGGGG2`.

    A line omits the turns that it shares with the one before.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._guesses: list[str] = []
        self._feedback: list[str] = []

    def game_of(self, line: str) -> list[str]:
        """Parse the next line, and return all the guesses of its game."""
        tokens = line.split()
        if not _COLOURS_AND_TURN.fullmatch(tokens[0]):  # a guess that the line states again
            turn = _COLOURS_AND_TURN.fullmatch("".join(tokens[1:2]))
            shared_turns = int(turn[2]) - 1 if turn else 0
            del self._guesses[shared_turns:]
        for token in tokens:
            if match := _COLOURS_AND_TURN.fullmatch(token):
                turn_number = int(match[2])
                if not 1 <= turn_number <= min(len(self._guesses), len(self._feedback) + 1):
                    raise InputError(f"{token} belongs to a guess that has not been made.")
                del self._guesses[turn_number:]
                self._feedback[turn_number - 1 :] = [match[1].lower()]
            else:
                self._guesses.append(read_word(token, self._lexicon))
        if [grade(guess, self._guesses[-1]) for guess in self._guesses] != self._feedback:
            raise InputError(f"the colours are not those that {self._guesses[-1]} gives.")
        return list(self._guesses)


def _replay(
    guesses: list[str], lexicon: Lexicon, rules: Rules, next_guess: dict[Game, str]
) -> None:
    """Play one line's guesses, and raise if one is illegal or differs from an earlier line's.

    `next_guess` collects the word that the tree plays in each position.
    """
    game = Game(rules)
    host = SecretHost((guesses[-1],))
    for guess in guesses:
        validate_guess(guess, lexicon, game)
        if next_guess.setdefault(game, guess) != guess:
            raise InputError(f"an earlier line plays {next_guess[game]} here, not {guess}.")
        game = take_turn(game, host, guess)
