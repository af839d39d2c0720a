"""Logs in text: shares, a game on a line, or a game in a block below its date or number.

A line that is no part of a game is a remark on the game above it, unless it looks like a failed
attempt at a game: then it is reported.
"""

import re
from collections.abc import Iterator

from wordlekit.core.errors import InputError, quoted
from wordlekit.files.contents import numbered_lines
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import Entry, Found, Problem, Reading
from wordlekit.files.logs.remarks import is_remark_word
from wordlekit.files.logs.shares import Share, plain, share_at
from wordlekit.files.logs.text_lines import (
    MARK,
    SMALLEST_BARE_NUMBER,
    Line,
    beside,
    looks_mistyped,
    read_line,
)
from wordlekit.files.logs.text_remarks import add_remarks_above, add_remarks_below

_SPEAKER = re.compile(r"\s*(?!\w*day\b)([^\W\d][^:]{0,30}):\s*", re.I)
_WORD_AND_ASIDE = re.compile(r"\W*([a-zA-Z]{5})\W* [–—-] ")


def text_entries(text: str) -> Reading:
    """Return the games in a text. A date, a number or a share begins each section of it."""
    texts = [line for _, line in numbered_lines(text)]
    found: list[Found] = []
    lines: list[Line] = []  # all but those of shares
    section: list[Line] = []
    at = 0
    while at < len(texts):
        place = f"line {at + 1}"
        share = share_at(texts, at, place)
        line = None if share else read_line(plain(texts[at]), place)
        at = share.end if share else at + 1
        if share and share.found:
            found += _games(section, share)
            section = []
        elif isinstance(line, Problem):
            found.append(line)
        elif line:
            if line.entry:
                found += _games(section, is_above_a_game=True)
                section = []
            section.append(line)
            lines.append(line)
    found += _games(section)
    add_remarks_above(lines)
    return Reading("text", found)


def _games(
    section: list[Line], share: Share | None = None, *, is_above_a_game: bool = False
) -> Iterator[Found]:
    """Yield the game that the section starts with, and the share that ends it."""
    lines = (line for line in section if not line.is_a_comment)
    heading = None
    if section and (entry := section[0].entry):
        first = next(lines)
        game = entry if first.is_chatter else _game(entry, first, lines)
        if not first.is_chatter:
            add_remarks_below(entry, section, is_above_a_game=is_above_a_game)
        heading = None if entry.has_result or isinstance(game, Problem) else entry
        if isinstance(game, Problem) or game.has_content:
            yield game
        elif game.date and not share:
            yield from _unread_result(game, section)
    yield from _strays(lines)
    if share:
        yield from _shared_game(share, heading)


def _game(entry: Entry, first: Line, below: Iterator[Line]) -> Found:
    """Return the game that starts in `first`. It takes the lines `below` that belong to it."""
    if not first.others:
        try:
            first.add_to(entry)
        except InputError as error:
            return Problem(entry.place, str(error))
        first.is_in_a_game = True
        entry.is_a_block = first.runs_on
        return entry if len(entry.guesses) > 1 else _block(entry, below)
    unread = quoted(first.others[0])
    if not any(map(str.isalnum, first.others[0])):
        reason = f"the mark {unread} beside its score is not understood"
        return Problem(entry.place, f"{reason}. Remove it, and write X for a loss")
    reason = f"{unread} is not a word of five letters or a score"
    if first.leading_words < 2 or first.scores or first.feedback:
        return Problem(entry.place, f"{reason}; put a remark in brackets")
    # The record may show that its first words are a whole game, and the rest a remark.
    entry.guesses = [word.lower() for word in first.words[: first.leading_words]]
    entry.is_a_block = True
    entry.add_flaw(Problem(entry.place, reason))
    return entry


