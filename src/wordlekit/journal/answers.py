"""Adding to the record of real answers."""

from wordlekit.core.errors import InputError
from wordlekit.real.answers import read_real_word
from wordlekit.real.calendar import describe, is_published
from wordlekit.store.past import add_answers, known_answers


def add_answer(puzzle: int, text: str) -> str | None:
    """Record the answer. Returns the other word that it replaces, if there was one."""
    word = read_real_word(text)
    if not is_published(puzzle):
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Check `puzzle`.")
    before = known_answers().get(puzzle)
    if before == word:
        return None
    add_answers({puzzle: word})
    return before
