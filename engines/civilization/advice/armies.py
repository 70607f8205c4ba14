"""Which armies wait for orders, and the orders that send units somewhere."""

from collections.abc import Mapping, Sequence

from engines.civilization.advice.picks import idle_units, worth
from engines.civilization.model.board import Board, stacked
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.orders import CivOrder
from engines.civilization.orders.standing import March, marching
from engines.civilization.rules.move_forecast import Meeting, MoveForecast, is_near
from engines.civilization.rules.routes import Route
from engines.civilization.text.wording import chunks
from engines.core.orders import Order

UNITS_AN_ORDER = 50
"""However scattered their numbers, so many fit into the text of one order."""
MOST_STACKS = 12
MOST_SENT = 20


def is_target(move_forecast: MoveForecast, cell: Cell) -> bool:
    """Whether a unit would have something to fight, take or discover there."""
    board, meeting = move_forecast.board, move_forecast.meeting(cell)
    enemy_land = (
        meeting == Meeting.OPEN and board.holder(cell) in board.nations[move_forecast.seat].at_war
    )
    return enemy_land or meeting in (Meeting.WILD, Meeting.UNSEEN, Meeting.BATTLE)


def turns_to_a_target(move_forecast: MoveForecast, unit: Unit) -> int | None:
    """To the nearest. `None` if the unit can reach none before the game ends."""
    ways = move_forecast.ways(unit)
    nearest = next((way for cell, way in ways.items() if is_target(move_forecast, cell)), None)
    turns = nearest and move_forecast.turns(unit, nearest)
    return turns if turns and turns <= turns_left(move_forecast) else None


def waiting_stacks(move_forecast: MoveForecast, orders: Sequence[Order]) -> dict[Cell, list[Unit]]:
    """Idle armies that are no garrison and have somewhere to go, the largest stacks first."""
    armies = (unit for unit in idle_units(move_forecast.ledger, orders) if unit.kind == "army")
    board = move_forecast.board
    foes = [party for party in board.nations[move_forecast.seat].at_war if isinstance(party, int)]
    enemies = [
        stack
        for foe in foes
        for stack in stacked(u for u in board.roster(foe).values() if u.kind == "army").values()
    ]
    spare = {
        cell: list(stack[_garrison(board, cell, enemies) if foes else 0 :])
        for cell, stack in stacked(armies).items()
    }
    cells = sorted(filter(spare.get, spare), key=lambda cell: -len(spare[cell]))
    return {
        cell: spare[cell]
        for cell in cells[:MOST_STACKS]
        if turns_to_a_target(move_forecast, spare[cell][0])
    }


def _garrison(board: Board, cell: Cell, enemies: Sequence[Sequence[Unit]]) -> int:
    """A city keeps one army, or one for each enemy army near it."""
    if not board.tiles[cell].city:
        return 0
    return max(sum(len(stack) for stack in enemies if is_near(board, stack[0], cell)), 1)


def turns_left(move_forecast: MoveForecast) -> int:
    """This one included."""
    view = move_forecast.ledger.view
    return view.rules.turns - view.turn + 1


def orders_along(
    move_forecast: MoveForecast, orders: Sequence[Order], units: Sequence[Unit], way: Route
) -> list[CivOrder]:
    """Units on a march get a new one, or they would turn back to the old one next turn."""
    on_march = marching(orders)
    march = move_forecast.turns(units[0], way) > 1 or any(u.number in on_march for u in units)
    given: list[CivOrder] = []
    for part in chunks(units, UNITS_AN_ORDER):
        given += [March(tuple(unit.number for unit in part), way[-1:])] if march else []
        given.append(move_forecast.move_along(part, way))
    return given


def destinations(move_forecast: MoveForecast, orders: Sequence[Order]) -> set[Cell]:
    """The cells for which the list's units are bound."""
    routes = move_forecast.ledger.plans.routes.values()
    return {*(route[-1] for route in routes if route), *marching(orders).values()}


def to_free_land(
    move_forecast: MoveForecast, orders: Sequence[Order], waiting: Mapping[Cell, Sequence[Unit]]
) -> dict[Unit, Route]:
    """Each waiting army's way to the nearest free land for which no other unit is bound."""
    taken = destinations(move_forecast, orders)
    ways = [
        (stack, way)
        for stack in map(list, waiting.values())
        for cell, way in move_forecast.ways(stack[0]).items()
        if move_forecast.meeting(cell) == Meeting.WILD
    ]
    ways.sort(key=lambda each: (len(each[1]), -worth(move_forecast, each[1][-1])))
    found: dict[Unit, Route] = {}
    for stack, way in ways:
        wanted = stack and way[-1] not in taken and len(found) < MOST_SENT
        if wanted and move_forecast.turns(stack[0], way) <= turns_left(move_forecast):
            found[stack.pop(0)] = way
            taken.add(way[-1])
    return dict(sorted(found.items()))
