"""Read a log of real games. Each form has a reader, which claims a file or declines it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError, counted, errors_about, printable, quoted
from wordlekit.core.record import GameRecord
from wordlekit.files.contents import contents_of
from wordlekit.files.dates import infer_date_order
from wordlekit.files.json_text import parse_json
from wordlekit.files.logs import EXPORT_FORMAT
from wordlekit.files.logs.chat_people import find_name, respell
from wordlekit.files.logs.chats import chat_entries, zipped_chat_entries
from wordlekit.files.logs.entry import ONLY_ANSWERS, Entry, Problem, Reading
from wordlekit.files.logs.json_log import exported_games, front_matter_entries, json_entries
from wordlekit.files.logs.records import as_record, evident_order
from wordlekit.files.logs.tables import headless_entries, table_entries
from wordlekit.files.logs.text_log import text_entries
from wordlekit.files.reading import DateOrder, ReadOptions, read_bytes
from wordlekit.files.workbook import Table
from wordlekit.real.answers import PastAnswers, bundled_answers
from wordlekit.real.evidence import Evidence

_GAMES_A_STEP = 1000  # of the progress bar
_MOST_NAMED = 30  # players
_FEW_PROBLEMS = 3  # so many fit into one message
_DISPUTED_SHARE = 0.1  # of the puzzles
_EXAMPLE = "A game a line can be read, such as: 2026-02-13 crane moist mooch"


class LoggedGame(NamedTuple):
    """One game of a log, with its place in the file, its player and the evidence for it."""

    place: str
    player: str | None  # None if the log names nobody
    record: GameRecord
    evidence: Evidence = Evidence()


@dataclass(frozen=True)
class Log:
    """The games in a file, and what could not be read."""

    name: str  # empty for pictures, each of which is named as a place
    form: str
    entries: list[LoggedGame]  # with those that are in doubt
    unread: list[Problem]
    columns: Sequence[str] = ()
    passed_over: Sequence[str] = ()  # other columns
    export: dict[str, Any] | None = None  # the whole document, if it is one of our own
    names: Collection[str] = ()  # of all its people, before any two were made one
    everyone: Counter[str] | None = None  # games by player, if only one player's were taken

    @property
    def games(self) -> list[GameRecord]:
        """The games that the file states. One that had to be inferred is among the `problems`."""
        return [entry.record for entry in self.facts]

    @property
    def facts(self) -> list[LoggedGame]:
        """The entries that are not in doubt."""
        return [entry for entry in self.entries if not entry.evidence.doubt]

    @property
    def problems(self) -> list[Problem]:
        """What could not be read, and the games that are in doubt."""
        doubts = [
            Problem(entry.place, entry.evidence.doubt, entry.player)
            for entry in self.entries
            if entry.evidence.doubt
        ]
        return self.unread + doubts

    def describe(self) -> str:
        """Return a summary of what was taken from the file, for the user to check."""
        start = f"{self.name}: read" if self.name else "Read"
        games = self.everyone.total() if self.everyone else len(self.entries)
        text = f"{start} {counted(games, 'game')} from {self.form}."
        players = [name for name, _ in self.players.most_common()]
        lists = {"Columns": self.columns, "Passed over": self.passed_over, "Players": players}
        for label, names in lists.items():
            if names:
                text += f" {label}: {_join_names([printable(name, 30) for name in names])}."
        return text

    @cached_property
    def players(self) -> Counter[str]:
        """The players that the log names, each with a count of games."""
        return self.everyone or Counter(entry.player for entry in self.entries if entry.player)


def read_log(
    path: str | Path, past: PastAnswers | None = None, options: ReadOptions | None = None
) -> Log:
    """Read the real games in a file, which may be text, a table, JSON or a chat.

    Games are checked against the `past` answers; by default, those that we ship.
    """
    with errors_about(path):
        past = bundled_answers() if past is None else past
        options = options or ReadOptions()
        file = Path(path)
        reading = _recognise(file, options)
        if isinstance(reading, Reading):
            return _log_of_reading(printable(file), reading, options, past)
        return _log_of_export(printable(file), reading)


def players_in(logs: Sequence[Log]) -> Counter[str]:
    """Return the players that the logs name, each with a count of games."""
    return sum((log.players for log in logs), Counter())


def chosen_player(logs: Sequence[Log], wanted: str | None) -> str | None:
    """Return the `wanted` player's name as the logs spell it.

    Without `wanted`, the logs must name at most one player. If they name nobody, the result is
    `wanted` itself, or None.
    """
    players = players_in(logs)
    names = _join_names([f"{quoted(name)} ({games:,})" for name, games in players.most_common()])
    if wanted is None and len(players) > 1:
        raise InputError(
            f"Several people have games here: {names}. Say which is you with `player`."
        )
    if not players:
        return wanted or None
    if wanted is None:
        (only_player,) = players
        return only_player
    if name := find_name(wanted, players):
        return name
    raise InputError(f"No games are by {quoted(wanted)}. `player` takes one of: {names}.")


def check_people(logs: Sequence[Log], people: Iterable[str]) -> None:
    """Refuse a name that was said to be another person's, if no log has it."""
    for name in people:
        if not any(find_name(name, log.names) for log in logs):
            names = sorted({quoted(name) for log in logs for name in log.names if name})
            known = f"takes one of: {_join_names(names)}" if names else "is for a file with names"
            raise InputError(f"No games are by {quoted(name)}. `person` {known}.")


