"""The variants of the game, and the one definition of which guesses a mode allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import InputError, counted
from wordlekit.core.grading import Row, grade
from wordlekit.core.notation import GREEN, GREY

MAX_BOARDS = 8
MAX_ROUNDS = 100
_ROUNDS_BEYOND_BOARDS = 5


class Mode(StrEnum):
    """How closely a guess must follow the clues so far."""

    NORMAL = "normal"
    HARD = "hard"  # greens stay, revealed letters are reused
    STRICT = "strict"  # the guess fits every clue


@dataclass(frozen=True)
class Rules:
    """The variant that is played. `rounds` defaults to boards + 5; an absurd game has no limit.

    >>> Rules().rounds, Rules(boards=4).rounds, Rules(absurd=True).rounds
    (6, 9, None)
    """

    mode: Mode = Mode.NORMAL
    rounds: int | None = None
    boards: int = 1
    absurd: bool = False

    def __post_init__(self) -> None:
        if self.mode not in list(Mode):
            raise InputError(f"The mode is one of: {', '.join(Mode)}.")
        if self.boards not in range(1, MAX_BOARDS + 1):
            raise InputError(f"`boards` takes 1 to {MAX_BOARDS}.")
        if self.rounds is not None and self.rounds not in range(1, MAX_ROUNDS + 1):
            raise InputError(f"`rounds` takes 1 to {MAX_ROUNDS}.")
        if self.boards > 1 and (self.absurd or self.mode != Mode.NORMAL):
            other = "absurd" if self.absurd else f"mode='{self.mode}'"
            raise InputError(f"`boards` cannot be combined with `{other}`. Drop one of them.")
        object.__setattr__(self, "mode", Mode(self.mode))
        if self.rounds is None and not self.absurd:
            object.__setattr__(self, "rounds", self.boards + _ROUNDS_BEYOND_BOARDS)

    def check_secrets(self, secrets: Sequence[str]) -> None:
        """Raise InputError unless there is one secret for each board, or none in an absurd game."""
        if self.absurd and secrets:
            raise InputError("`absurd` has no fixed answer. Drop it, or the answer.")
        if not self.absurd and len(secrets) != self.boards:
            raise InputError(
                f"Give one answer for each board: `boards` is {self.boards}, "
                f"and there {'is' if len(secrets) == 1 else 'are'} {len(secrets)}."
            )

    def variants(self) -> list[str]:
        """Return phrases for how these rules differ from the standard game in the same mode."""
        variants = []
        if self.boards > 1:
            variants.append(f"{self.boards} boards")
        if self.absurd:
            variants.append("absurd")
        if not self.has_usual_rounds:
            variants.append(counted(self.rounds or 0, "round"))
        return variants

    @property
    def key(self) -> str:
        """The rules as stored data names them. This text must never change."""
        return f"{self.mode} boards={self.boards} rounds={self.rounds} absurd={self.absurd}"

    @property
    def has_usual_rounds(self) -> bool:
        """Whether `rounds` is the default for this variant."""
        return self.rounds == Rules(boards=self.boards, absurd=self.absurd).rounds


def broken_rule(mode: Mode, guess: str, rows: Sequence[Row], alphabet: Alphabet) -> str | None:
    """Return why `mode` forbids `guess` after `rows`, or None if it is allowed.

    >>> broken_rule(Mode.HARD, "dog", [Row("cat", "g..")], Alphabet.of(["cat", "dog"]))
    'letter 1 must be C'
    """
    if mode is Mode.NORMAL:
        return None
    checks = [_find_unused_hint]
    if mode is Mode.STRICT:
        checks = [_find_ruled_out_letter, _find_unused_hint, _find_contradiction]
    for check in checks:
        for row in rows:
            if reason := check(guess, row, alphabet):
                return reason
    return None


def _find_ruled_out_letter(guess: str, row: Row, alphabet: Alphabet) -> str | None:
    """Return why `guess` fails if it uses a letter that the row ruled out, or else None."""
    for letter in row.guess:
        if letter in guess and letter not in row.revealed():
            return f"{alphabet.upper(letter)} is not in the word"
    return None


def _find_unused_hint(guess: str, row: Row, alphabet: Alphabet) -> str | None:
    """Return why `guess` fails to reuse the row's greens and yellows, or None if it does."""
    for place, (letter, mark) in enumerate(row.tiles()):
        if mark == GREEN and guess[place] != letter:
            return f"letter {place + 1} must be {alphabet.upper(letter)}"
    revealed = row.revealed()
    for letter in revealed:
        needed = revealed.count(letter)
        if guess.count(letter) < needed:
            return f"the guess must contain {_copies(needed, alphabet.upper(letter))}"
    return None


def _find_contradiction(guess: str, row: Row, alphabet: Alphabet) -> str | None:
    """Return why `guess` could not be the answer after this row, or None if it could.

    The guess is known to reuse the row's greens and yellows.
    """
    if grade(row.guess, guess) == row.feedback:
        return None
    for place, (letter, mark) in enumerate(row.tiles()):
        shown = alphabet.upper(letter)
        known = row.revealed().count(letter)
        if mark == GREY and guess.count(letter) > known:
            copies = f"one {shown}" if known == 1 else _copies(known, shown)
            return f"the word has only {copies}"
        if mark != GREEN and guess[place] == letter:
            return f"{shown} cannot be letter {place + 1}"
    return f"the guess does not fit the colours of {alphabet.upper(row.guess)}"


def _copies(count: int, letter: str) -> str:
    """Return a number of copies of a letter in words: "E" or "two Es"."""
    in_words = {2: "two", 3: "three"}
    return letter if count == 1 else f"{in_words.get(count, count)} {letter}s"
