"""The state behind the `solve` prompt: each change to the rows, and the way back."""

from dataclasses import replace

from wordlekit.analysis.advice import Advice
from wordlekit.core.errors import InputError, counted
from wordlekit.core.grading import Row, why_impossible
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.validator import read_word
from wordlekit.solve.transcript import (
    Turn,
    corrected,
    objection,
    read_turn,
    with_turn,
    with_turn_changed,
)


class Helper:
    """Each method either changes `position` or raises InputError and changes nothing."""

    def __init__(self, start: Position, notation: Notation) -> None:
        self._states = [start]
        self._notation = notation

    @property
    def position(self) -> Position:
        return self._states[-1]

    def read(self, text: str, suggested: str | None) -> Turn:
        return read_turn(text, self.position, self._notation, suggested)

    def add(self, turn: Turn) -> str | None:
        """Returns a doubt about the guess, if there is one."""
        _refuse_impossible(turn)
        doubt = objection(self.position, turn[0])
        self._states.append(with_turn(self.position, turn))
        return doubt

    def edit(self, text: str) -> None:
        """`text` is a row's number, then its new colours, with or without a new word."""
        number, _, row = text.strip().partition(" ")
        guesses = self.position.game.guesses
        if number not in map(str, range(1, len(guesses) + 1)) or not row:
            example = self._notation.example(self.position.lexicon.length)
            raise InputError(
                f"Give a row's number and its colours: edit 1 {example} "
                f"(so far: {counted(len(guesses), 'row')})."
            )
        turn = self.read(row, guesses[int(number) - 1])
        _refuse_impossible(turn)
        self._states.append(with_turn_changed(self.position, int(number), turn))

    def fix(self, text: str, advice: Advice) -> None:
        offered = {str(number): fix for number, fix in enumerate(advice.corrections, 1)}
        if (text or "1") not in offered:
            raise InputError("No such correction was offered. To change a row, use: edit")
        self._states.append(corrected(self.position, offered[text or "1"]))

    def drop(self, text: str, suggested: str | None) -> None:
        position = self.position
        words = text.replace(",", " ").split() or [suggested or ""]
        if not words[0]:
            raise InputError("There is no suggestion to drop. Name a word: drop WORD")
        dropped = {read_word(word, position.lexicon) for word in words}
        self._states.append(replace(position, excluded=position.excluded | dropped))

    def restart(self) -> None:
        self._states.append(replace(self.position, game=self.position.game.rewound(0)))

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()


def _refuse_impossible(turn: Turn) -> None:
    guess, feedback = turn
    for marks in feedback:
        if reason := why_impossible(Row(guess, marks)):
            raise InputError(f"No word can give these colours: {reason}. Type the row again.")
