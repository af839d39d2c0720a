"""A round of drills: due cards first, then a mix of new mistakes and generated positions."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from wordlekit.analysis.judging import familiar_opener
from wordlekit.analysis.mistakes import Mistake
from wordlekit.coach import schedule
from wordlekit.coach.exercises import MOST_CANDIDATES, DrillGenerator, DrillResult, Exercise
from wordlekit.coach.habits import usual_opener
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import validate_guess
from wordlekit.engine.solver import Solver
from wordlekit.home.failures import despite_failure
from wordlekit.journal.drills import Card, Drill, DrillKind
from wordlekit.journal.journal import Journal
from wordlekit.journal.lexicons import load_lexicon
from wordlekit.journal.played_games import day_of

Value = TypeVar("Value")

ROUND_SIZE = 10
_COMMON_OPENER = "crane"
_ANALYSED_AT_THE_START = 5  # games, in a mixed round
_ANALYSED_FOR_MISTAKES = 15  # games, in a round of mistakes only
_NEVER_DRILLED = (None, Mistake.OPENER, Mistake.USED_ANSWER)


@dataclass(frozen=True)
class RoundOptions:
    """What the user asks of a round. A `kind` or an `opener` of None allows any."""

    kind: DrillKind | None = None
    opener: str | None = None
    size: int = ROUND_SIZE
    seed: int | None = None
    hard: bool = False
    language: str = ENGLISH


class RoundSummary(NamedTuple):
    """How a round went, and when the next cards are due."""

    verdicts: Sequence[DrillResult]
    skipped: int
    days_to_wait: int | None  # for the next cards; None if the schedule is empty
    next_cards: int  # how many are due then


class Round:
    """One round of drills in progress.

    `advance` and `answer` search, so run them as jobs of `solver`.
    """

    def __init__(self, options: RoundOptions, journal: Journal) -> None:
        self.journal = journal
        self.options = options
        self.solver = Solver()
        self.lexicon = load_lexicon(language=options.language)
        self.asked = 0
        self.unanalysed = 0  # games of the user's that may hold further mistakes
        self._opener = None
        if options.opener is not None:
            self._opener = validate_guess(options.opener, self.lexicon)
        self._verdicts: list[DrillResult] = []
        self._skipped = 0
        self._games: list[GameRecord] = []
        self._seen: set[Game] = set()
        self._exercises = self._all_exercises()

    def advance(self) -> Exercise | None:
        """Return the next exercise, or None at the end of the round.

        Its best words are searched in the background, while the user thinks.
        """
        if self.asked == self.options.size:
            return None
        exercise = next(filter(self._is_new, self._exercises), None)
        if exercise:
            self.asked += 1
            self._seen.add(exercise.drill.game)
            self.solver.pool.submit(exercise.prepare)
        return exercise

    def read_guess(self, exercise: Exercise, text: str) -> str:
        """Return the typed text as a valid guess.

        Raise InputError if the word cannot be played, which does not count as a miss.
        """
        return validate_guess(text, self.lexicon, exercise.drill.game)

    def answer(self, exercise: Exercise, guess: str | None) -> DrillResult:
        """Judge the guess and store the result. None asks to be shown, and counts as a miss."""
        verdict = exercise.solution() if guess is None else exercise.verdict_on(guess)
        despite_failure(
            lambda: schedule.record(self.journal, exercise.drill, passed=verdict.passed), None
        )
        self._verdicts.append(verdict)
        return verdict

    def skip(self) -> None:
        """Count the current exercise as skipped, and leave its schedule as it is."""
        self._skipped += 1

    def summary(self) -> RoundSummary:
        """Return the results so far, and when the next cards are due."""
        today = self.journal.home.today
        cards: dict[str, Card] = despite_failure(self._cards, {})
        days: Counter[date] = Counter(max(today, schedule.due_day(c)) for c in cards.values())
        if not days:
            return RoundSummary(self._verdicts, self._skipped, None, 0)
        first = min(days)
        return RoundSummary(self._verdicts, self._skipped, (first - today).days, days[first])

    def _all_exercises(self) -> Iterator[Exercise]:
        """Yield the due cards, and then a mix of new mistakes and generated positions."""
        cards: dict[str, Card] = self._read_or_fall_back(self._cards, {})
        self._games = self._read_or_fall_back(
            partial(self.journal.games_to_learn_from, self.options.language), []
        )
        mistakes: list[Exercise] = []
        if self.options.kind in (None, DrillKind.MISTAKES):
            mistakes = self._read_or_fall_back(self._own_mistakes, [])
        yield from self._due_exercises(cards.values())
        unscheduled = [exercise for exercise in mistakes if exercise.drill.key not in cards]
        yield from self._new_exercises(unscheduled)

    def _due_exercises(self, cards: Iterable[Card]) -> Iterator[Exercise]:
        """Yield the due cards that some word still fits, mixing those of different turns."""
        due_cards = schedule.due_cards(cards, self.journal.home.today)
        by_turn = self._group_by_turn(self._exercise_for(card.drill) for card in due_cards)
        yield from _interleave(filter(_has_candidates, exercises) for exercises in by_turn.values())

    def _new_exercises(self, mistakes: Iterable[Exercise]) -> Iterator[Exercise]:
        """Yield a mix of these mistakes and of generated positions."""
        kind = self.options.kind
        by_turn = self._group_by_turn(mistakes)
        kinds = [kind] if kind else [DrillKind.ENDGAMES, DrillKind.TRAPS]
        if kind is None and 2 not in by_turn:  # none of the mistakes is a second guess
            kinds.insert(0, DrillKind.SECOND)
        generator = self._make_generator()
        sources = [
            *map(_worth_asking, by_turn.values()),
            *(generator.exercises(kind) for kind in kinds if kind is not DrillKind.MISTAKES),
        ]
        yield from _interleave(filter(self._is_new, source) for source in sources)

    def _cards(self) -> dict[str, Card]:
        """Return the scheduled cards in the round's language, by their keys."""
        cards = self.journal.cards().items()
        return {key: card for key, card in cards if card.drill.language == self.options.language}

    def _read_or_fall_back(self, work: Callable[[], Value], fallback: Value) -> Value:
        """Return what `work` reads from the journal, or `fallback` if the store fails.

        A round of mistakes has nothing to fall back on, so there the failure is raised.
        """
        if self.options.kind is DrillKind.MISTAKES:
            return work()
        return despite_failure(work, fallback)

    def _own_mistakes(self) -> list[Exercise]:
        """Return the user's mistakes as exercises: the costliest first, then the newest.

        A few games that have no review yet are analysed first.
        """
        most = _ANALYSED_FOR_MISTAKES if self.options.kind else _ANALYSED_AT_THE_START
        analysed = {review.record for review in self.journal.numeric_reviews(self._games)}
        waiting = [game for game in self._games if game not in analysed]
        self.journal.numeric_reviews(waiting[:most], self.solver)
        self.unanalysed = len(waiting[most:])
        turns = [
            (row, _drill_before(review.record, turn))
            for review in self.journal.numeric_reviews(self._games)
            for turn, row in enumerate(review.rows)
            if row.mistake not in _NEVER_DRILLED
        ]
        turns.sort(key=lambda turn: -round(turn[0].cost, 1))
        return [Exercise(drill, self.lexicon, self.solver, row.guess) for row, drill in turns]

    def _group_by_turn(self, exercises: Iterable[Exercise]) -> dict[int, list[Exercise]]:
        """Group the exercises that the options allow by the turn that they ask for."""
        by_turn = defaultdict(list)
        for exercise in exercises:
            if self._is_wanted(exercise.drill):
                by_turn[exercise.drill.game.turns_used + 1].append(exercise)
        return by_turn

    def _make_generator(self) -> DrillGenerator:
        options = self.options
        seed = random.getrandbits(32) if options.seed is None else options.seed
        start = Position(self.lexicon, Game(Rules(Mode.HARD if options.hard else Mode.NORMAL)))
        opener = self._opener or usual_opener(self._games)
        if opener is None and options.language != ENGLISH:
            opener = familiar_opener(self.solver, start)
        return DrillGenerator(start, opener or _COMMON_OPENER, seed, self.solver, options.language)

    def _is_wanted(self, drill: Drill) -> bool:
        """Return whether a drill has the kind, the opener and the mode that the options ask for."""
        return (
            self.options.kind in (None, drill.kind)
            and self._opener in (None, drill.game.guesses[0])
            and not (self.options.hard and drill.game.rules.mode is Mode.NORMAL)
        )

    def _is_new(self, exercise: Exercise) -> bool:
        return exercise.drill.game not in self._seen

    def _exercise_for(self, drill: Drill) -> Exercise:
        """Return the exercise for a card's drill, with the word that the user played there.

        A card does not hold that word, so it is looked up in the user's games.
        """
        turn = drill.game.turns_used
        for record in self._games:
            may_be_its_game = day_of(record) == drill.day and len(record.guesses) > turn
            if may_be_its_game and record.game.rewound(turn) == drill.game:
                return Exercise(drill, self.lexicon, self.solver, record.guesses[turn])
        return Exercise(drill, self.lexicon, self.solver)


