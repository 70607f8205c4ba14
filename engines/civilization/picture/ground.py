"""The ground under everything else, with winding coasts and the edge of the unknown.

A tile is centred on a corner where four cells meet, so it holds every edge between them.
"""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from engines.civilization.picture import palette
from engines.civilization.picture.pen import Sprite
from engines.core.drawing import Colour

Four = tuple[bool, ...]
"""Top left, top right, bottom left, bottom right."""

UNSEEN = "unseen"
FLOORS = {
    "plains": palette.GRASS,
    "forest": palette.WOOD,
    "mountains": palette.SCREE,
    "desert": palette.SAND,
    "tundra": palette.SNOW,
    "sea": palette.DEEP,
    UNSEEN: palette.FOG,
}
_LAYERS: dict[str, list[tuple[int, Colour]]] = {
    **{terrain: [(122, floor)] for terrain, floor in FLOORS.items()},
    "sea": [
        (88, palette.DUNE),
        (96, palette.SAND),
        (132, palette.SNOW),
        (144, palette.SHALLOWS),
        (188, palette.SEA),
        (234, palette.DEEP),
    ],
    UNSEEN: [(118, palette.FOG_NAME), (128, palette.FOG_EDGE), (172, palette.FOG)],
}
"""From the lowest layer up: how deep into a terrain (128 is its edge) each colour begins."""

_SAMPLES = 25


@lru_cache(maxsize=2048)
def tile(corners: tuple[str, ...], size: int, variant: int) -> Sprite:
    """Anchored at its top left, which is the centre of the first cell."""
    known = _under_fog(corners)
    lowest = next(terrain for terrain in _LAYERS if terrain in known)
    image = palette.blank((size, size), palette.FOG)
    _layer(lowest, (True,) * 4, size, 0).stamp(image, 0, 0)
    for terrain in _LAYERS:
        four = tuple(each == terrain for each in (corners if terrain == UNSEEN else known))
        if terrain != lowest and any(four):
            _layer(terrain, four, size, variant * (terrain == "sea")).stamp(image, 0, 0)
    return Sprite(image)


def _under_fog(corners: tuple[str, ...]) -> list[str]:
    """Known terrain runs on under the fog, so that no coast is drawn where none was seen."""
    known = list(corners)
    for place in range(4):
        if corners[place] == UNSEEN:
            beside = {corners[place ^ 1], corners[place ^ 2]} - {UNSEEN} or {corners[place ^ 3]}
            known[place] = max(beside, key=list(_LAYERS).index)
    return known


@lru_cache(maxsize=768)
def _layer(terrain: str, four: Four, size: int, variant: int) -> Sprite:
    depth = _depth(four, variant).resize(
        (2 * size, 2 * size), Image.Resampling.BICUBIC, (0.5, 0.5, _SAMPLES - 0.5, _SAMPLES - 0.5)
    )
    colours = [(0, 0, 0, 0)] * 256
    for start, colour in _LAYERS[terrain]:
        colours[start:] = [(*colour, 255)] * (256 - start)
    depth.putpalette([channel for colour in colours for channel in colour], "RGBA")
    art = _with_grid(depth.convert("RGBA").reduce(2), light=terrain == UNSEEN)
    return Sprite.cut(art, (0, 0), palette.GRASS)


def _with_grid(art: Image.Image, light: bool) -> Image.Image:
    lined, middle = art.convert("RGB"), art.width - art.width // 2
    draw, colour = (
        ImageDraw.Draw(lined, "RGBA"),
        (*palette.MUTED, 56) if light else (*palette.INK, 41),
    )
    draw.line((middle, 0, middle, art.height), colour)
    draw.line((0, middle, art.width, middle), colour)
    lined.putalpha(art.getchannel("A"))
    return lined


@lru_cache(maxsize=64)
def _depth(four: Four, variant: int) -> Image.Image:
    steps = [step / (_SAMPLES - 1) for step in range(_SAMPLES)]
    depths = bytes(round(255 * _depth_at(four, x, y, variant)) for y in steps for x in steps)
    return Image.frombytes("L", (_SAMPLES, _SAMPLES), depths)


def _depth_at(four: Four, x: float, y: float, variant: int) -> float:
    across, down = _ease(x + _wander(y, x, variant)), _ease(y - _wander(x, y, variant + 1))
    top = four[0] + (four[1] - four[0]) * across
    bottom = four[2] + (four[3] - four[2]) * across
    return top + (bottom - top) * down


def _wander(along: float, across: float, variant: int) -> float:
    """How far an edge strays. Every variant agrees at the tile's sides, so tiles join."""
    own = math.sin(math.pi * along) ** 2 * math.sin(7 * along + 2.4 * variant)
    shared = math.sin(4 * math.pi * along + 1)
    return (0.06 * own + 0.018 * shared) * math.sin(math.pi * across)


def _ease(share: float) -> float:
    share = min(1, max(0, (share - 0.08) / 0.84))
    return share * share * (3 - 2 * share)
