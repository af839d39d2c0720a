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
from wordlekit.solve.resuming import load_position, save_bookmark
from wordlekit.solve.rows import Turn, corrected, why_illegal, with_turn, with_turn_changed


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
        self._history = [start]  # a stack for undo, with the present position on top
        self._keeps_a_bookmark = False  # `resume` turns this on
        self.ending = Ending(journal, start, self._puzzle_number)

    @property
    def _puzzle_number(self) -> int | None:
        return self.puzzle.number if self.puzzle else None

    @property
    def position(self) -> Position:
        """The position after the latest change."""
        return self._history[-1]

    @property
    def step(self) -> HelpStep:
        """How much help is shown. Unless the user has chosen, a real puzzle gets only nudges."""
        default = NUDGES if self.puzzle else HelpStep.EVERYTHING
        return self._step_in_this_game or self.usual_step or default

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
        """Add a row, and return a warning if our own game would have refused the guess.

        Colours that no word can give raise InputError, unless `even_if_impossible` is set.
        """
        if not even_if_impossible:
            _refuse_impossible(turn)
        guess, _ = turn
        warning = why_illegal(self.position, guess)
        self._push(with_turn(self.position, turn))
        return f"{warning} The row is kept as typed." if warning else None

    def edit(self, row: int, turn: Turn) -> None:
        """Replace a row, counted from 1, and keep the rows after it."""
        _refuse_impossible(turn)
        self._push(with_turn_changed(self.position, row, turn))

    def fix(self, correction: Correction) -> None:
        """Change a row's colours as a suggested correction says."""
        self._push(corrected(self.position, correction))

    def drop(self, words: set[str]) -> None:
        """Exclude words, such as those that the real game refused."""
        self._push(replace(self.position, excluded=self.position.excluded | words))

    def restart(self, rows: Sequence[Row] = ()) -> None:
        """Begin again, with no rows or with those of a picture."""
        if rows and not self.could_be_real:
            raise InputError("A picture is read only for one board of English five-letter words.")
        game = self.position.game.rewound(0)
        for row in rows:
            game = game.after(*row)
        self._reset_ending()  # so that a saved game stays saved
        self._push(replace(self.position, game=game))

    def undo(self) -> None:
        """Go back to the position before the latest change."""
        if len(self._history) == 1:
            raise InputError("There is nothing to undo.")
        self._history.pop()
        self._after_a_change()

    def choose_step(self, step: HelpStep) -> None:
        """Give more or less help, until the user leaves or goes to another puzzle."""
        self._step_in_this_game = step

    def choose_mode(self, mode: Mode) -> None:
        """Set the mode of the whole game, including the positions that undo goes back to."""
        if self.position.game.rules.boards > 1:
            raise InputError("Hard mode is for one board.")
        rules = replace(self.position.game.rules, mode=mode)
        self._history = [
            replace(position, game=replace(position.game, rules=rules))
            for position in self._history
        ]
        self._after_a_change()

    def choose_puzzle(self, number: int | None) -> None:
        """Switch to the real puzzle of that number, or with None to an ordinary game.

        The rows come along, unless they are a finished real puzzle or the other game has its own.
        """
        puzzle = None if number is None else real_puzzle(number, self.journal.answers_for_a_game())
        lexicon = puzzle.lexicon if puzzle else real_dictionary()
        start = Position(lexicon, self.position.game.rewound(0))
        resumed = load_position(self.journal, start, number) if self._keeps_a_bookmark else None
        is_finished_puzzle = self.puzzle is not None and self.position.game.over
        if resumed or is_finished_puzzle:
            self._history = [start]
        else:
            self._clear_bookmark()  # the rows move, so the game that they leave has none
            self._history = [replace(position, lexicon=lexicon) for position in self._history]
        self.puzzle = puzzle
        self._reset_ending()
        self._step_in_this_game = None
        if resumed:
            self._restore(resumed)
        self._update_bookmark()

    def resume(self) -> bool:
        """Go to where this game was left, and return whether there was anything to go back to.

        From now on, every change is bookmarked.
        """
        self._keeps_a_bookmark = True
        resumed = load_position(self.journal, self.position, self._puzzle_number)
        if resumed:
            self._restore(resumed)
        return resumed is not None

    def save_if_finished(self, *, may_replace: bool = False) -> str | None:
        """Save a real puzzle that has come to its end. Return what was done, if anything."""
        message = self.ending.save(may_replace=may_replace)
        if message:
            self._update_bookmark()
        return message

    def _push(self, position: Position) -> None:
        """Make a position the present one, in a step that can be undone."""
        self._history.append(position)
        self._after_a_change()

    def _after_a_change(self) -> None:
        """Withdraw the game if it was saved, since it has changed, and bookmark the new rows."""
        self.ending.take_back()
        self._reset_ending()
        self._update_bookmark()

    def _reset_ending(self) -> None:
        """Give the present position a fresh ending, which has saved nothing."""
        self.ending = Ending(self.journal, self.position, self._puzzle_number)

    def _update_bookmark(self) -> None:
        """Bookmark the rows, or clear the bookmark if there is nothing to come back to.

        A finished real puzzle keeps its bookmark until it is saved.
        """
        is_done = self.position.game.over and (not self.puzzle or self.ending.saving is Saving.DONE)
        if is_done:
            self._clear_bookmark()
        elif self._keeps_a_bookmark:
            save_bookmark(self.journal, self.position, self._puzzle_number)

    def _clear_bookmark(self) -> None:
        if self._keeps_a_bookmark:
            start = Position(self.position.lexicon, self.position.game.rewound(0))
            save_bookmark(self.journal, start, self._puzzle_number)

    def _restore(self, position: Position) -> None:
        """Replace the history with a position's rows, so that undo takes back one at a time."""
        turns = range(position.game.turns_used + 1)
        self._history = [replace(position, game=position.game.rewound(turn)) for turn in turns]
        self._reset_ending()


def _refuse_impossible(turn: Turn) -> None:
    """Raise InputError if no word at all could give a turn's colours."""
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Check the row again.")
