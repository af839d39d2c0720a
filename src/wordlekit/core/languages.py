"""The bundled languages. Each but English is a list of five-letter words in `data/languages/`."""

from typing import NamedTuple

from wordlekit.core.alphabet import Folding, fold_case
from wordlekit.core.errors import InputError, quoted


class _Names(NamedTuple):
    name: str
    native_name: str


ENGLISH = "en"
LANGUAGES = {
    ENGLISH: _Names("English", "English"),
    "es": _Names("Spanish", "español"),
    "fr": _Names("French", "français"),
    "nl": _Names("Dutch", "Nederlands"),
    "pt": _Names("Portuguese", "português"),
    "de": _Names("German", "Deutsch"),
    "it": _Names("Italian", "italiano"),
}
# The names of their word lists. No imported list can have a colon in its name.
LANGUAGE_LISTS = {code: f"bundled:{code}" for code in LANGUAGES if code != ENGLISH}


def find_language(text: str) -> str | None:
    """Return the code of the language that `text` names, or None if there is none.

    Case and accents are ignored.

    >>> find_language("ES"), find_language("spanish"), find_language("espanol"), find_language("x")
    ('es', 'es', 'es', None)
    """
    for code, names in LANGUAGES.items():
        if _normalise(text) in map(_normalise, (code, *names)):
            return code
    return None


def read_language(text: str) -> str:
    """Return the code of the language that `text` names. Raise InputError if there is none.

    >>> read_language("Français")
    'fr'
    """
    code = find_language(text)
    if code is None:
        choices = ", ".join(f"{code} ({names.name})" for code, names in LANGUAGES.items())
        raise InputError(f"{quoted(text)} is not a bundled `language`. Choose from: {choices}.")
    return code


def language_of(list_name: object) -> str:
    """Return the code of the language whose word list has this name, or else English's.

    >>> language_of("bundled:es"), language_of("es"), language_of(None)
    ('es', 'en', 'en')
    """
    for code, name in LANGUAGE_LISTS.items():
        if name == list_name:
            return code
    return ENGLISH


def _normalise(text: str) -> str:
    return Folding(accents=True).apply(fold_case(text.strip()))
