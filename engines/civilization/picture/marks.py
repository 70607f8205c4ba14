"""Borders, and the marks of what happened or is planned."""

from functools import lru_cache

from PIL import Image, ImageDraw

from engines.civilization.picture import palette as paint
from engines.civilization.picture.pen import Pen, Sprite, arc, mirrored, placed, star, turned
from engines.civilization.picture.pieces import side_colour
from engines.core.drawing import Colour

Step = tuple[int, int]

SIDES: tuple[Step, ...] = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS: tuple[Step, ...] = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def border(
    canvas: Image.Image, corner: Step, side: int, foreign: tuple[Step, ...], size: int
) -> None:
    """A band inside the cell at `corner`, towards each neighbour in `foreign`."""
    (x, y), fill = corner, canvas.im.paste
    inks = paint.index(paint.INK), paint.index(side_colour(side))
    for coloured, left, top, right, bottom in _strips(foreign, size):
        fill(inks[coloured], (x + left, y + top, x + right, y + bottom))


@lru_cache(maxsize=2048)
def _strips(foreign: tuple[Step, ...], size: int) -> list[tuple[bool, int, int, int, int]]:
    """In the order of painting: the inner outline, the colour, the outer outline."""
    line = max(2, size // 50)
    band = line + max(3, round(size * 0.065))
    strips = []
    for depth, coloured in (band + 1, False), (band, True), (line, False):
        starts, ends = (0, 0, size - depth), (depth, size, size)
        strips += [
            (coloured, starts[dx + 1], starts[dy + 1], ends[dx + 1], ends[dy + 1])
            for dx, dy in foreign
        ]
    return strips


@lru_cache(maxsize=2048)
def owned_ground(floor: Colour, seat: int, foreign: tuple[Step, ...], size: int) -> Sprite:
    """With its border. Anchored at the top left."""
    image = _tinted_ground(floor, seat, size).copy()
    border(image, (0, 0), seat, foreign, size)
    return Sprite(image)


@lru_cache(maxsize=256)
def _tinted_ground(floor: Colour, seat: int, size: int) -> Image.Image:
    image = paint.blank((size, size), paint.tinted(floor, seat))
    paint.recolour(image, (0, 0, size, 1), paint.SHADED)
    paint.recolour(image, (0, 1, 1, size), paint.SHADED)
    return image


@lru_cache(maxsize=128)
def stripes(side: int, size: int) -> Sprite:
    """Occupied land. Anchored at the top left."""
    art = Image.new("RGBA", (3 * size, 3 * size))
    draw, colour = ImageDraw.Draw(art), side_colour(side)
    for stripe in range(7):
        reach = size * stripe
        ends = [(reach + size, -size), (-size, reach + size)]
        draw.line(ends, paint.mix(colour, paint.INK, 0.5), round(size * 0.22) + 3)
        draw.line(ends, colour, round(size * 0.22) - 1)
    return Sprite.cut(art.reduce(3), (0, 0))


@lru_cache(maxsize=128)
def fallout(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(placed(star(11, 40, 33), (0, 6)), paint.FOG, 2, paint.TOXIC)
    return pen.sprite()


@lru_cache(maxsize=512)
def arrow(side: int, heading: Step, size: int) -> Sprite:
    """One step, anchored on the edge it crosses. It keeps right, clear of any coming back."""
    pen = Pen(size)
    outline = [(-26, -2), (2, -5), (0, -14), (24, 0), (0, 14), (2, 5), (-26, 2)]
    points = turned(placed(outline, (0, 8)), heading)
    colour = side_colour(side)
    pen.shape(points, colour, 3, paint.PAPER if sum(colour) < 200 else paint.INK)
    return pen.sprite()


@lru_cache(maxsize=128)
def planned_step(heading: Step, size: int) -> Sprite:
    pen = Pen(size)
    for x in -21, -7:
        pen.disc(turned([(x, -8)], heading)[0], 4.5, paint.GOLD, 3)
    pen.shape(turned([(3, -21), (23, -8), (3, 5), (7, -8)], heading), paint.GOLD, 3.5)
    return pen.sprite()


@lru_cache(maxsize=64)
def target(size: int) -> Sprite:
    """Where a planned move ends, or a planned bomb falls."""
    pen = Pen(size)
    for colour, width in (paint.INK, 9), (paint.GOLD, 4.5):
        for start in range(18, 360, 90):
            pen.line(arc((0, 5), 36, start, start + 54), colour, width)
    return pen.sprite()


@lru_cache(maxsize=64)
def captured(size: int) -> Sprite:
    """A frame round a cell that changed hands."""
    pen = Pen(size)
    corners = [(-47, -47), (47, -47), (47, 47), (-47, 47), (-47, -47), (47, -47)]
    for colour, width in (paint.INK, 11), (paint.PAPER, 7):
        pen.line(corners, colour, width)
    return pen.sprite()


@lru_cache(maxsize=64)
def battle(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(star(10, 53, 39), paint.BLOOD, 5, paint.GOLD)
    blade = [(-32, -4), (-20, -4), (-20, -13), (-13, -13), (-13, -5), (28, -5), (38, 0)]
    sword = [*blade, *((x, -y) for x, y in reversed(blade))]
    for heading in (0.707, -0.707), (-0.707, -0.707):
        pen.shape(turned(sword, heading), paint.PAPER, 2, paint.BLOOD)
    return pen.sprite()


@lru_cache(maxsize=64)
def blast(size: int) -> Sprite:
    pen = Pen(size)
    puffs = [(-24, -16, 15), (24, -16, 15), (0, -24, 21), (-17, 36, 8), (17, 36, 8), (0, 33, 11)]
    stem = mirrored([(9, -10), (6, 12), (13, 34)])
    for colour, grown in (paint.INK, 4), (paint.FLAME, 0):
        pen.shape(stem, colour, grown)
        for x, y, radius in puffs:
            pen.disc((x, y), radius + grown, colour)
    pen.shape(placed(stem, (0, 2), 0.5), paint.GOLD)
    for x, y, radius in puffs[:3]:
        pen.disc((x * 0.8, y - 1), radius * 0.62, paint.GOLD)
    return pen.sprite()
