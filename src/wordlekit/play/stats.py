"""Statistics, derived from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.journal.tally import Stats, Tally, streaks
from wordlekit.store.saved_game import Record

STANDARD = "standard"


def statistics(records: Iterable[Record], today: int) -> Stats:
    """`today` is the number of today's puzzle. Practice and unfinished games do not count."""
    by_kind = defaultdict(list)
    for record in records:
        if record.game.over and not record.practice:
            by_kind[kind_of(record)].append(record)
    standard = by_kind.pop(STANDARD, [])
    dailies = {r.daily or 0: r.game.won for r in standard if r.counts_for_streak}
    kinds = [_tally(kind, games) for kind, games in sorted(by_kind.items())]
    return Stats(_tally(STANDARD, standard), kinds, *streaks(dailies, today))


def kind_of(record: Record) -> str:
    """Hard and strict games are standard games, as they are in the daily puzzle."""
    traits = record.game.rules.variants()
    if record.length != DEFAULT_LENGTH:
        traits.insert(0, f"{record.length} letters")
    if record.words:
        traits.append(f"words {record.words}")
    if record.answers:
        traits.append(f"answers {record.answers}")
    return ", ".join(traits) or STANDARD


def _tally(kind: str, records: list[Record]) -> Tally:
    histogram = Counter(record.game.turns_used for record in records if record.game.won)
    return Tally(kind, len(records), sum(record.hints > 0 for record in records), histogram)
