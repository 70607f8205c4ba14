"""Sprites of dice, battle lines and castle cards. Each is shared, so never draw on one.

Colour never carries a meaning alone: a face has its shape, and an owner a name and a number.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engines.age_of_war.model.lines import Face, Line
from engines.age_of_war.picture.icons import icon
from engines.core.drawing import SEAT_COLOURS, Colour, fitted, label, overlay, plate
from engines.core.seats import Seat

NIGHT: Colour = (27, 33, 48)
SLATE: Colour = (48, 57, 78)
MIST: Colour = (178, 187, 205)
PAPER: Colour = (249, 242, 224)
SAND: Colour = (226, 214, 186)
INK: Colour = (30, 28, 32)
GOLD: Colour = (255, 205, 84)
WHITE: Colour = (255, 255, 255)
FACE_COLOURS: dict[str, Colour] = {
    "D": (172, 36, 40),
    "A": (16, 104, 76),
    "C": (34, 74, 160),
    "infantry": (74, 66, 62),
}

CARD_WIDTH, CARD_HEIGHT = 198, 168
_RIBBON = 34
_CHIP = 38
_PAD = 8


class Chip(NamedTuple):
    line: Line
    filled: bool = False
    to_steal: bool = False


class Card(NamedTuple):
    name: str
    points: int
    chips: tuple[Chip, ...]
    owner: Seat | None
    place: str
    """The owner's name, or the word for the centre."""
    back: str | None = None
    """What its back says, if it lies face down."""


def put(image: Image.Image, sprite: Image.Image, x: int, middle: int) -> int:
    """Paste a sprite from `x` on, centred on the height `middle`. Gives the x where it ends."""
    overlay(image, sprite, (x, middle - sprite.height // 2))
    return x + sprite.width


def put_centred(image: Image.Image, sprite: Image.Image, x: int, middle: int) -> None:
    put(image, sprite, x - sprite.width // 2, middle)


def ink_on(colour: Colour) -> Colour:
    red, green, blue = colour
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 130 else WHITE


@lru_cache(maxsize=32)
def die(face: Face, size: int) -> Image.Image:
    sprite, middle = plate(size, size, size // 6, PAPER).copy(), size // 2
    if face.isdigit():
        colour = FACE_COLOURS["infantry"]
        put(sprite, icon("infantry", size * 2 // 5, colour), size // 10, middle)
        put_centred(sprite, label(face, size * 2 // 3, INK, True), size * 18 // 25, middle - 2)
    else:
        put_centred(sprite, icon(face, size * 7 // 10, FACE_COLOURS[face]), middle, middle)
    return sprite


@lru_cache(maxsize=16)
def badge(seat: Seat, size: int) -> Image.Image:
    colour = SEAT_COLOURS[seat]
    sprite = plate(size, size, size // 2, colour).copy()
    number = label(str(seat + 1), size * 2 // 3, ink_on(colour), True)
    put_centred(sprite, number, size // 2, size // 2 - 1)
    return sprite


@lru_cache(maxsize=256)
def chip(spec: Chip) -> Image.Image:
    """A filled line is pale and ticked; the extra line of a theft is hollow, after a plus."""
    kind = "infantry" if spec.line.isdigit() else spec.line[0]
    if spec.filled:
        ground, ink, marks = SAND, INK, [icon("tick", 18, INK)]
    elif spec.to_steal:
        ground, ink, marks = PAPER, INK, [label("+", 24, INK, True)]
    else:
        mixed = kind != "infantry" and len(set(spec.line)) > 1
        ground, ink, marks = SLATE if mixed else FACE_COLOURS[kind], WHITE, []
    if kind == "infantry":
        marks += [icon(kind, 22, ink), label(spec.line, 28, ink, True)]
    else:
        marks += [icon(symbol, 28, ink) for symbol in spec.line]
    width = sum(mark.width + 2 for mark in marks) + 8
    sprite, x = plate(width, _CHIP, 8, ground, INK if ground == PAPER else None).copy(), 5
    for mark in marks:
        x = put(sprite, mark, x, _CHIP // 2) + 2
    return sprite


@lru_cache(maxsize=256)
def card(spec: Card) -> Image.Image:
    ground, ink = (SLATE, WHITE) if spec.back else (PAPER, INK)
    sprite = plate(CARD_WIDTH, CARD_HEIGHT, 12, ground).copy()
    if spec.back:
        put(sprite, fitted(spec.name, 27, ink, CARD_WIDTH - 2 * _PAD), _PAD, 22)
        put_centred(sprite, icon("keep", 56, GOLD), CARD_WIDTH // 2, 72)
        put_centred(sprite, fitted(spec.back, 22, GOLD, CARD_WIDTH), CARD_WIDTH // 2, 115)
    else:
        put(sprite, fitted(spec.name, 27, ink, CARD_WIDTH - 54), _PAD, 22)
        put_centred(sprite, plate(36, 36, 18, GOLD, INK), CARD_WIDTH - 24, 23)
        put_centred(sprite, label(str(spec.points), 26, INK, True), CARD_WIDTH - 24, 22)
        sprite.alpha_composite(_lines(spec.chips), (_PAD, 47))
    sprite.alpha_composite(_ribbon(spec.owner, spec.place), (0, CARD_HEIGHT - _RIBBON))
    return sprite


def _lines(chips: Sequence[Chip]) -> Image.Image:
    """Two rows of chips. House rules may need more room, and are shrunk to fit."""
    sprites, room, gap = [chip(spec) for spec in chips], CARD_WIDTH - 2 * _PAD, 4
    width = max(room, *(sprite.width for sprite in sprites))
    while len(rows := flow(sprites, width, gap)) > 2:
        width += 10
    block = Image.new("RGBA", (width, 2 * _CHIP + gap))
    for index, row in enumerate(rows):
        x = 0
        for sprite in row:
            x = put(block, sprite, x, _CHIP // 2 + index * (_CHIP + gap)) + gap
    block.thumbnail((room, block.height))
    return block


def flow(sprites: Sequence[Image.Image], width: int, gap: int) -> list[list[Image.Image]]:
    rows: list[list[Image.Image]] = [[]]
    for sprite in sprites:
        if rows[-1] and sum(other.width + gap for other in rows[-1]) + sprite.width > width:
            rows.append([])
        rows[-1].append(sprite)
    return rows


def _ribbon(owner: Seat | None, place: str) -> Image.Image:
    colour = SAND if owner is None else SEAT_COLOURS[owner]
    whole = plate(CARD_WIDTH, 2 * _RIBBON, 12, colour)
    sprite, middle = whole.crop((0, _RIBBON, CARD_WIDTH, 2 * _RIBBON)), _RIBBON // 2
    if owner is None:
        put_centred(sprite, label(place, 22, (92, 82, 64)), CARD_WIDTH // 2, middle - 1)
        return sprite
    put(sprite, plate(28, 28, 14, INK), 6, middle)
    put_centred(sprite, label(str(owner + 1), 22, WHITE, True), 20, middle - 1)
    put(sprite, fitted(place, 25, ink_on(colour), CARD_WIDTH - 48), 40, middle - 1)
    return sprite
