"""Draw the capitals that screenshots are matched against.

python data/scripts/build_glyphs.py FOLDER
"""

import shutil
import sys
from itertools import product
from pathlib import Path
from string import ascii_uppercase

from PIL import Image, ImageDraw, ImageFont
from sources import unpack

from wordlekit.files.pictures.tiles import CELL_HEIGHT, CELL_WIDTH, GLYPHS, LETTER_HEIGHT

# The version and the SHA-256 of each font's npm package.
FONTS = {
    "arimo": ("5.3.0", "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f"),
    "clear-sans": ("5.3.0", "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b"),
    "inter": ("5.3.1", "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65"),
    "libre-franklin": ("5.3.0", "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7"),
    "montserrat": ("5.3.0", "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb"),
    "open-sans": ("5.3.0", "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5"),
    "roboto": ("5.3.1", "d46077283a3cb59a489a1693d073c872b9a2dfb67ae4b0d8c996ab225d3677dd"),
}
WEIGHTS = 400, 700
STRETCHES = 0.92, 1.06  # other fonts are narrower or wider
ZOOM = 8


def glyph(font: ImageFont.FreeTypeFont, letter: str, stretch: float) -> Image.Image:
    """The letter in the middle of a cell, at the size at which an H is LETTER_HEIGHT high."""
    unit = -font.getbbox("H", anchor="ls")[1] / LETTER_HEIGHT
    large = Image.new("L", (round(CELL_WIDTH * unit / stretch), round(CELL_HEIGHT * unit)))
    baseline = large.width / 2, (large.height + LETTER_HEIGHT * unit) / 2
    ImageDraw.Draw(large).text(baseline, letter, 255, font, anchor="ms")
    return large.resize((CELL_WIDTH, CELL_HEIGHT), Image.Resampling.BOX)


def main(folder: Path) -> None:
    styles = list(product(FONTS, WEIGHTS, STRETCHES))
    sheet = Image.new("L", (CELL_WIDTH * len(ascii_uppercase), CELL_HEIGHT * len(styles)))
    for name, (version, digest) in FONTS.items():
        unpack(folder / name, "*.tgz", ["npm", "pack", f"@fontsource/{name}@{version}"], digest)
        shutil.copy(folder / name / "package/LICENSE", GLYPHS.parent / f"licences/font-{name}.txt")
    for row, (name, weight, stretch) in enumerate(styles):
        file = folder / name / f"package/files/{name}-latin-{weight}-normal.woff"
        font = ImageFont.truetype(file, LETTER_HEIGHT * ZOOM)
        for column, letter in enumerate(ascii_uppercase):
            sheet.paste(glyph(font, letter, stretch), (column * CELL_WIDTH, row * CELL_HEIGHT))
    sheet.point(lambda value: value & 0xF0).save(GLYPHS, optimize=True)  # 16 greys are enough


if __name__ == "__main__":
    main(Path(sys.argv[1]))
