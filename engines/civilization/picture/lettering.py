"""Text. Names differ in every game, so they are set from letters that all games share."""

import re
from functools import lru_cache

from PIL import Image

from engines.civilization.picture import palette as paint
from engines.civilization.picture.pen import Sprite
from engines.core.drawing import Colour, label, text_width

_SEPARATE_LETTERS = re.compile("[ -\u024f\u0370-\u0482\u2010-\u2027]*")
_LINE = 1.26


def fitted(text: str, size: int, width: float, smallest: int) -> tuple[str, int]:
    """The text and font size that fit `width`: first smaller, then cut short."""
    while size - 3 >= smallest and measure(text, size) > width:
        size -= 3
    if measure(text, size) <= width:
        return text, size
    while text and measure(text + "…", size) > width:
        text = text[:-1].rstrip()
    return text + "…", size


@lru_cache(maxsize=4096)
def measure(text: str, size: int) -> int:
    return sum(_advance(piece, size) for piece in _pieces(text))


def write(
    canvas: Image.Image, x: float, y: float, text: str, size: int, colour: Colour = paint.PAPER
) -> None:
    """On a dark ground, from `x`, centred on the height `y`."""
    for piece in _pieces(text):
        if piece != " ":
            _set(piece, size, colour, paint.INK).stamp(canvas, x, y)
        x += _advance(piece, size)


def word(text: str, size: int, colour: Colour, ground: Colour = paint.INK) -> Sprite:
    """Anchored at the middle of its left end."""
    art = label.__wrapped__(text, size, colour, True)
    return Sprite.cut(art, (0, round(size * _LINE / 2) + 1), ground)


caption = lru_cache(maxsize=1024)(word)
"""For words that recur in every game."""
_set = lru_cache(maxsize=4096)(word)


@lru_cache(maxsize=1024)
def tag(text: str, size: int, colour: Colour = paint.PAPER, ground: Colour = paint.INK) -> Sprite:
    """A short text on a plate of its own, anchored at its centre."""
    width = max(size, measure(text, size) + size // 3)
    art = paint.blank((width, size), ground)
    caption(text, size, colour, ground).stamp(art, (width - measure(text, size)) / 2, size / 2)
    return Sprite(art, _rounded(width, size), -width // 2, -size // 2)


def plate(canvas: Image.Image, left: int, top: int, width: int, height: int) -> None:
    ink = paint.index(paint.INK)
    canvas.paste(ink, (left + 1, top, left + width - 1, top + height))
    canvas.paste(ink, (left, top + 1, left + width, top + height - 1))


def _rounded(width: int, height: int) -> Image.Image:
    mask = Image.new("1", (width, height))
    for inset in range(3):
        mask.paste(1, (inset, 2 - inset, width - inset, height - 2 + inset))
    return mask


def _pieces(text: str) -> str | list[str]:
    return text if _SEPARATE_LETTERS.fullmatch(text) else [text]


@lru_cache(maxsize=8192)
def _advance(piece: str, size: int) -> int:
    return round(text_width(piece, size, True))
