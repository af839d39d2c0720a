"""First guesses that a batch forces on its solver."""

from collections.abc import Sequence

from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.core.validator import validate_guess

Opening = tuple[str, ...]


def read_opening(opener: str | Sequence[str] | None, lexicon: Lexicon) -> Opening:
    """Return the guesses to force. One that the word list lacks is refused."""
    words = opener.split(",") if isinstance(opener, str) else opener or ()
    return tuple(validate_guess(word, lexicon) for word in words)


def forced_guess(opening: Opening, position: Position) -> str | None:
    """Return the opening's next word, for as long as the mode has allowed each of them."""
    turn = position.game.turns_used
    is_on_course = turn < len(opening) and position.game.guesses == opening[:turn]
    return opening[turn] if is_on_course and position.allows(opening[turn]) else None