def _join_names(names: Sequence[str]) -> str:
    """Join names with commas. The end of a long list becomes "and 5 more"."""
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _log_of_export(name: str, document: dict[str, Any]) -> Log:
    """Return the log of one of our own exports."""
    exported = list(exported_games(document))
    games = [LoggedGame(place, None, record) for place, record in exported if record]
    problems = [Problem(place, "it is damaged") for place, record in exported if not record]
    return Log(name, "an export of wordlekit", games, problems, export=document)


def _log_of_reading(name: str, reading: Reading, options: ReadOptions, past: PastAnswers) -> Log:
    """Return the log of what a reader found, with each entry checked and made into a record."""
    names = reading.names or {entry.player for entry in reading.entries if entry.player}
    _rename_players(reading, respell(options.people, names))
    entries = _game_entries(reading)
    order = options.date_order or evident_order(entries, past)
    if order is None:
        dates = (entry.date for entry in entries if entry.date and entry.number is None)
        order = infer_date_order(dates, options)

    players = {entry.player for entry in entries}
    is_shared = len(players - {None}) > 1
    everyone = None
    if is_shared and options.player:
        wanted = find_name(options.player, {player or "" for player in players})
        if wanted:
            everyone = Counter(entry.player for entry in entries if entry.player)
            entries = [entry for entry in entries if entry.player in (None, wanted)]

    games, refused = _make_games(entries, order, past, options, needs_names=is_shared)
    problems = reading.problems + refused
    if _mixes_players(games):
        raise InputError(
            "it has different games of the same puzzles, so it may hold several people's, "
            "and their names cannot be read. Keep only your own games in it."
        )
    games = _first_results(games, problems)
    if not games and len(problems) <= _FEW_PROBLEMS and not everyone:
        raise InputError("; ".join(f"{place}: {reason}" for place, reason, _ in problems) + ".")
    return Log(
        name,
        reading.form,
        games,
        problems,
        reading.columns,
        reading.passed_over,
        names=names,
        everyone=everyone,
    )


def _rename_players(reading: Reading, people: Mapping[str, str]) -> None:
    """Give each entry to the person who, the user says, owns its player's name."""
    if not people:
        return
    for entry in reading.entries:
        if entry.player:
            entry.player = people.get(entry.player, entry.player)


