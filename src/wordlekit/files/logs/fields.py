"""Games as named fields: the columns of a table, or the keys of JSON objects."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import cached_property, lru_cache

from wordlekit.core.errors import InputError, printable, quoted
from wordlekit.core.notation import Notation
from wordlekit.files.contents import NO_VALUE
from wordlekit.files.dates import take_date
from wordlekit.files.logs.entry import (
    Entry,
    Found,
    Problem,
    Reading,
    day_of_unix_time,
    is_score,
    read_number,
)
from wordlekit.files.logs.remarks import Remark, is_a_bare_mark, read_remark
from wordlekit.files.logs.shares import grid_rows_in, plain, share_at
from wordlekit.files.logs.text_lines import split_off_remarks
from wordlekit.files.reading import AmbiguityError, ReadOptions
from wordlekit.real.answers import LENGTH, is_real_word, read_real_word
from wordlekit.real.game import ROUNDS


class Field(Enum):
    """What a column holds. The value is a pattern for its heading."""

    DATE = r"(print |game |puzzle )?date( played)?|played( on)?"
    DAY = "day"  # a date, a weekday or a number
    NUMBER = r"#|no|nr|num(ber)?|(wordle|puzzle|game)( ?(#|no|num(ber)?))?|day offset"
    TIMESTAMP = r"timestamp|last (completed|played)( ts)?"
    ANSWER = r"answer|solution|word|word of the day|secret"
    SCORE = r"score|tries|attempts|turns|(num|number of|#) ?(guesses|tries)|guess count"
    RESULT = r"result|outcome|w(in|on)? ?(/|or) ?l(oss|ost|ose)?"
    STATUS = r"(game )?status"  # a result, or something else altogether
    WON = r"(is |has |did (i|you) )?(won|win|solved?|success|g[eo]t)( it)?"
    LOST = r"(is )?(lost|loss|failed)"
    GAVE_UP = r"(is |has |did (i|you) )?(gave|given?) ?up|dnf|did not finish|abandoned|quit"
    GUESSES = r"guesses|words|board state|board|rows"  # words, a grid, or how many
    GUESS = r"(guess|word|try|g) ?#?[1-6]|[1-6](st|nd|rd|th)( guess)?"
    OPENER = r"opener|starter|(start|starting|opening|first) (word|guess)"
    FEEDBACK = r"feedback|colou?rs|grid|evaluations"
    HARD = r"(is )?hard( ?mode)?"
    MODE = "mode"
    HELPED = "helped"
    ARCHIVE = "(from )?archive"
    NAME = r"player|who|who are you|user( ?name)?|person|((what.*)?your |player |first |full )?name"
    PLAYER = "(?!)"  # one player's scores, under that player's name
    IGNORE = "weekday|day of( the)? week"


_Cell = tuple[Field | None, str, object]  # its column's field and heading, and its value

DAYS = {Field.DATE, Field.DAY, Field.NUMBER, Field.TIMESTAMP}
RESULTS = {Field.SCORE, Field.RESULT, Field.WON, Field.GUESSES, Field.GUESS, Field.FEEDBACK}
KINDS = "player", "name", "score", "won", "lost", "date", "number", "answer", "guesses", "ignore"
_ABOUT_SCORES = re.compile(
    r"(?i)\b(my|your|how many|paste|wordle)\b.*(score|result|guess|tries|attempt)"
)
_DAY_OFF = {*NO_VALUE, "0", "0.0", "–", "—"}
_YES = {"1", "true", "y", "yes", "x", "*", "✓", "✔", "✅", "hard", "on"}
_NO = {"0", "false", "n", "no", "✗", "❌", "normal", "off"}
_WINS = {"win", "won", "w", "solved", "success"}
_LOSSES = {"l", "lose"}
_STATUSES = {*_WINS, *_LOSSES, "fail", "failed", "loss", "lost", "in_progress", "in progress"}
_EVALUATIONS = {"correct": "g", "present": "y", "absent": "b"}  # in the browser's state of 2022
_NOTES = re.compile(r"(?i)\W*(\w+[ _])?(notes?|comments?|remarks?|memo|thoughts|tags?)\W*")


@lru_cache(maxsize=1000)
def field_named(name: str) -> Field | None:
    """Return the field that a heading or a key names, or None if it is unknown."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().strip(" .:*?\xa0\ufeff")
    spaced = " ".join(spaced.split())
    return next((field for field in Field if re.fullmatch(field.value, spaced)), None)


