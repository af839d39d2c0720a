"""National keyboards, and which one a list of words calls for."""

from collections import Counter
from enum import StrEnum


class Keyboard(StrEnum):
    """A national layout of keys."""

    ENGLISH = "english"
    SPANISH = "spanish"
    GERMAN = "german"
    FRENCH = "french"
    TURKISH = "turkish"
    RUSSIAN = "russian"


_ROWS = {
    Keyboard.ENGLISH: ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    Keyboard.SPANISH: ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    Keyboard.GERMAN: ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    Keyboard.FRENCH: ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    Keyboard.TURKISH: ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    Keyboard.RUSSIAN: ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
}
# A language's letters beyond A to Z, and those of them that set it apart.
_EXTRA_LETTERS = {
    Keyboard.TURKISH: ("çğıöşüâîû", "ğı"),
    Keyboard.SPANISH: ("áéíóúüñ", "ñáíóú"),
    Keyboard.GERMAN: ("äöüß", "üß"),
    Keyboard.FRENCH: ("àâçéèêëîïôùûüœ", "éèêç"),
}
_CLEAR_SHARE = 0.9  # of the letters beyond A to Z; the rest may be in loanwords
_KEYS_IN_A_ROW = 13
ENTER_AND_DELETE = 3  # these two keys are as wide as three letters, in the last row


def keyboard_for(text: str) -> Keyboard:
    """Return the keyboard that suits `text`: a list's words in lower case, with their accents.

    >>> keyboard_for("señor")
    <Keyboard.SPANISH: 'spanish'>
    """
    if text.isascii():
        return Keyboard.ENGLISH
    counts = Counter(text)
    non_ascii = sum(count for letter, count in counts.items() if not letter.isascii())
    russian = sum(counts[letter] for letter in "".join(_ROWS[Keyboard.RUSSIAN]))
    if 2 * russian > len(text):
        return Keyboard.RUSSIAN
    for keyboard, (letters, distinctive) in _EXTRA_LETTERS.items():
        covers_most = sum(counts[letter] for letter in letters) >= _CLEAR_SHARE * non_ascii
        if covers_most and any(counts[letter] for letter in distinctive):
            return keyboard
    return Keyboard.ENGLISH


def key_rows(keyboard: Keyboard, letters: str) -> list[str]:
    """Return the keyboard's rows with only the keys for `letters`.

    A letter that the keyboard lacks goes where there is room.

    >>> key_rows(Keyboard.ENGLISH, "abcde")
    ['e', 'ad', 'cb']
    """
    layout = _ROWS[keyboard]
    rows = ["".join(key for key in row if key in letters) for row in layout]
    rows = [row for row in rows if row]
    others = "".join(letter for letter in letters if letter not in "".join(layout))
    while rows and others:
        widths = [*map(len, rows[:-1]), len(rows[-1]) + ENTER_AND_DELETE]
        if min(widths) >= _KEYS_IN_A_ROW - 1:
            break
        rows[widths.index(min(widths))] += others[0]
        others = others[1:]
    starts = range(0, len(others), _KEYS_IN_A_ROW)
    return rows + [others[start : start + _KEYS_IN_A_ROW] for start in starts]