def _has_candidates(exercise: Exercise) -> bool:
    return bool(exercise.position.candidates())


def _drill_before(record: GameRecord, turn: int) -> Drill:
    """Return the drill of a game's position before a turn, which is counted from 0."""
    is_real = record.puzzle is not None
    game = record.game.rewound(turn)
    return Drill(game, DrillKind.MISTAKES, day_of(record), is_real, record.source.language)


def _worth_asking(mistakes: Iterable[Exercise]) -> Iterator[Exercise]:
    """Yield the mistakes that leave a real choice. Those too large to judge at once come last."""
    last = []
    for exercise in mistakes:
        position = exercise.position
        if len(position.likely()) < 2:  # it would only test whether the user recalls the word
            continue
        if len(position.candidates()) > MOST_CANDIDATES:
            last.append(exercise)
        elif _played_word_fails(exercise):
            yield exercise
    yield from filter(_played_word_fails, last)


def _played_word_fails(exercise: Exercise) -> bool:
    """Return whether the word that the user played fails the exercise.

    A mistake in a game that is judged with past answers may be none on the dictionary.
    """
    position = exercise.position
    played = exercise.played
    if not (played and position.allows(played) and position.candidates()):
        return False
    return not exercise.verdict_on(played).passed


def _interleave(sources: Iterable[Iterator[Exercise]]) -> Iterator[Exercise]:
    """Yield one exercise from each source in turn, until all have run out."""
    waiting = list(sources)
    while waiting:
        source = waiting.pop(0)
        if exercise := next(source, None):
            waiting.append(source)
            yield exercise
