"""Imported word lists, and what a LIST stands for: a file, an imported list or a bundled one."""

import logging
import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordlekit.core.errors import InputError, printable, quoted
from wordlekit.core.languages import LANGUAGE_LISTS, find_language, language_of, read_language
from wordlekit.core.loader import BUNDLED, bundled_words, language_words
from wordlekit.core.wordlist import WordList, read_list, write_list
from wordlekit.files.reading import ReadOptions
from wordlekit.files.words.merging import ListRecipe, Source
from wordlekit.home.atomic import write_atomically
from wordlekit.home.failures import failures_of
from wordlekit.home.home import Home

_log = logging.getLogger(__name__)
_NAME = re.compile(r"[^\W_][\w-]{0,39}")  # no dots or slashes: it cannot leave the folder


def language_list(language: str, words: Source | None = None) -> str:
    """Return the name of a language's list. Refuse other `words` given with it."""
    name = LANGUAGE_LISTS.get(read_language(language), BUNDLED)
    if words not in (None, name):
        raise InputError("`language` cannot be combined with `words`. Drop one of them.")
    return name


def open_lists(
    words: Source | None, answers: Source | None, options: ReadOptions
) -> tuple[WordList | None, WordList | None]:
    """Return the list of words and the list of answers, each None if it is not given.

    The first is also None for the bundled dictionary. The weight column belongs to whichever list
    holds the answers.
    """
    if words is None and answers is None and options.weight_column:
        raise InputError("`weight_column` needs a file. Give one with `words` or `answers`.")
    word_options = options if answers is None else replace(options, weight_column=None)
    word_list = None if words in (None, BUNDLED) else open_list(words, word_options)
    answer_list = None if answers is None else open_list(answers, options)
    return word_list, answer_list


def open_list(source: Source, options: ReadOptions) -> WordList:
    """Return the words of a bundled list, an imported list or a file.

    A list's name comes before a file of the same name; write `./name` for the file.
    """
    if source == BUNDLED:
        return bundled_words()
    if source in LANGUAGE_LISTS.values():
        return language_words(language_of(source))
    if isinstance(source, str) and _NAME.fullmatch(_normalise_name(source)):
        if _normalise_name(source) in list_names(options.home):
            return _read_imported(options.home, _normalise_name(source))
        if not os.path.lexists(source):
            way_out = "See: wordle words list"
            if bundled := LANGUAGE_LISTS.get(find_language(source) or ""):
                way_out = f"For the language, give `language='{source}'`, or the list {bundled}."
            raise InputError(f"{source}: there is no such file or imported list. {way_out}")
    from wordlekit.files.words.word_file import read_word_file  # most games need no reader

    words = read_word_file(Path(source), options)
    for notice in words.report():
        _log.warning(notice)
    return words


def list_names(home: Home) -> list[str]:
    """Return the names of the imported lists, sorted."""
    with failures_of(_folder(home)):
        try:
            files = [file for file in _folder(home).iterdir() if file.suffix == ".tsv"]
        except FileNotFoundError:
            return []
    return sorted(file.stem for file in files if _NAME.fullmatch(file.stem))


def import_list(
    name: str, sources: Sequence[Source], recipe: ListRecipe, *, overwrite: bool = False
) -> WordList:
    """Merge `sources` and keep them as `name`, which may itself be one of them."""
    name = _validate_name(name)
    home = recipe.reading.home
    extends_itself = name in [
        _normalise_name(source) for source in sources if isinstance(source, str)
    ]
    if name in list_names(home) and not (overwrite or extends_itself):
        raise InputError(
            f"There is a list {name} already. Add `replace` to overwrite it, "
            "or name it among the files to extend it."
        )
    words = recipe.apply(sources, open_list)
    with failures_of(_folder(home)):
        write_atomically(_path(home, name), write_list(words))
    return replace(words, name=name)


def remove_list(home: Home, name: str) -> None:
    """Delete an imported list. Raises InputError if there is none of that name."""
    if _validate_name(name) not in list_names(home):
        raise InputError(f"There is no imported list {quoted(name)}. See: wordle words list")
    with failures_of(_folder(home)):
        _path(home, _normalise_name(name)).unlink()


def _read_imported(home: Home, name: str) -> WordList:
    """Return the imported list of this name. Raises InputError if it is damaged."""
    with failures_of(_path(home, name)):
        content = _path(home, name).read_bytes()
    try:
        words = read_list(name, content.decode())
        if not ("".join(words.weights).isalpha() and max(words.weights.values()) > 0):
            raise ValueError
        return words
    except ValueError:
        raise InputError(
            f"The list {name} is damaged or from a newer wordlekit: "
            f"{printable(_path(home, name))}. Upgrade, or import it again with `replace`."
        ) from None


def _validate_name(name: str) -> str:
    """Return a list's name in its normal form. Raises InputError if it is not allowed."""
    normalised = _normalise_name(name)
    if normalised == BUNDLED:
        raise InputError("The name bundled is taken by the built-in dictionary. Choose another.")
    if not _NAME.fullmatch(normalised):
        raise InputError(
            f"{quoted(name)} cannot name a list. Use up to 40 letters, digits, - and _."
        )
    return normalised


def _normalise_name(name: str) -> str:
    """Return a list's name in lower case, with each accent joined to its letter.

    Names ignore case, as some file systems do.
    """
    return unicodedata.normalize("NFC", name).lower()


def _folder(home: Home) -> Path:
    return home.folder / "lists"


def _path(home: Home, name: str) -> Path:
    return _folder(home) / f"{name}.tsv"
