"""A world whose cells are rolled one by one, and the search for room for its capitals."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from engines.civilization.model.grid import PLACE, Cell, Grid, distance
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Tile
from engines.civilization.worldgen.terrain import PLAINS, World, ring, roll_tile
from engines.core.dice import Dice

_TRIES = 20
"""Arrangements of capitals to try at each spacing."""


def roll_world(rules: Ruleset, grid: Grid, nations: int, dice: Dice) -> World:
    """The source's map: every cell is rolled on its own."""
    tiles = {cell: roll_tile(rules, cell, dice) for cell in grid.cells}
    sites = [
        cell
        for cell in _mainland(grid, tiles)
        if tiles[cell] == PLAINS and not any(tiles[near].polis for near in grid.around[cell])
    ]
    capitals = _spread(grid, sites, nations, dice) or _clear_sites(grid, tiles, nations)
    order = dice.shuffle("capitals", capitals)
    return tiles, [capitals[place] for place in order]


def _mainland(grid: Grid, tiles: Mapping[Cell, Tile]) -> list[Cell]:
    """The largest stretch of land that an army can cross without entering a polis."""
    left = dict.fromkeys(cell for cell, tile in tiles.items() if not (tile.sea or tile.polis))
    largest: list[Cell] = []
    while left:
        stretch = [left.popitem()[0]]
        for cell in stretch:
            for near in grid.neighbours[cell]:
                if near in left:
                    del left[near]
                    stretch.append(near)
        largest = max(largest, stretch, key=len)
    return sorted(largest, key=PLACE.__getitem__)


def _spread(grid: Grid, sites: Sequence[Cell], nations: int, dice: Dice) -> list[Cell] | None:
    """Random sites, as far apart as they can readily be. None if that is not well apart."""
    if len(sites) < nations:
        return None
    shuffled = [sites[place] for place in dice.shuffle("sites", sites)]
    room = sqrt(len(grid.cells) / nations)
    for gap in range(ceil(room * 1.2), max(ceil(room * 0.8), 2) - 1, -1):
        for first in range(min(len(shuffled), _TRIES)):
            chosen: list[Cell] = []
            for site in shuffled[first:] + shuffled[:first]:
                if all(distance(site, other) >= gap for other in chosen):
                    chosen.append(site)
                    if len(chosen) == nations:
                        return chosen
    return None


def _clear_sites(grid: Grid, tiles: dict[Cell, Tile], nations: int) -> list[Cell]:
    """When the dice leave no room: sites round the middle of the map, joined by a ring of land."""
    road = ring(grid, grid.width // 6 if nations <= 4 else grid.width // 8)
    capitals = [road[place * len(road) // nations] for place in range(nations)]
    for cell in road:
        if tiles[cell].sea or tiles[cell].polis:
            tiles[cell] = PLAINS
    for capital in capitals:
        for cell in grid.around[capital]:
            if cell == capital or tiles[cell].polis:
                tiles[cell] = PLAINS
    return capitals
