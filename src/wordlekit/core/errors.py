"""Errors whose message is meant for the user: it names the cause and the way out.

A message names the library's arguments, in backticks: `rounds`, or `strategy='best'`. The command
line shows each as its option.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class WordleError(Exception):
    """The base of every error that wordlekit raises on purpose."""


class InputError(WordleError, ValueError):
    """An option, a feedback or a file cannot be used as it is."""


class MalformedGuessError(InputError):
    """The text is not a word of the right shape."""


class WrongLengthError(MalformedGuessError):
    """The text has too few or too many letters."""


class IllegalGuessError(InputError):
    """The word has the right shape, but the dictionary or the mode forbids it."""


class NoStrategyError(WordleError):
    """No way of playing wins every game within the rounds."""


class BotStartError(InputError):
    """A bot's command cannot be run."""


class BotTimeoutError(WordleError):
    """A bot did not reply in time."""


@contextmanager
def errors_about(source: object) -> Iterator[None]:
    """Put the name of a file or list before each InputError raised within.

    >>> with errors_about("pets.txt"):
    ...     raise InputError("It is empty.")
    Traceback (most recent call last):
    wordlekit.core.errors.InputError: pets.txt: It is empty.
    """
    try:
        yield
    except InputError as error:
        error.args = (f"{printable(source)}: {error}",)
        raise


def printable(text: object, limit: int = 200) -> str:
    r"""Return a user's text made safe for a terminal: no control characters, and not too long.

    >>> printable("a\abcdef", limit=4)
    'a?bc...'
    """
    whole = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in whole[:limit])
    return shown + "..." if len(whole) > limit else shown


def quoted(text: object) -> str:
    """Return a user's text in quotes, short and safe to put in a message.

    >>> print(quoted("cr4ne"))
    'cr4ne'
    """
    return f"'{printable(text, 30)}'"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun, in the singular or the plural.

    >>> counted(1, "word"), counted(2, "guess", "guesses")
    ('1 word', '2 guesses')
    """
    plural = plural or f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Join items as a sentence lists them.

    >>> listed(["A"]), listed(["A", "B", "C"], "or")
    ('A', 'A, B or C')
    """
    if not items:
        return ""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last
