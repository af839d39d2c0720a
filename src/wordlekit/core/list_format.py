"""Our own format for word lists, in which the dictionary and imported lists are kept."""

import json
from dataclasses import asdict

from wordlekit.core.alphabet import Writing, fold_case
from wordlekit.core.folding import Folding
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.wordlist import WordList

_FORMAT_1, _FORMAT_2 = "# wordlekit list 1", "# wordlekit list 2"


def write_list(words: WordList) -> str:
    r"""The list in our own format, which `docs/stored-data.md` describes.

    >>> write_list(WordList("pets", {"cat": 2})).splitlines()
    ['# wordlekit list 1', 'cat\t2\t*']
    """
    writing, head = words.writing, [_FORMAT_1]
    if writing:
        settings = {**asdict(writing.folding), "keyboard": writing.keyboard}
        head = [_FORMAT_2, f"# {json.dumps(settings, ensure_ascii=False)}"]
    lines = (
        f"{writing.spell(word)}\t{weight}" + ("" if word in words.undrawn else "\t*")
        for word, weight in words.weights.items()
    )
    return "\n".join([*head, *lines, ""])


def read_list(name: str, text: str) -> WordList:
    r"""Read what `write_list` wrote. Raises ValueError if it is something else.

    >>> read_list("pets", "# wordlekit list 1\ncat\t2\t*").weights
    {'cat': 2}
    """
    lines = text.splitlines()
    if lines[:1] not in ([_FORMAT_1], [_FORMAT_2]):
        raise ValueError("not a list of a known format")
    rows = [line.split("\t") for line in lines if line and line[0] != "#"]
    writing = Writing()
    if lines[0] == _FORMAT_2:
        writing = _read_writing("".join(lines[1:2]), [row[0] for row in rows])
        rows = [[writing.folding.apply(fold_case(word)), *rest] for word, *rest in rows]
    weights = {row[0]: int(row[1]) for row in rows if len(row) > 1}
    if len(weights) < len(rows):
        raise ValueError("a word is given twice, or without a weight")
    undrawn = frozenset(row[0] for row in rows if len(row) == 2)
    return WordList(name, weights, undrawn, writing=writing)


def _read_writing(line: str, spelt: list[str]) -> Writing:
    try:
        settings = json.loads(line.removeprefix("#"))
        folding = Folding(
            bool(settings["accents"]), str(settings["kept"]), bool(settings["finals"])
        )
        keyboard = settings["keyboard"] and Keyboard(settings["keyboard"])
    except (KeyError, TypeError):
        raise ValueError("not the settings of a list") from None
    spellings = {word: form for form in spelt if (word := folding.apply(fold_case(form))) != form}
    return Writing(folding, keyboard, spellings)
