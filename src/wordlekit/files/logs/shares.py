"""Shared results: "Wordle 1,700 3/6" and its grid, perhaps with a word beside each row."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.core.notation import Notation, with_squares
from wordlekit.files.logs.entry import NUMBER, Entry, Found, Problem, read_number
from wordlekit.files.logs.links import unknown_site, without_links
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS

SQUARES = "🟩🟧🟨🟦⬛⬜"
_SQUARE = re.compile(f"[{SQUARES}]")
_HEADING = re.compile(
    rf"(?<![^\W_])(?:wordle[\s:*_]+#?(?P<number>{NUMBER})(?P<gap>(?:\W|:\w+:){{1,20}}?)|scoredle\s+)"
    r"(?P<score>[\dX?]/6(?:\\?\*(?!\*))?)(?!\d)",
    re.I,
)
_BARE_SHARE = re.compile(
    rf"\n?Wordle (\d,\d{{3}}|\d{{1,4}}) ([1-6X])/6(\*?)\n((?:\n[{SQUARES}]{{5}})+)\n*", re.ASCII
)
_ROW = re.compile(rf"[\s>*_`|]*((?:[{SQUARES}][\ufe0f\ufe0e ]*)+)(.*)")
_SPOILER_TAG = re.compile(r"\[/?spoiler\]|</?spoiler>|&[gl]t;", re.I)
_ARCHIVE = re.compile(r"\bArchive\W+(?:\w+\.? \d\d?,?|\d\d?\.? \w+) \d{4}\W*$")
# Punctuation, emphasis and the apps' own additions say nothing about a game.
_HARMLESS = re.compile(
    r"<This message was edited>|\(edited\)|:tada:"
    r"|[\s.,:;!*_`|\\\"'“”•🎉\u200e\u200f\ufe0f–—-]"
)
# What marks a share as somebody else's: a reaction by SMS, or the sender of a pasted message.
_QUOTING = re.compile(r"\S [“„«\"]$|^\[\d.*\] .+: $")
_NO_ROW_YET = re.compile(r"[\s\d,.>\u200e]*")  # Scoredle puts a count of words above its grid
_ENDS_IN_A_NAME = re.compile(r"(?<!\w)[A-Z]\w*[ \xa0]$")  # as "Star Wordle", which is another game


class Share(NamedTuple):
    """A shared result within some lines, and the text around its heading."""

    found: Found | None  # None if the heading is within a sentence, and has no grid
    before: str  # the text before the heading
    end: int  # the first line after the share
    after: str = ""  # the rest of the heading's line


def plain(line: str) -> str:
    """Return a line with squares in place of their shortcodes, and without spoiler tags."""
    return _SPOILER_TAG.sub(" ", with_squares(line) if ":" in line else line)


def share_at(lines: Sequence[str], start: int, place: str) -> Share | None:
    """Return the share whose heading is in line `start`, counted from 0, if that line has one."""
    heading = _HEADING.search(lines[start])
    if not heading:
        return None
    before, is_archived = _ARCHIVE.subn("", lines[start][: heading.start()])
    after = without_links(lines[start][heading.end() :])
    above = "".join(lines[max(start - 2, 0) : start])
    entry = Entry(place, number=read_number(heading["number"]) if heading["number"] else None)
    entry.from_archive = bool(is_archived or _ARCHIVE.search(above))
    score = heading["score"].replace("\\", "")
    wanted = int(score[0]) if score[0] in "12345" else ROUNDS
    rows, end = _read_grid(plain(after), lines, start + 1, wanted)
    if not rows and before.rstrip()[-1:].isalpha():
        return Share(None, before, end, after)
    try:
        entry.link = unknown_site(_with_next_line(lines, start, end))
        entry.read_score(score)
        if any(len(squares) != LENGTH for squares, _ in rows):
            raise InputError("a row does not have five squares")
        if rows and len(rows) != wanted:
            raise InputError(f"its score is {score}, but its grid has {counted(len(rows), 'row')}")
        if rows and _ENDS_IN_A_NAME.search(before):
            raise InputError("the word before its heading may be the name of another game")
        if rows:  # they confirm the score, so only what touches it can be more than chatter
            _refuse_marks(re.split(rf"[\s.,!{SQUARES}]", plain(after))[0])
        else:
            _refuse_marks(heading["gap"] or "", plain(after))
    except InputError as error:
        return Share(Problem(place, str(error)), before, end, after)
    entry.hard = bool(entry.hard)
    entry.feedback = [_colours(squares) for squares, _ in rows]
    entry.guesses = _words_beside([rest for _, rest in rows])
    return Share(entry, before, end, after)


def shares_in(text: str, place: str) -> list[Found]:
    """Return an entry or a problem for each result in one message of a chat.

    Without a grid, a result must stand alone.
    """
    if bare := _bare_share(text, place):
        return [bare]
    lines = text.splitlines()
    found: list[Found] = []
    index = 0
    while index < len(lines):
        share = share_at(lines, index, place)
        index = share.end if share else index + 1
        if share and not _QUOTING.search(share.before):
            found.append(_result_in_chat(share, place))
    return found


def _result_in_chat(share: Share, place: str) -> Found:
    """Return a share's entry, or a problem if it lacks a number or other text casts doubt on it."""
    result = share.found
    if isinstance(result, Problem):
        return result
    if result is None or (not result.feedback and _HARMLESS.sub("", share.before)):
        return Problem(place, _unread_mark_reason(share.before))
    if result.number is None:
        return Problem(place, "its result has no puzzle number")
    return result


