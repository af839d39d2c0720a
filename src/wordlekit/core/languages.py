"""The bundled languages. Each but English is a list of five-letter words in `data/languages/`."""

from typing import NamedTuple

from wordlekit.core.alphabet import Folding, fold_case
from wordlekit.core.errors import InputError, quoted


class _Names(NamedTuple):
    name: str
    own_name: str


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
    """The code of the language that `text` names, whatever its case and accents.

    >>> find_language("ES"), find_language("spanish"), find_language("espanol"), find_language("x")
    ('es', 'es', 'es', None)
    """
    for code, names in LANGUAGES.items():
        if _plain(text) in map(_plain, (code, *names)):
            return code
    return None


def read_language(text: str) -> str:
    """Like `find_language`, but it refuses an unknown language.

    >>> read_language("Français")
    'fr'
    """
    code = find_language(text)
    if code is None:
        choices = ", ".join(f"{code} ({names.name})" for code, names in LANGUAGES.items())
        raise InputError(f"{quoted(text)} is not a bundled `language`. Choose from: {choices}.")
    return code


def language_of(list_name: object) -> str:
    """The language whose word list has this name. For any other list it is English.

    >>> language_of("bundled:es"), language_of("es"), language_of(None)
    ('es', 'en', 'en')
    """
    return next((code for code, name in LANGUAGE_LISTS.items() if name == list_name), ENGLISH)


def _plain(text: str) -> str:
    return Folding(accents=True).apply(fold_case(text.strip()))
