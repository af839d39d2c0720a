"""The state of a game that is played elsewhere. The prompt and the full screen both drive it."""

from dataclasses import dataclass, replace
from typing import Any

from wordlekit.advice.corrections import Correction
from wordlekit.advice.hints import HelpStep, Nudge, TriedWord, nudge, try_word
from wordlekit.advice.suggestions import Advice, Status, advise, survey
from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, filter_candidates, why_impossible
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.engine.solver import Solver
from wordlekit.real.game import ROUNDS, RealGame
from wordlekit.real.weights import RealPuzzle, real_dictionary, real_puzzle
from wordlekit.reviews.played import PlayedGame
from wordlekit.reviews.review import Review, review_with
from wordlekit.solve.place import Place, find_place, keep_place
from wordlekit.solve.real_result import RealResult
from wordlekit.solve.rows import Turn, corrected, objection, with_turn, with_turn_changed
from wordlekit.store.answers import answers_for_a_game


@dataclass(frozen=True)
class Help:
    """What the user is shown of a position, at the step of help that they chose."""

    advice: Advice
    step: HelpStep
    nudge: Nudge | None = None  # below the last step

    @property
    def suggested(self) -> list[str]:
        if self.nudge:
            return [self.nudge.word] if self.nudge.word else []
        return [pick.word for pick in self.advice.shown]

    @property
    def words(self) -> list[str]:
        """The suggestions, then the guesses so far, the latest first."""
        return [*self.suggested, *reversed(self.advice.position.game.guesses)]

    def to_json(self) -> dict[str, Any]:
        """At steps 1 to 3, the keys that would give a candidate away are left out."""
        everything = self.advice.to_json()
        if self.step is HelpStep.EVERYTHING:
            return everything
        boards = self.advice.boards
        return {
            **{key: everything[key] for key in ("status", "puzzle", "known_through")},
            "remaining": sum(len(board.candidates) for board in boards),
            "likely": sum(board.likely for board in boards),
            "hint": self.nudge and self.nudge.text,
        }


