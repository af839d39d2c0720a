"""Games of a user's solver, which may keep state, draw at random or fail.

So each game is played from its first turn to its last, and the solver is asked on every turn.
"""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum

from wordlekit.core.draw import scramble
from wordlekit.core.errors import (
    BotStartError,
    BotTimeoutError,
    IllegalGuessError,
    InputError,
    WordleError,
    printable,
)
from wordlekit.core.loop import host_for, take_turn
from wordlekit.core.position import Position
from wordlekit.core.rules import MAX_ROUNDS
from wordlekit.engine.strategy import PlainStrategy
from wordlekit.study.opening import Opening, forced_guess
from wordlekit.study.run import Fault, GameResult
from wordlekit.study.secrets import Secrets

_LONGEST_MESSAGE = 400


class OnError(StrEnum):
    """What an illegal word, an exception or a timeout does: end the run, or lose one game."""

    STOP = "stop"
    LOSE = "lose"


def read_on_error(name: str) -> OnError:
    """Return the choice of this name, or raise InputError."""
    if name not in list(OnError):
        raise InputError(f"`on_error` takes one of: {', '.join(OnError)}.")
    return OnError(name)


@contextmanager
def generators_restored() -> Iterator[None]:
    """Put Python's and NumPy's global random generators back as they were, after this block."""
    import numpy as np

    python_state = random.getstate()
    numpy_state = np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def seed_generators(seed: int, game: int | None) -> None:
    """Seed both global generators for one game, in a way that tells nothing of its secret."""
    import numpy as np

    number = scramble("solver", seed, game)
    random.seed(number)
    np.random.seed(number % 2**32)


def play_own_game(
    choose: PlainStrategy, start: Position, secrets: Secrets, opening: Opening, on_error: OnError
) -> GameResult:
    """Play one game. `choose` returns a legal word, or raises."""
    lexicon = start.lexicon
    host = host_for(lexicon, secrets)
    is_winnable = all(secret in lexicon for secret in secrets)
    position = start
    fault = None
    message = ""
    while not position.game.over and position.game.turns_used < MAX_ROUNDS:
        if not (is_winnable or all(map(position.candidates, position.game.open_boards))):
            break
        try:
            guess = _next_guess(choose, position, opening)
        except Exception as error:
            if isinstance(error, BotStartError):
                raise
            if on_error is OnError.STOP:
                error.add_note("To count such a game as lost and go on, give `on_error='lose'`.")
                raise
            fault = _fault_of(error)
            message = _summarise(error)
            break
        position = Position(lexicon, take_turn(position.game, host, guess))
    game = position.game
    return GameResult(host.reveal(game), game.guesses, game.won, error=fault, error_message=message)


def _next_guess(choose: PlainStrategy, position: Position, opening: Opening) -> str:
    """Return the opening's next word, or else the solver's. The solver is asked either way."""
    forced = forced_guess(opening, position) if opening else None
    if forced is None:
        return choose(position)
    with suppress(IllegalGuessError):
        choose(position)  # a solver with state must see this turn too
    return forced


def _summarise(error: Exception) -> str:
    """Return an error's message in one line. Of a traceback, that is its first and last line."""
    text = str(error) if isinstance(error, WordleError) else f"{type(error).__name__}: {error}"
    first, *others = text.splitlines()
    return printable(" ".join([first, *others[-1:]]), _LONGEST_MESSAGE)


def _fault_of(error: Exception) -> Fault:
    if isinstance(error, IllegalGuessError):
        return Fault.ILLEGAL
    return Fault.TIMEOUT if isinstance(error, BotTimeoutError) else Fault.EXCEPTION
