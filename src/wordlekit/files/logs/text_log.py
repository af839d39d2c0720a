"""Logs in text: shares, a game on a line, or a game in a block below its date or number.

A line is part of a game only if all of it is understood. Any other line is chatter, unless it looks
like a failed attempt at a game: then it is reported.
"""

import re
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
# A sign such as + or ❌: anything but letters, digits, squares and plain punctuation.
_MARK = re.compile(
    rf"[^\w\s{SQUARES}\ufe0f,;:.!|/#*()\[\]=`'\"’•→–—-]+|(?<=\d)-(?!\S)|(?<!\S)-(?=\d)"
)
_TURN = re.compile(r"^\s*[1-6][.):]\s+(?=\W*[a-zA-Z]{4,6}\W*$)")  # the 2 of "2. moist"
_SPEAKER = re.compile(r"\s*(?!\w*day\b)([^\W\d][^:]{0,30}):\s*", re.I)
_SMALLEST_BARE_NUMBER = 32  # a smaller one may be a day of the month, or a row of totals
_NEAR_LENGTHS = LENGTH - 1, LENGTH + 1


@dataclass
class _Parts:
    """What a line holds, apart from its date and number."""

    words: list[str] = field(default_factory=list)  # as they were written
    feedback: list[str] = field(default_factory=list)
    scores: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    leading_words: int = 0  # that come before any of the others

    @classmethod
    def of(cls, text: str) -> "_Parts":
        parts, rows = cls(), grid_rows_in(text)
        for squares, _ in rows:
            if len(squares) == LENGTH:
                parts.feedback.append(Notation().read(squares, LENGTH))
            else:
                parts.others.append(squares)
        for token in _TOKEN.findall(text):
            if rows and token.isdigit():
                continue  # beside a grid, numbers count the words that were left
            if len(token) == LENGTH and not token.lower().strip("gyb.-"):
                if token.strip(".-") or parts.words:
                    parts.feedback.append(Notation().read(token, LENGTH))
            elif is_real_word(token.lower()):
                parts.words.append(token)
                if not parts.others:
                    parts.leading_words += 1
            elif is_score(token):
                parts.scores.append(token)
            else:
                parts.others.append(token)
        if parts.scores and not parts.feedback:
            parts.others += _MARK.findall(text)
        return parts

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.feedback or self.scores or self.others)

    @property
    def looks_like_a_game(self) -> bool:
        """Whether a line that is not understood was probably meant as a game."""
        has_a_score = any("/" in score for score in self.scores)
        return bool(self.feedback) or has_a_score or len(self.words) >= max(2, 2 * len(self.others))

    def add_to(self, entry: Entry) -> None:
        if sum(map(str.isdigit, self.scores)) > 1:
            raise InputError("it has several scores; give a group's scores in a table")
        for score in self.scores:
            entry.read_score(score)
        entry.guesses += [word.lower() for word in self.words]
        entry.feedback += self.feedback


def text_entries(text: str) -> Reading:
    lines = [line for _, line in numbered_lines(text)]
    reader, at = _TextReader(), 0
    while at < len(lines):
        place = f"line {at + 1}"
        if share := share_at(lines, at, place):
            reader.take_share(share)
            at = share.end
        else:
            reader.take_line(plain(lines[at]), place)
            at += 1
    reader.end_block()
    return Reading("text", reader.found)


