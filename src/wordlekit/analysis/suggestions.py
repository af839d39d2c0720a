"""Everything that `wordle solve` says about a position."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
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
    """The state of a board or a game. It is impossible if no word fits its rows."""

    OPEN = "open"
    SOLVED = "solved"
    OUT_OF_TURNS = "out_of_turns"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class BoardAdvice:
    """What is known about one board: its status, the words that fit, and any likely typos."""

    status: Status
    candidates: dict[str, float]  # with the chance of each, likeliest first
    likely: int
    widened: bool
    problem: str | None  # why the board is impossible
    corrections: list[Correction]

    @property
    def likely_words(self) -> list[str]:
        """The candidates that are likely, the likeliest first."""
        return list(self.candidates)[: self.likely]

    @property
    def suspects_a_typo(self) -> bool:
        """Whether a wrong colour is likelier than that the rows are right."""
        return sum(correction.odds for correction in self.corrections) > 1

    def to_json(self, last_used: Mapping[str, int]) -> dict[str, Any]:
        """Return the board as `--json` gives it."""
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
    """The state of each board and, once `advise` has added them, the words to play."""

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
        """The number of the puzzle in which each past answer was last used."""
        return self.position.lexicon.last_used

    @property
    def shown(self) -> list[Suggestion]:
        """The suggestions, followed by the best familiar and possible words if those are others.

        A real puzzle begins with the familiar opener that hints, reviews and the coach name too.
        """
        if self.suggestions:
            best = self.suggestions[0]
            if all(board.likely_words == [best.word] for board in self.boards):
                return [best]  # beside a certain answer, other words are only filler
        in_order = [*self.suggestions, self.best_familiar, self.best_possible]
        if self.puzzle and not self.position.game.turns_used:
            in_order.insert(0, self.best_familiar)
        picks: dict[str, Suggestion] = {}
        for pick in in_order:
            if pick:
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
        showable = self.fit_to_show(likely)
        return showable[0] if showable else None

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
        """Return the words without those that are unfit to show, or withheld."""
        withheld = self.withheld
        return [word for word in self.position.fit_to_show(words) if word not in withheld]

    @property
    def status(self) -> Status:
        """The most urgent of the boards' statuses."""
        statuses = {board.status for board in self.boards}
        by_urgency = Status.IMPOSSIBLE, Status.OUT_OF_TURNS, Status.OPEN, Status.SOLVED
        return next(status for status in by_urgency if status in statuses)

    @property
    def corrections(self) -> list[Correction]:
        """The likely typos of all the boards."""
        return [correction for board in self.boards for correction in board.corrections]

    def to_json(self) -> dict[str, Any]:
        """Return the advice as `--json` gives it."""
        boards = [board.to_json(self.last_used) for board in self.boards]
        return {
            **(boards[0] if len(boards) == 1 else {"boards": boards}),
            "status": self.status,
            "play": self.shown[0].word if self.suggestions else None,
            "suggestions": [suggestion.to_json() for suggestion in self.suggestions],
            "best_familiar": self.best_familiar.to_json() if self.best_familiar else None,
            "best_possible": self.best_possible.to_json() if self.best_possible else None,
            "puzzle": self.puzzle.number if self.puzzle else None,
            "known_through": self.puzzle.known_through if self.puzzle else None,
            "corrections": [
                {"row": fix.row, "feedback": fix.feedback, "board": fix.board, "words": fix.words}
                for fix in self.corrections
            ],
        }


def survey(position: Position, puzzle: RealPuzzle | None = None) -> Advice:
    """Return the advice without its suggestions, which needs no solver."""
    boards = [_survey_board(position, board) for board in range(position.game.rules.boards)]
    return Advice(position, boards, puzzle)


def advise(advice: Advice, solver: Solver, top: int = 5) -> Advice:
    """Add the suggestions to a `survey`."""
    if advice.withheld:  # the colours are to be checked first
        return advice
    position = advice.position
    ranked = solver.suggest(position, max(top, _LEADERS))
    lexicon = position.lexicon
    possible = {word for board in position.game.open_boards for word in position.likely(board)}
    best_familiar = _best_in_pool(solver, position, ranked, GuessPool.FAMILIAR, lexicon.familiar)
    best_possible = _best_in_pool(solver, position, ranked, GuessPool.POSSIBLE, possible)
    keeps_to_familiar = solver.guess_pool(lexicon) is GuessPool.FAMILIAR
    if advice.puzzle and solver.traits.has_book and not position.game.turns_used:
        # The familiar openers are a close race, so each day would name another. Name one always.
        openers = familiar_choices(solver, position)  # at most one
        if openers:
            word = openers[0].word
            expected = openers[0].expected_guesses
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


def _best_in_pool(
    solver: Solver,
    position: Position,
    ranked: Sequence[Suggestion],
    pool: GuessPool,
    words: Container[str],
) -> Suggestion | None:
    """Return the best suggestion that is one of `words`, if it can be found quickly.

    The leaders of `ranked` are tried first, and then a search of `pool`.
    """
    for pick in ranked[:_LEADERS]:
        if pick.word in words:
            return pick
    # An exact search of a pool at the start, or against the adversary, would take too long.
    game = position.game
    is_slow = solver.traits.is_exact and (not game.turns_used or game.rules.absurd)
    if is_slow or solver.traits.is_plain:
        return None
    picks = solver.suggest_among(position, pool)
    return picks[0] if picks and picks[0].word in words else None


def _survey_board(position: Position, board: int) -> BoardAdvice:
    """Return the status, the candidates and the likely typos of one board."""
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
