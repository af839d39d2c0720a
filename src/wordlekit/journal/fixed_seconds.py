"""Find the words that a player always plays second, whatever the opener's colours were."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wordlekit.core.grading import grade
from wordlekit.store.real_games import stored_games

_FEWEST_GAMES = 4
_FEWEST_FEEDBACKS = 3
_LEAST_SHARE = 1 / 3  # of the games with the same opener


def fixed_second_guesses(games: Iterable[tuple[Sequence[str], str | None]]) -> frozenset[str]:
    """`games` are each game's guesses and its answer."""
    by_opener: Counter[str] = Counter()
    first_rows = defaultdict(list)
    for guesses, answer in games:
        if len(guesses) > 1 and answer:
            by_opener[guesses[0]] += 1
            first_rows[guesses[1]].append((guesses[0], grade(guesses[0], answer)))

    def is_fixed(rows: list[tuple[str, str]]) -> bool:
        occasions = sum(by_opener[opener] for opener in {opener for opener, _ in rows})
        is_usual = len(rows) >= max(_FEWEST_GAMES, _LEAST_SHARE * occasions)
        return is_usual and len(set(rows)) >= _FEWEST_FEEDBACKS

    return frozenset(word for word, rows in first_rows.items() if is_fixed(rows))


def in_real_games() -> frozenset[str]:
    return fixed_second_guesses((g.guesses or (), g.answer) for g in stored_games().values())
