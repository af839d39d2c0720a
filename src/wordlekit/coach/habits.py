"""Where a player's guesses go: by habit, by turn and by month."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, variance
from typing import Any, NamedTuple

from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.results import Progress
from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import analyses_of
from wordlekit.journal.entries import Entry, entries
from wordlekit.journal.fixed_seconds import fixed_second_guesses
from wordlekit.reviews.account import Account, game_skill
from wordlekit.reviews.mistakes import COSTLY, Mistake
from wordlekit.reviews.reasons import familiar_choices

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
    game: str  # the entry's name


@dataclass(frozen=True)
class Habit:
    kind: Mistake
    turns: int
    cost: float  # in guesses a game
    advice: str
    examples: list[Example]  # the dearest


@dataclass(frozen=True)
class MonthFigures:
    month: str  # such as 2026-02
    games: int
    mean: float
    given_away: float
    skill: float | None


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
    months: list[MonthFigures]
    trend: Trend | None

    @property
    def has_enough_games(self) -> bool:
        return self.games >= FEWEST_GAMES

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "enough_games": self.has_enough_games}


class _Game(NamedTuple):
    entry: Entry
    account: Account

    @property
    def score(self) -> int:
        return len(self.entry.guesses) + (0 if self.entry.won else 1)


def games_to_coach() -> list[Entry]:
    """The real and the standard games that were played to the end, the newest first."""
    return [
        entry
        for entry in entries()
        if entry.is_standard and entry.answer and entry.guesses
        if entry.won or len(entry.guesses) == entry.rules.rounds
    ]


def coach(
    wanted: Sequence[Entry], solver: Solver | None = None, progress: Progress | None = None
) -> Coaching:
    """Without a solver, only the games that are analysed already count."""
    found = analyses_of(wanted, solver, progress)
    accounts = {name: analysis.account for name, analysis in found.items() if analysis.account}
    games = [_Game(entry, accounts[entry.name]) for entry in wanted if entry.name in accounts]
    waiting = len(wanted) - len(games)
    if not games:
        return Coaching(0, waiting, None, None, None, None, [], [], [], None)
    by_turn: defaultdict[int, float] = defaultdict(float)
    for game in games:
        for number, turn in enumerate(game.account.turns):
            by_turn[number] += turn.cost / len(games)
    return Coaching(
        games=len(games),
        waiting=waiting,
        mean=fmean(game.score for game in games),
        par=fmean(game.account.par for game in games),
        given_away=fmean(game.account.given_away for game in games),
        luck_cost=fmean(sum(turn.luck_cost for turn in game.account.turns) for game in games),
        by_turn=list(by_turn.values()),
        habits=_habits(games),
        months=_months(games),
        trend=_trend(games),
    )


def _habits(games: list[_Game]) -> list[Habit]:
    fixed = fixed_second_guesses((game.entry.guesses, game.entry.answer) for game in games)
    by_kind = defaultdict(list)
    for entry, account in games:
        for number, (guess, turn) in enumerate(zip(entry.guesses, account.turns, strict=True), 1):
            if turn.kind:
                kind = Mistake.FIXED_SECOND_GUESS if number == 2 and guess in fixed else turn.kind
                example = Example(
                    entry.puzzle, number, str(entry.day), guess, turn.cost, entry.name
                )
                by_kind[kind].append(example)
    usual_mode = Counter(game.entry.rules.mode for game in games).most_common(1)[0][0]
    answers, habits = {game.entry.name: game.entry.answer for game in games}, []
    for kind, turns in by_kind.items():
        cost_of_word: Counter[str] = Counter()
        for example in turns:
            cost_of_word[example.guess] += round(1000 * example.cost)
        advice = advice_on(kind, cost_of_word.most_common(1)[0][0], usual_mode)
        cost = sum(example.cost for example in turns) / len(games)
        costly = [example for example in turns if example.cost >= COSTLY] or turns
        # A word that won makes a poor example, even if it was a poor bet.
        examples = [example for example in costly if example.guess != answers[example.game]]
        habits.append(Habit(kind, len(costly), cost, advice, _dearest(examples or costly)))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def _dearest(turns: list[Example]) -> list[Example]:
    """Each with a different word."""
    by_word: dict[str, Example] = {}
    for example in sorted(turns, key=lambda example: example.cost, reverse=True):
        by_word.setdefault(example.guess, example)
    return list(by_word.values())[:_EXAMPLES]


def _months(games: list[_Game]) -> list[MonthFigures]:
    by_month = defaultdict(list)
    for game in games:
        by_month[f"{game.entry.day:%Y-%m}"].append(game)
    months = []
    for month, some in sorted(by_month.items()):
        skills = [one for game in some if (one := game_skill(game.account.turns)) is not None]
        mean = fmean(game.score for game in some)
        given_away = fmean(game.account.given_away for game in some)
        skill = fmean(skills) if skills else None
        months.append(MonthFigures(month, len(some), mean, given_away, skill))
    return months


def _trend(newest_first: list[_Game]) -> Trend | None:
    """It goes by the guesses given away, since luck hides any change in the score for years."""
    if len(newest_first) < FEWEST_FOR_A_TREND:
        return None
    half = len(newest_first) // 2
    # Not knowing the past answers costs more with each year, whatever the player does.
    costs = [
        sum(turn.cost for turn in game.account.turns if turn.kind is not Mistake.USED_ANSWER)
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
