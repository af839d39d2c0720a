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
    looks_mistyped,
    read_line,
    unread_remark_reason,
)
from wordlekit.files.logs.text_remarks import add_remarks_above, add_remarks_below

_SPEAKER = re.compile(r"\s*(?!\w*day\b)([^\W\d][^:]{0,30}):\s*", re.I)
_SIGN_OF_PROSE = re.compile(r"[A-Z][a-z]|[.!?]")
_WORD_AND_ASIDE = re.compile(r"\W*([a-zA-Z]{5})\W* [–—-] ")


def text_entries(text: str) -> Reading:
    """Return the games in a text. A date, a number or a share begins each section of it."""
    texts = [line for _, line in numbered_lines(text)]
    found: list[Found] = []
    lines: list[Line] = []  # all but those of shares
    section: list[Line] = []
    index = 0
    while index < len(texts):
        place = f"line {index + 1}"
        if share := share_at(texts, index, place):
            index = share.end
            if share.found:
                found += _read_section(section, share)
                section = []
            continue
        line = read_line(plain(texts[index]), place)
        index += 1
        if isinstance(line, Problem):
            found.append(line)
            continue
        if line.entry:  # it starts with a date or a number
            found += _read_section(section, is_above_a_game=True)
            section = []
        section.append(line)
        lines.append(line)
    found += _read_section(section)
    add_remarks_above(lines)
    return Reading("text", found)


def _read_section(
    section: list[Line], share: Share | None = None, *, is_above_a_game: bool = False
) -> Iterator[Found]:
    """Yield the game that a section starts with, any problems, and the `share` that ends it."""
    # The game takes its lines from this iterator, and those that it leaves are strays.
    remaining = (line for line in section if not line.is_a_comment)
    entry = section[0].entry if section else None
    heading = None  # a date or a number without a result, which may be the share's
    if entry:
        first = next(remaining)
        game: Found = entry
        if not first.is_chatter:
            game = _read_game(entry, first, remaining)
            add_remarks_below(entry, section, is_above_a_game=is_above_a_game)
        if isinstance(game, Entry) and not game.has_result:
            heading = game
        if isinstance(game, Problem) or game.has_content:
            yield game
        elif game.date and not share and (problem := _unreadable_result(game, section)):
            yield problem
    yield from _report_strays(remaining)
    if share and (shared := _game_of_share(share, heading)):
        yield shared


def _read_game(entry: Entry, first: Line, below: Iterator[Line]) -> Found:
    """Return the game that starts in `first`. It takes the lines `below` that belong to it."""
    if first.others:
        return _read_unclear_line(entry, first)
    try:
        first.add_to(entry)
    except InputError as error:
        return Problem(entry.place, str(error))
    first.is_in_a_game = True
    entry.is_a_block = first.runs_on
    if len(entry.guesses) > 1:  # the whole game is on this line
        return entry
    return _read_block(entry, below)


def _read_unclear_line(entry: Entry, line: Line) -> Found:
    """Return a problem for a game's line with an unknown token, or the game with a flaw."""
    token = line.others[0]
    if not any(map(str.isalnum, token)):
        reason = f"the mark {quoted(token)} beside its score is not understood"
        return Problem(entry.place, f"{reason}. Remove it, and write X for a loss")
    reason = f"{quoted(token)} is not a word of five letters or a score"
    if line.leading_words < 2 or line.scores or line.feedback:
        return Problem(entry.place, f"{reason}; put a remark in brackets")
    # The record may show that its first words are a whole game, and the rest a remark.
    entry.guesses = [word.lower() for word in line.words[: line.leading_words]]
    entry.is_a_block = True
    entry.add_flaw(Problem(entry.place, reason))
    return entry


