"""Draw screenshots of a game, with seeded themes, fonts, sizes, noise and damage."""

import io
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFont, ImageOps

# The page, a tile's outline, and the fills of grey, yellow and green.
THEMES = {
    "light": ("#ffffff", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64"),
    "dark": ("#121213", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e"),
    "light contrast": ("#ffffff", "#d3d6da", "#787c7e", "#85c0f9", "#f5793a"),
    "dark contrast": ("#121213", "#3a3a3c", "#3a3a3c", "#85c0f9", "#f5793a"),
    "slate": ("#0f172a", "#475569", "#334155", "#eab308", "#22c55e"),
}
# Pillow's own font, and any of these that the system has. The reader's glyphs are of others.
FONTS = [None, *sorted(Path("/usr/share/fonts").glob("**/DejaVuSans-Bold.ttf"))]


def screenshot(
    game,
    seed=0,
    *,
    typed="",
    notice=False,
    letters=True,
    boards=1,
    form=None,
    damage=None,
    moment=None,
):
    """Return a file's bytes. `typed` is a word that is not entered, and `notice` hides a tile.

    `damage` is one of DAMAGES. The seed also decides where it falls and how strong it is.
    `moment` is one of MOMENTS: the picture is taken while a win is being shown.
    """
    draw = random.Random(seed)
    page, outline, *fills = THEMES[draw.choice(list(THEMES))]
    tile, font_file = draw.randint(36, 110), draw.choice(FONTS)
    step, length = tile + max(3, round(tile * draw.uniform(0.07, 0.16))), len(game.guesses[0])
    left, top = draw.randint(0, 6 * tile), draw.randint(0, 3 * tile)
    has_keyboard = left > 2 * tile
    size = 2 * left + (length * step + tile) * boards - tile, top + (6 + 4 * has_keyboard) * step
    picture = Image.new("RGB", size, page)
    pen, text_size = ImageDraw.Draw(picture), round(tile * draw.uniform(0.5, 0.64))
    font = (
        ImageFont.truetype(font_file, text_size) if font_file else ImageFont.load_default(text_size)
    )
    bold, radius = 0 if font_file else text_size // 30, draw.choice([0, 0, tile // 12])
    ink = "#000000" if page == "#ffffff" else "#ffffff"

    def put(box, letter, fill, colour):
        pen.rounded_rectangle(box, radius, fill or page, fill or outline, max(1, tile // 30))
        centre = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        if letters:
            pen.text(centre, letter.upper(), colour, font, "mm", stroke_width=bold)

    rows = [
        [(letter, fills["byg".index(mark)]) for letter, mark in row.tiles()] for row in game.rows
    ]
    rows += [[(letter, None) for letter in word.ljust(length)] for word in (typed, *[""] * 5)]
    for board in range(boards):
        for line, row in enumerate(rows[:6]):
            for place, (letter, fill) in enumerate(row):
                x, y = left + (board * length + place) * step + board * tile, top + line * step
                put((x, y, x + tile, y + tile), letter, fill, "#ffffff" if fill else ink)
    for line, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"] * has_keyboard):
        for place, key in enumerate(keys):
            x, y = size[0] / 2 + (place - len(keys) / 2) * 0.8 * step, top + (6.5 + line) * step
            put((x, y, x + 0.7 * step, y + 0.9 * step), key, draw.choice(fills), "#ffffff")
    if notice:
        box = (
            left + 1.8 * step,
            top - tile / 3,
            left + 3.1 * step,
            top + draw.uniform(0.3, 0.8) * tile,
        )
        pen.rounded_rectangle(box, 4, ink)
    if moment:
        board = Board(left, top, tile, step, len(game.rows) - 1, page, ink)
        picture = MOMENTS[moment](picture, board, random.Random(f"{moment} {seed}"))
    if damage:
        edges = [top + line * step - (step - tile) // 2 for line in range(7)]
        picture = DAMAGES[damage](picture, edges, random.Random(f"{damage} {seed}"))
    scale = draw.uniform(0.6, 1)
    picture = picture.resize(
        (round(picture.width * scale), round(picture.height * scale)), Image.Resampling.LANCZOS
    )
    content = io.BytesIO()
    picture.save(
        content, form or draw.choice(["PNG", "JPEG", "WEBP"]), quality=draw.randint(35, 95)
    )
    return content.getvalue()


class Board(NamedTuple):
    left: int
    top: int
    tile: int
    step: int
    last_row: int
    page: str
    ink: str

    def box(self, column):
        x = self.left + column * self.step
        y = self.top + self.last_row * self.step
        return x, y, x + self.tile + 1, y + self.tile + 1


def toast(picture, board, draw):
    """Lay the game's praise over the top row, at any height and perhaps fading."""
    word = draw.choice(["Genius", "Magnificent", "Impressive", "Splendid", "Great", "Phew"])
    font = ImageFont.load_default(board.tile * draw.uniform(0.22, 0.3))
    width = font.getlength(word) + board.tile * draw.uniform(0.35, 0.55)
    x = board.left + 2 * board.step + board.tile / 2
    bottom = board.top + board.tile * draw.uniform(0.1, 1.05)
    box = x - width / 2, bottom - board.tile * draw.uniform(0.65, 0.85), x + width / 2, bottom
    covered = picture.copy()
    pen = ImageDraw.Draw(covered)
    pen.rounded_rectangle(box, board.tile // 14, draw.choice([board.ink, board.ink, "#121213"]))
    pen.text((x, (box[1] + bottom) / 2), word, board.page, font, "mm")
    return Image.blend(picture, covered, draw.choice([1, 1, 1, draw.uniform(0.2, 0.9)]))


def bounce(picture, board, draw):
    """Raise the winning tiles, each a little later than the one before."""
    start = draw.uniform(0.22, 1.2)
    moved = picture.copy()
    for column in range(5):
        rise = np.interp(start - column / 10, [0.2, 0.4, 0.5, 0.6, 0.8, 1], [0, 30, -5, 15, -2, 0])
        box = board.box(column)
        moved.paste(board.page, box)
        moved.paste(picture.crop(box), (box[0], box[1] - round(rise * board.tile / 60)))
    return moved


def turn(picture, board, draw):
    """Show the last winning tile as it turns to its green side."""
    box = board.box(4)
    height = max(1, round(board.tile * draw.uniform(0.05, 0.95)))
    tile = picture.crop(box).resize((board.tile + 1, height))
    picture.paste(board.page, box)
    picture.paste(tile, (box[0], box[1] + (board.tile + 1 - height) // 2))
    return picture


def toast_and_bounce(picture, board, draw):
    """Do both, as the game does."""
    return toast(bounce(picture, board, draw), board, draw)


MOMENTS = {moment.__name__: moment for moment in (toast, bounce, turn, toast_and_bounce)}


# Each damage takes the picture, the seven heights that bound its rows, and a source of chance.


def crop_top(picture, edges, draw):
    """Cut one to three whole rows off the top."""
    return picture.crop((0, edges[draw.randint(1, 3)], *picture.size))


def crop_bottom(picture, edges, draw):
    """Cut one to four whole rows off the bottom."""
    return picture.crop((0, 0, picture.width, edges[draw.randint(2, 5)]))


def crop_through(picture, edges, draw):
    """Cut at any height, and keep the larger part of the board."""
    cut = draw.randint(edges[0], edges[6])
    top, bottom = (cut, picture.height) if cut < edges[3] else (0, cut)
    return picture.crop((0, top, picture.width, bottom))


def cover(picture, edges, draw):
    """Lay a banner over one or two whole rows. It may have the colour of the page or of a tile."""
    first = draw.choice([0, 0, 0, 1, 2, 3, 4, 5])
    top, bottom = edges[first], edges[min(6, first + draw.randint(1, 2))]
    page = picture.getpixel((picture.width - 1, picture.height - 1))
    fill = draw.choice([page, "#f0f0f2", "#3a3a3c", "#787c7e", "#2b6cd9", "#538d4e"])
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, top, picture.width, bottom), fill)
    text = draw.choice(["", "Ann: are you up yet? Call me when you have done the puzzle"])
    font = ImageFont.load_default((edges[1] - edges[0]) / 3)
    ink = draw.choice(["#000000", "#ffffff"])
    pen.text((picture.width / 2, (top + bottom) / 2), text, ink, font, "mm")
    return picture


def night_light(picture, edges, draw):
    """Take away blue and some green, from a trace to all of the blue."""
    strength = draw.uniform(0.05, 1)
    return _scaled(picture, 1, 1 - strength * draw.uniform(0.35, 0.6), 1 - strength)


def overlay(picture, edges, draw):
    """Lay a sheet of amber over it, as apps that filter blue light do."""
    sheet = Image.new("RGB", picture.size, (255, draw.randint(90, 200), draw.randint(0, 60)))
    return Image.blend(picture, sheet, draw.uniform(0.03, 0.6))


def desaturate(picture, edges, draw):
    """Take away some of the colour, or nearly all."""
    return ImageEnhance.Color(picture).enhance(draw.uniform(0.05, 0.8))


def greyscale(picture, edges, draw):
    """Take away all of the colour."""
    return picture.convert("L").convert("RGB")


def dim(picture, edges, draw):
    """Darken it, at worst to a tenth."""
    return _scaled(picture, *[draw.uniform(0.1, 0.8)] * 3)


def invert(picture, edges, draw):
    """Make a negative."""
    return ImageOps.invert(picture)


def _scaled(picture, red, green, blue):
    return picture.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))


HIDINGS = {damage.__name__: damage for damage in (crop_top, crop_bottom, crop_through, cover)}
TINTS = {
    damage.__name__: damage for damage in (night_light, overlay, desaturate, greyscale, dim, invert)
}
DAMAGES = HIDINGS | TINTS
