"""JSON as people save it: also JSON Lines, with trailing commas, or in a Markdown code block."""

import json
import re

from wordlekit.core.errors import InputError
from wordlekit.files.reading import check_size

_PREAMBLE = re.compile(r"(?:\s*+(?:#|//|```).*+)*+\s*+(?=[\[{])")  # comments, or a Markdown fence
_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")


def parse_json(text: str, *, must_parse: bool = False) -> object:
    """Return the list or object in the text, or None if there is none.

    With `must_parse`, broken JSON raises InputError.
    """
    preamble = _PREAMBLE.match(text)
    if not preamble:
        return None
    check_size(text.count("{") + text.count("[") - 1, text.count(","))
    # Blank lines stand in for the preamble, so that an error has the right line number.
    blank_lines = "\n" * preamble[0].count("\n")
    try:
        return _parse_leniently(blank_lines + text[preamble.end() :].rstrip("`\r\n "))
    except (ValueError, RecursionError) as error:
        if not must_parse:
            return None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(
            f"its JSON is broken or cut off{where}. Fix it, or save it again."
        ) from None


def _parse_leniently(text: str) -> object:
    """Parse JSON, which may have trailing commas or be a value on each line."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            return json.loads(_TRAILING_COMMA.sub("", text))
        return [json.loads(line) for line in text.splitlines() if line.strip()]  # JSON Lines
