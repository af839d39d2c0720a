"""One line of a log in text: its date or number, the parts of a game, and its remarks."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import NUMBER, Entry, Problem, is_score, read_number
from wordlekit.files.logs.remarks import PHRASE, REMARK_WORD, is_remark_word, read_remark
from wordlekit.files.logs.shares import SQUARES, grid_rows_in
from wordlekit.real.answers import LENGTH, is_real_word
from wordlekit.real.game import ROUNDS

SMALLEST_BARE_NUMBER = 32  # a smaller one may be a day of the month, or a row of totals
# A sad face, or a sign such as + or ❌: anything but letters, digits, squares and punctuation.
MARK = re.compile(
    rf"[^\w\s{SQUARES}\ufe0f,;:.!|/#*()\[\]=`'\"’•→–—-]+|(?<=\d)-(?!\S)|(?<!\S)-(?=\d)"
    r"|[:;=]['’]?-?[(/\[](?!\w)"
)
_NEAR_LENGTHS = LENGTH - 1, LENGTH + 1
_LEADING_NUMBER = re.compile(
    rf"(?P<before>[\W_]*?)(?P<label>(?:wordle|puzzle|day)\s*#?|#)?(?P<number>{NUMBER})"
    r"(?![\w/]|[.:]\d)",
    re.I,
)
_COMMENT = re.compile(r"\s*(?:#+ *[^\W\d]|//|--+ *[^\W\d]|<!--)")
_ENCLOSED_REMARK = re.compile(  # it can hold no score or grid
    rf"(?<=\S)\s++(?:# |//)[^{SQUARES}0-9]{{0,200}}$"
    rf"|\((?![a-z]{{5}}\)|x\b|\d)[^(){SQUARES}]{{0,200}}\)\s*$",
    re.I,
)
_OPENING_REMARK = re.compile(  # an X is a score, or a tick in a list; STUCK may be a first guess
    rf"\W*+(?:(?<=\()(?![a-z]{{5}}[),]|x\b|(?:[a-z]{{5}} ?)+\))[^(){SQUARES}0-9]{{1,200}}\)"
    rf"|(?:{REMARK_WORD})(?:[)\]!:]| +[–—-] (?![a-z]{{5}} +[–—-]))"
    rf"|(?!x\b|stuck)(?:i )?(?:{PHRASE})\b[)\]!:]*)",
    re.I,
)
_WORDS_AFTER_BRACKETS = re.compile(r"[)\]](?:[\s,]+[a-zA-Z]{5})+\W*$")
_OPENING_MARKS = re.compile(rf"[^\w{SQUARES}]*")
_FIVE_LETTER_PHRASE = re.compile(rf"(?!stuck)(?=[a-z]{{5}} )(?:never )?(?:{PHRASE})\b", re.I)
_LABEL = re.compile(r"(?<=[1-6]) (?:tries|guesses)\b|\bscore:", re.I)
_TOKEN = re.compile(
    r"[1-7xX] ?/ ?6\*?|(?<![\w*])[1-7]\*(?!\*)"
    r"|(?<!\w)[gyb.-]{5}(?![\w.-])|[^\W_]+(?:['’:](?=\D|$))?",
    re.I,
)
_TOKEN_OR_SQUARES = re.compile(f"[{SQUARES}]+|{_TOKEN.pattern}", re.I)
_WORD = re.compile(r"(?<![^\W_])[a-zA-Z]{5}(?![^\W_])")
_TURN = re.compile(r"^\s*[1-6][.):]\s+(?=\W*[a-zA-Z]{4,6}\W*(?:$|[(#–—-]))")  # as in "2. moist"
_NUMBER_AND_SCORE = re.compile(r"\W*\d+[\s,;:.-]+[\dXx](/6)?\W*")
_BREAK = re.compile(r"[\t,;.!?(\[{#/–—]|-(?!>)")
_EXCLAIMED = re.compile(r"[*_]*!(?!<)")


@dataclass
class Line:
    """What a line holds. Its date and number, if it starts with any, are in `entry`."""

    place: str
    text: str  # without its date, its number and its remarks
    entry: Entry | None = None
    remarks: list[str] = field(default_factory=list)
    written: str = ""  # the whole line
    is_a_comment: bool = False
    is_in_a_game: bool = False  # a game has taken its words, scores and colours
    runs_on: bool = False  # into a remark, which may so have begun among its words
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
            if not (rows and token.isdigit()):  # beside a grid, numbers count the words left
                self._add_token(token)
        if self.scores and not self.feedback:
            self.others += MARK.findall(self.text)

    def _add_token(self, token: str) -> None:
        """Add a token to the line's colours, words, scores or others, whichever it is."""
        if _is_colours(token):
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

    @property
    def is_chatter(self) -> bool:
        """Whether what follows its date or number is no attempt at a game."""
        if not self.others or self.feedback or len(self.words) >= 2 * len(self.others):
            return False
        if self.entry and self.entry.date:
            return not self.scores and len(self.words) < 2
        has_only_marks = not any(map(str.isalnum, "".join(self.others)))
        return not any("/" in score or has_only_marks for score in self.scores)

    @property
    def is_prose(self) -> bool:
        """Whether its words begin as a sentence does."""
        return len(self.words) > 1 and self.words[0].istitle() and self.words[1].islower()

    def add_to(self, entry: Entry) -> None:
        """Give the entry this line's scores, words and colours."""
        if sum(map(str.isdigit, self.scores)) > 1:
            raise InputError("it has several scores; give a group's scores in a table")
        for score in self.scores:
            entry.read_score(score)
        if not entry.set_apart and (index := self._first_word_apart()) is not None:
            entry.set_apart = len(entry.guesses) + index
        entry.guesses += [word.lower() for word in self.words]
        entry.feedback += self.feedback

    def _first_word_apart(self) -> int | None:
        """Return the index of the first word that punctuation or case sets off."""
        words = list(_WORD.finditer(self.text))
        if self.feedback or not 0 < len(words) <= 2 * ROUNDS:
            return None
        gaps = [self.text[one.end() : other.start()] for one, other in pairwise(words)]
        breaks = [set(_BREAK.findall(gap)) for gap in gaps]
        for index, marks in enumerate(breaks, 1):
            if (marks - breaks[0]) or marks & set("([#") or _changes_case(self.words[: index + 1]):
                return index
        last = words[-1]
        is_enclosed = len(words) == 1 and re.search(r"[(\[]\s*$", self.text[: last.start()])
        begins_a_remark = self.runs_on and is_remark_word(last[0])
        if is_enclosed or begins_a_remark or _EXCLAIMED.match(self.text, last.end()):
            return len(words) - 1
        return None


