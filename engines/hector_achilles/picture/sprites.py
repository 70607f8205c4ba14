"""The pieces of the picture, after black-figure pottery. Sprites are shared: never draw on one."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from engines.core import drawing
from engines.core.drawing import Colour, fitted, overlay

Point = tuple[float, float]

GLAZE: Colour = (30, 24, 22)
PANEL: Colour = (52, 41, 36)
CLAY: Colour = (205, 118, 62)
IVORY: Colour = (248, 238, 218)
GOLD: Colour = (255, 208, 92)
DUST: Colour = (178, 160, 142)
DYES: dict[str, Colour] = {
    "red": (204, 44, 44),
    "brown": (122, 80, 46),
    "blue": (38, 104, 198),
    "green": (28, 132, 76),
    "purple": (134, 68, 172),
    "yellow": (240, 202, 60),
}
_SMOOTH = 3
"""Pillow does not smooth edges, so shapes are drawn this much larger and then reduced."""


def _ring(points: int, *radii: float) -> list[Point]:
    angles = (2 * pi * n / points for n in range(points))
    return [
        (0.5 + radii[n % len(radii)] * sin(angle), 0.5 - radii[n % len(radii)] * cos(angle))
        for n, angle in enumerate(angles)
    ]


def _mirrored(*right: Point) -> list[Point]:
    return [*right, *((1 - x, y) for x, y in reversed(right))]


_SHAPES: dict[str, list[list[Point]]] = {
    "red": [[(0.5, 0.06), (1, 0.92), (0, 0.92)]],
    "brown": [_mirrored((0.9, 0.1), (0.9, 0.9))],
    "blue": [_ring(40, 0.46)],
    "green": [_mirrored((0.67, 0.04), (0.67, 0.96)), _mirrored((0.96, 0.33), (0.96, 0.67))],
    "purple": [[(0.5, 0), (0.92, 0.5), (0.5, 1), (0.08, 0.5)]],
    "yellow": [[(x, y + 0.05) for x, y in _ring(10, 0.53, 0.23)]],
    "favour": [[(0.66, 0), (0.16, 0.57), (0.45, 0.57), (0.34, 1), (0.86, 0.4), (0.55, 0.4)]],
    "shame": [
        [(0.44, 0.04), (0.2, 0.16), (0.05, 0.4), (0.08, 0.7), (0.24, 0.9), (0.42, 0.96),
         (0.5, 0.68), (0.33, 0.5), (0.5, 0.3)],
        [(0.58, 0.04), (0.82, 0.16), (0.97, 0.4), (0.94, 0.7), (0.78, 0.9), (0.56, 0.96),
         (0.64, 0.66), (0.48, 0.5), (0.64, 0.31)],
    ],
    "sword": [
        _mirrored((0.5, 0), (0.62, 0.2), (0.55, 0.7), (0.55, 0.9), (0.61, 1)),
        _mirrored((0.76, 0.66), (0.76, 0.75)),
    ],
    "helmet": [
        _mirrored((0.5, 0), (0.58, 0.02), (0.56, 0.2), (0.5, 0.2)),
        _mirrored(
            (0.5, 0.16), (0.66, 0.19), (0.78, 0.29), (0.84, 0.45), (0.84, 0.7), (0.88, 0.82),
            (0.6, 1), (0.58, 0.68), (0.72, 0.62), (0.76, 0.52), (0.55, 0.53), (0.54, 0.74),
            (0.5, 0.79),
        ),
    ],
}  # fmt: skip


def ink_on(colour: str) -> Colour:
    return GLAZE if colour == "yellow" else IVORY


@lru_cache(maxsize=256)
def emblem(name: str, size: int, ink: Colour) -> Image.Image:
    """A colour's own shape, or one of the game's signs."""
    big = size * _SMOOTH
    image = Image.new("RGBA", (big, big), (*ink, 0))
    for shape in _SHAPES[name]:
        ImageDraw.Draw(image).polygon([(x * big, y * big) for x, y in shape], ink)
    return image.reduce(_SMOOTH)


def plate(width: int, height: int, fill: Colour, edge: Colour, rim: int = 3) -> Image.Image:
    return drawing.plate(width, height, 12, fill, edge, rim)


def put(image: Image.Image, sprite: Image.Image, x: int, y: int, align: float = 0.5) -> None:
    """`y` is the sprite's middle. `align` is 0 if `x` is its left edge, and 1 if its right."""
    overlay(image, sprite, (round(x - sprite.width * align), y - sprite.height // 2))


@lru_cache(maxsize=256)
def card(
    size: tuple[int, int], colour: str, strength: int, caption: str, hero: bool, scores: bool
) -> Image.Image:
    """A card that scores has a bright rim."""
    (width, height), ink = size, ink_on(colour)
    image = plate(width, height, DYES[colour], IVORY if scores else DYES[colour], 6).copy()
    if scores:
        put(image, plate(width - 10, height - 10, DYES[colour], GLAZE, 2), width // 2, height // 2)
    sign, left = min(width * 3 // 10, 42), width * 3 // 10
    put(image, fitted(str(strength), height // 2, ink, width // 2), left, height * 2 // 5 - 4)
    if hero:
        put(image, emblem("helmet", sign + 2, ink), width - left, height // 4 + 2)
        put(image, emblem(colour, sign * 3 // 5, ink), width - left, height * 4 // 7)
    else:
        put(image, emblem(colour, sign, ink), width - left, height * 2 // 5)
    put(image, fitted(caption, 27, ink, width - 20), width // 2, height - 29)
    return image


@cache
def swatch(colour: str) -> Image.Image:
    image = plate(44, 40, DYES[colour], DYES[colour]).copy()
    put(image, emblem(colour, 26, ink_on(colour)), 22, 20)
    return image


@lru_cache(maxsize=64)
def tile(colours: Sequence[str], size: int) -> Image.Image:
    """`colours` run clockwise from the bottom."""
    big = size * _SMOOTH
    image = Image.new("RGB", (big, big))
    draw, middle = ImageDraw.Draw(image), (big / 2, big / 2)
    corners = [(big, big), (0, big), (0, 0), (big, 0)]
    for side, colour in enumerate(colours):
        wedge = [corners[side], corners[(side + 1) % 4], middle]
        draw.polygon(wedge, DYES[colour])
    for corner in corners:
        draw.line([corner, middle], GLAZE, 4 * _SMOOTH)
    face = image.reduce(_SMOOTH).convert("RGBA")
    near, half, far = size // 6 + 1, size // 2, size - size // 6 - 1
    places = [(half, far), (near, half), (half, near), (far, half)]
    for colour, (x, y) in zip(colours, places, strict=True):
        put(face, emblem(colour, size // 4 - 4, ink_on(colour)), x, y)
    face.putalpha(plate(size, size, GLAZE, GLAZE).getchannel("A"))
    return face


@cache
def meander(width: int) -> Image.Image:
    """A border of Greek keys, 18 pixels high."""
    image = Image.new("RGBA", (width, 18), CLAY)
    key = [(0, 14), (0, 2), (14, 2), (14, 10), (9, 10), (9, 6), (5, 6), (5, 14), (20, 14)]
    for left in range(2, width, 20):
        ImageDraw.Draw(image).line([(left + x, y + 1) for x, y in key], GLAZE, 2)
    return image
