"""Where a player's guesses go: by habit, by turn and by month."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, variance
from typing import Any

from wordlekit.analysis.judging import familiar_opener
from wordlekit.analysis.mistakes import Mistake, fixed_second_guesses
from wordlekit.analysis.review import Review
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH
from wordlekit.core.notation import GREEN
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import Journal
from wordlekit.journal.played_games import day_of
from wordlekit.journal.review_cache import game_name
from wordlekit.journal.stats import Month, mean_of, mean_score, months
from wordlekit.journal.typical import against_typical

FEWEST_GAMES = 10  # below this, one bad turn would pass for a habit
FEWEST_FOR_A_TREND = 30
_EXAMPLES = 3
_RECENT_GAMES = 30  # that show which opener is the usual one


@dataclass(frozen=True)
class Example:
    """One turn of the user's that shows a habit."""

    puzzle: int | None  # None for a game of `play`
    turn: int  # counted from 1
    date: str
    guess: str
    cost: float
    game: str  # its puzzle, or its id


@dataclass(frozen=True)
class Habit:
    """The turns that reviews call a mistake of one kind."""

    kind: Mistake
    turns: int
    cost: float  # in guesses a game
    advice: str
    examples: list[Example]  # the costliest


@dataclass(frozen=True)
class Trend:
    """Guesses given away in the earlier half of the games, and in the later half."""

    games: int  # in each half
    earlier: float
    later: float
    margin: float  # two standard errors of the difference

    @property
    def is_clear(self) -> bool:
        """Whether the halves differ by more than chance would explain."""
        return abs(self.later - self.earlier) > self.margin


@dataclass(frozen=True)
class WithoutWords:
    """The statistics of the real games of which only the score or the grid is saved."""

    games: int
    mean: float | None
    typical_mean: float | None
    grids: int
    stuck: int  # grids in which the same four greens came twice


@dataclass(frozen=True)
class Coaching:
    """The coach's report on where a player's guesses go.

    Means and costs are in guesses a game, with a loss as seven. The means are None without games.
    """

    language: str
    games: int
    waiting: int  # games that are not analysed yet
    mean: float | None
    typical_mean: float | None  # on the same answers
    par: float | None
    given_away: float | None
    luck_cost: float | None
    by_turn: list[float]
    habits: list[Habit]  # the costliest first
    other_cost: float  # of the turns that were no mistake; with the habits it is `given_away`
    months: list[Month]
    trend: Trend | None
    usual_opener: str | None
    without_words: WithoutWords

    @property
    def has_enough_games(self) -> bool:
        """Whether there are enough games to tell a habit from one bad turn."""
        return self.games >= FEWEST_GAMES

    def to_json(self) -> dict[str, Any]:
        """Return the report ready for `json.dump`, with `other_cost` as one more habit."""
        habits = list(map(asdict, self.habits))
        if self.other_cost:
            nothing = {"turns": 0, "advice": "", "examples": []}
            habits.append({"kind": "small_costs", "cost": self.other_cost, **nothing})
        by_month = [{**asdict(month), "games": month.played} for month in self.months]
        is_enough = self.has_enough_games
        return asdict(self) | {"habits": habits, "months": by_month, "enough_games": is_enough}


def coach(
    journal: Journal,
    solver: Solver | None = None,
    progress: Progress | None = None,
    *,
    hard: bool = False,
    past_answers: bool = False,
    language: str = ENGLISH,
) -> Coaching:
    """Add up the reviews of the user's games by habit, by turn and by month.

    With `hard`, only games in hard mode count. Without a solver it is quick: only games analysed
    earlier count, and none is simulated.
    """

    def in_chosen_mode(games: Sequence[GameRecord]) -> list[GameRecord]:
        return [game for game in games if game.rules.mode is Mode.HARD or not hard]

    def typical_mean(games: Sequence[GameRecord]) -> float | None:
        compared = against_typical(games, journal.typical_means) if solver else None
        return compared.typical_mean if compared else None

    wanted = in_chosen_mode(journal.games_to_learn_from(language))
    reviews = journal.numeric_reviews(wanted, solver, progress, past_answers=past_answers)
    games = [review.record for review in reviews]
    rows = [row for review in reviews for row in review.rows]
    standard = [game for game in journal.games() if game.is_standard_in(language)]
    wordless = in_chosen_mode(
        [game for game in standard if game.counted_score and not game.guesses]
    )
    grids = [game.feedback for game in wordless if game.feedback]
    return Coaching(
        language=language,
        games=len(reviews),
        waiting=len(wanted) - len(reviews),
        mean=mean_score(games),
        typical_mean=typical_mean(games),
        par=mean_of(review.par for review in reviews),
        given_away=mean_of(review.given_away for review in reviews),
        luck_cost=mean_of(review.luck_cost for review in reviews),
        by_turn=_cost_by_turn(reviews),
        habits=_habits(reviews, fixed_second_guesses(standard)),
        other_cost=sum(row.cost / len(reviews) for row in rows if not row.mistake),
        months=months(games, reviews),
        trend=_trend(reviews),
        usual_opener=usual_opener(wanted),
        without_words=WithoutWords(
            games=len(wordless),
            mean=mean_score(wordless),
            typical_mean=typical_mean(wordless),
            grids=len(grids),
            stuck=sum(_is_stuck(grid) for grid in grids),
        ),
    )