def _read_block(entry: Entry, lines: Iterator[Line]) -> Found:
    """Return a game that has a line for each guess.

    A doubtful line is only noted as a flaw, since the record may show that the game was over.
    """
    entry.is_a_block = True
    first_word = ""  # later guesses should be written in the same case
    after_chatter = False
    for line in lines:
        if not entry.unread and _may_tell_of_a_loss(line):
            entry.unread = unread_remark_reason(line.written)
        if flaw := _flaw_in(line, first_word):
            entry.add_flaw(Problem(line.place, flaw))
            continue
        has_a_second_score = line.words and line.scores and entry.tries
        if _is_chatter_in_block(line, first_word) or has_a_second_score:
            after_chatter = True
            continue
        if not (line.words or line.scores or line.feedback):
            continue
        if after_chatter and not line.words:
            break  # its score or its colours belong to something else

        word = line.words[0] if line.words else ""
        is_cut_off = after_chatter and entry.guesses
        if word and (is_cut_off or not _has_same_case(first_word, word)):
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
    if line.scores:
        return bool(line.others) and _has_a_word_for_a_loss(line)
    text = line.text + "".join(line.remarks)
    return bool(text.strip(" -=*_#\t")) and not re.search(r"\d", text)


def _has_a_word_for_a_loss(line: Line) -> bool:
    """Return whether one of a line's scores is in letters, as in "nearly lost"."""
    return any(map(str.isalpha, line.scores))


def _flaw_in(line: Line, first_word: str) -> str:
    """Return why a line of a block may be a guess that cannot be read, or an empty text."""
    if not line.others:
        return ""
    token = line.others[0]
    stands_alone = len(line.others) == 1 and not line.words and not _has_a_word_for_a_loss(line)
    if stands_alone and looks_mistyped(token) and _has_same_case(first_word, token):
        return f"{quoted(token)} is not a word of five letters"
    if match := _WORD_AND_ASIDE.match(line.text):
        word = match[1]
        if _has_same_case(first_word, word) and not is_remark_word(word):
            return f"{quoted(word)} may be a guess or a remark; put a remark in brackets"
    return ""


def _is_chatter_in_block(line: Line, first_word: str) -> bool:
    """Return whether a line of a block is text, and no guess."""
    if line.others or line.is_prose:
        return True
    if len(line.words) != 1 or line.scores or line.feedback:
        return False
    word = line.words[0]
    return is_remark_word(word) and not _has_same_case(first_word, word)


def _has_same_case(first_word: str, word: str) -> bool:
    """Return whether a word is in the case of the block's first word, or there is none yet."""
    if not first_word:
        return True
    return word.isupper() == first_word.isupper() and word.islower() == first_word.islower()


def _unreadable_result(entry: Entry, section: list[Line]) -> Problem | None:
    """Return a problem if a date without a game is followed by what may be meant as a result.

    That is a small number, a lone word or mark, or a score. Otherwise the date is only a heading.
    """
    reason = "is not understood; give the score alone, such as 4 or X"
    if entry.number is not None and entry.number < SMALLEST_BARE_NUMBER:
        return Problem(entry.place, f"{entry.number} {reason}")
    first = section[0]
    has_a_lone_token = not first.words and len(first.others or MARK.findall(first.text)) == 1
    suspects = [first] if has_a_lone_token else [line for line in section if line.scores]
    if not suspects:
        return None
    line = suspects[0]
    return Problem(line.place, f"{quoted(line.text.strip(' -:'))} {reason}")


def _report_strays(lines: Iterator[Line]) -> Iterator[Problem]:
    """Yield a problem for each grid, and each line of guesses, that belongs to no game."""
    in_a_grid = False
    for line in lines:
        if line.feedback and not line.others:
            if not in_a_grid:
                yield Problem(line.place, "this grid has no heading, date or puzzle number")
        elif len(line.words) > 1 and not line.others and not _SIGN_OF_PROSE.search(line.text):
            yield Problem(line.place, "these words have no date or puzzle number")
        in_a_grid = bool(line.feedback)


def _game_of_share(share: Share, heading: Entry | None) -> Found | None:
    """Return the share's game, with the date or the name that its line may start with.

    The `heading` above it supplies what it lacks: Scoredle's share names no puzzle.
    The result is None for a score that is only mentioned in a sentence.
    """
    game = share.found
    written, rest = take_date(share.before)
    if not isinstance(game, Entry):
        return game
    if not game.feedback and len(Line("", _SPEAKER.sub("", rest)).words) > 1:
        return None  # a sentence that ends in a colon
    if heading:
        written = written or heading.date
        if game.number is None:
            game.number = heading.number
    if game.number is None:
        game.date = written
    elif written:
        game.sent = written.puzzles()
    if speaker := _SPEAKER.fullmatch(rest.lstrip(" -]")):
        game.player = speaker[1]
    return game
