"""Colours, and what stands in for them where there are few or none."""

from dataclasses import dataclass, field, replace

from rich.console import Console

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.notation import GREEN, GREY, YELLOW, Notation
from wordlekit.home.settings import ThemeName

UNTRIED = "u"  # the fourth state of a key
EMPTY = "empty"  # a tile without a colour yet


@dataclass(frozen=True)
class Theme:
    """The colours of the tiles, the keys and the screen.

    `faces` gives each state its ink and its fill. With no faces, states differ by shape.
    """

    faces: dict[str, tuple[str, str]] = field(default_factory=dict)
    background: str | None = None  # of the full screen; None leaves the terminal's own
    foreground: str | None = None
    outline: str = "dim"
    light: bool = False
    high_contrast: bool = False

    def face(self, state: str) -> str:
        """Return the style of a letter in this state, or "" if the theme has no colours."""
        if not self.faces:
            return ""
        ink, fill = self.faces[state]
        return f"bold {ink} on {fill}"

    def fill(self, state: str) -> str:
        """Return the background colour of this state, or "" if the theme has no colours."""
        return self.faces[state][1] if self.faces else ""


_DARK = Theme(
    faces={
        GREEN: ("#ffffff", "#2e8b46"),
        YELLOW: ("#121212", "#e0b83a"),
        GREY: ("#d0d0d0", "#4e4e4e"),
        UNTRIED: ("#121212", "#bcbcbc"),
        EMPTY: ("#ffffff", "#262626"),
    },
    background="#121212",
    foreground="#eeeeee",
    outline="#4e4e4e",
)
_THEMES = {
    ThemeName.DARK: _DARK,
    ThemeName.LIGHT: Theme(
        faces=_DARK.faces
        | {
            GREY: ("#ffffff", "#6c6c6c"),
            UNTRIED: ("#121212", "#dadada"),
            EMPTY: ("#121212", "#eeeeee"),
        },
        background="#ffffff",
        foreground="#1c1c1c",
        outline="#bcbcbc",
        light=True,
    ),
    ThemeName.HIGH_CONTRAST: Theme(
        faces=_DARK.faces | {GREEN: ("#000000", "#ff8030"), YELLOW: ("#000000", "#6cb8ff")},
        background="#000000",
        foreground="#ffffff",
        outline="#8a8a8a",
        high_contrast=True,
    ),
    ThemeName.NO_COLOUR: Theme(),
}
# Rounded to 16 colours, green and yellow would become one, so these are chosen by name.
_SIXTEEN = {
    GREEN: ("bright_white", "green"),
    YELLOW: ("black", "bright_yellow"),
    GREY: ("bright_white", "bright_black"),
    UNTRIED: ("black", "white"),
}
_SIXTEEN_HIGH_CONTRAST = {GREEN: ("black", "bright_red"), YELLOW: ("black", "bright_cyan")}


def theme_for(name: ThemeName, console: Console) -> Theme:
    """Return the named theme, as far as this console can show it."""
    theme = _THEMES[name]
    if console.no_color or console.color_system is None or not theme.faces:
        return Theme(light=theme.light, high_contrast=theme.high_contrast)
    if console.color_system in ("standard", "windows"):
        faces = _SIXTEEN | (_SIXTEEN_HIGH_CONTRAST if theme.high_contrast else {})
        return replace(theme, faces=faces, background=None, foreground=None, outline="bright_black")
    return theme


@dataclass(frozen=True)
class Painter:
    """All that it takes to draw a word."""

    theme: Theme
    alphabet: Alphabet
    notation: Notation = field(default_factory=Notation)

    def upper(self, word: str) -> str:
        """Return a word in capitals, by the rules of its alphabet."""
        return self.alphabet.upper(word)
