"""The start of a game: a map from one of the makers, with the nations placed on it."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from engines.civilization.model.board import Board
from engines.civilization.model.drawn_map import read_map
from engines.civilization.model.events import CityFounded
from engines.civilization.model.grid import Grid, grid_of
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Nation, State, Stocks
from engines.civilization.rules.audiences import Audiences, News
from engines.civilization.rules.sight import recorded, sights
from engines.civilization.worldgen.continents import raise_continents
from engines.civilization.worldgen.dice_world import roll_world
from engines.civilization.worldgen.drawn_world import drawn_world
from engines.civilization.worldgen.terrain import PLAINS, World
from engines.core.dice import Dice
from engines.core.engine import Outcome

MAKERS: Mapping[str, Callable[[Ruleset, Grid, int, Dice], World]] = {
    "dice": roll_world,
    "continents": raise_continents,
    "drawn": drawn_world,
}
"""One for each `terms.WorldKind`."""


def begin(rules: Ruleset, names: Sequence[str], dice: Dice) -> Outcome[State]:
    side = rules.size or rules.sizes[len(names)]
    grid = read_map(rules.map)[0] if rules.map else grid_of(side, side)
    first_roll = len(dice.rolls)
    tiles, capitals = MAKERS[rules.world](rules, grid, len(names), dice)
    if rules.fog != "off":
        for roll in dice.rolls[first_roll:]:
            roll.audience = ()
    news = News()
    for seat, cell in enumerate(capitals):
        tiles[cell] = replace(
            tiles[cell] if rules.map else PLAINS,
            owner=seat,
            city=names[seat],
            capital=rules.counts_capitals,
        )
        news.tell(CityFounded(seat=seat, cell=cell, city=names[seat]), cell)
    state = State(
        turn=1,
        fog=rules.fog,
        width=grid.width,
        height=grid.height,
        tiles=tiles,
        nations=tuple(Nation(name, rules.start.government) for name in names),
        stocks=(Stocks(wealth=rules.start.wealth),) * len(names),
    )
    board = Board.whole(rules, state)
    glimpsed = sights(board)
    state = recorded(state, board, glimpsed)
    return Outcome(state, news.publish(Audiences(state, glimpsed)))
