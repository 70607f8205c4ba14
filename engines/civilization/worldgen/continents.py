"""A world with real seas, in which every nation is dealt the same land.

Capitals stand evenly round the map. Homelands of one size grow from them, two or three to a
continent, and isthmuses join the continents, since capitals must be joined by land.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import sqrt

from msgspec.structs import replace

from engines.civilization.model.grid import XY, Cell, Grid, distance
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Tile
from engines.civilization.model.terms import SEA
from engines.civilization.worldgen.terrain import PLAINS, World, ring, roll_tile
from engines.core.dice import Dice

Relief = Mapping[Cell, float]
"""Each cell's height, from 0 to 1."""

_LAND_SHARE = 0.64
_ISLAND_HEIGHT = 0.55
_LOW_TO_HIGH = ("desert", "plains", "forest", "mountains", "tundra")


def raise_continents(rules: Ruleset, grid: Grid, nations: int, dice: Dice) -> World:
    relief = _relief(grid, dice)
    capitals = _capitals(grid, nations, dice)
    homelands = _homelands(grid, capitals, relief)
    land = {cell for homeland in homelands for cell in homeland}
    roads = _roads(grid, capitals, land, relief)
    land |= roads
    no_polis = roads.union(*(grid.around[capital] for capital in capitals))

    tiles = dict.fromkeys(grid.cells, Tile(SEA)) | dict.fromkeys(roads, PLAINS)
    for belts in zip(*map(_belts, homelands), strict=True):
        hand = [_roll_land(rules, cell, dice) for cell in belts[0]]
        polises = _seat_polises(hand, belts, no_polis, dice)
        tiles |= polises | _deal(hand, belts, polises, relief)
    for cell in grid.cells:
        if relief[cell] > _ISLAND_HEIGHT and land.isdisjoint(grid.around[cell]):
            tiles[cell] = _roll_land(rules, cell, dice)
    return tiles, [capitals[place] for place in dice.shuffle("capitals", capitals)]


def _relief(grid: Grid, dice: Dice) -> Relief:
    """A die for every few cells, and slopes between them."""
    step = 2 + grid.width // 12
    across, down = grid.width // step + 2, grid.height // step + 2
    posts = [dice.throw(f"relief {row + 1}", across) for row in range(down)]
    heights = {}
    for cell in grid.cells:
        (column, east), (row, south) = (divmod(place, step) for place in XY[cell])
        upper, lower = (
            line[column] * (step - east) + line[column + 1] * east for line in posts[row : row + 2]
        )
        heights[cell] = ((upper * (step - south) + lower * south) / step**2 - 1) / 5
    return heights