def names_notes(heading: str) -> bool:
    """Return whether a heading or a key is one such as Notes, under which people write freely."""
    return bool(_NOTES.fullmatch(heading))


class Column:
    """A table's column, or one key of each object. `field` is None if it is not understood."""

    def __init__(
        self, heading: str, number: int, values: Sequence[object], options: ReadOptions
    ) -> None:
        self.heading = " ".join(heading.split())
        self.values = values
        self._options = options
        self.texts = ["" if value is None else str(value).strip() for value in values]
        # Advice names the column by its heading, unless that is hard to type or is a number itself.
        is_easy = re.fullmatch(r"(?!\d+$)[\w ]{1,30}", self.heading)
        self._name = self.heading if is_easy else str(number)
        kinds = {name.casefold(): kind for name, kind in options.column_kinds.items()}
        kind = kinds.get(str(number))
        if not self.heading.isdecimal():
            kind = kinds.get(self.heading.casefold(), kind)
        self.field = Field[kind.upper()] if kind else field_named(heading)
        self.is_given = bool(kind)
        if self.field is None and _ABOUT_SCORES.search(heading):  # as a form's question is
            self.field = Field.SCORE if self.is_mostly_scores else None

    @cached_property
    def filled(self) -> list[str]:
        """The texts of its cells, without those that are empty or mark a day off."""
        return [text for text in self.texts if text.lower() not in _DAY_OFF]

    @cached_property
    def share_of_scores(self) -> float:
        """The fraction of its filled cells that are scores, even with a mark beside them."""
        bare = (re.sub(r"^[^\w-]+|[^\w*]+$| \W.*", "", text) for text in self.filled)
        scores = sum(is_score(text) or "/6" in text for text in bare)
        return scores / len(self.filled) if scores else 0

    @property
    def is_mostly_scores(self) -> bool:
        """Whether at least half of its filled cells are scores."""
        return self.share_of_scores >= 0.5

    @cached_property
    def _holds_only_yes_or_no(self) -> bool:
        return bool(self.filled) and all(text.lower() in _YES | _NO for text in self.filled)

    def remark(self, row: int) -> Remark | None:
        """Return what a cell that no field has read may say about the game in its row."""
        text = self.texts[row]
        if self.field is Field.STATUS and text.lower() in _STATUSES:
            return None
        if self.field is Field.STATUS or names_notes(self.heading):
            return None if text.lower() in NO_VALUE - {"?"} else read_remark(text)
        # Among yes and no, even an empty cell may mean "not won".
        if self._holds_only_yes_or_no or text.lower() in _NO:
            return Remark(f"{self.heading}: {text}".strip())
        if text.lower() in NO_VALUE or re.fullmatch(r"[\d\s.,:%/TZ+-]+|\[\]", text):
            return None
        if is_a_bare_mark(text):
            return Remark(f"{self.heading}: {text}")
        remark = read_remark(text)
        return remark.unsure() if remark else None  # the column may be about another game

    def option(self, field: Field) -> str:
        """Return the option that says that this column holds `field`, as a message shows it."""
        return f"`column='{self._name}={field.name.lower()}'`"

    def question(self, question: str, if_so: Field) -> AmbiguityError:
        """Return an error that asks the user a yes-or-no question about this column.

        If the reply is yes, the column holds `if_so`. If it is no, the column is passed over.
        """

        def reply(field: Field) -> ReadOptions:
            kinds = {**self._options.column_kinds, self._name: field.name.lower()}
            return replace(self._options, column_kinds=kinds)

        shown = quoted(self.heading or self._name)
        return AmbiguityError(
            f"its column {shown} is unclear. {question} "
            f"If so, add {self.option(if_so)}; if not, {self.option(Field.IGNORE)}.",
            f"The column {shown} holds {printable(', '.join(self.texts[:5]), 40)}. {question}",
            {"Yes": reply(if_so), "No": reply(Field.IGNORE)},
        )


