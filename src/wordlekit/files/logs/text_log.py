"""Logs in text: shares, a game on a line, or a game in a block below its date or number.

A line is part of a game only if all of it is understood. Any other line is chatter, unless it looks
like a failed attempt at a game: then it is reported.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.contents import numbered_lines
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import NUMBER, Entry, Found, Problem, Reading, is_score, read_number
from wordlekit.files.logs.shares import SQUARES, Share, grid_rows_in, plain, share_at
from wordlekit.real.answers import LENGTH, is_real_word

_LEADING_NUMBER = re.compile(
    rf"[\W_]*?(?P<label>(?:wordle|puzzle|day)\s*#?|#)?(?P<number>{NUMBER})(?![\w/]|[.:]\d)", re.I
)
_COMMENT = re.compile(r"\s*(?:#+ *[^\W\d]|//|--+ *[^\W\d])")
_REMARK = re.compile(  # it can hold no score or grid
    rf"(?<=\S)\s++(?:# |//)[^{SQUARES}0-9]{{0,200}}$"
    rf"|\((?![a-z]{{5}}\)|x\b|\d)[^(){SQUARES}]{{0,200}}\)\s*$",
    re.I,
)
_LABEL = re.compile(r"(?<=[1-6]) (?:tries|guesses)\b|\bscore:", re.I)
_TOKEN = re.compile(
    r"[1-7xX] ?/ ?6\*?|(?<![\w*])[1-7]\*(?!\*)"
    r"|(?<!\w)[gyb.-]{5}(?![\w.-])|[^\W_]+(?:['’:](?=\D|$))?",
    re.I,
)
# A sad face, or a sign such as + or ❌: anything but letters, digits, squares and punctuation.
_MARK = re.compile(
    rf"[^\w\s{SQUARES}\ufe0f,;:.!|/#*()\[\]=`'\"’•→–—-]+|(?<=\d)-(?!\S)|(?<!\S)-(?=\d)"
    r"|[:;=]['’]?-?[(/\[](?!\w)"
)
_TURN = re.compile(r"^\s*[1-6][.):]\s+(?=\W*[a-zA-Z]{4,6}\W*$)")  # the 2 of "2. moist"
_SPEAKER = re.compile(r"\s*(?!\w*day\b)([^\W\d][^:]{0,30}):\s*", re.I)
_NUMBER_AND_SCORE = re.compile(r"\W*\d+[\s,;:.-]+[\dXx](/6)?\W*")
_SMALLEST_BARE_NUMBER = 32  # a smaller one may be a day of the month, or a row of totals
_NEAR_LENGTHS = LENGTH - 1, LENGTH + 1


@dataclass
class _Line:
    """What a line holds. Its date and number, if it starts with any, are in `entry`."""

    place: str
    text: str
    entry: Entry | None = None
    remark: str = ""  # in brackets at its end; it is not in `text`
    words: list[str] = field(default_factory=list)  # as they were written
    feedback: list[str] = field(default_factory=list)
    scores: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    leading_words: int = 0  # that come before any of the others

    def __post_init__(self) -> None:
        rows = [squares for squares, _ in grid_rows_in(self.text)]
        self.feedback += [Notation().read(row, LENGTH) for row in rows if len(row) == LENGTH]
        self.others += [row for row in rows if len(row) != LENGTH]
        for token in _TOKEN.findall(self.text):
            if rows and token.isdigit():
                continue  # beside a grid, numbers count the words that were left
            if len(token) == LENGTH and not token.lower().strip("gyb.-"):
                if token.strip(".-") or self.words:
                    self.feedback.append(Notation().read(token, LENGTH))
            elif is_real_word(token.lower()):
                self.words.append(token)
                if not self.others:
                    self.leading_words += 1
            elif is_score(token):
                self.scores.append(token)
            else:
                self.others.append(token)
        if self.scores and not self.feedback:
            self.others += _MARK.findall(self.text)

    @property
    def is_chatter(self) -> bool:
        """For a line with a date or a number: whether the rest is no attempt at a game."""
        if not self.others or self.feedback or len(self.words) >= 2 * len(self.others):
            return False
        if self.entry and self.entry.date:
            return not self.scores and len(self.words) < 2
        has_only_marks = not any(map(str.isalnum, "".join(self.others)))
        return not any("/" in score or has_only_marks for score in self.scores)

    def add_to(self, entry: Entry) -> None:
        if sum(map(str.isdigit, self.scores)) > 1:
            raise InputError("it has several scores; give a group's scores in a table")
        for score in self.scores:
            entry.read_score(score)
        entry.guesses += [word.lower() for word in self.words]
        entry.feedback += self.feedback


def text_entries(text: str) -> Reading:
    """The text is read in sections. One ends where a date, a number or a share begins another."""
    texts = [line for _, line in numbered_lines(text)]
    found: list[Found] = []
    section: list[_Line] = []
    at = 0
    while at < len(texts):
        place = f"line {at + 1}"
        share = share_at(texts, at, place)
        line = None if share else _read_line(plain(texts[at]), place)
        at = share.end if share else at + 1
        if share and share.found:
            found += _games(section, share)
            section = []
        elif isinstance(line, Problem):
            found.append(line)
        elif line and line.entry:
            found += _games(section)
            section = [line]
        elif line:
            section.append(line)
    return Reading("text", [*found, *_games(section)])


def _read_line(text: str, place: str) -> _Line | Problem | None:
    """None for a comment, and for a line that starts with a number that is no puzzle's."""
    text, is_a_comment = _TURN.sub("", text), _COMMENT.match(text)
    remark = _REMARK.search(text)
    bare = text if is_a_comment else _LABEL.sub("", text[: remark.start()] if remark else text)
    written, rest = take_date(bare)
    if is_a_comment and not written:
        return None
    leading = _LEADING_NUMBER.match(rest)
    entry = Entry(place, date=written, unread=_beside(remark[0]) if remark else None)
    if not leading or is_score(rest.strip()) or (written and is_score(leading["number"])):
        return _Line(place, rest, entry if written else None, remark=remark[0] if remark else "")
    entry.number = read_number(leading["number"])
    line = _Line(place, rest[leading.end() :], entry)
    # Words can be checked against the record, so they too show that a small number is a puzzle's.
    if entry.number < _SMALLEST_BARE_NUMBER and not (leading["label"] or written or line.words[1:]):
        reason = "its number may be a day of the month or a total; write the whole date"
        return Problem(place, reason) if _NUMBER_AND_SCORE.fullmatch(text) else None
    return _Line(place, bare) if line.is_chatter and not written else line


