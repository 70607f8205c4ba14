"""Cells and their neighbours. A cell is its name, such as `C4`; `A1` is top left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_uppercase
from typing import TypeAlias

Cell: TypeAlias = str
MAX_SIDE = 26

_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_BLOCK = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
_LOOK_ALIKES = str.maketrans("АВСЕНІЈКМОРЅТХУ", "ABCEHIJKMOPSTXY")


@lru_cache(maxsize=MAX_SIDE**2)
def cell_at(x: int, y: int) -> Cell:
    """Columns and rows count from 0."""
    return f"{ascii_uppercase[x]}{y + 1}"


XY: Mapping[Cell, tuple[int, int]] = {
    cell_at(x, y): (x, y) for y in range(MAX_SIDE) for x in range(MAX_SIDE)
}
"""The column and row of every cell of the largest map."""

PLACE: Mapping[Cell, int] = {cell: place for place, cell in enumerate(XY)}
"""Each cell's place in reading order: lowest row first, then lowest column."""


def latin(text: str) -> str:
    """In capitals, with Latin letters for the Cyrillic ones that look like them."""
    return text.upper().translate(_LOOK_ALIKES)


def read_cell(text: str) -> Cell | None:
    if text in XY:
        return text
    cell = latin(text.strip())
    return cell if cell in XY else None


def distance(a: Cell, b: Cell) -> int:
    (ax, ay), (bx, by) = XY[a], XY[b]
    return abs(ax - bx) + abs(ay - by)


Region: TypeAlias = int
"""A set of cells, a bit for each, so that all of them can take a step at once."""

_ROW = MAX_SIDE + 1  # The spare bit keeps a step sideways from wrapping round to another row.
_BITS = {cell: 1 << (y * _ROW + x) for cell, (x, y) in XY.items()}


def region(cells: Iterable[Cell]) -> Region:
    return sum(map(_BITS.__getitem__, set(cells)))


def has_any(area: Region, cells: Iterable[Cell]) -> bool:
    return any(area & _BITS[cell] for cell in cells)


def spread(start: Region, within: Region) -> Region:
    """All of `within` that is joined to `start` by cells that share a side."""
    before, now = 0, start & within
    while now != before:
        before, now = now, (now | now << 1 | now >> 1 | now << _ROW | now >> _ROW) & within
    return now


@dataclass(frozen=True, slots=True)
class Grid:
    """Make one with `grid_of`."""

    width: int
    height: int
    cells: tuple[Cell, ...] = field(repr=False, compare=False)
    """In reading order."""
    neighbours: Mapping[Cell, tuple[Cell, ...]] = field(repr=False, compare=False)
    """The cells that share a side: up, left, right, down."""
    around: Mapping[Cell, tuple[Cell, ...]] = field(repr=False, compare=False)
    """The cell itself and the eight around it."""
    whole: Region = field(repr=False, compare=False)

    def __contains__(self, cell: object) -> bool:
        return cell in self.neighbours


@lru_cache(maxsize=64)
def grid_of(width: int, height: int) -> Grid:
    places = {cell_at(x, y): (x, y) for y in range(height) for x in range(width)}

    def near(steps: tuple[tuple[int, int], ...]) -> dict[Cell, tuple[Cell, ...]]:
        return {
            cell: tuple(
                cell_at(x + dx, y + dy)
                for dx, dy in steps
                if 0 <= x + dx < width and 0 <= y + dy < height
            )
            for cell, (x, y) in places.items()
        }

    return Grid(width, height, tuple(places), near(_SIDES), near(_BLOCK), region(places))