def _bare_share(text: str, place: str) -> Entry | None:
    """Return the entry of a message that is just what the game's button copies, as most are."""
    match = _BARE_SHARE.fullmatch(text)
    if not match:
        return None
    number, score, star, grid = match.groups()
    feedback = list(map(_colours, grid.split()))
    tries = None if score == "X" else int(score)
    if len(feedback) != (tries or ROUNDS):
        return None
    entry = Entry(place, None, int(number.replace(",", "")), feedback=feedback, hard=bool(star))
    entry.tries = tries
    entry.won = tries is not None
    entry.may_stop_early = tries is None
    return entry


def _with_next_line(lines: Sequence[str], start: int, end: int) -> str:
    """Return a share's text with the line below it, where a site puts its link."""
    below = "".join(lines[end : end + 1]).strip() or "".join(lines[end + 1 : end + 2])
    is_another_result = below and "/6" in without_links(below)
    return " ".join([*lines[start:end], "" if is_another_result else below])


def _refuse_marks(*beside: str) -> None:
    """Raise InputError if any of the texts beside a score is more than punctuation."""
    for text in beside:
        if _HARMLESS.sub("", text):
            raise InputError(_unread_mark_reason(text))


def _unread_mark_reason(mark: str) -> str:
    return f"{quoted(mark.strip())} beside its score is not understood"


@cache
def _colours(squares: str) -> str:
    return Notation().read(squares, LENGTH)


def grid_rows(line: str) -> list[tuple[str, str]]:
    """Return each row of squares that the line starts with, and the text after it."""
    match = _ROW.match(line)
    if not match:
        return []
    if len(line) == len(match[1]) == LENGTH and not line.strip(SQUARES):
        return [(line, "")]  # nearly every row, and a long chat has millions
    squares = "".join(_SQUARE.findall(match[1]))
    rows = [(squares[start : start + LENGTH], "") for start in range(0, len(squares), LENGTH)]
    beside, *more = re.split(f"(?=[{SQUARES}])", match[2], maxsplit=1)
    last_row, _ = rows[-1]
    rows[-1] = (last_row, beside)
    if more:
        rows += grid_rows(more[0][:500])
    return rows


def grid_rows_in(text: str) -> list[tuple[str, str]]:
    """Return the rows of squares as `grid_rows` does, but skip any text before the first."""
    first = _SQUARE.search(text)
    return grid_rows(text[first.start() :]) if first else []


def _read_grid(
    rest: str, lines: Sequence[str], start: int, wanted: int
) -> tuple[list[tuple[str, str]], int]:
    """Return the rows from the rest of the heading's line on, and the first line after them."""
    rows = grid_rows_in(rest)
    end = start
    for index in range(start, len(lines)):
        line = plain(lines[index])
        if more := grid_rows(line):
            # After the last row, only another whole row that follows at once is part of the grid.
            if len(rows) >= wanted and (index > end or len(more[0][0]) != LENGTH):
                break
            rows += more
            end = index + 1
        elif not _NO_ROW_YET.fullmatch(without_links(line)) or len(rows) >= wanted:
            break
    return rows, end


def _words_beside(texts: list[str]) -> list[str]:
    """Return the guesses that are written beside a grid's rows, or none if the text is chatter.

    Each row, or each but the last, must have one word beside it.
    """
    if not any(texts):
        return []
    words: list[str] = []
    for text in texts:
        tokens = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)|\d[\d,]* *(?:words? )?left", "", text))
        if len(tokens) != 1 or len(tokens[0]) != LENGTH or not tokens[0].isascii():
            break
        words.append(tokens[0].lower())
    if len(texts) == 1 and words and not re.search(r">!|\|\||[A-Z]{5}", texts[0]):
        return []  # beside a win in one, a word is as likely to be a cheer
    return words if len(words) >= len(texts) - 1 else []
