"""Work out which puzzle each entry of a published list answers, by the answers already known."""

from collections import Counter, defaultdict
from itertools import accumulate, groupby
from statistics import mode

from wordlekit.core.errors import InputError, counted
from wordlekit.files.dates import infer_date_order
from wordlekit.files.logs.entry import Entry, Reading
from wordlekit.files.logs.records import evident_order
from wordlekit.files.reading import DateOrder, ReadOptions
from wordlekit.real.answers import PastAnswers, answers_of
from wordlekit.real.calendar import describe

_MOST_DIFFERING = 0.05  # of the known days; the real game has replaced an answer now and then
_SMALL_NUMBER = 100  # below it, a number far from its date counts rows or tries
_NEAR = 3  # puzzles; a known answer this close to its listed place shows a shift

Entries = list[Entry]
Places = list[int]  # a puzzle for each entry


def align_answers(
    listed: Reading, known: PastAnswers, options: ReadOptions, first: int | None
) -> tuple[dict[int, str], list[str]]:
    """Return a list's answers by puzzle, and notes for the user.

    Answers that differ from the known ones are left out. `first` is the first entry's puzzle. A
    list that cannot be placed raises InputError.
    """
    entries = listed.entries
    notes = []
    spacings = _possible_spacings(entries, known, options)
    if first is None:
        places, shift = _best_fit(entries, spacings, known)
        if shift and _names_its_days(entries):
            notes.append(f"its numbering was off by {-shift:+}, and has been put right")
    else:
        places = min(spacings, key=lambda places: abs(places[0] - first))
        shift = first - places[0]
    puzzles = [place + shift for place in places]
    _check_numbers_against_dates(entries, puzzles)
    by_puzzle = _one_for_each_day(entries, puzzles, known)
    if differing := _differing_puzzles(by_puzzle, known):
        shown = ", ".join(map(str, differing[:5]))
        notes.append(f"kept the known answer of {counted(len(differing), 'puzzle')} ({shown})")
    if not entries[0].has_a_day:
        sure = [
            entry
            for puzzle, entry in by_puzzle.items()
            if puzzle in known and puzzle not in differing
        ]
        if first is not None:
            sure.append(entries[0])
        _check_skipped_lines(listed, sure)
    answers = {
        puzzle: known.get(puzzle, str(entry.answer))
        for puzzle, entry in by_puzzle.items()
        if puzzle not in differing
    }
    return answers, notes


def _has_full_dates(entries: Entries) -> bool:
    return all(entry.date and entry.date.has_year for entry in entries)


def _names_its_days(entries: Entries) -> bool:
    """Return whether a list has full dates or numbers, and not just an order."""
    return _has_full_dates(entries) or entries[0].number is not None


def _possible_spacings(entries: Entries, known: PastAnswers, options: ReadOptions) -> list[Places]:
    """Return each way in which the entries may be spaced. Each may still need a shift."""
    if _has_full_dates(entries):
        order = options.date_order or evident_order(entries, known)
        order = order or infer_date_order([entry.date for entry in entries if entry.date], options)
        return [[_puzzles_for_date(entry, order)[0] for entry in entries]]
    if any(entry.number is not None for entry in entries):
        for entry in entries:
            if entry.number is None:
                raise InputError(f"{entry.place} has no number, and others have. Fix that line.")
        return [[entry.number or 0 for entry in entries]]
    if any(entry.date for entry in entries):
        # Without years, the list may start in any year, and each date is near the one before.
        starts = _puzzles_for_date(entries[0])
        return [list(accumulate(entries[1:], _nearest_puzzle, initial=start)) for start in starts]
    oldest_first = list(range(len(entries)))
    newest_first = list(range(0, -len(entries), -1))
    return [oldest_first, newest_first]


def _puzzles_for_date(entry: Entry, order: DateOrder | None = None) -> Places:
    """Return every puzzle that an entry's date could refer to. Raises InputError if none."""
    puzzles = entry.date.puzzles(order) if entry.date else []
    if not puzzles:
        raise InputError(f"{entry.place} has no such date. Fix it.")
    return puzzles


def _nearest_puzzle(puzzle: int, entry: Entry) -> int:
    """Return the puzzle nearest to `puzzle` that an entry's date could refer to."""
    return min(_puzzles_for_date(entry), key=lambda dated: abs(dated - puzzle))


