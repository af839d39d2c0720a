"""From a file's bytes to an upright picture and its time stamps. Metadata may be damaged."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image

from wordlekit.core.errors import InputError

_MOST_PIXELS = 40_000_000
_KEPT_PIXELS = 4_000_000
_DAMAGE = OSError, ValueError, SyntaxError, TypeError, struct.error  # as Pillow reports it
_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_PIXEL_CHUNKS = b"IHDR", b"PLTE", b"IDAT", b"IEND"
_JPEG_START = b"\xff\xd8"
_JPEG_METADATA = re.compile(rb"\xff[\xe0-\xef\xfe]")
_XMP_DATE = re.compile(
    rb"(?:photoshop:DateCreated|exif:DateTimeOriginal|xmp:CreateDate)(?:>|=[\"'])\s*(\d[^<\"']*)"
)
# By EXIF's orientation. `ImageOps.exif_transpose` also rewrites the other tags, and fails on some.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Decoded(NamedTuple):
    """What a picture's file holds."""

    picture: Image.Image  # upright, in RGB
    stamps: list[str]  # when it was taken, as its metadata writes that; the most trusted first


def decode_picture(content: bytes) -> Decoded:
    """Return the picture in a PNG, JPEG or WebP file, and its time stamps."""
    if re.match(rb"....ftyp(hei|hev|mif|msf)", content, re.S):
        raise InputError("HEIC pictures are not read. Save it as PNG or JPEG.")
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of damaged EXIF
            original = _load(content)
            turn = _upright_turn(original)
            stamps = list(_time_stamps(original))
            factor = int((original.width * original.height / _KEPT_PIXELS) ** 0.5) or 1
            picture = original.convert("RGB").reduce(factor)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(f"it has more than {_MOST_PIXELS // 10**6} megapixels. Crop it.") from None
    except _DAMAGE:
        raise InputError("it is damaged, or is no PNG, JPEG or WebP picture.") from None
    return Decoded(picture if turn is None else picture.transpose(turn), stamps)


def _load(content: bytes) -> Image.Image:
    """Return the picture, without its metadata if Pillow stops at that."""
    try:
        return _open(content)
    except _DAMAGE:
        if content.startswith(_PNG_START):
            return _open(_bare_png(content))
        if content.startswith(_JPEG_START):
            return _open(_bare_jpeg(content))
        raise


def _open(content: bytes) -> Image.Image:
    picture = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
    if picture.width * picture.height > _MOST_PIXELS:
        raise Image.DecompressionBombError
    picture.load()
    return picture


def _bare_png(content: bytes) -> bytes:
    """Return a PNG file with only the chunks that its pixels need."""
    kept = [_PNG_START]
    start = len(_PNG_START)
    while content[start + 4 : start + 8].isalpha():
        length, kind = struct.unpack_from(">I4s", content, start)
        end = start + length + 12  # with its length, its kind and its checksum
        if kind in _PNG_PIXEL_CHUNKS:
            kept.append(content[start:end])
        start = end
    return b"".join(kept)


def _bare_jpeg(content: bytes) -> bytes:
    """Return a JPEG file without the segments of metadata that it starts with."""
    start = len(_JPEG_START)
    while _JPEG_METADATA.match(content, start):
        start += 2 + int.from_bytes(content[start + 2 : start + 4])
    return _JPEG_START + content[start:]


def _upright_turn(picture: Image.Image) -> Image.Transpose | None:
    """Return what makes the picture upright, or None if nothing says that it is not."""
    with suppress(*_DAMAGE):
        return _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _time_stamps(picture: Image.Image) -> Iterator[str]:
    """Yield the time of taking from EXIF, from XMP and from a PNG's text."""
    with suppress(KeyError, OverflowError, *_DAMAGE):
        yield str(picture.getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal])
    xmp = picture.info.get("xmp") or picture.info.get("XML:com.adobe.xmp", "")
    for stamp in _XMP_DATE.findall(xmp if isinstance(xmp, bytes) else xmp.encode()):
        yield stamp.decode(errors="replace")
    if "Creation Time" in picture.info:
        yield str(picture.info["Creation Time"])
