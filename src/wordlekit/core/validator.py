"""Turn what a player typed into a legal guess, or say why it is not one."""

from wordlekit.core.errors import (
    IllegalGuessError,
    MalformedGuessError,
    WrongLengthError,
    counted,
    quoted,
)
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.rules import broken_rule

BLANK = "_"  # a place that the player has left open
_NEAR_SPELLINGS = 3


def validate_guess(text: str, lexicon: Lexicon, game: Game | None = None) -> str:
    """Return the word that `text` spells, if it may be played next in `game`.

    Raise MalformedGuessError if it is not a word of the right shape, and IllegalGuessError if the
    word list or the mode forbids it.

    >>> validate_guess(" CAT ", Lexicon(["cat", "dog"]))
    'cat'
    """
    if BLANK in text:
        raise MalformedGuessError(f"Fill in every blank first: {quoted(text.strip())}.")
    word = read_word(text, lexicon)
    alphabet = lexicon.alphabet
    if word not in lexicon:
        near = [alphabet.upper(other) for other in near_spellings(word, lexicon)]
        offer = f" Did you mean {' or '.join(near)}?" if near else ""
        raise IllegalGuessError(f"{alphabet.upper(word)} is not in the word list.{offer}")
    if game:
        reason = broken_rule(game.rules.mode, word, game.rows, alphabet)
        if reason:
            raise IllegalGuessError(f"{game.rules.mode.title()} mode: {reason}.")
    return word


def read_word(text: str, lexicon: Lexicon) -> str:
    """Return `text` as a lower-case word of the lexicon's length, or raise MalformedGuessError.

    The word need not be in the list.

    >>> read_word("XYZ", Lexicon(["cat", "dog"]))
    'xyz'
    """
    word = lexicon.alphabet.lower(text.strip())
    if word and not word.isalpha():
        raise MalformedGuessError(f"Use letters only: {quoted(text.strip())} has something else.")
    if len(word) != lexicon.length:
        fault = "short" if len(word) < lexicon.length else "long"
        raise WrongLengthError(
            f"Too {fault}: {quoted(word)} has {counted(len(word), 'letter')}, "
            f"and {lexicon.length} are needed."
        )
    return word


def near_spellings(word: str, lexicon: Lexicon) -> list[str]:
    """Return the few likeliest words that differ by one letter, or by a swap of two neighbours.

    >>> near_spellings("cta", Lexicon(["cat", "dog"]))
    ['cat']
    """
    near = set()
    for i in range(len(word)):
        for letter in lexicon.alphabet.letters:
            near.add(word[:i] + letter + word[i + 1 :])
    for i in range(len(word) - 1):
        near.add(word[:i] + word[i + 1] + word[i] + word[i + 2 :])
    known = [other for other in near if other in lexicon and other not in lexicon.unfit]
    return sorted(known, key=lexicon.index.__getitem__)[:_NEAR_SPELLINGS]