def _games(section: list[_Line], share: Share | None = None) -> Iterator[Found]:
    """The game that the section starts with, and the share that ends it."""
    lines, heading = iter(section), None
    if section and (entry := section[0].entry):
        first = next(lines)
        game = entry if first.is_chatter else _game(entry, first, lines)
        if isinstance(game, Problem) or game.has_content:
            yield game
        elif share:
            heading = game
        elif game.date:
            yield from _unread_result(game, section)
    yield from _strays(lines)
    if share:
        yield from _shared_game(share, heading)


def _game(entry: Entry, first: _Line, below: Iterator[_Line]) -> Found:
    """It takes as many of the lines `below` as belong to it."""
    if not first.others:
        try:
            first.add_to(entry)
        except InputError as error:
            return Problem(entry.place, str(error))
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
    entry.doubt(Problem(entry.place, reason))
    return entry


def _block(entry: Entry, lines: Iterator[_Line]) -> Found:
    """A game with a line for each guess. The record may show that it ended before any doubt."""
    entry.is_a_block, first_word, after_chatter = True, "", False
    for line in lines:
        said, words, others = line.text + line.remark, line.words, line.others
        speaks_of_a_loss = others and any(map(str.isalpha, line.scores))
        is_a_remark = said.strip(" -=*_#\t") and not (re.search(r"\d", said) or line.scores)
        if is_a_remark or speaks_of_a_loss:
            entry.unread = entry.unread or _beside(said)
        lone = others[0] if len(others) == 1 and not words else ""
        is_prose = len(words) > 1 and words[0].istitle() and words[1].islower()
        if lone.isalpha() and len(lone) in _NEAR_LENGTHS and _is_written_like(first_word, lone):
            entry.doubt(Problem(line.place, f"{quoted(lone)} is not a word of five letters"))
        elif others or is_prose or (words and line.scores and entry.tries):
            after_chatter = True
        elif after_chatter and not words and (line.scores or line.feedback):
            break  # they are those of something else
        elif words or line.scores or line.feedback:
            is_cut_off = after_chatter and entry.guesses
            if words and (is_cut_off or not _is_written_like(first_word, words[0])):
                entry.doubt(Problem(line.place, f"{quoted(words[0])} may be a guess or a remark"))
            first_word, after_chatter = first_word or "".join(words[:1]), False
            try:
                line.add_to(entry)
            except InputError as error:
                return Problem(line.place, str(error))
    return entry


def _unread_result(entry: Entry, section: list[_Line]) -> list[Problem]:
    """A date without a game is only a heading, unless a lone word or mark, or a score, follows."""
    first, unread = section[0], [line for line in section if line.scores]
    if not first.words and len(first.others or _MARK.findall(first.text)) == 1:
        unread = [first]
    reason = "{} is not understood; give the score alone, such as 4 or X"
    if entry.number is not None and entry.number < _SMALLEST_BARE_NUMBER:
        return [Problem(entry.place, reason.format(entry.number))]
    return [Problem(u.place, reason.format(quoted(u.text.strip(" -:")))) for u in unread[:1]]


def _strays(lines: Iterator[_Line]) -> Iterator[Problem]:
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
    """Its line may start with a date or a name. Scoredle's names no puzzle, so its heading does."""
    game, (written, rest) = share.found, take_date(share.before)
    if isinstance(game, Entry):
        if not game.feedback and len(_Line("", _SPEAKER.sub("", rest)).words) > 1:
            return  # a sentence that ends in a colon
        if game.number is None:
            game.number = heading.number if heading else None
        if game.number is None:
            game.date = written or (heading.date if heading else None)
        if speaker := _SPEAKER.fullmatch(rest.lstrip(" -]")):
            game.player = speaker[1]
    if game:
        yield game


def _is_written_like(first: str, word: str) -> bool:
    return not first or (word.isupper(), word.islower()) == (first.isupper(), first.islower())


def _beside(remark: str) -> str:
    return f"{quoted(remark.strip())} stands beside it. Write X for a loss, or remove the remark"
