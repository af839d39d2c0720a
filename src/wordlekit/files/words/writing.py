"""A word list as a file that other programs, and our own reader, can open."""

import json

from wordlekit.core.errors import InputError
from wordlekit.core.wordlist import WordList


def export_text(words: WordList, suffix: str = "") -> str:
    """The list as a file of the kind that `suffix` names; by default one word a line."""
    weights = {words.writing.spell(word): weight for word, weight in words.weights.items()}
    if suffix.lower() == ".json":
        return json.dumps(list(weights), ensure_ascii=False) + "\n"
    if suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError("Workbooks cannot be written. Name a .csv file; spreadsheets open those.")
    if delimiter := {".csv": ",", ".tsv": "\t"}.get(suffix.lower()):
        rows = [("word", "weight"), *weights.items()]
        return "".join(f"{word}{delimiter}{weight}\n" for word, weight in rows)
    return "".join(f"{word}\n" for word in weights)