def _block(entry: Entry, lines: Iterator[Line]) -> Found:
    """Return a game with a line for each guess. The record may show that it ended before a flaw."""
    entry.is_a_block = True
    first_word = ""
    after_chatter = False
    for line in lines:
        if _may_tell_of_a_loss(line):
            entry.unread = entry.unread or beside(line.written)
        if flaw := _flaw_in(line, first_word):
            entry.add_flaw(Problem(line.place, flaw))
        elif _is_chatter(line, first_word) or (line.words and line.scores and entry.tries):
            after_chatter = True
        elif after_chatter and not line.words and (line.scores or line.feedback):
            break  # they are those of something else
        elif line.words or line.scores or line.feedback:
            word = "".join(line.words[:1])
            is_cut_off = after_chatter and entry.guesses
            if word and (is_cut_off or not _is_written_like(first_word, word)):
                entry.add_flaw(Problem(line.place, f"{quoted(word)} may be a guess or a remark"))
            first_word = first_word or word
            after_chatter = False
            try:
                line.add_to(entry)
            except InputError as error:
                return Problem(line.place, str(error))
            line.is_in_a_game = True
    return entry


def _may_tell_of_a_loss(line: Line) -> bool:
    """Return whether a line has text that may turn six guesses into a loss."""
    said = line.text + "".join(line.remarks)
    is_a_remark = said.strip(" -=*_#\t") and not (re.search(r"\d", said) or line.scores)
    return bool(is_a_remark or (line.others and any(map(str.isalpha, line.scores))))


def _flaw_in(line: Line, first_word: str) -> str:
    """Return why a line of a block may be a guess that cannot be read, or an empty text."""
    has_more_text = line.words or any(map(str.isalpha, line.scores))  # as in "nearly lost"
    lone = line.others[0] if len(line.others) == 1 and not has_more_text else ""
    if looks_mistyped(lone) and _is_written_like(first_word, lone):
        return f"{quoted(lone)} is not a word of five letters"
    opening = _WORD_AND_ASIDE.match(line.text) if line.others else None
    if opening and _is_written_like(first_word, opening[1]) and not is_remark_word(opening[1]):
        return f"{quoted(opening[1])} may be a guess or a remark; put a remark in brackets"
    return ""


def _is_chatter(line: Line, first_word: str) -> bool:
    """Return whether a line of a block is text, and no guess."""
    if line.others or line.is_prose:
        return True
    is_one_word = len(line.words) == 1 and not (line.scores or line.feedback)
    word = line.words[0] if is_one_word else ""
    return is_remark_word(word) and not _is_written_like(first_word, word)


def _unread_result(entry: Entry, section: list[Line]) -> list[Problem]:
    """A date without a game is only a heading, unless a lone word or mark, or a score, follows."""
    first, unread = section[0], [line for line in section if line.scores]
    if not first.words and len(first.others or MARK.findall(first.text)) == 1:
        unread = [first]
    reason = "{} is not understood; give the score alone, such as 4 or X"
    if entry.number is not None and entry.number < SMALLEST_BARE_NUMBER:
        return [Problem(entry.place, reason.format(entry.number))]
    return [Problem(u.place, reason.format(quoted(u.text.strip(" -:")))) for u in unread[:1]]


def _strays(lines: Iterator[Line]) -> Iterator[Problem]:
    """Grids and words that belong to no game."""
    in_a_grid = False
    for line in lines:
        if line.feedback and not line.others:
            if not in_a_grid:
                yield Problem(line.place, "this grid has no heading, date or puzzle number")
        elif line.words[1:] and not line.others and not re.search(r"[A-Z][a-z]|[.!?]", line.text):
            yield Problem(line.place, "these words have no date or puzzle number")
        in_a_grid = bool(line.feedback)


def _shared_game(share: Share, heading: Entry | None) -> Iterator[Found]:
    """Yield the share's game, with the date or the name that its line may start with.

    Scoredle's share names no puzzle, so its heading does.
    """
    game, (written, rest) = share.found, take_date(share.before)
    if isinstance(game, Entry):
        if not game.feedback and len(Line("", _SPEAKER.sub("", rest)).words) > 1:
            return  # a sentence that ends in a colon
        if game.number is None:
            game.number = heading.number if heading else None
        written = written or (heading.date if heading else None)
        if game.number is None:
            game.date = written
        elif written:
            game.sent = written.puzzles()
        if speaker := _SPEAKER.fullmatch(rest.lstrip(" -]")):
            game.player = speaker[1]
    if game:
        yield game


def _is_written_like(first: str, word: str) -> bool:
    return not first or (word.isupper(), word.islower()) == (first.isupper(), first.islower())
