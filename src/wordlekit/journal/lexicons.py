"""Load the lexicon that a caller names. That of a real puzzle depends on the user's answers."""

import os
from datetime import date

from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED, build_lexicon
from wordlekit.files.lists import language_list, open_lists
from wordlekit.files.reading import ReadOptions
from wordlekit.files.words.merging import Source
from wordlekit.journal.journal import Journal
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.weights import real_puzzle


def load_lexicon(
    words: Source | None = None,
    answers: Source | None = None,
    *,
    length: int | None = None,
    column: str | int | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    weight_column: str | int | None = None,
    puzzle: int | str | date | None = None,
    language: str | None = None,
) -> Lexicon:
    """Return a bundled dictionary, the lexicon that these lists make, or that of a real puzzle."""
    for argument, source in [("words", words), ("answers", answers)]:
        if not isinstance(source, str | os.PathLike | None):
            raise InputError(
                f"`{argument}` takes a file or the name of an imported list. "
                "For words that you hold in Python, call Lexicon(words)."
            )
    if language is not None:
        words = language_list(language, words)
    if puzzle is not None:
        if words not in (None, BUNDLED) or answers is not None or length not in (None, LENGTH):
            raise InputError("`puzzle` goes with the English five-letter words. Drop the others.")
        return real_puzzle(read_puzzle(puzzle), Journal().answers()).lexicon
    options = ReadOptions(_as_text(column), _as_text(sheet), encoding, _as_text(weight_column))
    return build_lexicon(*open_lists(words, answers, options), length)


def _as_text(name_or_number: str | int | None) -> str | None:
    return None if name_or_number is None else str(name_or_number)
