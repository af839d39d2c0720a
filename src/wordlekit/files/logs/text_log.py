"""Game logs in free text: a game a line or a block, and pasted share grids."""

import re

from wordlekit.core.errors import InputError
from wordlekit.core.notation import Notation, with_squares
from wordlekit.files.contents import numbered_lines
from wordlekit.files.dates import is_month, take_date
from wordlekit.files.logs.entry import NUMBER, Entry, Problem, is_score, read_number
from wordlekit.real.answers import LENGTH, read_real_word

_SHARE_HEADING = re.compile(rf"\bwordle\s+#?({NUMBER})\W+([1-6X]/6\*?)", re.I)
_LEADING_NUMBER = re.compile(rf"^[\W_]*(?:(?:wordle|puzzle|day)\s*)?#?({NUMBER})(?![\w/])", re.I)
_SQUARES = re.compile("(?:[🟩🟧🟨🟦⬛⬜][\ufe0f\ufe0e ]*)+")
_SPOILER_TAG = re.compile(
    r"\[/?spoiler\]|</?spoiler>", re.I
)  # >!word!< and ||word|| need no removing, as they add no letters
_TOKEN = re.compile(r"[1-7xX] ?/ ?6\*?|[^\W_]+")
_COMMENT = re.compile(r"\s*(?:#+ *[^\W\d]|//)")
_ASIDE = re.compile(  # a comment without digits or squares, or the "tries" of "3 tries"
    r"(?<=\w)\s++(?:# |//)[^🟩🟧🟨🟦⬛⬜0-9]{0,200}$|(?<=[1-6]) (?:tries|guesses)\b", re.I
)
_NUMBERED_GUESS = re.compile(r"\s*([1-6])[.):]\s+(?=[a-zA-Z]{5}\b)")
_LONGEST_MONTH = 31  # days


def text_entries(text: str) -> list[Entry | Problem]:
    found: list[Entry | Problem] = []
    current: Entry | None = None
    follows_a_gap, is_below_a_month = True, False
    for number, line in numbered_lines(text):
        place, line = f"line {number}", _SPOILER_TAG.sub(" ", with_squares(line))
        is_below_a_month = is_below_a_month or is_month(line)
        is_comment = _COMMENT.match(line) and not (
            take_date(line)[0] or _SHARE_HEADING.search(line)
        )
        if is_comment or not (_TOKEN.search(line) or _SQUARES.search(line)):
            follows_a_gap = True
            continue
        if not _COMMENT.match(line):  # one that got this far holds a date or a share
            line = _ASIDE.sub("", line)
        line = _without_its_turn(line, current)
        try:
            begun, rest = _heading(place, line)
            if begun:
                if current and not current.has_content and _SHARE_HEADING.search(line):
                    found.pop()  # a date above a share
                current = None  # a fault in this line must not spoil the game before it
                if is_below_a_month and _may_be_a_day(begun, line):
                    raise InputError("its number may be a day of the month; write the whole date")
                _read_rest(begun, rest)
                found.append(begun)
                current = None if len(begun.guesses) > 1 else begun  # it was all on this line
            elif current:
                _read_rest(current, rest)
            else:
                raise InputError("it belongs to no date or puzzle number")
        except InputError as error:
            reason = str(error)
            if current and not follows_a_gap and not _is_finished(current):
                found.pop()  # one of its guesses may be what cannot be read
                reason += f", so the game from {current.place} is left out"
            found.append(Problem(place, reason))
            current = None
        follows_a_gap = False
    return found


def _without_its_turn(line: str, game: Entry | None) -> str:
    """In a block, the 2 of "2. moist" is a turn and not a puzzle."""
    numbered = _NUMBERED_GUESS.match(line)
    if numbered and game and int(numbered[1]) == len(game.guesses) + 1:
        return line[numbered.end() :]
    return line


def _may_be_a_day(entry: Entry, line: str) -> bool:
    if entry.date or _SHARE_HEADING.search(line):
        return False
    return entry.number is not None and entry.number <= _LONGEST_MONTH


def _heading(place: str, line: str) -> tuple[Entry | None, str]:
    """The game that the line begins, if it does, and the rest of the line."""
    if share := _SHARE_HEADING.search(line):
        # What comes before it, such as a chat's date and name, is no part of the game.
        entry = Entry(place, number=read_number(share[1]), hard=False)
        entry.read_score(share[2])
        rest = line[share.end() :]
        return entry, rest if _SQUARES.search(rest) else ""
    written, rest = take_date(line)
    leading = _LEADING_NUMBER.match(rest)
    if leading and not (written and is_score(leading[1])) and not is_score(line.strip()):
        return Entry(place, written, read_number(leading[1])), rest[leading.end() :]
    return (Entry(place, written) if written else None), rest


def _read_rest(entry: Entry, text: str) -> None:
    """Add the line's colours, words and score. A line with anything else adds nothing."""
    squares = re.sub("[\ufe0f\ufe0e ]", "", "".join(_SQUARES.findall(text)))
    rows = [squares[start : start + LENGTH] for start in range(0, len(squares), LENGTH)]
    if any(len(row) != LENGTH for row in rows):
        raise InputError("a row does not have five squares")
    tokens = _TOKEN.findall(text)
    if rows:  # numbers beside a grid count the words that were left
        tokens = [token for token in tokens if not token.isdigit()]
    scores = [token for token in tokens if is_score(token)]
    guesses = [read_real_word(token) for token in tokens if token not in scores]
    if len(scores) > 1:
        raise InputError("it has two scores")
    if scores:
        entry.read_score(scores[0])
    entry.guesses += guesses
    entry.feedback += [Notation().read(row, LENGTH) for row in rows]


def _is_finished(entry: Entry) -> bool:
    """Whether it has all the rows that its score speaks of."""
    rows = max(len(entry.guesses), len(entry.feedback))
    return entry.won is not None and rows in (0, entry.score or 6)