def _best_fit(entries: Entries, spacings: list[Places], known: PastAnswers) -> tuple[Places, int]:
    """Return the spacing, and the shift of it, that put the most words on their known days.

    Raises InputError if too little shows where the list belongs.
    """
    days_of = defaultdict(list)
    for puzzle, word in known.items():
        days_of[word].append(puzzle)
    # Each known word votes for the shift that would put it on its day.
    votes: Counter[tuple[int, int]] = Counter()
    for index, places in enumerate(spacings):
        for entry, place in zip(entries, places, strict=True):
            for puzzle in days_of[str(entry.answer)]:
                votes[index, puzzle - place] += 1
    # Of two fits with equal votes, the one with the smaller shift wins.
    index, shift = max(votes, key=lambda fit: (votes[fit], -abs(fit[1])), default=(0, 0))
    places = spacings[index]
    matches = votes[index, shift]
    # One match alone may be a repeat of an old answer, unless it is near its listed day.
    if matches > 1 and 2 * matches > sum(place + shift in known for place in places):
        return places, shift
    if matches and _names_its_days(entries) and abs(shift) <= _NEAR:
        return places, shift
    # A list that starts right after a known day is in place: if its numbers were one too high,
    # its first word would be that day's answer, and would have matched.
    follows_on = _names_its_days(entries) and any(place - 1 in known for place in places)
    if follows_on or _has_full_dates(entries):
        return places, 0
    raise InputError(
        "it cannot be lined up with the known answers. Use a list that has dates or reaches back "
        "to known days, or put the oldest answer first and name its puzzle with `first`."
    )


def _check_numbers_against_dates(entries: Entries, puzzles: Places) -> None:
    """Refuse a list whose numbers and dates are out of step. It may count from 1."""
    leads = {
        entry.place: entry.number - _nearest_puzzle(puzzle, entry)
        for puzzle, entry in zip(puzzles, entries, strict=True)
        if entry.date and entry.number is not None
    }
    usual = mode(leads.values()) if leads else 0
    numbers = [entry.number for entry in entries if entry.number is not None]
    if abs(usual) > 1 and any(number < _SMALL_NUMBER for number in numbers):
        return
    for place, lead in leads.items():
        if lead != usual or abs(lead) > 1:
            raise InputError(f"{place} has a number and a date that disagree. Fix it.")


def _one_for_each_day(entries: Entries, puzzles: Places, known: PastAnswers) -> dict[int, Entry]:
    """Return the first entry for each puzzle. Refuse two different answers for one day."""
    by_puzzle: dict[int, Entry] = {}
    for puzzle, entry in zip(puzzles, entries, strict=True):
        other = by_puzzle.setdefault(puzzle, entry)
        words = {other.answer, entry.answer}
        if len(words) > 1 and words != set(answers_of(puzzle, known)):  # a few days had two
            raise InputError(
                f"{other.place} and {entry.place} give two answers for one day. Remove one."
            )
    return by_puzzle


def _differing_puzzles(listed: dict[int, Entry], known: PastAnswers) -> list[int]:
    """Return the known puzzles for which the list has another word.

    Raises InputError if they suggest that the list is out of step.
    """
    overlap = sorted(listed.keys() & known.keys())
    differing = [
        puzzle for puzzle in overlap if listed[puzzle].answer not in answers_of(puzzle, known)
    ]
    # The nearby day whose answer each of these has. Two days that have each other's are swapped.
    taken_from = {}
    for puzzle in differing:
        for near in range(puzzle - _NEAR, puzzle + _NEAR + 1):
            if known.get(near) == listed[puzzle].answer:
                taken_from[puzzle] = near
    slipped = [puzzle for puzzle, near in taken_from.items() if taken_from.get(near) != puzzle]
    if slipped:
        raise InputError(
            f"{listed[slipped[0]].place} is not the known answer of {describe(slipped[0])}. "
            "A line may be missing or doubled there. Fix the list."
        )
    others = [puzzle for puzzle in differing if puzzle not in taken_from]
    # After a last known day that differs, nothing shows that the new days are in step.
    if others and (others[-1] == overlap[-1] or len(others) > _MOST_DIFFERING * len(overlap)):
        raise InputError(
            f"{listed[others[0]].place} is not the known answer of {describe(others[0])}. "
            f"Fix it or, if it is right, first run: wordle past add WORD --puzzle {others[0]}"
        )
    return differing


def _check_skipped_lines(listed: Reading, sure: Entries) -> None:
    """Refuse a bare list in which skipped lines cut some entries off from every `sure` one.

    A skipped line may stand for a day, so each run of entries needs one whose puzzle is sure.
    """
    runs = [list(items) for _, items in groupby(listed.found, type)]  # of entries, or of problems
    places = {entry.place for entry in sure}
    sure_runs = [
        index for index, run in enumerate(runs) if any(item.place in places for item in run)
    ]
    for index, run in enumerate(runs):
        if sure_runs and index not in sure_runs and isinstance(run[0], Entry):
            # Name the skipped line that parts this run from a sure one.
            skipped = runs[index + 1][0] if index < sure_runs[0] else runs[index - 1][-1]
            raise InputError(
                f"{skipped.place} is no answer, and may stand for a day. Fix or remove that line."
            )