def read_games(form: str, places: Sequence[str], columns: Sequence[Column]) -> Reading:
    """Return a game for each row or, where players have columns, for each of their cells."""
    players = [column for column in columns if column.field is Field.PLAYER]
    shared = [
        column for column in columns if column.field not in (None, Field.PLAYER, Field.IGNORE)
    ]
    found: list[Found] = []
    games_of: dict[Column | None, dict[int, Found]] = defaultdict(dict)  # by player and row
    for row, place in enumerate(places):
        cells = [(column.field, column.heading, column.values[row]) for column in shared]
        if not players:
            game = _read_entry(place, cells)
            games_of[None][row] = game
            found.append(game)
        for player in players:
            if player.texts[row].lower() not in _DAY_OFF:
                name_cell = (Field.NAME, "", player.heading)
                score_cell = (Field.SCORE, "", player.texts[row])
                game = _read_entry(place, [name_cell, score_cell, *cells])
                games_of[player][row] = game
                found.append(game)
    _unify_spellings(found)
    if not players:
        _check_verdicts(columns)
        _ask_for_names(found, columns)
        _add_remarks(found, columns)
    for games in games_of.values():
        _doubt_sixes(games, columns)
    taken = [column.heading for column in columns if column in shared or column in players]
    passed_over = [
        column.heading for column in columns if column.heading not in taken and any(column.texts)
    ]
    return Reading(form, found, taken, passed_over)


def _unify_spellings(found: Sequence[Found]) -> None:
    """Spell each player's name as it first appears, since "mum" is the same person as "Mum"."""
    spellings: dict[str, str] = {}
    for entry in found:
        if isinstance(entry, Entry) and entry.player:
            entry.player = spellings.setdefault(entry.player.casefold(), entry.player)


def _check_verdicts(columns: Sequence[Column]) -> None:
    """Refuse a Won or Result column in which no cell is a result, if others hold scores.

    Beside other scores, such a column may name the winner, or count wins.
    """
    for column in columns:
        if column.field in (Field.WON, Field.RESULT) and column.filled:
            results = (_read_entry("", [(column.field, "", text)]) for text in column.filled)
            has_other_scores = any(
                other.share_of_scores for other in columns if other.field is None
            )
            if has_other_scores and all(isinstance(result, Problem) for result in results):
                raise InputError(
                    f"its column {quoted(column.heading)} does not say won or lost. "
                    f"To pass it over, add {column.option(Field.IGNORE)}."
                )


def _ask_for_names(found: Sequence[Found], columns: Sequence[Column]) -> None:
    """Raise AmbiguityError if an unknown column may name the players.

    It may if one day has several games, and the column's text tells them apart.
    """
    rows_of_day: dict[object, list[int]] = defaultdict(list)  # by puzzle number, or else by date
    for row, entry in enumerate(found):
        if isinstance(entry, Entry) and entry.has_content and not entry.player:
            if entry.number:
                rows_of_day[entry.number].append(row)
            elif entry.date and entry.date.days:
                rows_of_day[tuple(entry.date.days)].append(row)
    shared_days = [rows for rows in rows_of_day.values() if len(rows) > 1]
    for column in columns:
        is_text = all(any(map(str.isalpha, text)) for text in column.texts)
        differs = any(len({column.texts[row] for row in rows}) > 1 for rows in shared_days)
        if column.field is None and is_text and differs:
            raise column.question("Does it name the players?", Field.NAME)


def _add_remarks(found: Sequence[Found], columns: Sequence[Column]) -> None:
    """Give each row's game the cells of that row which were not read."""
    unread = [column for column in columns if column.field in (None, Field.STATUS)]
    for row, entry in enumerate(found):
        if isinstance(entry, Entry):
            for column in unread:
                entry.add_remark(column.remark(row))


