"""Games beside the typical player's on the same words."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from wordlekit.analysis.typical import TABLE_FILE, comparable_answer, is_tabulated, typical_scores
from wordlekit.core.loader import bundled_file
from wordlekit.core.record import GameRecord
from wordlekit.core.version import __version__
from wordlekit.journal.tables.analyses import store_results, stored_results
from wordlekit.journal.tables.database import Database


@dataclass(frozen=True)
class AgainstTypical:
    """A player's mean and the typical player's, on the same games. A loss counts as seven."""

    games: int
    mean: float
    typical_mean: float


def against_typical(
    games: Iterable[GameRecord], means_of: Callable[[set[str]], dict[str, float]]
) -> AgainstTypical | None:
    """Compare a player's mean with the typical player's, or return None if no game allows it.

    Only finished standard games with a score and a known answer count. `means_of` gives the typical
    player's mean on each of some words.
    """
    played = [
        (answer, game.counted_score)
        for game in games
        if game.counted_score and (answer := comparable_answer(game))
    ]
    if not played:
        return None
    means = means_of({answer for answer, _ in played})
    return AgainstTypical(
        len(played),
        fmean(score for _, score in played),
        fmean(means[answer] for answer, _ in played),
    )


def typical_means(words: Iterable[str]) -> dict[str, float]:
    """Return the typical player's mean on each word."""
    return {word: _typical_mean(word) for word in words}


@cache  # a group's players all have the same words
def _typical_mean(word: str) -> float:
    return typical_scores(word).mean


def cached_means(db: Database, words: Iterable[str]) -> dict[str, float]:
    """Return `typical_means`, and cache those of the words that had to be simulated."""
    wanted = set(words)
    unusual = [word for word in wanted if not is_tabulated(word)]
    means = _simulated_means(db, unusual) if unusual else {}
    return means | typical_means(wanted - means.keys())


def _simulated_means(db: Database, answers: list[str]) -> dict[str, float]:
    """Return the typical player's mean on each answer, from the cache or else by simulation."""
    table = hashlib.sha256(bundled_file(TABLE_FILE).read_bytes())  # it changes with the player
    subjects = {f"typical {answer}": answer for answer in answers}
    keys = dict.fromkeys(subjects, f"{__version__} {table.hexdigest()}")
    cached = stored_results(db, keys)
    means = {subject: mean for subject, mean in cached.items() if isinstance(mean, float)}
    missing = [subject for subject in subjects if subject not in means]
    new = {subject: typical_scores(subjects[subject]).mean for subject in missing}
    if new:
        store_results(db, new, keys)
    return {subjects[subject]: mean for subject, mean in (means | new).items()}
