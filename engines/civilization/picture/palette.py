"""The map's colours. It is drawn in one fixed palette, which makes PNG quick and small."""

import threading
from functools import lru_cache
from itertools import chain

from PIL import Image

from engines.core.drawing import SEAT_COLOURS, Colour

INK = (20, 26, 38)
PAPER = (252, 248, 236)
MUTED = (172, 180, 196)
GOLD = (248, 204, 96)
FOG, CLOUD, FOG_EDGE, FOG_NAME = (40, 50, 68), (54, 66, 88), (68, 80, 100), (120, 134, 158)

GRASS, GRASS_DARK, GRASS_LIGHT = (184, 204, 128), (152, 180, 100), (208, 220, 152)
WOOD, LEAF, LEAF_DARK, LEAF_LIGHT = (128, 168, 100), (64, 124, 76), (36, 84, 60), (100, 156, 84)
SCREE, ROCK, ROCK_DARK = (180, 176, 140), (164, 152, 140), (104, 96, 100)
SAND, DUNE, DUNE_LIGHT = (240, 216, 152), (212, 172, 104), (252, 236, 188)
SNOW, ICE = (232, 240, 240), (180, 200, 216)
SHALLOWS, SEA, DEEP = (132, 196, 208), (92, 160, 196), (68, 132, 180)

TIMBER, WALL_SHADE, STONE = (120, 80, 52), (208, 196, 176), (148, 148, 160)
BLOOD, FLAME, GEM, GEM_LIGHT = (152, 28, 36), (244, 128, 40), (168, 60, 200), (228, 164, 248)
TOXIC = (216, 244, 48)

MATTE = (144, 172, 124)
"""What a sprite's soft edge is blended with, since it is pasted without blending."""


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def seat_colour(seat: int) -> Colour:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


@lru_cache(maxsize=64)
def tinted(ground: Colour, seat: int) -> Colour:
    """Land that a nation owns."""
    return mix(mix(ground, PAPER, 0.3), seat_colour(seat), 0.3)


def contrast(colour: Colour) -> Colour:
    return INK if _brightness(colour) > 145 else PAPER


def _brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def _ramp(first: Colour, second: Colour, between: int) -> list[Colour]:
    return [mix(first, second, step / (between + 1)) for step in range(between + 2)]


def _shaded(colour: Colour) -> Colour:
    return mix(colour, INK, 0.16)


_LANDS = (GRASS, WOOD, SCREE, SAND, SNOW)
_DUSK = _ramp((44, 52, 68), (172, 180, 188), 8)
_RAMPS = (
    _ramp(INK, PAPER, 12),
    _DUSK,
    [MUTED, CLOUD, FOG_EDGE, GRASS_LIGHT, DUNE_LIGHT, LEAF_LIGHT, TIMBER, WALL_SHADE, STONE, FLAME],
    [_shaded(ground) for ground in (*_LANDS, SHALLOWS, SEA, DEEP)],
    [tinted(land, seat) for land in _LANDS for seat in range(len(SEAT_COLOURS))],
    *(_ramp(INK, colour, 3) for colour in (*SEAT_COLOURS, MATTE, GOLD, TOXIC)),
    *(_ramp(colour, contrast(colour), 2) for colour in (*SEAT_COLOURS, BLOOD)),
    *(_ramp(colour, LEAF_DARK, 3) for colour in (GRASS, WOOD)),
    *(_ramp(*pair, 2) for pair in [(FOG, FOG_NAME), (SCREE, ROCK_DARK), (ROCK, ROCK_DARK)]),
    *(_ramp(*pair, 1) for pair in [(GRASS, GRASS_DARK), (GRASS, SAND), (SAND, DUNE), (SNOW, ICE)]),
    *(_ramp(*pair, 1) for pair in [(SHALLOWS, SEA), (SEA, DEEP), (SNOW, SHALLOWS), (LEAF, WOOD)]),
    *(_ramp(*pair, 1) for pair in [(GEM, GEM_LIGHT), (BLOOD, FLAME), (FLAME, GOLD), (GEM, INK)]),
)
COLOURS = tuple(dict.fromkeys(chain(*_RAMPS)))
"""The first is the page's own."""
_INDEX = {colour: place for place, colour in enumerate(COLOURS)}
BYTES = bytes(chain(*COLOURS))


def index(colour: Colour) -> int:
    return _INDEX[colour]


def blank(size: tuple[int, int], colour: Colour) -> Image.Image:
    """Bare indices, without a palette."""
    return Image.new("P", size, index(colour))


def with_palette(image: Image.Image) -> Image.Image:
    image.putpalette(BYTES)
    return image


_REFERENCE = with_palette(blank((1, 1), INK))
_MATCHING = threading.Lock()


def indexed(image: Image.Image) -> Image.Image:
    # Pillow keeps its table of nearest colours in the reference, and fills it without the GIL.
    with _MATCHING:
        return image.quantize(palette=_REFERENCE, dither=Image.Dither.NONE)


def _table(colours: list[Colour]) -> bytes:
    """For `bytes.translate`: each colour of the palette to the one nearest its match here."""
    row = Image.frombytes("RGB", (len(colours), 1), bytes(chain(*colours)))
    return indexed(row).tobytes().ljust(256, b"\0")


DIMMED = _table([_DUSK[int(_brightness(colour) * len(_DUSK) / 256)] for colour in COLOURS])
SHADED = _table([_shaded(colour) for colour in COLOURS])


def recolour(image: Image.Image, box: tuple[int, int, int, int], table: bytes) -> None:
    part = image.crop(box)
    part.frombytes(part.tobytes().translate(table))
    image.paste(part, box)
