"""Statistics, derived from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, LANGUAGES
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.core.rules import Rules
from wordlekit.journal.stats import Stats, Tally, streaks
from wordlekit.store.saved_game import SavedGame

STANDARD = "standard"
REAL_PUZZLE = "real puzzle"


@dataclass(frozen=True)
class PlayedStats(Stats):
    """Each kind of game that has a daily has a streak of its own."""

    streaks: Mapping[str, tuple[int, int]]  # the current and the longest, by kind

    def headed_by(self, kind: str) -> "PlayedStats":
        """The same figures, with this kind and its streak in the place of the standard games."""
        by_kind = {tally.kind: tally for tally in (self.standard, *self.kinds)}
        head = by_kind.pop(kind, _tally(kind, []))
        others = [tally for tally in by_kind.values() if tally.played]
        current, longest = self.streaks.get(kind, (0, 0))
        return PlayedStats(head, others, current, longest, self.streaks)

    def to_json(self) -> dict[str, Any]:
        report = super().to_json()
        for other in report["kinds"]:
            other["current_streak"], other["max_streak"] = self.streaks.get(other["kind"], (0, 0))
        return report


def statistics(saved_games: Iterable[SavedGame], today: int) -> PlayedStats:
    """`today` is the number of today's puzzle. Practice and unfinished games do not count."""
    by_kind = defaultdict(list)
    for saved in saved_games:
        if saved.game.over and not saved.practice:
            by_kind[kind_of(saved)].append(saved)
    runs = {}
    for kind, games in by_kind.items():
        if dailies := {s.daily or 0: s.game.won for s in games if s.counts_for_streak}:
            runs[kind] = streaks(dailies, today)
    standard = _tally(STANDARD, by_kind.pop(STANDARD, []))
    kinds = [_tally(kind, games) for kind, games in sorted(by_kind.items())]
    current, longest = runs.get(STANDARD, (0, 0))
    return PlayedStats(standard, kinds, current, longest, runs)


def kind_of(saved: SavedGame) -> str:
    """Hard and strict games are standard games, as they are in the daily puzzle."""
    if saved.puzzle is not None:
        return REAL_PUZZLE
    traits = saved.game.rules.variants()
    if saved.length != DEFAULT_LENGTH:
        traits.insert(0, f"{saved.length} letters")
    if saved.language != ENGLISH:
        traits.insert(0, LANGUAGES[saved.language].name)
    elif saved.words:
        traits.append(f"words {saved.words}")
    if saved.answers:
        traits.append(f"answers {saved.answers}")
    return ", ".join(traits) or STANDARD


def daily_kind(language: str, boards: int = 1) -> str:
    """The kind of game that the daily in this language and on so many boards is."""
    game = Game(Rules(boards=boards))
    return kind_of(SavedGame(game, DEFAULT_LENGTH, words=LANGUAGE_LISTS.get(language)))


def _tally(kind: str, saved_games: list[SavedGame]) -> Tally:
    histogram = Counter(saved.game.turns_used for saved in saved_games if saved.game.won)
    return Tally(kind, len(saved_games), sum(saved.hints > 0 for saved in saved_games), histogram)
