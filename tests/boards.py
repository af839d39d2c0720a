"""Draw screenshots of a game, with seeded themes, fonts, sizes and noise."""

import io
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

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


def screenshot(game, seed=0, *, typed="", notice=False, letters=True, boards=1, form=None):
    """A file's bytes. `typed` is a word that is not entered, and `notice` hides a tile."""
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
    scale = draw.uniform(0.6, 1)
    picture = picture.resize(
        (round(size[0] * scale), round(size[1] * scale)), Image.Resampling.LANCZOS
    )
    content = io.BytesIO()
    picture.save(
        content, form or draw.choice(["PNG", "JPEG", "WEBP"]), quality=draw.randint(35, 95)
    )
    return content.getvalue()
