"""Commands on a keyboard that is switched to another script."""

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_SAME_KEYS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
_LATIN = {
    letter: latin
    for keys in _SAME_KEYS.values()
    for letter, latin in zip(keys, _QWERTY, strict=True)
    if letter.isalpha()
}


def latin_key(key: str) -> str:
    """The name that the same key has on an English keyboard, as our bindings write it."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _LATIN.get(letter.lower(), letter)