def read_line(written: str, place: str) -> Line | Problem:
    """Return what a line holds, or a problem if it starts with a number that is no puzzle's."""
    text = _TURN.sub("", written)
    is_a_comment = bool(_COMMENT.match(text))
    if is_a_comment and not take_date(text)[0]:
        return Line(place, "", written=written, is_a_comment=True)
    enclosed = ""
    if not is_a_comment:
        text, enclosed = _take_enclosed(text)
    bare = _LABEL.sub("", text)
    opening, rest = _take_opening(bare)
    day, rest = take_date(rest)
    leading = _LEADING_NUMBER.match(rest)
    entry = Entry(place, date=day)
    if not leading or is_score(rest.strip()) or (day and is_score(leading["number"])):
        if not day:
            return _with_remarks(written, place, None, bare, [enclosed])
        return _with_remarks(written, place, entry, rest, [opening, enclosed])
    entry.number = read_number(leading["number"])
    rest = rest[leading.end() :]
    line = _with_remarks(written, place, entry, rest, [opening, leading["before"], enclosed])
    # Words can be checked against the record, so they too show that a small number is a puzzle's.
    is_a_puzzle = leading["label"] or day or len(line.words) > 1
    if entry.number < SMALLEST_BARE_NUMBER and not is_a_puzzle:
        if _NUMBER_AND_SCORE.fullmatch(written):
            reason = "its number may be a day of the month or a total; write the whole date"
            return Problem(place, reason)
        return Line(place, "", written=written)
    if line.is_chatter and not day:
        return Line(place, bare, written=written)
    return line


def split_off_remarks(text: str) -> tuple[str, list[str]]:
    """Return the guesses in a cell without the remarks that follow them, and those remarks."""
    text, enclosed = _take_enclosed(text)
    text, closing = _take_closing(text)
    return text, [closing, enclosed]


def looks_mistyped(token: str) -> bool:
    """Return whether a token may be a guess with a letter too few or too many."""
    return token.isalpha() and len(token) in _NEAR_LENGTHS and not is_remark_word(token)


