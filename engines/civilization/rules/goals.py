"""How near each nation is to the ruleset's other ways to win."""

from engines.civilization.model.board import Board
from engines.civilization.model.extras import Goal
from engines.civilization.model.view import Condition
from engines.core.seats import Seat


def conditions(board: Board, goal: Goal, seat: Seat, score: int) -> tuple[Condition, ...]:
    """`board` is the whole one, and `score` the published one."""
    nation, held, tiles = board.nations[seat], board.held(seat), board.tiles
    found = []
    if goal.capitals:
        need = _share(goal.capitals, sum(tile.capital for tile in tiles.values()))
        found.append(Condition("capitals", sum(tiles[cell].capital for cell in held), need))
    if goal.land:
        need = _share(goal.land, sum(not tile.sea for tile in tiles.values()))
        found.append(Condition("land", len(held), need))
    counted = (
        Condition("wonders", len(nation.wonders), goal.wonders),
        Condition("technologies", len(nation.techs), goal.technologies),
        Condition("knows", len({*goal.knows} & {*nation.techs}), len({*goal.knows})),
        Condition("points", score, goal.points),
    )
    return (*found, *(condition for condition in counted if condition.need))


def _share(percent: int, whole: int) -> int:
    return max(-(-percent * whole // 100), 1)
