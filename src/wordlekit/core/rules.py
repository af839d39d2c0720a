"""The variants of the game, and the one definition of which guesses a mode allows."""

from collections.abc import Iterator, Sequence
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
        if self.absurd and secrets:
            raise InputError("`absurd` has no fixed answer. Drop it, or the answer.")
        if not self.absurd and len(secrets) != self.boards:
            raise InputError(
                f"Give one answer for each board: `boards` is {self.boards}, "
                f"and there {'is' if len(secrets) == 1 else 'are'} {len(secrets)}."
            )

    def variants(self) -> list[str]:
        """What sets these rules apart from the standard game in the same mode, in words."""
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
        return self.rounds == Rules(boards=self.boards, absurd=self.absurd).rounds


def broken_rule(mode: Mode, guess: str, rows: Sequence[Row], alphabet: Alphabet) -> str | None:
    """Why `mode` forbids `guess` after `rows`, or None if it is allowed.

    >>> broken_rule(Mode.HARD, "dog", [Row("cat", "g..")], Alphabet.of(["cat", "dog"]))
    'letter 1 must be C'
    """
    if mode is Mode.NORMAL:
        return None
    strict = _ruled_out_letters, _unused_hints, _contradictions
    checks = strict if mode is Mode.STRICT else [_unused_hints]
    for check in checks:
        for row in rows:
            for broken in check(guess, row, alphabet):
                return broken
    return None


def _ruled_out_letters(guess: str, row: Row, alphabet: Alphabet) -> Iterator[str]:
    for letter in row.guess:
        if letter in guess and letter not in row.revealed():
            yield f"{alphabet.upper(letter)} is not in the word"


def _unused_hints(guess: str, row: Row, alphabet: Alphabet) -> Iterator[str]:
    for place, (letter, mark) in enumerate(row.tiles()):
        if mark == GREEN and guess[place] != letter:
            yield f"letter {place + 1} must be {alphabet.upper(letter)}"
    revealed = row.revealed()
    for letter in revealed:
        needed = revealed.count(letter)
        if guess.count(letter) < needed:
            yield f"the guess must contain {_copies(needed, alphabet.upper(letter))}"


def _contradictions(guess: str, row: Row, alphabet: Alphabet) -> Iterator[str]:
    """Why a guess does not fit the row, though it reuses its greens and yellows."""
    if grade(row.guess, guess) == row.feedback:
        return
    for place, (letter, mark) in enumerate(row.tiles()):
        shown = alphabet.upper(letter)
        known = row.revealed().count(letter)
        if mark == GREY and guess.count(letter) > known:
            copies = f"one {shown}" if known == 1 else _copies(known, shown)
            yield f"the word has only {copies}"
        if mark != GREEN and guess[place] == letter:
            yield f"{shown} cannot be letter {place + 1}"
    yield f"the guess does not fit the colours of {alphabet.upper(row.guess)}"


def _copies(count: int, letter: str) -> str:
    in_words = {2: "two", 3: "three"}
    return letter if count == 1 else f"{in_words.get(count, count)} {letter}s"
