"""Where a player's guesses go: by habit, by turn and by month."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, variance
from typing import Any

from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import day_of
from wordlekit.journal.review_cache import game_name
from wordlekit.journal.stats import Month, mean_of, mean_score, months
from wordlekit.reviews.judging import familiar_choices
from wordlekit.reviews.mistakes import Mistake, fixed_second_guesses
from wordlekit.reviews.review import Review

FEWEST_GAMES = 10  # below this, one bad turn would pass for a habit
FEWEST_FOR_A_TREND = 30
_EXAMPLES = 3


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
class Coaching:
    """All figures are in guesses a game, with a loss as seven. They are None without games."""

    games: int
    waiting: int  # games that are not analysed yet
    mean: float | None
    par: float | None
    given_away: float | None
    luck_cost: float | None
    by_turn: list[float]
    habits: list[Habit]  # the dearest first; their costs add up to `given_away`
    months: list[Month]
    trend: Trend | None

    @property
    def has_enough_games(self) -> bool:
        return self.games >= FEWEST_GAMES

    def to_json(self) -> dict[str, Any]:
        by_month = [{**asdict(month), "games": month.played} for month in self.months]
        return {**asdict(self), "months": by_month, "enough_games": self.has_enough_games}


def coach(reviews: Sequence[Review], waiting: int = 0) -> Coaching:
    """`reviews` are the figures of the player's games, the newest first."""
    games, by_turn = [review.record for review in reviews], defaultdict[int, float](float)
    for review in reviews:
        for turn, row in enumerate(review.rows):
            by_turn[turn] += row.cost / len(reviews)
    return Coaching(
        games=len(reviews),
        waiting=waiting,
        mean=mean_score(games),
        par=mean_of(review.par for review in reviews),
        given_away=mean_of(review.given_away for review in reviews),
        luck_cost=mean_of(review.luck_cost for review in reviews),
        by_turn=list(by_turn.values()),
        habits=_habits(reviews) if reviews else [],
        months=months(games, reviews),
        trend=_trend(reviews),
    )


def _habits(reviews: Sequence[Review]) -> list[Habit]:
    games = {game_name(review.record): review.record for review in reviews}
    fixed, by_kind, mistakes = fixed_second_guesses(games.values()), defaultdict(list), set()
    for review in reviews:
        record, day = review.record, str(day_of(review.record))
        for turn, row in enumerate(review.rows, 1):
            if row.kind:
                kind = Mistake.FIXED_SECOND_GUESS if turn == 2 and row.guess in fixed else row.kind
                example = Example(record.puzzle, turn, day, row.guess, row.cost, game_name(record))
                by_kind[kind].append(example)
                if row.mistake:
                    mistakes.add(example)
    usual_mode = Counter(game.rules.mode for game in games.values()).most_common(1)[0][0]
    habits = []
    for kind, turns in by_kind.items():
        cost_of_word: Counter[str] = Counter()
        for example in turns:
            cost_of_word[example.guess] += round(1000 * example.cost)
        advice = advice_on(kind, cost_of_word.most_common(1)[0][0], usual_mode)
        cost = sum(example.cost for example in turns) / len(games)
        costly = [example for example in turns if example in mistakes] or turns
        # A word that won makes a poor example, even if it was a poor bet.
        examples = [example for example in costly if example.guess != games[example.game].answer]
        habits.append(Habit(kind, len(costly), cost, advice, _dearest(examples or costly)))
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


_ADVICE = {
    Mistake.OPENER: "{word} costs you before any clue. Open with a word such as {openers}.",
    Mistake.FIXED_SECOND_GUESS: (
        "You play {word} second whatever the colours. Choose your second word after you see them."
    ),
    Mistake.IGNORED_CLUE: (
        "Before you press Enter, check each tile: no grey letter, and no yellow in its old place."
    ),
    Mistake.UNLIKELY_WORD: (
        "When you go for the win, think of more than one word that fits, and play the likeliest. "
        "Plurals, -ED forms and obscure words come last."
    ),
    Mistake.USED_ANSWER: (
        "The solver knows which words have been answers, and nobody can expect that of you. "
        "If you remember that a word came up, prefer another."
    ),
    Mistake.TRAP: (
        "When three or more words differ in one letter, do not try them in turn. "
        "Play a word that tests several of those letters at once."
    ),
    Mistake.WASTED_TURN: (
        "With one or two likely words left, play one of them. A word that cannot win gains nothing."
    ),
    Mistake.WEAK_LETTERS: (
        "Think of a few words that fit, then play the letters in which they differ. "
        "Do not spend tiles on rare or doubled letters."
    ),
}
_TRAP_IN_HARD_MODE = (
    "In hard mode there is no way out of a trap. Before you make several letters green, "
    "count the words of that shape, and test their missing letters first."
)


def advice_on(kind: Mistake, dearest_word: str, mode: Mode) -> str:
    if kind is Mistake.TRAP and mode is not Mode.NORMAL:
        return _TRAP_IN_HARD_MODE
    openers = _good_openers(mode, dearest_word) if kind is Mistake.OPENER else ""
    return _ADVICE[kind].format(word=dearest_word.upper(), openers=openers)


def _good_openers(mode: Mode, own: str) -> str:
    start = Position(build_lexicon(), Game(Rules(mode)))
    words = [choice.word for choice in familiar_choices(Solver(), start) if choice.word != own]
    return " or ".join(word.upper() for word in words[:2])
