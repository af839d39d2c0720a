"""Everything that `wordle solve` says about a position."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from typing import Any

from wordlekit.analysis.corrections import Correction, likely_typos
from wordlekit.analysis.judging import familiar_choices
from wordlekit.core.grading import filter_candidates, why_impossible
from wordlekit.core.position import Position
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.results import Suggestion
from wordlekit.engine.solver import Solver
from wordlekit.real.weights import RealPuzzle

_LEADERS = 5  # suggestions among which the best familiar and possible words are first sought


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    OUT_OF_TURNS = "out_of_turns"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class BoardAdvice:
    status: Status
    candidates: dict[str, float]  # with the chance of each, likeliest first
    likely: int
    widened: bool
    problem: str | None  # why the board is impossible
    corrections: list[Correction]

    @property
    def likely_words(self) -> list[str]:
        return list(self.candidates)[: self.likely]

    @property
    def suspects_a_typo(self) -> bool:
        """Whether a wrong colour is likelier than that the rows are right."""
        return sum(correction.odds for correction in self.corrections) > 1

    def to_json(self, last_used: Mapping[str, int]) -> dict[str, Any]:
        return {
            "status": self.status,
            "remaining": len(self.candidates),
            "likely": self.likely,
            "likely_used": sum(word in last_used for word in self.likely_words),
            "widened": self.widened,
            "candidates": [
                {"word": word, "probability": chance, "last_used": last_used.get(word)}
                for word, chance in self.candidates.items()
            ],
        }


@dataclass(frozen=True)
class Advice:
    position: Position
    boards: list[BoardAdvice]
    puzzle: RealPuzzle | None = None
    suggestions: Sequence[Suggestion] = ()
    score_name: str = ""
    best_familiar: Suggestion | None = None
    best_possible: Suggestion | None = None
    keeps_to_familiar: bool = False

    @property
    def last_used(self) -> Mapping[str, int]:
        return self.position.lexicon.last_used

    @property
    def shown(self) -> list[Suggestion]:
        """The suggestions, followed by the best familiar and possible words if those are others.

        A real puzzle begins with the familiar opener that hints, reviews and the coach name too.
        """
        if self.suggestions and all(
            board.likely_words == [self.suggestions[0].word] for board in self.boards
        ):
            return [self.suggestions[0]]  # beside a certain answer, other words are only filler
        picks: dict[str, Suggestion] = {}
        first = None if self.position.game.turns_used or not self.puzzle else self.best_familiar
        for pick in filter(
            None, [first, *self.suggestions, self.best_familiar, self.best_possible]
        ):
            picks.setdefault(pick.word, pick)
        return list(picks.values())

    @property
    def other_try(self) -> str | None:
        """The best try for an answer, unless the first suggestion is a likely word itself."""
        position = self.position
        likely = [word for board in position.game.open_boards for word in position.likely(board)]
        if self.shown[0].word in likely:
            return None
        if self.best_possible:
            return self.best_possible.word
        return next(iter(self.fit_to_show(likely)), None)

    @property
    def avoids_a_loss(self) -> bool:
        """Whether the first suggestion is a rare word, because familiar ones risk a loss."""
        first = self.suggestions[0]
        if not (self.keeps_to_familiar and self.best_familiar):
            return False
        if first.word in self.position.lexicon.familiar:
            return False
        return (first.loss_probability or 0) < (self.best_familiar.loss_probability or 0)

    @property
    def withheld(self) -> set[str]:
        """Offensive words that alone fit a board on which a colour is probably mistyped."""
        offensive = self.position.lexicon.unfit.offensive
        doubted = (board.candidates for board in self.boards if board.suspects_a_typo)
        return {word for words in doubted if offensive.issuperset(words) for word in words}

    def fit_to_show(self, words: Iterable[str]) -> list[str]:
        withheld = self.withheld
        return [word for word in self.position.fit_to_show(words) if word not in withheld]

    @property
    def status(self) -> Status:
        found = {board.status for board in self.boards}
        by_urgency = Status.IMPOSSIBLE, Status.OUT_OF_TURNS, Status.OPEN, Status.SOLVED
        return next(status for status in by_urgency if status in found)

    @property
    def corrections(self) -> list[Correction]:
        return [correction for board in self.boards for correction in board.corrections]

    def to_json(self) -> dict[str, Any]:
        boards = [board.to_json(self.last_used) for board in self.boards]
        return {
            **(boards[0] if len(boards) == 1 else {"boards": boards}),
            "status": self.status,
            "play": self.shown[0].word if self.suggestions else None,
            "suggestions": [suggestion.to_json() for suggestion in self.suggestions],
            "best_familiar": self.best_familiar and self.best_familiar.to_json(),
            "best_possible": self.best_possible and self.best_possible.to_json(),
            "puzzle": self.puzzle and self.puzzle.number,
            "known_through": self.puzzle and self.puzzle.known_through,
            "corrections": [
                {"row": fix.row, "feedback": fix.feedback, "board": fix.board, "words": fix.words}
                for fix in self.corrections
            ],
        }


def survey(position: Position, puzzle: RealPuzzle | None = None) -> Advice:
    """All but the suggestions, so it needs no solver."""
    boards = [_describe(position, board) for board in range(position.game.rules.boards)]
    return Advice(position, boards, puzzle)


def advise(advice: Advice, solver: Solver, top: int = 5) -> Advice:
    """Add the suggestions to a `survey`."""
    if advice.withheld:  # the colours are to be checked first
        return advice
    position = advice.position
    ranked = solver.suggest(position, max(top, _LEADERS))
    lexicon, open_boards = position.lexicon, position.game.open_boards
    possible = {w for b in open_boards for w in position.likely(b)}

    def best_of(pool: GuessPool, words: Container[str]) -> Suggestion | None:
        pick = next((pick for pick in ranked[:_LEADERS] if pick.word in words), None)
        # An exact search of a pool at the start, or against the adversary, would take too long.
        is_quick = not solver.traits.is_exact or (
            position.game.turns_used and not position.game.rules.absurd
        )
        if pick is None and is_quick and not solver.traits.is_plain:
            pick = next(iter(solver.suggest_among(position, pool)), None)
        return pick if pick and pick.word in words else None

    best_familiar = best_of(GuessPool.FAMILIAR, lexicon.familiar)
    best_possible = best_of(GuessPool.POSSIBLE, possible)
    keeps_to_familiar = solver.guess_pool(lexicon) is GuessPool.FAMILIAR
    if advice.puzzle and solver.traits.has_book and not position.game.turns_used:
        # The familiar openers are a close race, so each day would name another. Name one always.
        for word, expected in map(astuple, familiar_choices(solver, position)):
            named = next((pick for pick in ranked if pick.word == word), None)
            best_familiar = named or Suggestion(word, position.chance_of(word), expected)
            if keeps_to_familiar:
                ranked = [best_familiar, *(pick for pick in ranked if pick.word != word)]
    return replace(
        advice,
        suggestions=ranked[:top],
        score_name=solver.traits.score_name,
        best_familiar=best_familiar,
        best_possible=best_possible,
        keeps_to_familiar=keeps_to_familiar,
    )


def _describe(position: Position, board: int) -> BoardAdvice:
    game = position.game
    rows = game.boards[board]
    if board not in game.open_boards:
        # The real game may know a word that the dictionary lacks.
        winner = rows[-1].guess
        if filter_candidates([winner], rows):
            return BoardAdvice(Status.SOLVED, {winner: 1.0}, 1, False, None, [])
        position = Position(position.lexicon.with_guesses([winner]), game)
    weights = position.candidates(board)
    total = sum(weights.values())
    status = Status.OUT_OF_TURNS if game.over else Status.OPEN
    return BoardAdvice(
        status=status if weights else Status.IMPOSSIBLE,
        candidates={word: weight / total for word, weight in weights.items()},
        likely=len(position.likely(board)),
        widened=position.is_widened(board),
        problem=None if weights else _why_nothing_fits(position, board),
        corrections=likely_typos(position, board),
    )


def _why_nothing_fits(position: Position, board: int) -> str:
    for number, row in enumerate(position.game.boards[board], 1):
        if reason := why_impossible(row):
            return f"No word can give row {number}: {reason}."
    return "No word in the list fits all the rows."
