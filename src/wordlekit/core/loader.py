"""The loader: the bundled dictionary, and how word lists become a lexicon."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from wordlekit.core.errors import InputError
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.unfit import Unfit, read_unfit
from wordlekit.core.wordlist import WordList, folded_alike, joined_writing, read_list

BUNDLED = "bundled"
BUNDLED_VERSION = "english 3"  # stored with each game; raise it when the dictionary changes
BUNDLED_LENGTHS = range(4, 9)
DEFAULT_LENGTH = 5


def bundled_file(name: str) -> Path:
    """Return the path of a file in `data/`.

    That folder is inside the package in a wheel, and beside `src/` in a checkout.

    >>> bundled_file("daily.txt").exists()
    True
    """
    package = Path(__file__).parents[1]
    in_wheel = package / "data"
    return (in_wheel if in_wheel.is_dir() else package.parents[1] / "data") / name


def bundled_words(lengths: Iterable[int] = BUNDLED_LENGTHS) -> WordList:
    """Read the English dictionary's words of these lengths.

    Each length is a file, so that a game reads only its own.

    >>> "word" in bundled_words([4]).weights
    True
    """
    text = ""
    for length in lengths:
        if length not in BUNDLED_LENGTHS:
            raise InputError(
                f"The bundled dictionary has words of {BUNDLED_LENGTHS[0]} to "
                f"{BUNDLED_LENGTHS[-1]} letters. For {length} letters, give a list as `words`."
            )
        text += bundled_file(f"english-{length}.tsv").read_text(encoding="utf-8")
    return replace(read_list(BUNDLED, text), unfit=unfit_words(ENGLISH))


@cache
def language_words(code: str) -> WordList:
    """Read the words of a bundled language other than English.

    >>> "arbol" in language_words("es").weights
    True
    """
    text = bundled_file(f"languages/{code}.tsv").read_text(encoding="utf-8")
    words = read_list(LANGUAGES[code].name, text)
    # The file spells each word with its accents, but the tiles must show what was typed.
    writing = replace(words.writing, spellings={}, accented=words.writing.spellings)
    return replace(words, writing=writing, unfit=unfit_words(code), language=code)


@cache
def unfit_words(code: str) -> Unfit:
    """Read the words of a bundled language that are unfit to show.

    >>> "damn" in unfit_words("en")
    True
    """
    return read_unfit(bundled_file(f"unfit/{code}.txt").read_text(encoding="utf-8"))


def words_in_bundled_file(name: str) -> list[str]:
    """Read the words of a plain text file in `data/`, without its comments.

    >>> words_in_bundled_file("daily.txt")[0].isalpha()
    True
    """
    lines = bundled_file(name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


@cache
def familiar_words(length: int) -> frozenset[str]:
    """Return the English words of this length that most people know.

    >>> "house" in familiar_words(5)
    True
    """
    return frozenset(words_in_bundled_file(f"familiar-{length}.txt"))


@cache
def bundled_lexicon(length: int) -> Lexicon:
    """Return the English dictionary of this length as a lexicon, which is built only once.

    >>> bundled_lexicon(5) is build_lexicon()
    True
    """
    return _lexicon_from_lists(bundled_words([length]), None, length, familiar_words(length))


def build_lexicon(
    words: WordList | None = None, answers: WordList | None = None, length: int | None = None
) -> Lexicon:
    """Build a lexicon of `words`, or else of the bundled ones.

    `answers` limits the possible answers. Without a `length`, a list whose words all have one
    length decides it. Failing that, it is five.

    >>> build_lexicon(WordList("all", {"cat": 1, "dog": 1}), WordList("few", {"dog": 1})).weights
    {'dog': 1, 'cat': 0}
    """
    if length is None:
        length = _implied_length(words, answers)
    if words is not None:
        return _lexicon_from_lists(words, answers, length)
    if answers is None:
        return bundled_lexicon(length)
    if length not in BUNDLED_LENGTHS:
        return _lexicon_from_lists(answers, answers, length)
    return _lexicon_from_lists(bundled_words([length]), answers, length, familiar_words(length))


def _implied_length(words: WordList | None, answers: WordList | None) -> int:
    """Return the only length that the answers have, or else the words, or else the default."""
    for given in (answers, words):
        if given and len(given.lengths) == 1:
            return given.lengths[0]
    return DEFAULT_LENGTH


def _lexicon_from_lists(
    words: WordList, answers: WordList | None, length: int, familiar: frozenset[str] | None = None
) -> Lexicon:
    """Build a lexicon of one length, in which only `answers`, if given, have a weight."""
    if answers:
        words, answers = folded_alike([words, answers])
    guesses = words.of_length(length)
    possible = answers.of_length(length) if answers else guesses
    weights = dict(possible.weights)
    if answers:
        weights |= {word: 0 for word in guesses.weights if word not in weights}
    drawn = possible.weights.keys() - possible.undrawn
    if answers and familiar:
        familiar |= drawn
    unfit = possible.unfit
    if answers and not unfit.words:  # the user's own answers are never held back
        unfit = guesses.unfit.without(possible.weights)
    return Lexicon(
        weights,
        drawn=drawn or None,
        familiar=familiar,
        writing=joined_writing([possible, guesses]),
        unfit=unfit,
        language=words.language,
    )
