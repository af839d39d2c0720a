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
    examples: list[Example]  # the dearest


@dataclass(frozen=True)
class Trend:
    """Guesses given away in the earlier half of the games, and in the later half."""

    games: int  # in each half
    earlier: float
    later: float
    margin: float  # two standard errors of the difference

    @property
    def is_clear(self) -> bool:
        return abs(self.later - self.earlier) > self.margin


@dataclass(frozen=True)
class WithoutWords:
    """What the real games tell of which only the score or the grid is saved."""

    games: int
    mean: float | None
    typical_mean: float | None
    grids: int
    stuck: int  # grids in which the same four greens came twice


@dataclass(frozen=True)
class Coaching:
    """All figures are in guesses a game, with a loss as seven. They are None without games."""

    language: str
    games: int
    waiting: int  # games that are not analysed yet
    mean: float | None
    typical_mean: float | None  # on the same answers
    par: float | None
    given_away: float | None
    luck_cost: float | None
    by_turn: list[float]
    habits: list[Habit]  # the dearest first
    other_cost: float  # of the turns that were no mistake; with the habits it is `given_away`
    months: list[Month]
    trend: Trend | None
    usual_opener: str | None
    without_words: WithoutWords

    @property
    def has_enough_games(self) -> bool:
        return self.games >= FEWEST_GAMES

    def to_json(self) -> dict[str, Any]:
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
    """Without a solver it is quick: only games analysed earlier count, and none is simulated."""

    def chosen(games: Sequence[GameRecord]) -> list[GameRecord]:
        return [game for game in games if game.rules.mode is Mode.HARD or not hard]

    def typical(games: Sequence[GameRecord]) -> float | None:
        compared = against_typical(games, journal.typical_means) if solver else None
        return compared.typical_mean if compared else None

    wanted = chosen(journal.games_to_learn_from(language))
    reviews = journal.numeric_reviews(wanted, solver, progress, past_answers=past_answers)
    games, rows = [one.record for one in reviews], [row for one in reviews for row in one.rows]
    by_turn = defaultdict[int, float](float)
    for review in reviews:
        for turn, row in enumerate(review.rows):
            by_turn[turn] += row.cost / len(reviews)
    standard = [game for game in journal.games() if game.is_standard_in(language)]
    scores = chosen([game for game in standard if game.counted_score and not game.guesses])
    grids = [game.feedback for game in scores if game.feedback]
    return Coaching(
        language=language,
        games=len(reviews),
        waiting=len(wanted) - len(reviews),
        mean=mean_score(games),
        typical_mean=typical(games),
        par=mean_of(review.par for review in reviews),
        given_away=mean_of(review.given_away for review in reviews),
        luck_cost=mean_of(review.luck_cost for review in reviews),
        by_turn=list(by_turn.values()),
        habits=_habits(reviews, fixed_second_guesses(standard)),
        other_cost=sum(row.cost / len(reviews) for row in rows if not row.mistake),
        months=months(games, reviews),
        trend=_trend(reviews),
        usual_opener=usual_opener(wanted),
        without_words=WithoutWords(
            len(scores), mean_score(scores), typical(scores), len(grids), sum(map(_is_stuck, grids))
        ),
    )


def usual_opener(newest_first: Sequence[GameRecord]) -> str | None:
    openers = Counter(game.guesses[0] for game in newest_first[:_RECENT_GAMES])
    words = newest_first[0].source.lexicon() if newest_first else ()
    return next((word for word, _ in openers.most_common() if word in words), None)


def _is_stuck(grid: Sequence[str]) -> bool:
    return any(marks.count(GREEN) == 4 and grid.count(marks) > 1 for marks in grid)


def _habits(reviews: Sequence[Review], fixed: frozenset[str]) -> list[Habit]:
    games = {game_name(review.record): review.record for review in reviews}
    by_kind = defaultdict(list)
    for review in reviews:
        record, day = review.record, str(day_of(review.record))
        for turn, row in enumerate(review.rows, 1):
            if row.mistake:
                is_fixed = turn == 2 and row.guess in fixed and not row.is_win
                example = Example(record.puzzle, turn, day, row.guess, row.cost, game_name(record))
                by_kind[Mistake.FIXED_SECOND_GUESS if is_fixed else row.mistake].append(example)
    habits = []
    for kind, turns in by_kind.items():
        # A word that won makes a poor example, even if it was a poor bet.
        examples = _dearest([one for one in turns if one.guess != games[one.game].answer] or turns)
        advice = _advice(kind, turns, games[examples[0].game])
        cost = sum(example.cost for example in turns) / len(games)
        habits.append(Habit(kind, len(turns), cost, advice, examples))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def _dearest(turns: list[Example]) -> list[Example]:
    """Each with a different word."""
    by_word: dict[str, Example] = {}
    for example in sorted(turns, key=lambda example: example.cost, reverse=True):
        by_word.setdefault(example.guess, example)
    return list(by_word.values())[:_EXAMPLES]


def _trend(newest_first: Sequence[Review]) -> Trend | None:
    """It goes by the guesses given away, since luck hides any change in the score for years."""
    if len(newest_first) < FEWEST_FOR_A_TREND:
        return None
    half = len(newest_first) // 2
    # Not knowing the past answers costs more with each year, whatever the player does.
    costs = [
        sum(turn.cost for turn in game.rows if turn.kind is not Mistake.USED_ANSWER)
        for game in newest_first
    ]
    later, earlier = costs[:half], costs[-half:]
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
    ((commonest, times),) = Counter(turn.guess for turn in turns).most_common(1)
    if kind is not Mistake.OPENER:
        return _ADVICE[kind].format(word=commonest.upper())
    opener = familiar_opener(Solver(), Position(game.source.lexicon(), Game(game.rules)))
    is_usual = times > 1 and times >= len(turns) / 3
    word = commonest.upper() if is_usual else "a different word each time"
    return _ADVICE[kind].format(word=word, opener=(opener or "").upper())
