"""The state of a game that is played elsewhere. The prompt and the full screen both drive it."""

from collections.abc import Sequence
from dataclasses import replace

from wordlekit.analysis.corrections import Correction
from wordlekit.analysis.hints import HelpStep
from wordlekit.core.errors import InputError
from wordlekit.core.grading import Row, why_impossible
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.journal.journal import Journal
from wordlekit.real.weights import RealPuzzle, real_dictionary, real_puzzle
from wordlekit.solve.advising import NUDGES, Adviser, Guidance
from wordlekit.solve.ending import Ending, Saving
from wordlekit.solve.resuming import remember, where_left
from wordlekit.solve.rows import Turn, corrected, objection, with_turn, with_turn_changed


class HelperSession:
    """The rows of a game, and every change that the user can make to them.

    Each change either gives a new `position`, or raises InputError and changes nothing.
    """

    def __init__(
        self,
        journal: Journal,
        start: Position,
        adviser: Adviser,
        puzzle: RealPuzzle | None = None,
        notation: Notation | None = None,
    ) -> None:
        self.journal = journal
        self.adviser = adviser
        self.puzzle = puzzle
        self.notation = notation or Notation()
        self.usual_step: HelpStep | None = None  # None if the user has never chosen one
        self._step_in_this_game: HelpStep | None = None
        self._states = [start]
        self._keeps_a_bookmark = False
        self.ending = Ending(journal, start, self._number)

    @property
    def _number(self) -> int | None:
        return self.puzzle.number if self.puzzle else None

    @property
    def position(self) -> Position:
        return self._states[-1]

    @property
    def step(self) -> HelpStep:
        """How much help is shown. Unless the user has chosen, a real puzzle gets only nudges."""
        unasked = NUDGES if self.puzzle else HelpStep.EVERYTHING
        return self._step_in_this_game or self.usual_step or unasked

    @property
    def could_be_real(self) -> bool:
        """Whether the words and the rules are those of the real puzzle."""
        rules = self.position.game.rules
        has_its_words = self.puzzle is not None or self.position.lexicon == real_dictionary()
        return has_its_words and rules.boards == 1 and not rules.absurd

    def quick_help(self) -> Guidance:
        """Return all the help with the present position that needs no search."""
        return self.adviser.quick_help(self.position, self.puzzle, self.step)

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

    def restart(self, rows: Sequence[Row] = ()) -> None:
        """Begin again, with no rows or with those of a picture."""
        if rows and not self.could_be_real:
            raise InputError("A picture is read only for one board of English five-letter words.")
        game = self.position.game.rewound(0)
        for row in rows:
            game = game.after(*row)
        self._begin_ending()  # so that a saved game stays saved
        self._change(replace(self.position, game=game))

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()
        self._after_a_change()

    def choose_step(self, step: HelpStep) -> None:
        """Give more or less help, until the user leaves or goes to another puzzle."""
        self._step_in_this_game = step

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
        puzzle = None if number is None else real_puzzle(number, self.journal.answers_for_a_game())
        lexicon = puzzle.lexicon if puzzle else real_dictionary()
        start = Position(lexicon, self.position.game.rewound(0))
        left = where_left(self.journal, start, number) if self._keeps_a_bookmark else None
        if left or (self.puzzle and self.position.game.over):
            self._states = [start]
        else:
            self._bookmark(forget=True)  # the rows move, so the game that they leave has none
            self._states = [replace(state, lexicon=lexicon) for state in self._states]
        self.puzzle = puzzle
        self._begin_ending()
        self._step_in_this_game = None
        if left:
            self._go_to(left)
        self._bookmark()

    def resume(self) -> bool:
        """Go to where this game was left, and keep its rows from now on. True if it had any."""
        self._keeps_a_bookmark = True
        if left := where_left(self.journal, self.position, self._number):
            self._go_to(left)
        return left is not None

    def save_if_finished(self, *, may_replace: bool = False) -> str | None:
        """Save a real puzzle that has come to its end. Return what was done, if anything."""
        message = self.ending.save(may_replace=may_replace)
        if message:
            self._bookmark()
        return message

    def _change(self, position: Position) -> None:
        self._states.append(position)
        self._after_a_change()

    def _after_a_change(self) -> None:
        self.ending.take_back()
        self._begin_ending()
        self._bookmark()

    def _begin_ending(self) -> None:
        self.ending = Ending(self.journal, self.position, self._number)

    def _bookmark(self, *, forget: bool = False) -> None:
        """Keep the rows, unless the game is saved, or is over and no real puzzle."""
        position = self.position
        is_done = position.game.over and (not self.puzzle or self.ending.saving is Saving.DONE)
        if is_done or forget:
            position = Position(position.lexicon, position.game.rewound(0))
        if self._keeps_a_bookmark:
            remember(self.journal, position, self._number)

    def _go_to(self, position: Position) -> None:
        turns = range(position.game.turns_used + 1)  # so that undo takes back one row at a time
        self._states = [replace(position, game=position.game.rewound(turn)) for turn in turns]
        self._begin_ending()


def _refuse_impossible(turn: Turn) -> None:
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Check the row again.")
