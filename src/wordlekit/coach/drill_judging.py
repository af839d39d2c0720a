"""Whether a guess passes a drill.

It is measured against the best familiar word, with the plain dictionary's weights. So a drill
asks for no obscure word, and for no knowledge of past answers.
"""

from typing import NamedTuple

from wordlekit.core.grading import group_by_feedback
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.reviews.judging import judge
from wordlekit.reviews.reasons import Alternative, explain, familiar_choices
from wordlekit.store.drills import Drill

MARGIN = 0.1  # guesses that a passing word may cost
QUICK_CANDIDATES = 450  # with no more than these, a guess is judged without a wait
_GOOD_CHANCE = 0.4


class Verdict(NamedTuple):
    guess: Alternative | None  # None if the player asked to be shown
    passed: bool
    cost: float  # beside the best familiar word
    remark: str
    better: list[Alternative]  # familiar words, the best first


class Exercise:
    """A drill, and the solver that judges guesses at it."""

    def __init__(self, drill: Drill, lexicon: Lexicon, solver: Solver) -> None:
        self.drill, self.position, self._solver = drill, Position(lexicon, drill.game), solver
        self._choices: list[Alternative] = []

    @property
    def choices(self) -> list[Alternative]:
        # Python 3.11's cached_property holds a lock, for which the solver's thread would wait.
        self._choices = self._choices or self._find_choices()
        return self._choices

    def _find_choices(self) -> list[Alternative]:
        """The best familiar words, or the solver's own if hard mode allows none."""
        solver, position = self._solver, self.position
        if familiar := familiar_choices(solver, position):
            return familiar
        best = solver.choose(position) or position.likely()[0]
        return [Alternative(best, solver.expected_guesses(position, best))]

    def prepare(self) -> None:
        """Do all of the search that does not depend on the guess."""
        judge(self._solver, self.position, self.choices[0].word)

    def verdict_on(self, guess: str) -> Verdict:
        best, judged = self.choices[0], judge(self._solver, self.position, guess)
        # From the figures as they are shown, so that the player can check the verdict.
        cost = max(0.0, round(round(judged.expected, 2) - round(best.expected_guesses, 2), 2))
        judged = judged._replace(best=best.word, ideal=best.expected_guesses, cost=cost)
        lesson = explain(self.position, guess, judged, self.choices)
        passed = cost <= MARGIN or lesson.mistake is None
        better = lesson.alternatives if cost else []
        return Verdict(Alternative(guess, judged.expected), passed, cost, lesson.remark, better)

    def solution(self) -> Verdict:
        best, likely = self.choices[0].word, self.position.likely()
        groups = len(group_by_feedback(best, likely))
        remark = f"Its colours split the {len(likely)} likely words into {groups} groups."
        if groups == len(likely):
            remark = f"Its colours tell all {len(likely)} likely words apart."
        if (chance := self.position.chance_of(best)) >= _GOOD_CHANCE:
            remark = f"It is the answer {min(chance, 0.99):.0%} of the time."
        return Verdict(None, False, 0.0, remark, self.choices)
