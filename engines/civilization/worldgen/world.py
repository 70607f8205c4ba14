"""The start of a game: a map from one of the makers, with the nations placed on it."""

from collections.abc import Callable, Mapping, Sequence

from engines.civilization.model.board import Board
from engines.civilization.model.events import CityFounded
from engines.civilization.model.grid import Grid, grid_of
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Nation, State, Stocks, Tile
from engines.civilization.rules.audiences import Audiences, News
from engines.civilization.rules.sight import recorded, sights
from engines.civilization.worldgen.continents import raise_continents
from engines.civilization.worldgen.dice_world import roll_world
from engines.civilization.worldgen.terrain import World
from engines.core.dice import Dice
from engines.core.engine import Outcome

MAKERS: Mapping[str, Callable[[Ruleset, Grid, int, Dice], World]] = {
    "dice": roll_world,
    "continents": raise_continents,
}
"""One for each of `terms.WORLDS`."""


def begin(rules: Ruleset, names: Sequence[str], dice: Dice) -> Outcome[State]:
    side = rules.size or rules.sizes[len(names)]
    first_roll = len(dice.rolls)
    tiles, capitals = MAKERS[rules.world](rules, grid_of(side, side), len(names), dice)
    if rules.fog != "off":
        for roll in dice.rolls[first_roll:]:
            roll.audience = ()
    news = News()
    for seat, cell in enumerate(capitals):
        tiles[cell] = Tile("plains", owner=seat, city=names[seat])
        news.tell(CityFounded(seat=seat, cell=cell, city=names[seat]), cell)
    state = State(
        turn=1,
        fog=rules.fog,
        width=side,
        height=side,
        tiles=tiles,
        nations=tuple(Nation(name, rules.start.government) for name in names),
        stocks=(Stocks(wealth=rules.start.wealth),) * len(names),
    )
    board = Board.whole(rules, state)
    glimpsed = sights(board)
    state = recorded(state, board, glimpsed)
    return Outcome(state, news.publish(Audiences(state, glimpsed)))
