"""Work out which puzzle each entry of a published list answers, by the answers already known."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from statistics import mode

from wordlekit.core.errors import InputError, counted, errors_about, printable
from wordlekit.files.dates import DateOrder, settle_order
from wordlekit.files.logs.past_answers import ListedAnswer, read_answer_list
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.journal import Journal
from wordlekit.real.answers import PastAnswers, answers_of
from wordlekit.real.calendar import date_of, describe, is_published, puzzle_on

_FEWEST_BARE_MATCHES = 2  # one word alone shows neither the place nor the direction for sure
_MOST_DIFFERING = 0.05  # of the overlap; the real game has swapped an answer now and then
_SMALL_NUMBER = 100  # below it, a number far from its date counts rows or tries
_NEAR = 3  # puzzles; a known answer this close to its listed place shows a shift


@dataclass(frozen=True)
class ImportOptions:
    reading: ReadOptions = field(default_factory=ReadOptions)
    date_order: DateOrder | None = None
    first: int | None = None  # the puzzle of the first entry, for a list that cannot be checked


@dataclass
class Imported:
    new: dict[int, str]
    already_known: int
    notes: list[str]


def import_answers(journal: Journal, paths: Sequence[Path], options: ImportOptions) -> Imported:
    """Add the files' answers to the record. If one file is refused, nothing is added."""
    total, known = Imported({}, 0, []), journal.answers()
    for path in paths:
        imported = read_past_answers(path, {**known, **total.new}, options)
        total.new |= imported.new
        total.already_known += imported.already_known
        total.notes += [f"{printable(path)}: {note}." for note in imported.notes]
    return replace(total, new=dict(journal.add_answers(total.new)))


def read_past_answers(path: Path, known: PastAnswers, options: ImportOptions) -> Imported:
    """What the file adds to `known`. A list that cannot be placed for sure raises InputError."""
    with errors_about(path):
        entries, skipped = read_answer_list(path, options.reading)
        notes = []
        if skipped:
            notes.append(f"skipped {counted(len(skipped), 'line')}, such as line {skipped[0]}")
        puzzles = _place(entries, known, options, notes)
        _check_numbers_against_dates(entries, puzzles)
        entries = [  # on a day with two answers, either stands for the recorded one
            entry._replace(word=known[at]) if entry.word in answers_of(at, known) else entry
            for at, entry in zip(puzzles, entries, strict=True)
        ]
        _check(entries, puzzles, known, notes)
        if not any(entry.number is not None or entry.date for entry in entries):
            sure = [e for at, e in zip(puzzles, entries, strict=True) if known.get(at) == e.word]
            if options.first is not None:
                sure.append(entries[0])
            _check_skipped_lines(entries, sure, skipped)
    listed = {puzzle: entry.word for puzzle, entry in zip(puzzles, entries, strict=True)}
    published = {puzzle: word for puzzle, word in listed.items() if is_published(puzzle)}
    if unpublished := len(listed) - len(published):
        notes.append(f"left out {counted(unpublished, 'answer')} of days with no puzzle yet")
    new = {puzzle: word for puzzle, word in published.items() if puzzle not in known}
    return Imported(new, len(published) - len(new), notes)


def _place(
    entries: Sequence[ListedAnswer], known: PastAnswers, options: ImportOptions, notes: list[str]
) -> list[int]:
    """The puzzle of each entry."""
    is_dated = all(e.date and e.date.has_year for e in entries)
    is_numbered = all(entry.number is not None for entry in entries)
    if is_dated:
        readings = _dated_readings(entries, known, options.date_order)
    elif is_numbered:
        readings = [[entry.number or 0 for entry in entries]]
    elif any(entry.number is not None for entry in entries):
        line = next(entry.line for entry in entries if entry.number is None)
        raise InputError(f"line {line} has no number, and others have. Mend that line.")
    elif all(entry.date for entry in entries):
        years = range(date_of(0).year, date_of(max(known, default=0)).year + 2)
        readings = [_reading_from(year, entries) for year in years]
        readings.sort(key=lambda places: abs(places[0] - (options.first or 0)))
    elif any(entry.date for entry in entries):
        line = next(e.line for e in entries if not e.date)
        raise InputError(f"line {line} has no date, and others have. Mend that line.")
    else:
        readings = [list(range(len(entries))), list(range(0, -len(entries), -1))]

    if options.first is not None:
        return [place - readings[0][0] + options.first for place in readings[0]]
    fits = [(*_best_shift(entries, places, known), places) for places in readings]
    matches, shift, places = max(fits, key=lambda fit: (fit[0], -abs(fit[1])))
    is_placed = is_dated or is_numbered
    # One word that was used long ago may be a repeat, which says nothing of the numbering.
    if matches >= _FEWEST_BARE_MATCHES and 2 * matches > sum(p + shift in known for p in places):
        is_sure = True
    else:
        is_sure = is_placed and matches > 0 and abs(shift) <= _NEAR
    if is_sure:
        if shift and is_placed:
            notes.append(f"its numbering was off by {-shift:+}, and has been put right")
        return [place + shift for place in places]
    # A numbered list that starts right after a known day is in place: if its numbers were one too
    # high, its first word would be that day's answer, and would have matched above.
    if is_dated or (is_numbered and any(place - 1 in known for place in places)):
        return places
    raise InputError(
        "it cannot be lined up with the known answers. Use a list in order of time that has "
        "dates or reaches back to known days, or name its first line's puzzle with `first`."
    )