def unread_remark_reason(remark: str) -> str:
    """Return why six guesses with this remark are not counted, and the way out."""
    return f"{quoted(remark.strip())} stands beside it. Write X for a loss, or remove the remark"


def _with_remarks(
    written: str, place: str, entry: Entry | None, text: str, remarks: list[str]
) -> Line:
    """Return the line whose day has been read. `remarks` were taken out of `text` before."""
    opening = ""
    if entry:
        opening, text = _take_opening(text)
    text, closing = _take_closing(text)
    marks = _OPENING_MARKS.match(text)
    before = marks[0].strip(" +") if marks and entry else ""  # + starts an item of a list
    remarks = [remark for remark in (opening, before, closing, *remarks) if remark.strip()]
    if entry:
        for written_remark in remarks:
            if remark := read_remark(written_remark):
                entry.unread = unread_remark_reason(remark.text)
                break
    runs_on = bool(re.match(r" +\w", closing))
    return Line(place, text, entry, remarks, written, runs_on=runs_on)


def _take_enclosed(text: str) -> tuple[str, str]:
    """Return a text without its last remark in brackets or after # or //, and that remark."""
    match = _ENCLOSED_REMARK.search(text)
    return (text[: match.start()], match[0]) if match else (text, "")


def _take_opening(text: str) -> tuple[str, str]:
    """Return a remark such as "gave up:" that comes before the guesses, and the rest."""
    match = _OPENING_REMARK.match(text)
    if match and len(_WORD.findall(text, match.end())) > 1:
        rest = text[match.end() :]
        if take_date(rest)[0] or _LEADING_NUMBER.match(rest) or _WORD.match(rest.lstrip(" ,:–—-")):
            return match[0], rest
    return "", text


def _take_closing(text: str) -> tuple[str, str]:
    """Return the game that a text starts with, and the remark after it.

    The remark is empty unless what follows cannot be a part of the game.
    """
    end = _end_of_game(text)
    head = text[:end]
    tail = text[end:]
    remark = read_remark(tail)
    has_words = any(map(str.isalnum, tail))
    if not (remark or has_words or MARK.search(tail)) or grid_rows_in(tail):
        return text, ""
    if _WORDS_AFTER_BRACKETS.search(tail):  # the game may go on
        return text, ""
    game = Line("", head)
    is_a_name = len(game.words) == 1 and not game.scores and re.match(r" +\w", tail)  # "Sarah lost"
    if remark and remark.verdict and (remark.is_sure or game.words) and not is_a_name:
        return head, tail
    if not has_words:
        is_a_remark = len(game.words) > 1 or (len(game.words) == 1 and not game.scores)
    else:
        is_a_sentence = game.is_prose and re.match(r" +\w", tail)
        is_a_remark = len(game.words) > 1 and not (is_a_sentence or _may_be_of_a_game(tail))
    return (head, tail) if is_a_remark else (text, "")


def _end_of_game(text: str) -> int:
    """Return where the words, scores and colours that a text starts with end."""
    end = 0
    before_loss = None  # "lost" is a score, but not in "lost my way"
    for token in _TOKEN_OR_SQUARES.finditer(text):
        part = token[0]
        is_a_row = part[0] in SQUARES or _is_colours(part) or is_real_word(part.lower())
        if not (is_a_row or is_score(part)) or _FIVE_LETTER_PHRASE.match(text, token.start()):
            return end if before_loss is None else before_loss
        if before_loss is None and is_score(part) and part.isalpha():
            before_loss = end
        end = token.end()
    return end


def _may_be_of_a_game(tail: str) -> bool:
    """Return whether text after some guesses may hold a score, or more guesses."""
    tokens = _TOKEN.findall(tail)
    first, *later = tokens
    if any(is_score(token) and not token.isalpha() for token in tokens):
        return True
    if any(map(is_remark_word, tokens)) or not re.match(r"[\s,>→]*\w|-\w| ?-?> ", tail):
        return False
    if later:
        return all(is_real_word(token.lower()) for token in later)
    return looks_mistyped(first) and "!" not in tail


def _is_colours(token: str) -> bool:
    return len(token) == LENGTH and not token.lower().strip("gyb.-")


def _changes_case(words: list[str]) -> bool:
    """Return whether the last word is in another case than those before it.

    A last word in capitals does not count, since that only stresses the answer.
    """
    *before, last = words
    return not last.isupper() and (
        all(map(str.isupper, before)) or (last.istitle() and before[-1].islower())
    )
