"""What stands on the map. Every nation has an emblem, so that none is known by colour alone."""

from functools import lru_cache

from engines.civilization.picture import palette as paint
from engines.civilization.picture.pen import Pen, Point, Sprite, arc, mirrored, placed, star
from engines.core.drawing import Colour

BARBARIANS, POLIS = -1, -2
"""Sides that are no seat."""

_EMBLEMS: list[list[Point]] = [
    arc((0, 0), 8.5, 0, 360),
    [(0, -10), (10, 7.5), (-10, 7.5)],
    [(-7.5, -7.5), (7.5, -7.5), (7.5, 7.5), (-7.5, 7.5)],
    placed(star(5, 11.5, 4.8), (0, 1)),
    mirrored([(3, -10), (3, -3), (10, -3), (10, 3), (3, 3), (3, 10)]),
    [(0, -11), (8, 0), (0, 11), (-8, 0)],
    [*arc((1, 0), 10, 55, 305), *arc((6, 0), 8, 275, 85)],
    [(5, -12), (2, -3), (9, -3), (-5, 12), (-2, 3), (-9, 3)],
]
_SHIELD = mirrored([(0, -45), (16, -39), (35, -38), (35, 2), (30, 19), (18, 34), (0, 46)])
_COLUMN = mirrored([(9, -10), (9, -6), (4.5, -5), (4.5, 5), (9, 6), (9, 10)])
_SKULL = mirrored(
    [(0, -6), (5, -5), (8, -7), (8, -12), (12, -7), (11, -2), (7, 1), (7, 5), (4, 7), (4, 12)]
)


def side_colour(side: int) -> Colour:
    return {BARBARIANS: paint.BLOOD, POLIS: paint.STONE}.get(side) or paint.seat_colour(side)


def _emblem(pen: Pen, side: int, at: Point, scale: float) -> None:
    outline = {BARBARIANS: _SKULL, POLIS: _COLUMN}.get(side) or _EMBLEMS[side % len(_EMBLEMS)]
    pen.shape(placed(outline, at, scale), paint.contrast(side_colour(side)))
    if side == BARBARIANS:
        for eye in placed([(-3.2, 2), (3.2, 2)], at, scale):
            pen.disc(eye, 2.1 * scale, paint.INK)


@lru_cache(maxsize=512)
def badge(side: int, size: int, rim: Colour = paint.INK) -> Sprite:
    pen = Pen(size)
    pen.shape(placed([(-1, -1), (1, -1), (1, 1), (-1, 1)], scale=42), side_colour(side), 7, rim)
    _emblem(pen, side, (0, 0), 3.3)
    return pen.sprite(paint.INK)


