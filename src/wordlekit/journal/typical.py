"""Games beside the typical player's on the same words."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from wordlekit.analysis.typical import TABLE_FILE, comparable_answer, is_tabulated, typical_scores
from wordlekit.core.loader import bundled_file
from wordlekit.core.record import GameRecord
from wordlekit.core.version import __version__
from wordlekit.journal.tables.analyses import store_results, stored_results
from wordlekit.journal.tables.database import Database


@dataclass(frozen=True)
class AgainstTypical:
    """Two means of the same games. A loss counts as seven."""

    games: int
    mean: float
    typical_mean: float


def against_typical(
    games: Iterable[GameRecord], db: Database | None = None
) -> AgainstTypical | None:
    """On the games that have a score and that `typical_for` takes; None if there are none.

    Words that had to be simulated are cached in `db`, if it is given.
    """
    played = [
        (answer, game.counted_score)
        for game in games
        if game.counted_score and (answer := comparable_answer(game))
    ]
    if not played:
        return None
    answers = {answer for answer, _ in played}
    unusual = [answer for answer in answers if not is_tabulated(answer)]
    means = _cached_means(unusual, db) if db and unusual else {}
    means |= {answer: typical_scores(answer).mean for answer in answers - means.keys()}
    return AgainstTypical(
        len(played),
        fmean(score for _, score in played),
        fmean(means[answer] for answer, _ in played),
    )


def _cached_means(answers: list[str], db: Database) -> dict[str, float]:
    table = hashlib.sha256(bundled_file(TABLE_FILE).read_bytes())  # it changes with the player
    subjects = {f"typical {answer}": answer for answer in answers}
    keys = dict.fromkeys(subjects, f"{__version__} {table.hexdigest()}")
    means = {s: mean for s, mean in stored_results(db, keys).items() if isinstance(mean, float)}
    if new := {s: typical_scores(answer).mean for s, answer in subjects.items() if s not in means}:
        store_results(db, new, keys)
    return {subjects[subject]: mean for subject, mean in (means | new).items()}
