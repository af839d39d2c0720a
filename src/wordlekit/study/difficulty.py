"""Rank the answers by how hard a typical player finds them."""

from collections.abc import Sequence

from wordlekit.analysis.typical import Scores, typical_scores
from wordlekit.engine.results import Progress
from wordlekit.real.weights import real_dictionary


def hardest_words(*, hard: bool, progress: Progress) -> list[tuple[str, Scores]]:
    """Return each word that a game can draw with its scores, the highest mean first."""
    answers = real_dictionary().answers
    scored = []
    for word in answers:
        scored.append((word, typical_scores(word, hard=hard)))
        progress(len(scored), len(answers))
    return sorted(scored, key=lambda pair: -pair[1].mean)


def difficulty_csv(scored: Sequence[tuple[str, Scores]]) -> str:
    """Return a CSV file with each word's mean, and its shares of games by their score."""
    lines = ["word,mean,won_in_1,won_in_2,won_in_3,won_in_4,won_in_5,won_in_6,lost"]
    for word, scores in scored:
        lines.append(",".join([word, *map(str, [scores.mean, *scores.distribution])]))
    return "\n".join(lines) + "\n"
