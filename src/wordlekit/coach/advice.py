"""One piece of advice for each habit."""

from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.solver import Solver
from wordlekit.reviews.mistakes import Mistake
from wordlekit.reviews.reasons import familiar_choices

_ADVICE = {
    Mistake.OPENER: "{word} costs you before any clue. Open with a word such as {openers}.",
    Mistake.FIXED_SECOND_GUESS: (
        "You play {word} second whatever the colours. Choose your second word after you see them."
    ),
    Mistake.IGNORED_CLUE: (
        "Before you press Enter, check each tile: no grey letter, and no yellow in its old place."
    ),
    Mistake.UNLIKELY_WORD: (
        "When you go for the win, think of more than one word that fits, and play the likeliest. "
        "Plurals, -ED forms and obscure words come last."
    ),
    Mistake.USED_ANSWER: (
        "The solver knows which words have been answers, and nobody can expect that of you. "
        "If you remember that a word came up, prefer another."
    ),
    Mistake.TRAP: (
        "When three or more words differ in one letter, do not try them in turn. "
        "Play a word that tests several of those letters at once."
    ),
    Mistake.WASTED_TURN: (
        "With one or two likely words left, play one of them. A word that cannot win gains nothing."
    ),
    Mistake.WEAK_LETTERS: (
        "Think of a few words that fit, then play the letters in which they differ. "
        "Do not spend tiles on rare or doubled letters."
    ),
}
_TRAP_IN_HARD_MODE = (
    "In hard mode there is no way out of a trap. Before you make several letters green, "
    "count the words of that shape, and test their missing letters first."
)


def advice_on(kind: Mistake, dearest_word: str, mode: Mode) -> str:
    if kind is Mistake.TRAP and mode is not Mode.NORMAL:
        return _TRAP_IN_HARD_MODE
    openers = _good_openers(mode, dearest_word) if kind is Mistake.OPENER else ""
    return _ADVICE[kind].format(word=dearest_word.upper(), openers=openers)


def _good_openers(mode: Mode, own: str) -> str:
    start = Position(build_lexicon(), Game(Rules(mode)))
    words = [choice.word for choice in familiar_choices(Solver(), start) if choice.word != own]
    return " or ".join(word.upper() for word in words[:2])
