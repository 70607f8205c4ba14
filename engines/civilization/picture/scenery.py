"""Trees, peaks, dunes and waves: each terrain has a shape, as well as a colour."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from engines.civilization.picture import palette as paint
from engines.civilization.picture.ground import FLOORS, UNSEEN
from engines.civilization.picture.pen import Pen, Point, Sprite, arc, mirrored, placed

VARIANTS = 4
_FIR = [(0, -19), (7, -7), (4, -7), (11, 6), (0, 7)]


@lru_cache(maxsize=512)
def scenery(terrain: str, size: int, variant: int) -> Sprite:
    pen, whim = Pen(size), Random(variant)
    draw, spots = _SCENES[terrain]
    side = -1 if variant % 2 and terrain in ("plains", "sea") else 1
    for x, y in spots:
        draw(pen, (side * x + whim.uniform(-4, 4), y + whim.uniform(-3, 3)), whim)
    return pen.sprite(FLOORS[terrain])


def _tuft(pen: Pen, at: Point, whim: Random) -> None:
    if whim.random() < 0.35:
        pen.line(arc((at[0], at[1] + 16), 19, 230, 310), paint.GRASS_DARK, 2.6)
        return
    for tip in (-5, -6), (0, -9), (5, -6):
        pen.line(placed([(tip[0] * 0.4, 0), tip], at), paint.GRASS_DARK, 2.2)


def _tree(pen: Pen, at: Point, whim: Random) -> None:
    scale = whim.uniform(0.95, 1.2)
    pen.line(placed([(0, 4), (0, 11)], at, scale), paint.TIMBER, 3.6)
    if whim.random() < 0.6:
        pen.shape(placed(mirrored(_FIR), at, scale), paint.LEAF, 1.2, paint.LEAF_DARK)
        pen.shape(placed(_FIR, at, scale), paint.LEAF_DARK)
        return
    crown = placed([(-4, -1), (4, -1), (0, -8)], at, scale)
    for radius, colour, shift in (9, paint.LEAF_DARK, 0), (7, paint.LEAF, -0.8):
        for x, y in crown:
            pen.disc((x + shift, y + shift), radius * scale, colour)
    pen.disc((at[0] - 3, at[1] - 8), 4, paint.LEAF_LIGHT)


def _peak(pen: Pen, at: Point, whim: Random) -> None:
    scale = whim.uniform(0.9, 1.05) * (1.2 if at[1] < 20 else 0.75)
    outline = [(-27, 0), (-15, -19), (-11, -21), (0, -42), (10, -25), (14, -22), (27, 0), (3, 3)]
    shadow = [(0, -42), (10, -25), (14, -22), (27, 0), (3, 3), (7, -10), (0, -20), (3, -28)]
    cap = [(0, -42), (3, -28), (0, -23), (-4, -28), (-9, -25)]
    pen.shape(placed(outline, at, scale), paint.ROCK, 1.5, paint.ROCK_DARK)
    pen.shape(placed(shadow, at, scale), paint.ROCK_DARK)
    pen.shape(placed(cap, at, scale), paint.PAPER)
    pen.shape(placed([(0, -42), (9, -26), (6, -24), (3, -28)], at, scale), paint.ICE)


def _dune(pen: Pen, at: Point, whim: Random) -> None:
    scale = whim.uniform(0.85, 1.15)
    ridge = [(0, -11), (3, -6), (-1, -2), (2, 3)]
    pen.shape(placed([*ridge, (-22, 2), (-10, -7)], at, scale), paint.DUNE_LIGHT)
    pen.shape(placed([*ridge, (22, 2), (10, -7)], at, scale), paint.DUNE)


def _frost(pen: Pen, at: Point, whim: Random) -> None:
    scale = whim.uniform(0.8, 1.15)
    for x, y in (0, 8), (7, 4), (7, -4):
        pen.line(placed([(x, y), (-x, -y)], at, scale), paint.ICE, 2.6)


def _wave(pen: Pen, at: Point, whim: Random) -> None:
    for crest in range(whim.randint(2, 3)):
        pen.line(arc((at[0] - 10 + 10 * crest, at[1] - 4), 6, 30, 150), paint.SHALLOWS, 2)


def _cloud(pen: Pen, at: Point, whim: Random) -> None:
    side = whim.choice((-1, 1))
    for x, radius in (-17, 8), (-4, 13), (11, 10), (21, 6):
        pen.disc((at[0] + side * x, at[1] - radius), radius, paint.CLOUD)
    pen.box((at[0] - 19, at[1] - 8), (at[0] + 19, at[1]), paint.CLOUD)


_SCENES: dict[str, tuple[Callable[[Pen, Point, Random], None], list[Point]]] = {
    "plains": (_tuft, [(18, -8), (-20, 8), (10, 28)]),
    "forest": (_tree, [(12, -18), (30, -6), (-27, 5), (-4, 3), (17, 14), (-18, 28), (5, 30)]),
    "mountains": (_peak, [(8, 14), (-19, 31), (20, 35)]),
    "desert": (_dune, [(14, -10), (-15, 9), (12, 28)]),
    "tundra": (_frost, [(20, -16), (-20, 4), (4, 4), (22, 24), (-10, 28)]),
    UNSEEN: (_cloud, [(2, 20)]),
    "sea": (_wave, [(7, -3), (-7, 15)]),
}