def _dated_readings(
    entries: Sequence[ListedAnswer], known: PastAnswers, given: DateOrder | None
) -> list[list[int]]:
    dates = [entry.date for entry in entries if entry.date]

    def reading(order: DateOrder) -> list[int]:
        days = [written.read(order) for written in dates]
        if None in days:
            raise InputError(f"line {entries[days.index(None)].line} has no such date. Mend it.")
        return [puzzle_on(day) for day in days if day]

    if not given:  # the known answers, or the list's own numbers, may settle the order
        for order in DateOrder:
            with suppress(InputError):
                pairs = list(zip(entries, reading(order), strict=True))
                agreeing = [e for e, at in pairs if at == e.number or known.get(at) == e.word]
                if any(e.date and e.date.day_first != e.date.month_first for e in agreeing):
                    return [reading(order)]
    return [reading(settle_order(dates, given))]


def _reading_from(year: int, entries: Sequence[ListedAnswer]) -> list[int]:
    """For dates without a year: the first is in `year`, and each is near the one before."""
    puzzles = [puzzle_on(date(year, 7, 1))]
    for entry in entries:
        puzzles.append(_dated_near(puzzles[-1], entry))
    return puzzles[1:]


def _dated_near(puzzle: int, entry: ListedAnswer) -> int:
    """Of the puzzles that the entry's date may mean, the nearest to `puzzle`."""
    year, days = date_of(puzzle).year, entry.date.days if entry.date else []
    if entry.date and not entry.date.has_year:
        days = [day for step in range(-2, 3) if (day := entry.date.in_year(year + step))]
    if not days:
        raise InputError(f"line {entry.line} has no such date. Mend it.")
    return min(map(puzzle_on, days), key=lambda at: abs(at - puzzle))


def _check_numbers_against_dates(entries: Sequence[ListedAnswer], puzzles: list[int]) -> None:
    """They must keep in step, though the list may count from 1."""
    pairs = zip(puzzles, entries, strict=True)
    both = [(e, e.number, _dated_near(at, e)) for at, e in pairs if e.date and e.number is not None]
    if not both:
        return
    usual = mode(number - dated for _, number, dated in both)
    if abs(usual) > 1 and min(number for _, number, _ in both) < _SMALL_NUMBER:
        return
    for entry, number, dated in both:
        if number - dated != usual or abs(usual) > 1:
            raise InputError(f"line {entry.line} has a number and a date that disagree. Mend it.")


def _best_shift(
    entries: Sequence[ListedAnswer], places: list[int], known: PastAnswers
) -> tuple[int, int]:
    """How many entries match known answers when all are moved alike, and by how much."""
    puzzles_of = defaultdict(list)
    for puzzle, word in known.items():
        puzzles_of[word].append(puzzle)
    votes = Counter(
        puzzle - place
        for entry, place in zip(entries, places, strict=True)
        for puzzle in puzzles_of.get(entry.word, ())
    )
    shift = max(votes, key=lambda shift: (votes[shift], -abs(shift)), default=0)
    return votes[shift], shift


def _check(
    entries: Sequence[ListedAnswer], puzzles: list[int], known: PastAnswers, notes: list[str]
) -> None:
    """Refuse a list that slips part of the way, or that is no list of the real answers."""
    listed: dict[int, ListedAnswer] = {}
    for puzzle, entry in zip(puzzles, entries, strict=True):
        if listed.setdefault(puzzle, entry).word != entry.word:
            raise InputError(
                f"lines {listed[puzzle].line} and {entry.line} give two answers for one day. "
                "Remove one."
            )
    overlap = sorted(listed.keys() & known.keys())
    differing = [puzzle for puzzle in overlap if listed[puzzle].word != known[puzzle]]
    if not differing:
        return
    slipped = [
        puzzle
        for puzzle in differing
        if any(known.get(puzzle + step) == listed[puzzle].word for step in range(-_NEAR, _NEAR + 1))
    ]
    first = (slipped or differing)[0]
    where = f"line {listed[first].line} is not the known answer of {describe(first)}"
    if slipped or differing[-1] == overlap[-1] or len(differing) > _MOST_DIFFERING * len(overlap):
        raise InputError(f"{where}. A line may be missing or doubled there. Nothing was stored.")
    notes.append(f"{where}; kept the known answer there and wherever else they differ")


def _check_skipped_lines(
    entries: Sequence[ListedAnswer], sure: Sequence[ListedAnswer], skipped: list[int]
) -> None:
    """In a bare list a skipped line may stand for a day.

    So each section between skipped lines needs one of the entries whose puzzle is `sure`.
    """

    def section_of(entry: ListedAnswer) -> int:
        return bisect(skipped, entry.line)  # the number of skipped lines above it

    sure_sections = set(map(section_of, sure))
    for section in map(section_of, entries):
        if sure_sections and section not in sure_sections:
            # Name the skipped line that parts this section from a sure one.
            line = skipped[section] if section < min(sure_sections) else skipped[section - 1]
            raise InputError(
                f"line {line} is no answer, and may stand for a day. Mend or remove that line."
            )