class _TextReader:
    def __init__(self) -> None:
        self.found: list[Found] = []
        self._block: Entry | None = None  # the game that further lines may add to
        self._unclear: Problem | None = None  # what may be its result, if it gets no other
        self._first_word = ""
        self._after_chatter = self._in_a_loose_grid = False

    def end_block(self) -> None:
        if self._block and self._block.has_content:  # a date alone is only a heading
            self.found.append(self._block)
        elif self._unclear:
            self.found.append(self._unclear)
        self._block, self._unclear, self._first_word, self._after_chatter = None, None, "", False

    def take_share(self, share: Share) -> None:
        found, above = share.found, self._block
        if found is None:
            return
        self._unclear = None
        self.end_block()
        written, rest = take_date(share.before)
        if above and not above.has_content and not written:
            written = above.date
        if isinstance(found, Entry):
            if not found.feedback and len(_Parts.of(_SPEAKER.sub("", rest)).words) > 1:
                return  # a sentence that ends in a colon
            if found.number is None and above and not above.has_content:
                found.number = above.number
            found.date = written if found.number is None else None  # a share names its own puzzle
            found.player = (
                speaker[1] if (speaker := _SPEAKER.fullmatch(rest.lstrip(" -]"))) else None
            )
        self.found.append(found)

    def take_line(self, line: str, place: str) -> None:
        line, is_a_comment = _TURN.sub("", line), _COMMENT.match(line)
        remark = _REMARK.search(line)
        bare = line if is_a_comment else _LABEL.sub("", line[: remark.start()] if remark else line)
        try:
            entry, rest = _heading(place, bare)
        except InputError as error:
            if re.fullmatch(r"\W*\d+[\s,;:.-]+[\dXx](/6)?\W*", line):
                self.found.append(Problem(place, str(error)))
            return
        parts = _Parts.of(rest)
        if is_a_comment and not (entry and entry.date):
            return
        if entry:
            if remark:
                entry.unread = _beside(remark[0])
            self._take_heading(entry, parts)
            if (
                entry.date
                and not parts.words + parts.scores
                and len(parts.others or _MARK.findall(rest)) == 1
            ):
                self._unclear = Problem(place, f"{quoted(rest.strip(' -:'))} is not a score")
        elif self._block:
            if parts.scores and self._block.date:
                self._unclear = Problem(place, f"{quoted(line.strip())} is not a score")
            if line.strip(" -=*_#\t") and not (re.search(r"\d", line) or parts.scores):
                self._block.unread = self._block.unread or _beside(line)
            self._add_to_block(self._block, parts, place)
        elif parts.feedback and not parts.others:
            if not self._in_a_loose_grid:
                self.found.append(Problem(place, "this grid has no heading, date or puzzle number"))
        elif len(parts.words) > 1 and not parts.others and not re.search(r"[A-Z][a-z]|[.!?]", rest):
            self.found.append(Problem(place, "these words have no date or puzzle number"))
        self._in_a_loose_grid = bool(parts.feedback) and not entry

    def _take_heading(self, entry: Entry, parts: _Parts) -> None:
        is_an_attempt = (
            parts.looks_like_a_game
            or (entry.date and (parts.scores or len(parts.words) > 1))
            or bool(parts.scores and not any(map(str.isalnum, "".join(parts.others))))
        )
        if parts.others and not is_an_attempt:
            if entry.date:  # what follows belongs to that day, whatever it is
                self.end_block()
            self._after_chatter = True
            return
        self.end_block()
        if parts.others:
            self._take_unclear_line(entry, parts)
            return
        try:
            parts.add_to(entry)
        except InputError as error:
            self.found.append(Problem(entry.place, str(error)))
            return
        self._block, entry.is_a_block = entry, len(entry.guesses) <= 1
        if len(entry.guesses) > 1:  # the whole game was on this line
            self.end_block()

    def _take_unclear_line(self, entry: Entry, parts: _Parts) -> None:
        """The record may show that its first words are a whole game, and the rest a remark."""
        reason = f"{quoted(parts.others[0])} is not a word of five letters or a score"
        if not any(map(str.isalnum, parts.others[0])):
            reason = f"the mark {quoted(parts.others[0])} beside its score is not understood"
            self.found.append(Problem(entry.place, f"{reason}. Remove it, and write X for a loss"))
            return
        if parts.leading_words < 2 or parts.scores or parts.feedback:
            self.found.append(Problem(entry.place, f"{reason}; put a remark in brackets"))
            return
        entry.guesses = [word.lower() for word in parts.words[: parts.leading_words]]
        entry.is_a_block = True
        entry.doubt(Problem(entry.place, reason))
        self.found.append(entry)

    def _add_to_block(self, block: Entry, parts: _Parts, place: str) -> None:
        """Notes how far the block can be trusted. The record may show that it ended before that."""
        if parts.is_empty:
            return
        lone = parts.others[0] if len(parts.others) == 1 and not parts.words else ""
        if lone.isalpha() and len(lone) in _NEAR_LENGTHS and self._is_written_alike(lone):
            block.doubt(Problem(place, f"{quoted(lone)} is not a word of five letters"))
        elif parts.others or _is_prose(parts) or (parts.words and parts.scores and block.tries):
            self._after_chatter = True
        elif self._after_chatter and not parts.words:  # a grid or a score of something else
            self.end_block()
        else:
            is_cut_off = self._after_chatter and bool(block.guesses)
            if parts.words and (is_cut_off or not self._is_written_alike(parts.words[0])):
                block.doubt(Problem(place, f"{quoted(parts.words[0])} may be a guess or a remark"))
            self._after_chatter = False
            self._first_word = self._first_word or next(iter(parts.words), "")
            try:
                parts.add_to(block)
            except InputError as error:
                self.found.append(Problem(place, str(error)))
                self._block = None

    def _is_written_alike(self, word: str) -> bool:
        first = self._first_word
        return not first or (word.isupper(), word.islower()) == (first.isupper(), first.islower())


def _beside(remark: str) -> str:
    return f"{quoted(remark.strip())} stands beside it. Write X for a loss, or remove the remark"


def _is_prose(parts: _Parts) -> bool:
    return len(parts.words) > 1 and parts.words[0].istitle() and parts.words[1].islower()


def _heading(place: str, line: str) -> tuple[Entry | None, str]:
    """The game that the line begins, if it has a date or starts with a number, and its rest."""
    written, rest = take_date(line)
    leading = _LEADING_NUMBER.match(rest)
    if leading and not is_score(rest.strip()) and not (written and is_score(leading["number"])):
        number, after = read_number(leading["number"]), rest[leading.end() :]
        is_plain = number >= _SMALLEST_BARE_NUMBER or leading["label"] or written
        # Words can be checked against the record, so they too show that the number is a puzzle's.
        if is_plain or len(_Parts.of(after).words) > 1:
            return Entry(place, number=number, date=written), after
        raise InputError("its number may be a day of the month or a total; write the whole date")
    return (Entry(place, date=written) if written else None), rest
