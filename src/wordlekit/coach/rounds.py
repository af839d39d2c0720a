"""A round of drills: due cards first, then new mistakes, then generated positions."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from wordlekit.coach import schedule
from wordlekit.coach.exercises import (
    MOST_CANDIDATES,
    DrillGenerator,
    DrillResult,
    Exercise,
    OwnSlips,
    Slip,
    is_worth_asking,
    own_slips,
)
from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import validate_guess
from wordlekit.engine.solver import Solver
from wordlekit.journal.journal import Journal
from wordlekit.store.drills import Card, Drill, DrillKind, stored_cards
from wordlekit.store.failures import despite_failure

Value = TypeVar("Value")

ROUND_SIZE = 10
_COMMON_OPENER = "crane"
_RECENT_GAMES = 30  # that show which opener is the usual one
_ANALYSED_AT_THE_START, _ANALYSED_FOR_MISTAKES = 5, 15  # games
_GENERATED_KINDS = DrillKind.SECOND, DrillKind.ENDGAMES, DrillKind.TRAPS


@dataclass(frozen=True)
class RoundOptions:
    kind: DrillKind | None = None
    opener: str | None = None
    size: int = ROUND_SIZE
    seed: int | None = None
    hard: bool = False


class RoundSummary(NamedTuple):
    verdicts: Sequence[DrillResult]
    skipped: int
    days_to_wait: int | None  # for the next cards; None if the schedule is empty
    next_cards: int  # how many are due then


class Round:
    """`advance` and `answer` search, so they are run as jobs of `solver`."""

    def __init__(self, options: RoundOptions, journal: Journal | None = None) -> None:
        self.journal = journal or Journal()
        self.options, self.solver, self.lexicon = options, Solver(), build_lexicon()
        self.asked = 0
        self.unanalysed = 0  # games of the user's that may hold further mistakes
        self._opener = None
        if options.opener is not None:
            self._opener = validate_guess(options.opener, self.lexicon)
        self._verdicts: list[DrillResult] = []
        self._skipped = 0
        self._seen: set[Game] = set()
        self._exercises = self._in_order()

    def advance(self) -> Exercise | None:
        """The next position, or None at the end. Its best words are found while the user thinks."""
        if self.asked == self.options.size:
            return None
        exercise = next(filter(self._is_new, self._exercises), None)
        if exercise:
            self.asked += 1
            self._seen.add(exercise.drill.game)
            self.solver.submit(exercise.prepare)
        return exercise

    def read_guess(self, exercise: Exercise, text: str) -> str:
        """Raises InputError if the word cannot be played, which costs nothing."""
        return validate_guess(text, self.lexicon, exercise.drill.game)

    def answer(self, exercise: Exercise, guess: str | None) -> DrillResult:
        """Judge the guess and store the result. None asks to be shown, and counts as a miss."""
        verdict = exercise.solution() if guess is None else exercise.verdict_on(guess)
        despite_failure(
            lambda: schedule.record(self.journal.db, exercise.drill, passed=verdict.passed), None
        )
        self._verdicts.append(verdict)
        return verdict

    def skip(self) -> None:
        self._skipped += 1

    def summary(self) -> RoundSummary:
        today = schedule.today()
        cards: dict[str, Card] = despite_failure(partial(stored_cards, self.journal.db), {})
        days: Counter[date] = Counter(max(today, schedule.due_day(c)) for c in cards.values())
        if not days:
            return RoundSummary(self._verdicts, self._skipped, None, 0)
        first = min(days)
        return RoundSummary(self._verdicts, self._skipped, (first - today).days, days[first])

    def _in_order(self) -> Iterator[Exercise]:
        kind = self.options.kind
        cards: dict[str, Card] = self._read(partial(stored_cards, self.journal.db), {})
        games: list[GameRecord] = self._read(self.journal.games_to_learn_from, [])
        own = OwnSlips()
        if kind in (None, DrillKind.MISTAKES):
            most = _ANALYSED_FOR_MISTAKES if kind else _ANALYSED_AT_THE_START
            own = self._read(lambda: own_slips(self.journal, games, self.solver, most), own)
        self.unanalysed = own.unanalysed
        for card in schedule.due_cards(cards.values()):
            if self._is_wanted(card.drill):
                exercise = self._exercise(card.drill)
                if exercise.position.candidates():
                    yield exercise
        yield from self._new_mistakes([slip for slip in own.slips if slip.drill.key not in cards])
        if kind is not DrillKind.MISTAKES:
            yield from self._generated(self._opener or self._usual_opener(games))

    def _read(self, work: Callable[[], Value], fallback: Value) -> Value:
        """A round of mistakes has nothing to fall back on, so there a failure is raised."""
        if self.options.kind is DrillKind.MISTAKES:
            return work()
        return despite_failure(work, fallback)

    def _new_mistakes(self, slips: Sequence[Slip]) -> Iterator[Exercise]:
        """Positions that are too large to judge at once come last."""
        large = []
        for slip in slips:
            exercise = self._exercise(slip.drill)
            if not (self._is_wanted(slip.drill) and self._is_new(exercise)):
                continue
            if len(exercise.position.candidates()) > MOST_CANDIDATES:
                large.append((slip, exercise))
            elif is_worth_asking(self.journal, slip, exercise):
                yield exercise
        yield from (
            exercise for slip, exercise in large if is_worth_asking(self.journal, slip, exercise)
        )

    def _generated(self, opener: str) -> Iterator[Exercise]:
        """The kinds take turns."""
        options = self.options
        seed = random.getrandbits(32) if options.seed is None else options.seed
        start = Position(self.lexicon, Game(Rules(Mode.HARD if options.hard else Mode.NORMAL)))
        generator = DrillGenerator(start, opener, seed, self.solver)
        kinds = [options.kind] if options.kind else _GENERATED_KINDS
        sources = [filter(self._is_new, generator.exercises(kind)) for kind in kinds]
        while sources:
            source = sources.pop(0)
            if exercise := next(source, None):
                sources.append(source)
                yield exercise

    def _usual_opener(self, games: Sequence[GameRecord]) -> str:
        openers = Counter(game.guesses[0] for game in games[:_RECENT_GAMES])
        usual = (word for word, _ in openers.most_common() if word in self.lexicon)
        return next(usual, _COMMON_OPENER)

    def _is_wanted(self, drill: Drill) -> bool:
        return (
            self.options.kind in (None, drill.kind)
            and self._opener in (None, drill.game.guesses[0])
            and not (self.options.hard and drill.game.rules.mode is Mode.NORMAL)
        )

    def _is_new(self, exercise: Exercise) -> bool:
        return exercise.drill.game not in self._seen

    def _exercise(self, drill: Drill) -> Exercise:
        return Exercise(drill, self.lexicon, self.solver)