def _doubt_sixes(games: Mapping[int, Found], columns: Sequence[Column]) -> None:
    """Note on each entry the first unread cell that may turn a score of six into a loss.

    A cell is harmless if the same value stands beside a sure win.
    """
    entries = {row: entry for row, entry in games.items() if isinstance(entry, Entry)}
    verdicts = [column for column in columns if column.field in (Field.WON, Field.RESULT)]
    said_won = {
        row for row in entries for column in verdicts if column.texts[row].lower() in _YES | _WINS
    }
    for column in columns:
        if column.field not in (None, Field.WON, Field.RESULT, Field.STATUS) or not column.filled:
            continue
        harmless = _harmless_values(column, entries)
        for row, entry in entries.items():
            text = column.texts[row]
            is_read = column.field and (is_score(text) or text.lower() in _YES | _STATUSES)
            if text not in harmless and not (is_read or entry.unread or row in said_won):
                shown = f"says {quoted(text)}" if text else "is empty"
                entry.unread = (
                    f"its column {quoted(column.heading)} {shown}. Write X for a loss, or add "
                    f"{column.option(Field.IGNORE)}"
                )


def _harmless_values(column: Column, entries: Mapping[int, Entry]) -> set[str]:
    """Return the values that cannot mark a loss: counts, and those beside a win in under six."""
    harmless = {
        column.texts[row] for row, entry in entries.items() if 0 < (entry.tries or 0) < ROUNDS
    }
    if len(set(column.texts)) > 2:  # then a number other than 0 is a count, and no result
        harmless |= {text for text in column.filled if re.fullmatch(r"[\W\d]*\d", text)}
    return harmless


def _player_in(cells: Sequence[_Cell]) -> str | None:
    """Return the first name among the cells, or None."""
    for field, _, value in cells:
        if field is Field.NAME:
            name = str(value or "").strip()
            if name.strip("-?"):  # NO_VALUE does not apply: Nan is somebody's grandmother
                return name
    return None


def _read_entry(place: str, cells: Sequence[_Cell]) -> Found:
    """Return the game that the cells describe, or the first problem with them."""
    entry = Entry(place, player=_player_in(cells))
    guess_of_turn = {}
    try:
        for field, heading, value in cells:
            if str(value).strip().lower() in NO_VALUE:
                continue
            if field is Field.GUESS and (remark := _verdict_for_a_guess(str(value))):
                entry.add_remark(remark)
            elif field is Field.GUESS:
                turn = int(re.sub(r"\D", "", heading))
                guess_of_turn[turn] = read_real_word(str(value))
            elif field:
                _read_cell(entry, field, value)
        if missing := set(range(1, len(guess_of_turn) + 1)) - guess_of_turn.keys():
            raise InputError(f"guess {min(missing)} is missing")
        if guess_of_turn:
            entry.say("guesses", [guess_of_turn[turn] for turn in sorted(guess_of_turn)])
    except InputError as error:
        return Problem(place, str(error).rstrip("."), entry.player)
    return entry


def _verdict_for_a_guess(text: str) -> Remark | None:
    """Return a remark such as "gave up" in a guess's cell. An X may only fill an unused one."""
    remark = None if is_real_word(text.strip().lower()) else read_remark(text)
    return remark if remark and remark.is_sure and not is_a_bare_mark(text) else None


def _read_cell(entry: Entry, field: Field, value: object) -> None:
    """Note what one cell says."""
    text = str(value).strip()
    share = share_at(text.splitlines(), 0, entry.place) if field in RESULTS and text else None
    if share and share.found:  # pasted whole into a cell
        if isinstance(share.found, Problem):
            raise InputError(share.found.reason)
        entry.merge(share.found)
        return
    match field:
        case Field.DATE | Field.DAY | Field.TIMESTAMP:
            _read_day(entry, field, text)
        case Field.SCORE | Field.RESULT:
            _read_result(entry, text)
        case Field.STATUS if text.lower() in _STATUSES:
            _read_result(entry, text)
        case Field.WON | Field.LOST | Field.GAVE_UP:
            _read_yes_or_no(entry, field, text)
        case Field.GUESSES | Field.FEEDBACK:
            _read_rows(entry, field, value)
        case _:
            _read_detail(entry, field, text)