def _capitals(grid: Grid, nations: int, dice: Dice) -> list[Cell]:
    """In clockwise order, as far in from the edge as leaves them well apart."""
    (turn,) = dice.throw("bearing", 1, 360)
    apart = 0.8 * sqrt(len(grid.cells) / nations)
    for inset in range(grid.width // 5, -1, -1):
        cells = ring(grid, inset)
        first = turn * len(cells) // 360
        places = (first + nation * len(cells) // nations for nation in range(nations))
        capitals = [cells[place % len(cells)] for place in places]
        if all(distance(*pair) >= apart for pair in combinations(capitals, 2)):
            break
    return capitals


def _homelands(grid: Grid, capitals: Sequence[Cell], relief: Relief) -> list[list[Cell]]:
    """The nations take a cell each in turn, until they have enough or one is hemmed in."""
    nations = len(capitals)
    continents = nations if nations <= 3 else nations // 2
    taken = {cell: place * continents // nations for place, cell in enumerate(capitals)}
    growths = [_grow(grid, capital, taken, relief) for capital in capitals]
    size = int(_LAND_SHARE * len(grid.cells) / nations)
    rounds = [cells for _, *cells in zip(range(size), *growths, strict=False)]
    return [list(homeland) for homeland in zip(*rounds, strict=True)]


def _grow(grid: Grid, capital: Cell, taken: dict[Cell, int], relief: Relief) -> Iterator[Cell]:
    """Near and high cells first. `taken` has the continent of every cell that is land so far."""
    continent, cell = taken[capital], capital
    frontier: list[tuple[float, Cell]] = []
    while True:
        taken[cell] = continent
        yield cell
        for near in grid.neighbours[cell]:
            heappush(frontier, (_remoteness(grid, capital, near, relief), near))
        while cell in taken or (
            cell not in grid.neighbours[capital]
            and any(taken.get(near, continent) != continent for near in grid.around[cell])
        ):
            if not frontier:
                return
            _, cell = heappop(frontier)


def _remoteness(grid: Grid, capital: Cell, cell: Cell, relief: Relief) -> float:
    if cell in grid.neighbours[capital]:
        return 0
    (x, y), (home_x, home_y) = XY[cell], XY[capital]
    at_edge = len(grid.neighbours[cell]) < 4
    return sqrt((x - home_x) ** 2 + (y - home_y) ** 2) * (1.5 - relief[cell] + 0.5 * at_edge)


def _roads(grid: Grid, capitals: Sequence[Cell], land: set[Cell], relief: Relief) -> set[Cell]:
    """A way from each capital to the next, over as little sea as may be."""
    roads: set[Cell] = set()
    for start, end in pairwise([*capitals, capitals[0]] if len(capitals) > 2 else capitals):
        came_from: dict[Cell, Cell] = {}
        frontier = [(0.0, start, start)]
        while end not in came_from:
            cost, cell, previous = heappop(frontier)
            if cell not in came_from:
                came_from[cell] = previous
                for near in grid.neighbours[cell]:
                    heappush(
                        frontier, (cost + (1 if near in land else 3 - relief[near]), near, cell)
                    )
        roads.add(cell := end)
        while cell != start:
            roads.add(cell := came_from[cell])
    return roads


def _belts(homeland: Sequence[Cell]) -> list[list[Cell]]:
    """The cells beyond the capital, nearest first: 4 of them, then 8, then 12 and so on."""
    rest = sorted(homeland[1:], key=lambda cell: distance(homeland[0], cell))
    belts: list[list[Cell]] = []
    while rest:
        size = 4 * (len(belts) + 1)
        belts.append(rest[:size])
        del rest[:size]
    return belts


def _roll_land(rules: Ruleset, cell: Cell, dice: Dice) -> Tile:
    tile = roll_tile(rules, cell, dice)
    return PLAINS if tile.sea else tile


def _seat_polises(
    hand: Sequence[Tile], belts: Sequence[list[Cell]], no_polis: Collection[Cell], dice: Dice
) -> dict[Cell, Tile]:
    """The hand's first polis in every belt, or in none if any belt has no place for it."""
    polis = next((tile for tile in hand if tile.polis), None)
    sites = [[cell for cell in belt if cell not in no_polis] for belt in belts]
    if polis is None or not all(sites):
        return {}
    chosen = [cells[dice.pick(f"polis site {cells[0]}", cells)] for cells in sites]
    return {cell: replace(polis, city=cell) for cell in chosen}


def _deal(
    hand: Sequence[Tile], belts: Sequence[list[Cell]], polises: Collection[Cell], relief: Relief
) -> dict[Cell, Tile]:
    """The same land to each belt, the mountains on its high ground. Plains make up the number."""
    dealt: dict[Cell, Tile] = {}
    for belt in belts:
        cells = sorted((cell for cell in belt if cell not in polises), key=relief.__getitem__)
        lands = [tile for tile in hand if not tile.polis]
        lands += [PLAINS] * (len(cells) - len(lands))
        lands.sort(key=lambda tile: _LOW_TO_HIGH.index(tile.terrain))
        dealt.update(zip(cells, lands, strict=True))
    return dealt
