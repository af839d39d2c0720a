"""Statistics, derived from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.journal.tally import Stats, Tally, streaks
from wordlekit.store.saved_game import SavedGame

STANDARD = "standard"
REAL_PUZZLE = "real puzzle"


def statistics(saved_games: Iterable[SavedGame], today: int) -> Stats:
    """`today` is the number of today's puzzle. Practice and unfinished games do not count."""
    by_kind = defaultdict(list)
    for saved in saved_games:
        if saved.game.over and not saved.practice:
            by_kind[kind_of(saved)].append(saved)
    standard = by_kind.pop(STANDARD, [])
    dailies = {r.daily or 0: r.game.won for r in standard if r.counts_for_streak}
    kinds = [_tally(kind, games) for kind, games in sorted(by_kind.items())]
    return Stats(_tally(STANDARD, standard), kinds, *streaks(dailies, today))


def kind_of(saved: SavedGame) -> str:
    """Hard and strict games are standard games, as they are in the daily puzzle."""
    if saved.puzzle is not None:
        return REAL_PUZZLE
    traits = saved.game.rules.variants()
    if saved.length != DEFAULT_LENGTH:
        traits.insert(0, f"{saved.length} letters")
    if saved.words:
        traits.append(f"words {saved.words}")
    if saved.answers:
        traits.append(f"answers {saved.answers}")
    return ", ".join(traits) or STANDARD


def _tally(kind: str, saved_games: list[SavedGame]) -> Tally:
    histogram = Counter(saved.game.turns_used for saved in saved_games if saved.game.won)
    return Tally(kind, len(saved_games), sum(saved.hints > 0 for saved in saved_games), histogram)
