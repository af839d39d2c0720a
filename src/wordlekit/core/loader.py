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
    """A file of `data/`: inside the package in a wheel, beside `src/` in a checkout.

    >>> bundled_file("daily.txt").exists()
    True
    """
    package = Path(__file__).parents[1]
    in_wheel = package / "data"
    return (in_wheel if in_wheel.is_dir() else package.parents[1] / "data") / name


def bundled_words(lengths: Iterable[int] = BUNDLED_LENGTHS) -> WordList:
    """The English dictionary. Each length is a file, so that a game reads only its own.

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
    """The words of a bundled language other than English.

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
    """The words of a bundled language that are unfit to show.

    >>> "damn" in unfit_words("en")
    True
    """
    return read_unfit(bundled_file(f"unfit/{code}.txt").read_text(encoding="utf-8"))


def words_in_bundled_file(name: str) -> list[str]:
    """The words of a plain text file of `data/`, without its comments.

    >>> words_in_bundled_file("daily.txt")[0].isalpha()
    True
    """
    lines = bundled_file(name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


@cache
def familiar_words(length: int) -> frozenset[str]:
    """The English words that most people know.

    >>> "house" in familiar_words(5)
    True
    """
    return frozenset(words_in_bundled_file(f"familiar-{length}.txt"))


@cache
def bundled_lexicon(length: int) -> Lexicon:
    """The English dictionary, built once.

    >>> bundled_lexicon(5) is build_lexicon()
    True
    """
    return _lexicon(bundled_words([length]), None, length, familiar_words(length))


def build_lexicon(
    words: WordList | None = None, answers: WordList | None = None, length: int | None = None
) -> Lexicon:
    """A lexicon of `words`, or else of the bundled ones. `answers` limit the possible answers.

    >>> build_lexicon(WordList("all", {"cat": 1, "dog": 1}), WordList("few", {"dog": 1})).weights
    {'dog': 1, 'cat': 0}
    """
    if length is None:
        only = [given.lengths[0] for given in (answers, words) if given and len(given.lengths) == 1]
        length = only[0] if only else DEFAULT_LENGTH
    if words is not None:
        return _lexicon(words, answers, length)
    if answers is None:
        return bundled_lexicon(length)
    if length not in BUNDLED_LENGTHS:
        return _lexicon(answers, answers, length)
    return _lexicon(bundled_words([length]), answers, length, familiar_words(length))


def _lexicon(
    words: WordList, answers: WordList | None, length: int, familiar: frozenset[str] | None = None
) -> Lexicon:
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
