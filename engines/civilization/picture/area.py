"""Which part of the map is shown."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from engines.civilization.model.grid import XY, Cell, Grid, cell_at, read_cell
from engines.civilization.model.view import CivView
from engines.civilization.picture.scene import Scene, Spot, Xy
from engines.civilization.text.cities import cities_named, known_names
from engines.core.phrases import Refusal
from engines.core.spelling import fold, nearest

_SURROUNDINGS = 5
_SMALLEST_OVERVIEW = 7
_BETWEEN_CORNERS = re.compile(r"[\s,:.–—-]+")


@dataclass(frozen=True, slots=True)
class Window:
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, cells: Collection[Xy]) -> Self:
        xs, ys = zip(*cells, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    @classmethod
    def around(cls, cells: Collection[Xy], margin: int, least: int, grid: Grid) -> Self:
        """A square, as far as the map allows."""
        core = cls.between(cells)
        side = max(least, max(core.width, core.height) + 2 * margin)
        width, height = min(side, grid.width), min(side, grid.height)
        left = min(max(core.left - (width - core.width) // 2, 0), grid.width - width)
        top = min(max(core.top - (height - core.height) // 2, 0), grid.height - height)
        return cls(left, top, width, height)

    def __contains__(self, cell: Xy) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height

    def within(self, scene: Scene) -> Mapping[Xy, Spot]:
        if (self.width, self.height) == (scene.width, scene.height):
            return scene.spots
        return {cell: spot for cell, spot in scene.spots.items() if cell in self}

    def columns(self, margin: int = 0) -> range:
        return range(self.left - margin, self.left + self.width + margin)

    def rows(self, margin: int = 0) -> range:
        return range(self.top - margin, self.top + self.height + margin)

    def cells(self) -> Iterator[Xy]:
        return ((x, y) for y in self.rows() for x in self.columns())

    @property
    def first(self) -> Cell:
        return cell_at(self.left, self.top)

    @property
    def last(self) -> Cell:
        return cell_at(self.left + self.width - 1, self.top + self.height - 1)


def overview(scene: Scene, grid: Grid) -> Window:
    """The whole map, unless all that is known or marked lies in a much smaller part of it."""
    whole = Window(0, 0, grid.width, grid.height)
    cells = [*scene.spots, *scene.bombs, *(cell for route in scene.plans for cell in route)]
    if not cells:
        return whole
    part = Window.around(cells, 1, _SMALLEST_OVERVIEW, grid)
    return part if max(part.width, part.height) <= 0.8 * max(grid.width, grid.height) else whole


def zoom(view: CivView, area: str) -> Window:
    """`area` is a cell, two corners, or the name of a nation or of a known city."""
    corners = [read_cell(word) for word in _BETWEEN_CORNERS.split(area.strip())]
    cells = [cell for cell in corners if cell]
    if len(cells) != len(corners) or len(cells) > 2:
        cells = _named(view, area)
    elif off_map := [cell for cell in cells if cell not in view.grid]:
        raise Refusal("map-area-outside", cell=off_map[0], last=view.grid.cells[-1])
    elif len(cells) == 2:
        return Window.between([XY[cell] for cell in cells])
    return Window.around([XY[cell] for cell in cells], 1, _SURROUNDINGS, view.grid)


def _named(view: CivView, area: str) -> list[Cell]:
    names, wanted = view.progress.names, fold(area)
    for seat, name in enumerate(names):
        if fold(name) == wanted:
            if cells := _lands(view, seat):
                return cells
            raise Refusal("map-area-unseen", name=name)
    if cells := cities_named(view, area):
        return cells
    if guess := nearest(area, [*names, *known_names(view)]):
        raise Refusal("map-area-misspelt", text=area[:40], guess=guess)
    raise Refusal("map-area-unknown", text=area[:40])


def _lands(view: CivView, seat: int) -> list[Cell]:
    lands = [cell for cell, tile in view.tiles.items() if seat in (tile.owner, tile.occupier)]
    return lands + [
        cell for cell, units in view.units.items() if any(u.seat == seat for u in units)
    ]
