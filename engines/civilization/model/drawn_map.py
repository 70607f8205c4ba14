"""A map drawn in letters, as in a position file or a ruleset."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator

from engines.civilization.model.grid import MAX_SIDE, Cell, Grid, grid_of, latin, read_cell
from engines.civilization.model.terms import LETTERS
from engines.core.documents import KeyPath
from engines.core.faults import known
from engines.core.phrases import MAX_QUOTE, Invalid

_TERRAINS = {letter: terrain for terrain, letter in LETTERS.items()}


def _lines(value: Any) -> Any:
    if isinstance(value, list):
        return [" ".join(map(str, row)) if isinstance(row, list) else row for row in value]
    return value.strip().splitlines() if isinstance(value, str) else value


Rows: TypeAlias = Annotated[tuple[str, ...], BeforeValidator(_lines)]


def read_map(drawn: Sequence[str]) -> tuple[Grid, dict[Cell, str]]:
    """The grid, and each cell's terrain."""
    rows = ["".join(row.replace(",", " ").split()) for row in drawn]
    if not (0 < len(rows) <= MAX_SIDE and 0 < len(rows[0]) <= MAX_SIDE):
        raise Invalid(("map",), "position-map-size", limit=MAX_SIDE)
    terrains = []
    for place, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise Invalid(("map", place), "position-ragged", have=len(row), need=len(rows[0]))
        terrains += [terrain_of(("map", place), letter) for letter in row]
    grid = grid_of(len(rows[0]), len(rows))
    return grid, dict(zip(grid.cells, terrains, strict=True))


def terrain_of(path: KeyPath, letter: str) -> str:
    return _TERRAINS[known(path, latin(letter), _TERRAINS)]


def cell_on(grid: Grid, path: KeyPath, text: str) -> Cell:
    cell = read_cell(text)
    if cell is None:
        raise Invalid(path, "cell-expected", text=text[:MAX_QUOTE])
    if cell not in grid:
        raise Invalid(path, "cell-off-map", cell=cell, last=grid.cells[-1])
    return cell