def usual_opener(newest_first: Sequence[GameRecord]) -> str | None:
    """Return the commonest opener of the recent games that the newest one's word list has."""
    if not newest_first:
        return None
    openers = Counter(game.guesses[0] for game in newest_first[:_RECENT_GAMES])
    lexicon = newest_first[0].source.lexicon()
    for word, _ in openers.most_common():
        if word in lexicon:
            return word
    return None


def _cost_by_turn(reviews: Sequence[Review]) -> list[float]:
    """Return the guesses a game that are given away at each turn, from the first."""
    by_turn = defaultdict[int, float](float)
    for review in reviews:
        for turn, row in enumerate(review.rows):
            by_turn[turn] += row.cost / len(reviews)
    return list(by_turn.values())


def _is_stuck(grid: Sequence[str]) -> bool:
    """Return whether the same row with four greens comes twice in a grid."""
    return any(marks.count(GREEN) == 4 and grid.count(marks) > 1 for marks in grid)


def _habits(reviews: Sequence[Review], fixed_seconds: frozenset[str]) -> list[Habit]:
    """Group the mistakes into habits, the costliest first."""
    games = {game_name(review.record): review.record for review in reviews}
    by_kind = defaultdict(list)
    for review in reviews:
        record = review.record
        day = str(day_of(record))
        for turn, row in enumerate(review.rows, 1):
            if row.mistake:
                is_fixed = turn == 2 and row.guess in fixed_seconds and not row.is_win
                example = Example(record.puzzle, turn, day, row.guess, row.cost, game_name(record))
                kind = Mistake.FIXED_SECOND_GUESS if is_fixed else row.mistake
                by_kind[kind].append(example)
    habits = []
    for kind, turns in by_kind.items():
        # A word that won makes a poor example, even if it was a poor bet.
        misses = [example for example in turns if example.guess != games[example.game].answer]
        examples = _costliest(misses or turns)
        advice = _advice(kind, turns, games[examples[0].game])
        cost = sum(example.cost for example in turns) / len(games)
        habits.append(Habit(kind, len(turns), cost, advice, examples))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def _costliest(turns: list[Example]) -> list[Example]:
    """Return the few costliest turns, each with a different word."""
    by_word: dict[str, Example] = {}
    for example in sorted(turns, key=lambda example: example.cost, reverse=True):
        by_word.setdefault(example.guess, example)
    return list(by_word.values())[:_EXAMPLES]


def _trend(newest_first: Sequence[Review]) -> Trend | None:
    """Compare the earlier half of the games with the later, or return None if they are too few.

    It goes by the guesses given away, since luck hides any change in the score for years.
    """
    if len(newest_first) < FEWEST_FOR_A_TREND:
        return None
    half = len(newest_first) // 2
    # Not knowing the past answers costs more with each year, whatever the player does.
    costs = [
        sum(turn.cost for turn in game.rows if turn.kind is not Mistake.USED_ANSWER)
        for game in newest_first
    ]
    later = costs[:half]
    earlier = costs[-half:]
    margin = 2 * math.sqrt((variance(earlier) + variance(later)) / half)
    return Trend(half, fmean(earlier), fmean(later), margin)


# Each asks only for what `mistakes.avoids` requires of a better word, so its examples follow it.
_ADVICE = {
    Mistake.OPENER: "Open with {opener} instead of {word}.",
    Mistake.FIXED_SECOND_GUESS: (
        "Look at the colours before you choose your second word, instead of always playing {word}."
    ),
    Mistake.IGNORED_CLUE: (
        "Check each tile before you press Enter: no grey letter, and no yellow in its old place. "
        "To win, a word must also keep every green and yellow."
    ),
    Mistake.UNLIKELY_WORD: (
        "When you go for the win, think of two words that fit, and play the likelier answer."
    ),
    Mistake.USED_ANSWER: "If you remember that a word has been the answer, prefer another.",
    Mistake.TRAP: (
        "When several words share a shape, such as -ATCH, do not try them in turn: play a word "
        "of another shape. In hard mode, do so before the shape turns green."
    ),
    Mistake.WASTED_TURN: (
        "With one or two likely words left, go for the win. "
        "Play a word that cannot win only if it can tell you something new."
    ),
    Mistake.WEAK_LETTERS: (
        "Think of a few words that fit, then choose a guess that would tell them apart."
    ),
}


def _advice(kind: Mistake, turns: Sequence[Example], game: GameRecord) -> str:
    """Return the advice for a habit, with the player's own word filled in."""
    commonest, times = Counter(turn.guess for turn in turns).most_common(1)[0]
    if kind is not Mistake.OPENER:
        return _ADVICE[kind].format(word=commonest.upper())
    opener = familiar_opener(Solver(), Position(game.source.lexicon(), Game(game.rules)))
    is_usual = times > 1 and times >= len(turns) / 3
    word = commonest.upper() if is_usual else "a different word each time"
    return _ADVICE[kind].format(word=word, opener=(opener or "").upper())