@lru_cache(maxsize=512)
def army(side: int, size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(_SHIELD, side_colour(side), 12, paint.PAPER)
    pen.shape(_SHIELD, side_colour(side), 7)
    _emblem(pen, side, (0, -4), 2.5)
    return pen.sprite()


@lru_cache(maxsize=512)
def fleet(side: int, size: int) -> Sprite:
    pen = Pen(size)
    hull = mirrored([(0, 25), (34, 24), (48, 12), (42, 33), (28, 45)])
    sail = mirrored([(28, -44), (34, -26), (35, -6), (30, 13)])
    for outline in hull, sail:
        pen.shape(outline, paint.PAPER, 11, paint.PAPER)
    pen.line([(0, -50), (0, 30)], paint.INK, 8)
    pen.shape(hull, paint.TIMBER, 6)
    pen.shape(sail, side_colour(side), 6)
    _emblem(pen, side, (0, -15), 2.2)
    return pen.sprite(paint.SEA)


def _house(pen: Pen, at: Point, width: float, height: float, roof: Colour) -> None:
    x, y = at
    eaves = y - height
    pen.box((x - width, eaves), (x + width, y), paint.PAPER, 2.5)
    pen.box((x + width * 0.45, eaves), (x + width, y), paint.WALL_SHADE)
    pen.shape([(x - width - 3, eaves), (x, eaves - 17), (x + width + 3, eaves)], roof, 2.5)
    pen.box((x - 4, eaves + 7), (x + 1, eaves + 15), paint.INK)


@lru_cache(maxsize=256)
def city(side: int, size: int) -> Sprite:
    pen, roof = Pen(size), side_colour(side)
    _house(pen, (0, 26), 11, 48, roof)
    _house(pen, (-24, 28), 12, 26, roof)
    _house(pen, (24, 28), 12, 31, roof)
    _house(pen, (0, 33), 13, 18, roof)
    return pen.sprite()


@lru_cache(maxsize=256)
def town(side: int, size: int) -> Sprite:
    pen, roof = Pen(size), side_colour(side)
    _house(pen, (11, 24), 11, 26, roof)
    _house(pen, (-11, 27), 12, 18, roof)
    return pen.sprite()


@lru_cache(maxsize=128)
def polis(kind: str, size: int) -> Sprite:
    pen = Pen(size)
    {"military": _fortress, "farming": _windmill}.get(kind, _market)(pen)
    return pen.sprite()


def _fortress(pen: Pen) -> None:
    wall = [(5, -10), (5, -3), (15, -3), (15, -32), (22, -32), (22, -25), (29, -25), (29, -32)]
    pen.shape(mirrored([*wall, (36, -32), (36, -14), (33, -10), (35, 32)]), paint.STONE, 3)
    pen.shape([(-9, 32), *arc((0, 18), 9, 180, 360), (9, 32)], paint.INK)
    for x in -25, 25:
        pen.line([(x, -12), (x, -2)], paint.INK, 4.5)


def _market(pen: Pen) -> None:
    pen.shape([*arc((0, -8), 27, 180, 360)], paint.GOLD, 3)
    pen.line([(0, -36), (0, -43)], paint.INK, 4)
    pen.box((-29, -6), (29, 28), paint.INK, 3)
    for x in -24, -8, 8, 24:
        pen.box((x - 4, -2), (x + 4, 24), paint.PAPER)
    for top in -9, 26:
        pen.box((-35, top), (35, top + 5), paint.PAPER, 2.5)


def _windmill(pen: Pen) -> None:
    pen.shape(mirrored([(0, -20), (11, -10), (19, 32)]), paint.TIMBER, 3)
    pen.box((-4, 20), (4, 32), paint.INK)
    for dx, dy in (1, 1), (1, -1), (-1, 1), (-1, -1):
        sail = [(2, 2), (20, 31), (31, 20)]
        pen.shape([(x * dx, y * dy - 10) for x, y in sail], paint.DUNE_LIGHT, 2.5)
    pen.disc((0, -10), 4, paint.GOLD, 2.5)


@lru_cache(maxsize=64)
def wonder(built: bool, size: int) -> Sprite:
    """A stepped pyramid. An unfinished one has only its lower steps, under a frame."""
    pen = Pen(size)
    steps = [(9, -38), (9, -18), (22, -18), (22, 0), (34, 0), (34, 18), (45, 18), (45, 38)]
    if built:
        pen.shape(mirrored(steps), paint.GOLD, 7)
        pen.box((-6, 14), (6, 38), paint.INK)
    else:
        pen.line([(-30, 10), (0, -40), (30, 10)], paint.INK, 8)
        pen.shape(mirrored(steps[4:]), paint.STONE, 7)
    return pen.sprite()


@lru_cache(maxsize=64)
def crown(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(mirrored([(0, -34), (20, 0), (42, -26), (34, 30)]), paint.GOLD, 9)
    return pen.sprite()


@lru_cache(maxsize=64)
def gem(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(mirrored([(24, -34), (44, -10), (0, 42)]), paint.GEM, 8)
    pen.shape(mirrored([(24, -34), (44, -10)]), paint.GEM_LIGHT)
    pen.shape([(0, -34), (17, -10), (0, 42), (-17, -10)], paint.GEM_LIGHT)
    pen.shape([(0, -34), (17, -10), (-17, -10)], paint.PAPER)
    return pen.sprite()


@lru_cache(maxsize=64)
def trefoil(size: int) -> Sprite:
    pen = Pen(size)
    pen.disc((0, 0), 44, paint.TOXIC, 6)
    for start in 60, 180, 300:
        pen.shape([(0, 0), *arc((0, 0), 38, start, start + 60)], paint.INK)
    pen.disc((0, 0), 12, paint.TOXIC)
    pen.disc((0, 0), 7, paint.INK)
    return pen.sprite()
