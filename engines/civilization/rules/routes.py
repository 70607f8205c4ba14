"""The way that a unit takes, and how far along it the unit gets in a turn."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engines.civilization.model.grid import XY, Cell, Grid, cell_at
from engines.civilization.model.ruleset import Abilities
from engines.civilization.model.state import Tile
from engines.civilization.model.terms import SEA
from engines.core import work

Route = tuple[Cell, ...]
"""The cells that a unit enters, one after another."""


class Router:
    """Routes by known terrain alone. An unseen cell counts as passable."""

    def __init__(self, grid: Grid, tiles: Mapping[Cell, Tile]) -> None:
        self._grid = grid
        self._tiles = tiles
        self._legs: dict[tuple[Cell, Cell, bool, bool], Route | None] = {}
        self._routes: dict[tuple[Cell, Route, bool, bool], Route | None] = {}

    def route(self, start: Cell, stops: Sequence[Cell], kind: str, ships: bool) -> Route | None:
        """Through each of `stops`, for an `army` or a `fleet`."""
        land, sea = kind == "army", kind == "fleet" or ships
        key = start, tuple(stops), land, sea
        if key not in self._routes:
            self._routes[key] = self._through(*key)
        return self._routes[key]

    def _through(self, start: Cell, stops: Route, land: bool, sea: bool) -> Route | None:
        route: list[Cell] = []
        for stop in stops:
            key = start, stop, land, sea
            if key not in self._legs:
                self._legs[key] = self._leg(*key)
            leg = self._legs[key]
            if leg is None:
                return None
            route += leg
            start = stop
        work.spend(len(stops) + len(route) // 10)
        return tuple(route)

    def _leg(self, start: Cell, goal: Cell, land: bool, sea: bool) -> Route | None:
        def passable(cell: Cell) -> bool:
            tile = self._tiles.get(cell)
            return tile is None or (sea if tile.terrain == SEA else land)

        straight = _straight(start, goal)
        work.spend(len(straight))
        if all(map(passable, straight)):
            return straight
        if not passable(goal):
            return None
        # Trying up, left, right, down from each cell in turn reaches the preferred route first.
        came_from, frontier = {start: start}, deque([start])
        while frontier and goal not in came_from:
            here = frontier.popleft()
            for cell in self._grid.neighbours[here]:
                if cell not in came_from and passable(cell):
                    came_from[cell] = here
                    frontier.append(cell)
        work.spend(len(came_from))
        if goal not in came_from:
            return None
        back = [goal]
        while came_from[back[-1]] != start:
            back.append(came_from[back[-1]])
        return tuple(reversed(back))


@lru_cache(maxsize=8192)
def _straight(start: Cell, goal: Cell) -> Route:
    """The preferred route if nothing is in the way: up, then sideways, then down."""
    (x, y), (goal_x, goal_y) = XY[start], XY[goal]
    cells = []
    while x != goal_x or y != goal_y:
        if y > goal_y:
            y -= 1
        elif x != goal_x:
            x += 1 if x < goal_x else -1
        else:
            y += 1
        cells.append(cell_at(x, y))
    return tuple(cells)


def within_reach(
    route: Route, kind: str, abilities: Abilities, tiles: Mapping[Cell, Tile]
) -> Route:
    """The part of a route that fits into one turn. An unseen cell counts as suiting the unit."""
    land_range, sea_range = abilities.army_range, abilities.fleet_range
    # In whole numbers: a turn is `land_range * sea_range`, so that a land cell takes `sea_range`.
    land_cost = sea_range or 1
    left = land_range * land_cost
    for steps, cell in enumerate(route):
        tile = tiles.get(cell)
        sea = tile.terrain == SEA if tile else kind == "fleet"
        left -= land_range if sea else land_cost
        if left < 0 or not can_enter(kind, sea, abilities):
            return route[:steps]
    return route


def can_enter(kind: str, sea: bool, abilities: Abilities) -> bool:
    return abilities.fleet_range > 0 if sea else kind == "army"
