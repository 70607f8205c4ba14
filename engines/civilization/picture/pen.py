"""Smooth shapes, turned into sprites in the map's palette."""

import math
from collections.abc import Iterable, Sequence
from typing import Self

from PIL import Image, ImageDraw

from engines.civilization.picture.palette import INK, MATTE, indexed
from engines.core import work
from engines.core.drawing import Colour

Point = tuple[float, float]

_OVERSAMPLING = 4
_SOLID = [255 * (alpha > 56) for alpha in range(256)]


class Sprite:
    """Pixels, and where they lie from the sprite's anchor. Shared, so never drawn on."""

    __slots__ = ("_height", "_mask", "_pixels", "left", "top", "width")

    def __init__(
        self, image: Image.Image, mask: Image.Image | None = None, left: int = 0, top: int = 0
    ) -> None:
        self._pixels, self._mask = image.im, mask.im if mask else None
        self.width, self._height = image.size
        self.left, self.top = left, top

    @classmethod
    def cut(cls, art: Image.Image, anchor: tuple[int, int], matte: Colour = MATTE) -> Self:
        mask = art.getchannel("A").point(_SOLID)
        box = mask.getbbox() or (0, 0, 1, 1)
        flat = Image.new("RGB", art.size, matte)
        flat.paste(art, mask=art)
        return cls(indexed(flat.crop(box)), mask.crop(box), box[0] - anchor[0], box[1] - anchor[1])

    def stamp(self, canvas: Image.Image, x: float, y: float) -> None:
        # A map takes a thousand stamps, and `Image.paste` spends longer checking than copying.
        x, y = int(x) + self.left, int(y) + self.top
        box = x, y, x + self.width, y + self._height
        if self._mask is None:
            canvas.im.paste(self._pixels, box)
        else:
            canvas.im.paste(self._pixels, box, self._mask)


class Pen:
    """Draws around the anchor (0, 0), in hundredths of `size` pixels, up to 60 each way."""

    def __init__(self, size: int) -> None:
        self._reach = math.ceil(size * 0.6)
        self._scale = size * _OVERSAMPLING / 100
        side = 2 * self._reach * _OVERSAMPLING
        self._art = Image.new("RGBA", (side, side))
        self._draw = ImageDraw.Draw(self._art)

    def shape(
        self, points: Sequence[Point], fill: Colour, edge: float = 0, ink: Colour = INK
    ) -> None:
        """A polygon, with an outline `edge` thick outside it."""
        if edge:
            self.line([*points, points[0]], ink, 2 * edge)
        self._draw.polygon(self._pixels(points), fill)

    def box(self, corner: Point, opposite: Point, fill: Colour, edge: float = 0) -> None:
        (left, top), (right, bottom) = corner, opposite
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], fill, edge)

    def disc(self, centre: Point, radius: float, fill: Colour, edge: float = 0) -> None:
        if edge:
            self.disc(centre, radius + edge, INK)
        self._draw.circle(self._pixels([centre])[0], radius * self._scale, fill)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._draw.line(self._pixels(points), colour, max(1, round(width * self._scale)))
        for point in points:
            self.disc(point, width / 2 - 0.5 / self._scale, colour)

    def sprite(self, matte: Colour = MATTE) -> Sprite:
        work.give_way()
        return Sprite.cut(self._art.reduce(_OVERSAMPLING), (self._reach, self._reach), matte)

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        centre = self._reach * _OVERSAMPLING
        return [(centre + x * self._scale, centre + y * self._scale) for x, y in points]


def placed(points: Iterable[Point], at: Point = (0, 0), scale: float = 1) -> list[Point]:
    return [(at[0] + x * scale, at[1] + y * scale) for x, y in points]


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half, given top to bottom."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def turned(points: Iterable[Point], heading: Point) -> list[Point]:
    """Points drawn facing right, turned to face along the unit vector `heading`."""
    dx, dy = heading
    return [(x * dx - y * dy, x * dy + y * dx) for x, y in points]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Clockwise in degrees, from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return placed(((math.cos(angle), math.sin(angle)) for angle in angles), centre, radius)


def star(tips: int, outer: float, inner: float) -> list[Point]:
    spokes = ((math.pi * step / tips, inner if step % 2 else outer) for step in range(2 * tips))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle, radius in spokes]
