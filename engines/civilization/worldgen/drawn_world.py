"""A world that the ruleset draws."""

from msgspec.structs import replace

from engines.civilization.model.drawn_map import cell_on, read_map
from engines.civilization.model.grid import Grid
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Tile
from engines.civilization.worldgen.terrain import World
from engines.core.dice import Dice


def drawn_world(rules: Ruleset, grid: Grid, nations: int, dice: Dice) -> World:
    """The first start cells, as many as there are nations, are dealt by the dice."""
    tiles = {cell: Tile(terrain) for cell, terrain in read_map(rules.map)[1].items()}
    for text, words in rules.features.items():
        cell = cell_on(grid, (), text)
        for word in words:
            if polis := rules.polises.get(word):
                tiles[cell] = replace(tiles[cell], city=cell, polis=word, armies=polis.armies)
            else:
                tiles[cell] = replace(tiles[cell], rare=word)
    capitals = [cell_on(grid, (), text) for text in rules.starts[:nations]]
    return tiles, [capitals[place] for place in dice.shuffle("capitals", capitals)]