def _read_detail(entry: Entry, field: Field, text: str) -> None:
    """Note a cell that holds one plain value."""
    match field:
        case Field.NUMBER if text.lower() != "wordle":
            entry.say("number", read_number(text))
        case Field.ANSWER:
            entry.say("answer", read_real_word(text))
        case Field.OPENER:
            entry.say("opener", read_real_word(text))
        case Field.HARD:
            entry.say("hard", _parse_yes_or_no(text))
        case Field.MODE if text.lower() in ("hard", "normal"):
            entry.say("hard", text.lower() == "hard")
        case Field.HELPED:
            entry.helped = text.lower() in _YES
        case Field.ARCHIVE:
            entry.from_archive = _parse_yes_or_no(text)


def _read_day(entry: Entry, field: Field, text: str) -> None:
    """Note the date or the puzzle's number in a cell, and any remark beside the date."""
    if day := day_of_unix_time(text):
        text = day
        field = Field.TIMESTAMP
    written, rest = take_date(text)
    if written and field is not Field.TIMESTAMP and not re.search(r"\d:\d", text):
        entry.add_remark(read_remark(rest))
    if written and (entry.date is None or entry.date_is_a_timestamp):
        entry.date = written
        entry.date_is_a_timestamp = field is Field.TIMESTAMP
    elif field is Field.DAY and text.isdecimal() and len(text) > 2:  # no day of a month
        entry.say("number", read_number(text))
    elif field is Field.DATE and not written and not text.isalpha():  # which would be a weekday
        raise InputError(f"{quoted(text)} is not a date")


def _read_result(entry: Entry, text: str) -> None:
    """Note a cell that holds a score, a word such as "won", or a remark such as "gave up"."""
    if text.lower() in _WINS:
        entry.say("won", True)
    elif text.lower() in _LOSSES:
        entry.lose()
    elif text.lower().replace(" ", "_") == "in_progress":
        raise InputError("it is not finished")
    elif not is_score(text) and (remark := read_remark(text)) and remark.is_sure:
        entry.add_remark(remark)
    else:
        entry.read_score(text)


def _read_yes_or_no(entry: Entry, field: Field, text: str) -> None:
    """Note whether the game was won, lost or given up, whichever the field asks."""
    if field is Field.WON:
        if text.lower() == "x":
            raise InputError("an X may mean won or lost; write yes or no")
        entry.say("won", _parse_yes_or_no(text))
    elif _parse_yes_or_no(text):
        entry.lose(gave_up=field is Field.GAVE_UP)
    elif field is Field.LOST:
        entry.say("won", True)


def _parse_yes_or_no(text: str) -> bool:
    if text.lower() not in _YES | _NO | _WINS | _LOSSES | {"loss", "lost"}:
        raise InputError(f"{quoted(text)} is neither yes nor no")
    return text.lower() in _YES | _WINS


def _read_rows(entry: Entry, field: Field, value: object) -> None:
    """Note the guesses, their colours or their number, whichever the value holds."""
    rows = value if isinstance(value, list) else [str(value)]
    text = plain(" ".join(_row_text(row) for row in rows if row)).strip()
    if is_score(text):
        entry.read_score(text)
    elif (grid := grid_rows_in(" ".join(text.split()))) or field is Field.FEEDBACK:
        rows = [squares for squares, _ in grid] or text.replace(",", " ").split()
        entry.say("feedback", [Notation().read(row, LENGTH) for row in rows])
    else:
        if not isinstance(value, list):
            text, remarks = split_off_remarks(text)
            for remark in remarks:
                entry.add_remark(read_remark(remark))
        entry.say("guesses", [read_real_word(word) for word in re.findall(r"[^\s,;/|>→-]+", text)])


def _row_text(row: object) -> str:
    if isinstance(row, list):
        return "".join(_EVALUATIONS.get(str(tile), str(tile)) for tile in row)
    return str(row)
