"""The costly turns of the user's own games, as drills."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlekit.coach.drill_judging import MARGIN, Exercise
from wordlekit.core.game import Game
from wordlekit.core.grading import grade
from wordlekit.engine.solver import Solver
from wordlekit.journal.analyses import analyses_of
from wordlekit.journal.entries import Entry, entries, program_key
from wordlekit.reviews.mistakes import Mistake
from wordlekit.store.analyses import store_results, stored_results
from wordlekit.store.drills import Drill, DrillKind

_NEVER_DRILLED = None, Mistake.OPENER, Mistake.USED_ANSWER


class Slip(NamedTuple):
    drill: Drill
    guess: str
    cost: float

    @property
    def subject(self) -> str:
        return f"drill {self.drill.key} {self.guess}"


class OwnSlips(NamedTuple):
    slips: Sequence[Slip] = ()  # the dearest first, and among equals the newest
    unanalysed: int = 0  # games that may hold more


def own_games() -> list[Entry]:
    """Those that can be analysed, the newest first."""
    return [entry for entry in entries() if entry.is_standard and entry.guesses and entry.answer]


def own_slips(games: Sequence[Entry], solver: Solver, most_to_analyse: int) -> OwnSlips:
    analyses = analyses_of(games)
    waiting = [game for game in games if game.name not in analyses]
    analyses |= analyses_of(waiting[:most_to_analyse], solver)
    slips = []
    for game in games:
        account = analyses[game.name].account if game.name in analyses else None
        for turn, played in enumerate(account.turns if account else ()):
            if played.cost > MARGIN and not played.forced and played.kind not in _NEVER_DRILLED:
                slips.append(Slip(_drill_before(game, turn), game.guesses[turn], played.cost))
    excused = stored_results({slip.subject: program_key() for slip in slips})
    slips = [slip for slip in slips if slip.subject not in excused]
    slips.sort(key=lambda slip: -round(slip.cost, 1))
    return OwnSlips(slips, len(waiting[most_to_analyse:]))


def _drill_before(entry: Entry, turn: int) -> Drill:
    assert entry.answer is not None
    game = Game(entry.rules)
    for guess in entry.guesses[:turn]:
        game = game.after(guess, grade(guess, entry.answer))
    return Drill(game, DrillKind.MISTAKES, entry.day, entry.puzzle is not None)


def is_worth_asking(slip: Slip, exercise: Exercise) -> bool:
    """Whether the guess fails the drill. One that does not is remembered, to spare the search."""
    position = exercise.position
    is_fair = position.allows(slip.guess) and position.lexicon.familiar & set(position.candidates())
    if is_fair and not exercise.verdict_on(slip.guess).passed:
        return True
    store_results({slip.subject: "excused"}, {slip.subject: program_key()})
    return False
