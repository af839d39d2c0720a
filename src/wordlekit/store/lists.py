"""Imported word lists, and what a LIST stands for: a file, an imported list, or `bundled`."""

import logging
import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from wordlekit.core.errors import InputError, WordleError, counted, errors_about, printable, quoted
from wordlekit.core.folding import Folding
from wordlekit.core.keyboards import Keyboard, keyboard_for
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.list_format import read_list, write_list
from wordlekit.core.loader import BUNDLED, build_lexicon, bundled_words
from wordlekit.core.wordlist import WordList
from wordlekit.files.atomic import write_atomically
from wordlekit.files.folders import data_folder
from wordlekit.files.reading import ReadOptions, check_size
from wordlekit.files.words.merging import merge, with_common_answers
from wordlekit.files.words.word_file import read_word_file
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.weights import real_puzzle
from wordlekit.store.past import known_answers

_log = logging.getLogger(__name__)
_NAME = re.compile(r"[^\W_][\w-]{0,39}")  # no dots or slashes: it cannot leave the folder

Source = str | os.PathLike[str]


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
) -> Lexicon:
    """The bundled dictionary, or the lexicon that these lists make, or that of a real puzzle."""
    if puzzle is not None:
        if words not in (None, BUNDLED) or answers is not None or length not in (None, LENGTH):
            raise InputError("`puzzle` goes with the bundled five-letter words. Drop the others.")
        return real_puzzle(read_puzzle(puzzle), known_answers()).lexicon
    column, sheet, weight_column = (
        None if name is None else str(name) for name in (column, sheet, weight_column)
    )
    options = ReadOptions(column, sheet, encoding, weight_column)
    return build_lexicon(*open_lists(words, answers, options), length)


def open_lists(
    words: Source | None, answers: Source | None, options: ReadOptions
) -> tuple[WordList | None, WordList | None]:
    """The weight column belongs to whichever list holds the answers."""
    if answers is None:
        if words is None and options.weight_column:
            raise InputError("`weight_column` needs a file. Give one with `words` or `answers`.")
        return (None if words in (None, BUNDLED) else open_list(words, options)), None
    guesses, _ = open_lists(words, None, replace(options, weight_column=None))
    return guesses, open_list(answers, options)


def open_list(source: Source, options: ReadOptions | None = None) -> WordList:
    """A name comes before a file of the same name; write `./name` for the file."""
    if source == BUNDLED:
        return bundled_words()
    if isinstance(source, str) and _folded(source) in list_names():
        return _read_imported(_folded(source))
    if isinstance(source, str) and _NAME.fullmatch(source) and not os.path.lexists(source):
        raise InputError(
            f"{source}: there is no such file or imported list. See: wordle words list"
        )
    words = read_word_file(Path(source), options)
    for notice in words.report():
        _log.warning(notice)
    return words


def list_names() -> list[str]:
    try:
        return sorted(file.stem for file in _folder().glob("*.tsv") if _NAME.fullmatch(file.stem))
    except OSError:
        return []


@dataclass(frozen=True)
class ListRecipe:
    """How files become an imported list."""

    reading: ReadOptions = field(default_factory=ReadOptions)
    lengths: Sequence[int] = ()
    folding: Folding = field(default_factory=Folding)
    keyboard: Keyboard | None = None
    frequencies: Source | None = None  # makes its commonest words the answers


def import_list(
    name: str, sources: Sequence[Source], recipe: ListRecipe, *, overwrite: bool = False
) -> WordList:
    """Merge `sources` and keep them as `name`, which may itself be one of them."""
    name = _checked(name)
    extends_itself = name in [_folded(source) for source in sources if isinstance(source, str)]
    if name in list_names() and not (overwrite or extends_itself):
        raise InputError(
            f"There is a list {name} already. Add `replace` to overwrite it, "
            "or name it among the files to extend it."
        )
    reading = replace(recipe.reading, weight_column=None) if recipe.frequencies else recipe.reading
    lists = [open_list(source, reading) for source in sources]
    merged = _with_writing(merge(", ".join(words.name for words in lists), lists), recipe)
    kept = merged.of_length(*recipe.lengths) if recipe.lengths else merged
    if recipe.frequencies:
        kept = with_common_answers(kept, open_list(recipe.frequencies, recipe.reading))
    if not any(kept.weights.values()):
        raise InputError("No word of that length weighs more than 0. Drop `weight_column`.")
    with errors_about(name):
        check_size(len(kept.weights))
    repeats = sum(len(words.with_repeats) for words in lists) - len(merged.weights)
    other_lengths = len(merged.weights) - len(kept.weights)
    for count, why in ((repeats, "given twice"), (other_lengths, "of another length")):
        if count:
            _log.info(f"Skipped {counted(count, 'entry', 'entries')} {why}.")
    try:
        write_atomically(_path(name), write_list(kept))
    except OSError as error:
        raise WordleError(
            f"Cannot write to {printable(_folder())} ({error.strerror}). "
            "Make room there, or set WORDLE_HOME to another folder."
        ) from None
    return replace(kept, name=name)


def _with_writing(words: WordList, recipe: ListRecipe) -> WordList:
    keyboard = recipe.keyboard or words.writing.keyboard
    if recipe.folding.accents and not keyboard:  # afterwards, the letters will not show it
        keyboard = keyboard_for("".join(words.weights))
    folded = words.folded(recipe.folding.joined(words.writing.folding))
    return replace(folded, writing=replace(folded.writing, keyboard=keyboard))


def remove_list(name: str) -> None:
    if _checked(name) not in list_names():
        raise InputError(f"There is no imported list {quoted(name)}. See: wordle words list")
    _path(_folded(name)).unlink()


def _read_imported(name: str) -> WordList:
    try:
        words = read_list(name, _path(name).read_text(encoding="utf-8"))
        if not ("".join(words.weights).isalpha() and max(words.weights.values()) > 0):
            raise ValueError
        return words
    except (OSError, ValueError):
        raise InputError(
            f"The list {name} is damaged or from a newer wordlekit: {printable(_path(name))}. "
            "Upgrade, or import it again with `replace`."
        ) from None


def _checked(name: str) -> str:
    folded = _folded(name)
    if folded == BUNDLED:
        raise InputError("The name bundled is taken by the built-in dictionary. Choose another.")
    if not _NAME.fullmatch(folded):
        raise InputError(
            f"{quoted(name)} cannot name a list. Use up to 40 letters, digits, - and _."
        )
    return folded


def _folded(name: str) -> str:
    """Names ignore case, as some file systems do."""
    return unicodedata.normalize("NFC", name).lower()


def _folder() -> Path:
    return data_folder() / "lists"


def _path(name: str) -> Path:
    return _folder() / f"{name}.tsv"
