"""A plain function from a position to a word is a strategy. It needs neither NumPy nor Numba."""

from collections.abc import Callable

from wordlekit.core.errors import IllegalGuessError, InputError, printable, quoted
from wordlekit.core.position import Position
from wordlekit.core.validator import validate_guess
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategy import Question, Strategy

PlainStrategy = Callable[[Position], str]


def from_function(function: PlainStrategy, name: str | None = None) -> Strategy:
    label = printable(name or getattr(function, "__name__", type(function).__name__))

    def rank(question: Question) -> list[Suggestion]:
        position = question.position
        answer = function(position)
        try:
            word = _legal_word(answer, position)
        except InputError as fault:
            raise IllegalGuessError(
                f"Strategy {label} guessed {quoted(answer)} {position.describe()}. {fault}"
            ) from None
        return [Suggestion(word, position.chance_of(word))]

    return Strategy(label, rank, is_compiled=False, is_plain=True)


def _legal_word(answer: object, position: Position) -> str:
    if not isinstance(answer, str):
        raise InputError("A strategy returns one word, as a string.")
    word = validate_guess(answer, position.lexicon, position.game)
    if word in position.excluded:
        raise InputError("That word is excluded.")
    return word
