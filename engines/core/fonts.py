"""Fonts, and which of them draws each part of a text."""

import threading
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from anyascii import anyascii
from PIL import ImageFont, features

MAIN, WORLD, CJK, SYMBOLS = FAMILIES = ("Source Sans", "FiraGO", "Noto CJK", "Noto Symbols")
"""In order of preference. FiraGO has Greek, Arabic, Hebrew, Devanagari, Georgian and Thai."""

FREETYPE = threading.RLock()
"""Held while a face is used: FreeType allows one thread at a time."""

_FILES = {
    MAIN: "SourceSansPro-{weight}.ttf",
    WORLD: "FiraGO-{weight}.ttf",
    CJK: "NotoSansCJK-Common.otf",
    SYMBOLS: "NotoSansSymbols2-Regular.ttf",
}
_NO_GLYPH = "\U0010ffff"
_SHAPES = features.check("raqm")


@lru_cache(maxsize=64)
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    return _load(MAIN, size, bold)


def face(family: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return font(size, bold) if family == MAIN else _fallback(family, size, bold)


def runs(text: str) -> list[tuple[str, str]]:
    """`text` as (family, piece). What no font can draw is spelt in Latin letters."""
    if text.isascii():
        return [(MAIN, text)]
    text = "".join(map(_drawable, unicodedata.normalize("NFC", text)))
    # One font for the whole keeps joined letters and right-to-left order intact.
    for family in FAMILIES:
        if all(_has(family, char) for char in text):
            return [(family, text)]
    return [(family or MAIN, "".join(chars)) for family, chars in groupby(text, _family)]


@lru_cache(maxsize=12)
def _fallback(family: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return _load(family, size, bold)


def _load(family: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    name = _FILES[family].format(weight="Bold" if bold else "Regular")
    return ImageFont.truetype(Path(__file__).with_name("typefaces") / name, size)


def _drawable(char: str) -> str:
    if _family(char) and (_SHAPES or not _needs_shaping(char)):
        return char
    return anyascii(char).strip(":").replace("_", " ")


def _needs_shaping(char: str) -> bool:
    """Without FriBiDi on the machine, Pillow would draw these backwards or unjoined."""
    return unicodedata.bidirectional(char) in ("R", "AL") or "\u0900" <= char <= "\u097f"


def _family(char: str) -> str | None:
    return next((family for family in FAMILIES if _has(family, char)), None)


@lru_cache(maxsize=8192)
def _has(family: str, char: str) -> bool:
    return _imprint(family, char) != _imprint(family, _NO_GLYPH)


def _imprint(family: str, char: str) -> tuple[float, bytes]:
    with FREETYPE:
        probe = _probe(family)
        return probe.getlength(char), bytes(probe.getmask(char))


@cache
def _probe(family: str) -> ImageFont.FreeTypeFont:
    return face(family, 16, False).font_variant(layout_engine=ImageFont.Layout.BASIC)
