"""Tell a board's colours apart, as they would look on a screen that is not tinted or dimmed."""

import colorsys
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from wordlekit.core.errors import InputError
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.files.pictures.tiles import Colour, Tile, brightness

HIDDEN = "?"  # in place of the mark of a tile whose colour a notice hides
WINNING_HUES = {"green"}, {"orange"}
# Each hue by the degree at which it ends. Between two that a tint confuses lies a margin.
_HUES = {
    8: "other",
    29: "orange",
    33: "amber",
    66: "yellow",
    76: "other",
    178: "green",
    260: "blue",
    361: "other",
}
# These are out of 255, which is white.
DIMMEST_WHITE = 50
_WARM = 14  # by which red exceeds blue on a page that is tinted
_SAME_BRIGHTNESS = 11  # without its colour, the Times's green is 20 brighter than its grey
_SAME_CHROMA = 45  # JPEG keeps colours less well
_DARKEST_CONTRAST = 122  # high contrast's colours are brighter, and inverted they are darker
_BRIGHTEST_GREY_ON_LIGHT = 138
_BRIGHTEST_GREY_ON_DARK = 100


class Palette:
    """The colours of one board. They are judged against its white: its page's or its letters'."""

    def __init__(self, tiles: Sequence[Tile], page: Colour) -> None:
        self.page = page
        lettered = [tile for tile in tiles if tile.has_ink and not tile.is_covered]
        darkest = min(brightness(tile.fill) for tile in lettered)
        # JPEG lets a tile's colour run into its letter, and the darkest tiles are the grey ones.
        inks = [tile.letter_colour for tile in lettered if brightness(tile.fill) < darkest + 5]
        ink = np.median(inks, axis=0)
        white = ink if brightness(ink) > brightness(page) + _SAME_BRIGHTNESS else page
        # An inverted picture, or a game with dark letters on a dark page, has no white.
        self._has_white = brightness(white) > darkest
        self._white = np.maximum(white, 1) if self._has_white else np.full(3, 255.0)

    def hue(self, tile: Tile) -> str:
        """Return grey, green, yellow, amber, orange, blue or other."""
        colour = self._white_balanced(tile.fill)
        hue, saturation, _ = colorsys.rgb_to_hsv(*map(float, colour))
        degrees = 360 * hue
        chroma = np.ptp(colour)
        is_bluish_grey = 180 <= degrees < 260 and chroma < 60
        if saturation < 0.2 or chroma * brightness(self._white) / 255 < 16 or is_bluish_grey:
            return "grey"
        return next(name for end, name in _HUES.items() if degrees < end)

    def feedback(self, rows: Sequence[Sequence[Tile]]) -> list[str]:
        """Return each row's feedback. Refuse colours that are not one for each kind of mark."""
        tiles = [tile for row in rows for tile in row]
        hidden = self._under_the_notice(rows)
        hues = {tile: self.hue(tile) for tile in tiles if tile not in hidden}
        marks = _marks_by_hue(set(hues.values()))
        fills: dict[str, list[Colour]] = {}
        for tile, hue in hues.items():
            fills.setdefault(marks.get(hue, ""), []).append(self._white_balanced(tile.fill))
        colours = {mark: np.median(group, axis=0) for mark, group in fills.items()}
        is_clear = (
            "" not in colours  # no tile has a hue that stands for no mark
            and all(_are_all_alike(group) for group in fills.values())
            and not any(_are_alike(*pair) for pair in combinations(colours.values(), 2))
            and self._is_light_enough()
            and not self._may_be_tinted(colours)
            and not self._may_be_faded(colours, len(rows))
            and not self._may_be_inverted(rows)
        )
        if not is_clear:
            raise InputError(
                "its colours cannot be told apart as the game's grey, yellow and green. "
                "Take it again without a night light or a filter, or type the guesses."
            )
        return ["".join(HIDDEN if t in hidden else marks[hues[t]] for t in row) for row in rows]

    def _under_the_notice(self, rows: Sequence[Sequence[Tile]]) -> list[Tile]:
        """Return the tiles that have the colour of a win's notice, in the middle of the top row."""
        if len(rows) < 2 or {self.hue(tile) for tile in rows[-1]} not in WINNING_HUES:
            return []
        middle = rows[0][1:-1]
        others = [tile for row in rows for tile in row if tile not in middle]
        has_notice = any(tile.is_covered for tile in middle)

        def is_hidden(tile: Tile) -> bool:
            same_hue = [other for other in others if self.hue(other) == self.hue(tile)]
            if same_hue:
                fill = self._white_balanced(tile.fill)
                return not all(
                    _are_alike(fill, self._white_balanced(other.fill)) for other in same_hue
                )
            return has_notice and (self.hue(tile) == "grey" or not tile.is_coloured)

        return [tile for tile in middle if is_hidden(tile)]

    def _white_balanced(self, colour: Colour) -> Colour:
        """Return a colour as it would look if the board's white were pure."""
        balanced: Colour = 255 * colour / self._white
        return balanced

    def _is_light_enough(self) -> bool:
        """Return whether enough is left of each of red, green and blue."""
        white = self._white
        return bool(brightness(white) >= DIMMEST_WHITE and white.min() >= white.max() / 4)

    def _may_be_tinted(self, colours: dict[str, Colour]) -> bool:
        """Return whether the page is warm, and no grey tile shows that it was made up for."""
        red, _, blue = self.page
        is_warm = red - blue > _WARM * self._white.max() / 255
        return is_warm and min(colours, key=lambda mark: brightness(colours[mark])) != GREY

    def _may_be_faded(self, colours: dict[str, Colour], rows: int) -> bool:
        """Return whether the grey tiles may be coloured ones that have lost their colour."""
        if GREY not in colours:
            return False
        if len(colours) > 1:  # fading keeps the ratios, and no colour has under half of another's
            return bool(np.ptp(colours[GREY]) > 0.45 * max(map(np.ptp, colours.values())))
        is_page_light = brightness(self._white_balanced(self.page)) > 128
        brightest = _BRIGHTEST_GREY_ON_LIGHT if is_page_light else _BRIGHTEST_GREY_ON_DARK
        return rows == 1 and brightness(colours[GREY]) > brightest  # it may be a win in one

    def _may_be_inverted(self, rows: Sequence[Sequence[Tile]]) -> bool:
        """Return whether orange and blue may have changed places, as they do in a negative."""
        return any(
            not self._has_white or brightness(self._white_balanced(tile.fill)) < _DARKEST_CONTRAST
            for row in rows
            for tile in row
            if self.hue(tile) in ("orange", "blue")
        )


def _marks_by_hue(hues: set[str]) -> dict[str, str]:
    """Return the mark that each hue stands for on a board with these hues."""
    marks = {"grey": GREY, "green": GREEN, "yellow": YELLOW, "blue": YELLOW}
    # High contrast is orange and blue. Beside green, some games use orange for yellow.
    if "green" in hues:
        return marks | {"orange": YELLOW, "amber": YELLOW}
    return marks | {"orange": GREEN}


def _are_all_alike(colours: Sequence[Colour]) -> bool:
    return all(_are_alike(one, other) for one, other in combinations(colours, 2))


def _are_alike(one: Colour, other: Colour) -> bool:
    difference = one - other
    return bool(
        abs(brightness(difference)) <= _SAME_BRIGHTNESS and np.ptp(difference) <= _SAME_CHROMA
    )
