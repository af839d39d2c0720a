"""Shared results: "Wordle 1,700 3/6" and its grid, perhaps with a word beside each row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordlekit.core.errors import InputError, counted
from wordlekit.core.notation import Notation, with_squares
from wordlekit.files.logs.entry import NUMBER, Entry, Found, Problem, read_number
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS

SQUARES = "🟩🟧🟨🟦⬛⬜"
_HEADING = re.compile(
    rf"(?<![^\W_])(?:wordle[\s:*_]+#?(?P<number>{NUMBER})(?:\W|:\w+:){{1,20}}?|scoredle\s+)"
    r"(?P<score>[1-6X]/6(?:\\?\*(?!\*))?)(?!\d)",
    re.I,
)
_ROW = re.compile(rf"[\s>*_`|]*((?:[{SQUARES}][\ufe0f\ufe0e ]*)+)(.*)")
_SPOILER_TAG = re.compile(r"\[/?spoiler\]|</?spoiler>|&[gl]t;", re.I)
_SHORTCODE = re.compile(r":\w+:")
_NO_ROW_YET = re.compile(r"[\s\d,.>\u200e]*")  # Scoredle puts a count of words above its grid
_ENDS_IN_A_NAME = re.compile(r"(?<!\w)[A-Z]\w* $")  # as "Star Wordle", which is another game


class Share(NamedTuple):
    found: Found | None  # None if the heading only mentions a game
    before: str  # the text before the heading
    end: int  # the first line after the share
    after: str = ""  # the rest of the heading's line


def plain(line: str) -> str:
    """With squares for their shortcodes, and without spoiler tags."""
    return _SPOILER_TAG.sub(" ", with_squares(line) if ":" in line else line)


def share_at(lines: Sequence[str], start: int, place: str) -> Share | None:
    """The share whose heading is in line `start`, counted from 0, if that line has one."""
    heading = _HEADING.search(lines[start])
    if not heading:
        return None
    before = lines[start][: heading.start()]
    entry = Entry(place, number=read_number(heading["number"]) if heading["number"] else None)
    entry.read_score(heading["score"].replace("\\", ""))
    entry.hard = bool(entry.hard)
    wanted = entry.tries or ROUNDS
    rows, end = _grid(plain(lines[start][heading.end() :]), lines, start + 1, wanted)
    try:
        if any(len(squares) != LENGTH for squares, _ in rows):
            raise InputError("a row does not have five squares")
        if rows and len(rows) != wanted:
            grid = counted(len(rows), "row")
            raise InputError(f"its score is {heading['score']}, but its grid has {grid}")
        if rows and _ENDS_IN_A_NAME.search(before):
            raise InputError("the word before its heading may be the name of another game")
    except InputError as error:
        return Share(Problem(place, str(error)), before, end)
    entry.feedback = [Notation().read(squares, LENGTH) for squares, _ in rows]
    entry.guesses = _words_beside([rest for _, rest in rows])
    is_mentioned = not rows and before.rstrip()[-1:].isalpha()
    return Share(None if is_mentioned else entry, before, end, lines[start][heading.end() :])


def shares_in(text: str, place: str, player: str) -> list[Found]:
    """The results that one message of a chat shares. A score within a sentence is not one."""
    lines, line = text.splitlines(), 0
    found: list[Found] = []
    while line < len(lines):
        share = share_at(lines, line, place)
        line = share.end if share else line + 1
        if share is None or share.found is None:
            continue
        stands_alone = not any(map(str.isalnum, share.before + _SHORTCODE.sub("", share.after)))
        if isinstance(share.found, Problem):
            found.append(share.found._replace(player=player))
        elif share.found.number is not None and (share.found.feedback or stands_alone):
            share.found.player = player
            found.append(share.found)
    return found


def grid_rows(line: str) -> list[tuple[str, str]]:
    """Each row of squares that the line starts with, and the text after it."""
    found = _ROW.match(line)
    if not found:
        return []
    squares = re.sub(f"[^{SQUARES}]", "", found[1])
    rows = [(squares[at : at + LENGTH], "") for at in range(0, len(squares), LENGTH)]
    beside, *more = re.split(f"(?=[{SQUARES}])", found[2], maxsplit=1)
    return [*rows[:-1], (rows[-1][0], beside), *(grid_rows(more[0][:500]) if more else [])]


def grid_rows_in(text: str) -> list[tuple[str, str]]:
    """Like `grid_rows`, but other text may come before the first square."""
    return grid_rows(re.sub(f"^[^{SQUARES}]*", "", text))


def _grid(
    rest: str, lines: Sequence[str], start: int, wanted: int
) -> tuple[list[tuple[str, str]], int]:
    """The rows from the rest of the heading's line on, and the first line after them."""
    rows, end = grid_rows_in(rest), start
    for at in range(start, len(lines)):
        line = plain(lines[at])
        if more := grid_rows(line):
            # After the last row, only another whole row that follows at once is part of the grid.
            if len(rows) >= wanted and (at > end or len(more[0][0]) != LENGTH):
                break
            rows, end = rows + more, at + 1
        elif not _NO_ROW_YET.fullmatch(line) or len(rows) >= wanted:
            break
    return rows, end


def _words_beside(texts: list[str]) -> list[str]:
    """The guesses, if each row has one word beside it, or each but the last. Else it is chatter."""
    words = []
    for text in texts:
        tokens = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)|\d[\d,]* *(?:words? )?left", "", text))
        if len(tokens) != 1 or len(tokens[0]) != LENGTH or not tokens[0].isascii():
            break
        words.append(tokens[0].lower())
    if len(texts) == 1 and words and not re.search(r">!|\|\||[A-Z]{5}", texts[0]):
        return []  # beside a win in one, a word is as likely to be a cheer
    return words if len(words) >= len(texts) - 1 else []