class Helper:
    """Each change either gives a new `position`, or raises InputError and changes nothing."""

    def __init__(
        self,
        start: Position,
        notation: Notation,
        solver: Solver,
        puzzle: RealPuzzle | None = None,
        top: int = 5,
    ) -> None:
        self.notation, self.solver, self.puzzle, self.top = notation, solver, puzzle, top
        self.step = HelpStep.EVERYTHING
        self.hides_words = False  # in a new real puzzle, until the user asks for them
        self._best = solver.twin()  # nudges and verdicts come from `best`, whatever advises
        self._states = [start]
        self.result: RealResult | None = None  # once a real puzzle is finished
        self._given_answer: str | None = None  # of a lost game
        self._keeps_place = False

    @property
    def position(self) -> Position:
        return self._states[-1]

    @property
    def could_be_real(self) -> bool:
        """Whether the words and the rules are those of the real puzzle."""
        rules = self.position.game.rules
        has_its_words = self.puzzle is not None or self.position.lexicon == real_dictionary()
        return has_its_words and rules.boards == 1 and not rules.absurd

    # Questions

    def quick_help(self) -> Help:
        """All that needs no search."""
        advice = survey(self.position, self.puzzle)
        if self.step <= HelpStep.LETTERS and advice.status is Status.OPEN:
            return Help(advice, self.step, nudge(self.position, self.step, self.solver))
        return Help(advice, self.step)

    def full_help(self, quick: Help) -> Help:
        position = quick.advice.position
        if not self.needs_search(quick):
            return quick
        if quick.step is HelpStep.PROBE:
            return replace(quick, nudge=nudge(position, quick.step, self._best))
        return replace(quick, advice=advise(quick.advice, self.solver, self.top))

    def needs_search(self, quick: Help) -> bool:
        return quick.advice.status is Status.OPEN and quick.step >= HelpStep.PROBE

    def tried(self, position: Position, word: str, solver: Solver | None = None) -> TriedWord:
        if position.game.over or not all(map(position.candidates, position.game.open_boards)):
            raise InputError("There is no word left to find, so no guess can be tried.")
        return try_word(position, word, solver or self._best)

    @property
    def can_review(self) -> bool:
        game = self.position.game
        return game.rules.boards == 1 and game.over and self._answer() is not None

    @property
    def needs_answer(self) -> bool:
        """Whether the game is lost, and only the user can say what its answer was."""
        game = self.position.game
        return game.rules.boards == 1 and game.over and self._answer() is None

    def played(self) -> PlayedGame:
        if not self.can_review:
            raise InputError("A review needs a finished game on one board, and its answer.")
        game = self.position.game
        return PlayedGame(self.position.lexicon, game.guesses, self._answer(), game.rules)

    def review(self) -> Review:
        return review_with(self._best, self.played())

    def _answer(self) -> str | None:
        position = self.position
        if position.game.won:
            return position.game.guesses[-1]
        if self._given_answer:
            return self._given_answer
        if self.puzzle:
            recorded = answers_for_a_game().get(self.puzzle.number)
            return (
                recorded if recorded and filter_candidates([recorded], position.game.rows) else None
            )
        fitting = position.candidates()
        return next(iter(fitting)) if len(fitting) == 1 else None

    # Changes

    def add(self, turn: Turn, *, even_if_impossible: bool = False) -> str | None:
        """Add a row. Returns a warning if our own game would have refused the guess."""
        if not even_if_impossible:
            _refuse_impossible(turn)
        doubt = objection(self.position, turn[0])
        self._change(with_turn(self.position, turn))
        return doubt and f"{doubt} The row is kept as typed."

    def edit(self, row: int, turn: Turn) -> None:
        """`row` counts from 1."""
        _refuse_impossible(turn)
        self._change(with_turn_changed(self.position, row, turn))

    def fix(self, correction: Correction) -> None:
        self._change(corrected(self.position, correction))

    def drop(self, words: set[str]) -> None:
        self._change(replace(self.position, excluded=self.position.excluded | words))

    def restart(self) -> None:
        self.result = None  # so that a saved game stays saved
        self._change(replace(self.position, game=self.position.game.rewound(0)))

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()
        self._after_a_change()

    def choose_step(self, step: HelpStep) -> None:
        self.step = step
        self._keep_place()

    def hide_words(self) -> None:
        if self.hides_words and self.puzzle:
            self.step = min(self.step, HelpStep.LETTERS)

    def choose_mode(self, mode: Mode) -> None:
        if self.position.game.rules.boards > 1:
            raise InputError("Hard mode is for one board.")
        rules = replace(self.position.game.rules, mode=mode)
        self._states = [replace(at, game=replace(at.game, rules=rules)) for at in self._states]
        self._after_a_change()

    def choose_puzzle(self, number: int | None) -> None:
        """Take the game for that real puzzle, or with None for no real one.

        The rows come along, unless they are a finished real puzzle or the other game has its own.
        """
        puzzle = None if number is None else real_puzzle(number, answers_for_a_game())
        lexicon = puzzle.lexicon if puzzle else real_dictionary()
        start = Position(lexicon, self.position.game.rewound(0))
        place = find_place(start, puzzle) if self._keeps_place else None
        if place or (self.puzzle and self.position.game.over):
            self._states = [start]
        else:
            if self._keeps_place:  # the rows move, so the game that they leave has none
                keep_place(replace(start, lexicon=self.position.lexicon), self.puzzle, self.step)
            self._states = [replace(state, lexicon=lexicon) for state in self._states]
        self.puzzle, self.result, self._given_answer = puzzle, None, None
        self.hide_words()
        if place:
            self._go_to(place)
        self._keep_place()

    def resume(self) -> bool:
        """Go to where this game was left, and keep the place from now on. True if it had one."""
        self._keeps_place = True
        if place := find_place(self.position, self.puzzle):
            self._go_to(place)
        return place is not None

    def _go_to(self, place: Place) -> None:
        game = place.position.game
        turns = range(game.turns_used + 1)  # so that undo takes back one row at a time
        self._states = [replace(place.position, game=game.rewound(turn)) for turn in turns]
        self.step = place.step or self.step

    def _change(self, position: Position) -> None:
        self._states.append(position)
        self._after_a_change()

    def _after_a_change(self) -> None:
        if self.result:
            self.result.take_back()
        self.result = self._given_answer = None
        self._keep_place()

    def _keep_place(self) -> None:
        if self._keeps_place:
            keep_place(self.position, self.puzzle, self.step)

    # The end of a game

    def give_answer(self, word: str) -> str:
        """Say what the answer of a lost game was. Returns a message."""
        upper = self.position.lexicon.alphabet.upper
        for number, row in enumerate(self.position.game.rows, 1):
            if not filter_candidates([word], [row]):
                raise InputError(f"{upper(word)} does not fit row {number}. Check both.")
        self._given_answer = word
        if self.result:
            return self.result.add_answer(word)
        return self.save_if_finished() or f"The answer was {upper(word)}."

    def save_if_finished(self) -> str | None:
        """Save a real puzzle that has come to its end. Says what was done, if anything."""
        game, answer = self.position.game, self._answer() if self.position.game.over else None
        has_real_length = game.turns_used == ROUNDS or (game.won and game.turns_used < ROUNDS)
        if not self.puzzle or self.result or not game.over or not has_real_length:
            return None
        if not filter_candidates([answer] if answer else self.position.candidates(), game.rows):
            return None  # a colour is wrong, or the answer is a word that we lack
        played = RealGame.of(self.puzzle.number, game, helped=True)
        self.result = RealResult(replace(played, answer=answer))
        return self.result.save()


def _refuse_impossible(turn: Turn) -> None:
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Check the row again.")
