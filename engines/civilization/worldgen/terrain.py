"""What both kinds of world are made of."""

from engines.civilization.model.grid import Cell, Grid, cell_at
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Tile
from engines.civilization.model.terms import SEA
from engines.core.dice import Dice

PLAINS = Tile("plains")

World = tuple[dict[Cell, Tile], list[Cell]]
"""Every cell in reading order, and each nation's capital."""


def roll_tile(rules: Ruleset, cell: Cell, dice: Dice) -> Tile:
    tables = rules.tables
    terrain = tables.terrain[sum(dice.throw(f"terrain {cell}", 2))]
    if terrain == SEA:
        return Tile(SEA)
    if terrain == "waste":
        terrain = tables.waste[sum(dice.throw(f"waste {cell}"))]
    rare = None
    if sum(dice.throw(f"rare {cell}", 2)) >= rules.rares.roll:
        rare = rules.rares.kinds[dice.throw(f"resource {cell}", 1, len(rules.rares.kinds))[0] - 1]
    if terrain != "polis":
        return Tile(terrain, rare)
    kind = tables.polis[sum(dice.throw(f"polis {cell}", 2))]
    return Tile("plains", rare, city=cell, polis=kind, armies=rules.polises[kind].armies)


def ring(grid: Grid, inset: int) -> list[Cell]:
    """The cells that lie `inset` in from the edge of a square map, clockwise from the top left."""
    low, high = inset, grid.width - 1 - inset
    cells = [cell_at(x, low) for x in range(low, high)]
    cells += [cell_at(high, y) for y in range(low, high)]
    cells += [cell_at(x, high) for x in range(high, low, -1)]
    return cells + [cell_at(low, y) for y in range(high, low, -1)]
