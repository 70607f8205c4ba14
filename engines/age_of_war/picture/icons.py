"""The emblems of the picture: a crown, a bow, a horse's head, crossed swords and a keep."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from engines.core.drawing import Colour

_GRID = 100
_FINE = 3
"""Shapes are drawn this many times as large as the grid, and shrunk for smooth edges."""


class _Pen:
    """Draws a mask from points on the grid, given as x, y, x, y…"""

    def __init__(self) -> None:
        self.mask = Image.new("L", (_GRID * _FINE, _GRID * _FINE))
        self._draw = ImageDraw.Draw(self.mask)

    def shape(self, *points: float, ink: int = 255) -> None:
        self._draw.polygon(_fine(points), ink)

    def stroke(self, width: int, *points: float) -> None:
        self._draw.line(_fine(points), 255, width * _FINE, joint="curve")

    def dot(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        self._draw.circle(_fine((x, y)), radius * _FINE, ink)

    def arc(self, width: int, box: Sequence[float], start: int, end: int) -> None:
        self._draw.arc(_fine(box), start, end, 255, width * _FINE)


def _fine(points: Sequence[float]) -> list[float]:
    return [point * _FINE for point in points]


def _crown(pen: _Pen) -> None:
    pen.shape(18, 72, 9, 30, 33, 50, 50, 18, 67, 50, 91, 30, 82, 72)
    pen.shape(18, 78, 82, 78, 82, 89, 18, 89)
    for x, y in (9, 28), (50, 16), (91, 28):
        pen.dot(x, y, 8)


def _bow(pen: _Pen) -> None:
    pen.arc(12, (-32, 0, 68, 100), -80, 80)
    pen.stroke(5, 27, 4, 27, 96)
    pen.stroke(8, 6, 50, 80, 50)
    pen.shape(100, 50, 74, 33, 74, 67)
    pen.shape(0, 37, 20, 50, 0, 63)


def _horse(pen: _Pen) -> None:
    face = (47, 53, 34, 55, 21, 66, 10, 63, 5, 52, 27, 23, 34, 18, 35, 2, 49, 15)
    pen.shape(*face, 66, 19, 80, 32, 88, 52, 90, 94, 27, 94, 31, 76, 44, 63)
    pen.dot(35, 34, 4.5, ink=0)


def _swords(pen: _Pen) -> None:
    for side in 1, -1:
        pen.stroke(11, 50 - 42 * side, 92, 50 + 36 * side, 14)
        pen.shape(50 + 46 * side, 4, 50 + 31 * side, 10, 50 + 40 * side, 19)
        pen.stroke(9, 50 - 38 * side, 62, 50 - 12 * side, 88)


def _keep(pen: _Pen) -> None:
    for eaves, half in (24, 25), (48, 36), (72, 48):
        left, right = 50 - half, 50 + half
        ridge = (left + 12, eaves - 8, left + 20, eaves - 17, right - 20, eaves - 17)
        pen.shape(left, eaves - 8, *ridge, right - 12, eaves - 8, right, eaves - 8,
                  right - 7, eaves, left + 7, eaves)  # fmt: skip
        pen.shape(left + 15, eaves, right - 15, eaves, right - 15, eaves + 9, left + 15, eaves + 9)
    pen.shape(17, 76, 83, 76, 90, 98, 10, 98)
    pen.shape(43, 83, 57, 83, 57, 99, 43, 99, ink=0)


def _tick(pen: _Pen) -> None:
    pen.stroke(18, 12, 52, 40, 80, 90, 20)


_SHAPES: dict[str, Callable[[_Pen], None]] = {
    "D": _crown,
    "A": _bow,
    "C": _horse,
    "infantry": _swords,
    "keep": _keep,
    "tick": _tick,
}


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> Image.Image:
    """An RGBA sprite. It is shared, so never draw on it."""
    pen = _Pen()
    _SHAPES[name](pen)
    sprite = Image.new("RGBA", (size, size), colour)
    sprite.putalpha(pen.mask.resize((size, size), Image.Resampling.LANCZOS))
    return sprite
