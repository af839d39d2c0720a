"""A real puzzle as the user played it. Logs keep different things, so any part may be unknown."""

from dataclasses import dataclass, fields, replace
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, grade
from wordlekit.core.rules import Mode, Rules
from wordlekit.real.answers import LENGTH, SECOND_ANSWERS, is_real_word
from wordlekit.real.calendar import date_of

ROUNDS = 6
LOSS = ROUNDS + 1  # the score of a lost game, in means
_PARTS = {
    "answer": "answers",
    "guesses": "sets of guesses",
    "feedback": "sets of colours",
    "won": "results",
    "score": "scores",
}


@dataclass(frozen=True)
class RealGame:
    puzzle: int
    answer: str | None = None
    guesses: tuple[str, ...] | None = None
    feedback: tuple[str, ...] | None = None
    won: bool | None = None
    score: int | None = None  # the guesses that a win took
    hard: bool | None = None
    helped: bool = False

    @classmethod
    def of(cls, puzzle: int, game: Game, *, helped: bool) -> "RealGame":
        feedback = tuple(row.feedback for row in game.rows)
        hard = game.rules.mode is not Mode.NORMAL
        return cls(puzzle, None, game.guesses, feedback, game.won, None, hard, helped)

    @property
    def rules(self) -> Rules:
        return Rules(Mode.HARD if self.hard else Mode.NORMAL)

    def to_json(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {"puzzle": self.puzzle, "date": str(date_of(self.puzzle)), **values}

    def merged(self, other: "RealGame") -> "RealGame":
        """All that the two accounts of one game say. Raises InputError where they disagree."""
        known = {
            name: _agreed(plural, getattr(self, name), getattr(other, name))
            for name, plural in _PARTS.items()
        }
        hard = other.hard if self.hard is None else self.hard
        return RealGame(
            self.puzzle, **known, hard=hard, helped=self.helped or other.helped
        ).completed()

    def completed(self, recorded_answer: str | None = None) -> "RealGame":
        """Fill in what follows from the known parts. Raises InputError if they disagree."""
        self._check_shape()
        second = SECOND_ANSWERS.get(self.puzzle)
        if second and second in (self.answer, *(self.guesses or ())[-1:]):
            recorded_answer = second
        elif second and not (self.answer or self.guesses):
            recorded_answer = None  # it may have been either
        if recorded_answer and self.answer not in (None, recorded_answer):
            raise InputError("its answer is not the recorded one")
        answer, guesses, feedback = self.answer or recorded_answer, self.guesses, self.feedback
        turns = len(guesses or feedback or ())
        ends_green = feedback and Row("?" * LENGTH, feedback[-1]).is_win
        if guesses and not answer and (self.won or self.score or ends_green):
            answer = guesses[-1]
        if guesses and answer:
            feedback = _agreed(
                "sets of colours", feedback, tuple(grade(word, answer) for word in guesses)
            )
        won, score = self.won, self.score
        if feedback:
            wins = [Row("?" * LENGTH, colours).is_win for colours in feedback]
            if any(wins[:-1]):
                raise InputError("it goes on after the answer")
            if not wins[-1] and turns < ROUNDS:
                raise InputError("it ends early, without the puzzle's answer")
            won = _agreed("results", won, wins[-1])
        elif guesses and turns < ROUNDS:  # a finished game that is so short was won
            won = _agreed("results", won, True)
            return replace(self, won=won).completed()
        if score:
            won = _agreed("results", won, True)
        if won and turns:
            score = _agreed("scores", score, turns)
        return replace(self, answer=answer, feedback=feedback, won=won, score=score)

    def fits(self, answer: str) -> bool:
        """Whether `answer` can have been this game's answer."""
        try:
            self.completed(answer)
        except InputError:
            return False
        return True

    def describe(self) -> str:
        """The result, for messages: "a win in 3"."""
        if self.won:
            return f"a win in {self.score}" if self.score else "a win"
        return "a game" if self.won is None else "a loss"

    def _check_shape(self) -> None:
        for word in (*(self.guesses or ()), *filter(None, [self.answer])):
            if not is_real_word(word):
                raise InputError("it has a word that is not five letters")
        if any(Row("?" * LENGTH, colours).feedback != colours for colours in self.feedback or ()):
            raise InputError("its colours cannot be read")
        if max(len(self.guesses or ()), len(self.feedback or ()), self.score or 0) > ROUNDS:
            raise InputError("it has more than six guesses")
        if self.guesses and self.feedback and len(self.guesses) != len(self.feedback):
            raise InputError("some of its rows have a word, and some have none")
        if self.score is not None and self.score < 1:
            raise InputError("its score is below 1")


def _agreed(part: str, one: Any, other: Any) -> Any:
    if one is not None and other is not None and one != other:
        raise InputError(f"it is given with two different {part}")
    return other if one is None else one
