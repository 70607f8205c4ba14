"""Turning standing orders into the ordinary orders of one turn."""

from collections.abc import Iterator, Sequence

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.orders import Assimilate, CivOrder, Move, Research
from engines.civilization.orders.conditions import Condition, IfEnemy, IfHolding, IfStock, IfWar
from engines.civilization.orders.standing import AutoAssimilate, March, Queue, research_price
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import MoveForecast
from engines.core.orders import Order
from engines.core.phrases import Refusal

STANDING = (March, Queue, AutoAssimilate, IfEnemy, IfStock, IfWar, IfHolding)

_DONE = frozenset({"tech-known", "found-on-city", "cell-yours-already", "start-too-late"})
"""The refusals which show that a condition's order has nothing left to do."""


def follow(view: CivView, orders: Sequence[Order]) -> list[CivOrder]:
    """Any ordinary ones among `orders` count as given already, and stay at the top."""
    ledger = Ledger(view)
    earlier = [
        o for o in orders if isinstance(o, CivOrder) and not o.standing and ledger.attempt(o)
    ]
    standing = list(dict.fromkeys(_still_standing(ledger, orders)))
    return [*earlier, *standing, *_Follower(ledger, standing).follow()]


def _still_standing(ledger: Ledger, orders: Sequence[Order]) -> Iterator[CivOrder]:
    leaders = {number: o for o in orders if isinstance(o, March) for number in o.units}
    for order in orders:
        if isinstance(order, March):
            yield from _rest_of(ledger, order, [n for n in order.units if leaders[n] == order])
        elif not (isinstance(order, STANDING) and ledger.allows(order)):
            continue
        elif isinstance(order, Queue):
            yield Queue(order.wanted(ledger))
        elif not (isinstance(order, Condition) and _is_done(ledger, order.order)):
            yield order


def _rest_of(ledger: Ledger, march: March, numbers: Sequence[int]) -> Iterator[March]:
    """It splits when some of its units have reached a halt and others have not."""
    parties: dict[tuple[Cell, ...], list[int]] = {}
    for number in dict.fromkeys(numbers):
        halts, unit = march.to, ledger.units.get(number)
        while unit and halts and halts[0] == unit.cell:
            halts = halts[1:]
        if halts and ledger.allows(March((number,), halts)):
            parties.setdefault(halts, []).append(number)
    return (March(tuple(party), halts) for halts, party in parties.items())


def _is_done(ledger: Ledger, order: CivOrder) -> bool:
    try:
        order.check(ledger)
    except Refusal as refusal:
        return refusal.key in _DONE
    return False


class _Follower:
    def __init__(self, ledger: Ledger, standing: Sequence[CivOrder]) -> None:
        self.ledger = ledger
        self.standing = standing
        self.marches = [order for order in standing if isinstance(order, March)]
        self.given: list[CivOrder] = []

    def follow(self) -> list[CivOrder]:
        met = [o.order for o in self.standing if isinstance(o, Condition) and o.is_met(self.ledger)]
        put_off = [order for order in met if not self._give(order)]
        self._research()
        for cell in self._wanted_cells():
            self._give(Assimilate(cell))
        for order in put_off:  # Such as a city on a cell that has only now been assimilated.
            self._give(order)
        self._march()
        return self.given

    def _give(self, order: CivOrder) -> bool:
        holds = self.ledger.attempt(order)
        if holds:
            self.given.append(order)
        return holds

    def _research(self) -> None:
        """Science is saved for the first technology whose era is open."""
        queue = [tech for o in self.standing if isinstance(o, Queue) for tech in o.techs]
        while True:
            tech = next((t for t in queue if research_price(self.ledger, t) is not None), None)
            if tech is None or not self._give(Research(tech)):
                return

    def _wanted_cells(self) -> list[Cell]:
        """The occupied cells to assimilate: cities first, then those that hold up a march."""
        board, seat, units = self.ledger.board, self.ledger.seat, self.ledger.units
        named = {order.cell for order in self.standing if isinstance(order, AutoAssimilate)}
        marching = {units[n].cell for march in self.marches for n in march.units if n in units}
        cells = [cell for cell in board.occupied(seat) if None in named or cell in named]
        return sorted(cells, key=lambda cell: (not board.tiles[cell].city, cell not in marching))

    def _march(self) -> None:
        units, move_forecast = self.ledger.units, MoveForecast(self.ledger)
        moves = [order for order in self.given if isinstance(order, Move)]
        diverted = {n for move in moves for n in move.numbers(self.ledger)}
        leaving = {n for march in self.marches for n in march.units}
        leaving.update(filter(self.ledger.plans.leaves, units))
        kept = {unit.cell for unit in units.values() if unit.number not in leaving}
        waiting = set(self._wanted_cells()) - kept
        for march in self.marches:
            groups: dict[tuple[Cell, str], list[Unit]] = {}
            for unit in (units[n] for n in march.units if n in units and n not in diverted):
                groups.setdefault((unit.cell, unit.kind), []).append(unit)
            for (cell, _), group in groups.items():
                if cell in waiting:
                    waiting.remove(cell)
                else:
                    self._give(_next_leg(move_forecast, group, march.to[0]))


def _next_leg(move_forecast: MoveForecast, group: Sequence[Unit], halt: Cell) -> Move:
    """Round borders and enemies if there is a way, and otherwise straight on."""
    if way := move_forecast.ways(group[0]).get(halt):
        return move_forecast.move_along(group, way)
    return Move(tuple(unit.number for unit in group), (halt,))