def _game_entries(reading: Reading) -> list[Entry]:
    """Return the entries that tell of a game. Raises InputError if the file holds no games."""
    entries = [entry for entry in reading.entries if entry.has_content]
    if not entries:
        problems = reading.problems
        cause = f"{problems[0].place}: {problems[0].reason}. " if problems else ""
        raise InputError(f"{cause}No game is in a form that wordlekit knows. {_EXAMPLE}")
    if len(entries) > 1 and all(map(_is_a_lone_word, entries)):
        raise InputError(ONLY_ANSWERS)
    return entries


def _make_games(
    entries: list[Entry],
    order: DateOrder,
    past: PastAnswers,
    options: ReadOptions,
    *,
    needs_names: bool,
) -> tuple[list[LoggedGame], list[Problem]]:
    """Return a game for each valid entry, and a problem for each other one."""
    games = []
    problems = []
    for done, entry in enumerate(entries):
        if options.progress and done % _GAMES_A_STEP == 0:
            options.progress(done, len(entries))
        try:
            if needs_names and not entry.player:
                raise InputError("it does not say whose game it is")
            record, doubt = as_record(entry, order, past, options.today)
            game = LoggedGame(entry.place, entry.player, record)
            games.append(game._replace(evidence=Evidence(doubt=doubt)) if doubt else game)
        except InputError as error:
            problems.append(Problem(entry.place, str(error), entry.player))
    return games, problems


def _recognise(path: Path, options: ReadOptions) -> Reading | dict[str, Any]:
    """Return what the first reader to claim the file found, or our own export's document."""
    content = read_bytes(path)
    if zipped := zipped_chat_entries(content, options):
        return zipped
    contents = contents_of(content, options, _may_hold_games)
    del content  # a chat may be large
    if chat := chat_entries(contents.text, options):
        return chat
    document = parse_json(contents.text, must_parse=contents.text.lstrip().startswith("{"))
    if isinstance(document, dict) and document.get("format") == EXPORT_FORMAT:
        return document
    if document is not None:
        return json_entries(document, options)
    reading = front_matter_entries(contents, options) or table_entries(contents, options)
    if reading:
        return reading
    reading = text_entries(contents.text)
    # If every game has a remark, the remarks may really be the other cells of a table.
    if all(entry.remarks for entry in reading.entries):
        return headless_entries(contents, options) or reading
    return reading


def _may_hold_games(sheet: Table) -> bool:
    """Return whether a sheet may hold games, judging by a number of three digits or more.

    A year and a puzzle's number are that long, unlike a mean.
    """
    return any(re.search(r"(?<![\d.])\d{3}", cell) for row in sheet for cell in row)


def _first_results(games: list[LoggedGame], problems: list[Problem]) -> list[LoggedGame]:
    """Return each named player's first result for each puzzle, and report a different second one.

    A game in doubt is kept apart, so that it neither displaces a fact nor adds to one.
    """
    first: dict[object, LoggedGame] = {}
    for number, game in enumerate(games):
        place, player, record, evidence = game
        is_a_named_fact = player and not evidence.doubt
        key = (player, record.puzzle, record.from_archive) if is_a_named_fact else number
        earlier = first.setdefault(key, game)
        if earlier is not game:
            try:
                first[key] = earlier._replace(record=earlier.record.merged(record))
            except InputError:
                reason = f"it differs from the result in {earlier.place}, which is kept"
                problems.append(Problem(place, reason, player))
    return list(first.values())


def _mixes_players(games: list[LoggedGame]) -> bool:
    """Return whether many days have two results. One person only mistypes a day now and then."""
    results = defaultdict(set)
    for _, player, game, evidence in games:
        if player is None and not evidence.doubt and (game.score or game.won is False):
            results[game.puzzle].add(game.score)
    disputed = sum(len(scores) > 1 for scores in results.values())
    return disputed >= max(2, _DISPUTED_SHARE * len(results))


def _is_a_lone_word(entry: Entry) -> bool:
    has_more = entry.answer or entry.feedback or entry.tries or entry.won is not None
    return len(entry.guesses) == 1 and not has_more
