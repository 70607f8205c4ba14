"""What a nation is about to waste or lose, each with an order that would mend it."""

from collections.abc import Iterator, Sequence

from engines.civilization.advice.picks import (
    best_techs,
    conversions,
    idle_units,
    typed,
    worth,
)
from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.orders import (
    Assimilate,
    BuildArmy,
    CivOrder,
    Claim,
    Disband,
    Found,
    Move,
    Research,
    Start,
    War,
)
from engines.civilization.orders.standing import March, marching, queued, research_price
from engines.civilization.rules.economy import expected_income, total
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import Meeting, MoveForecast
from engines.civilization.text.wording import amount, party_name, unit_at
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term, Typed

MOST_NAMED = 8


def warnings(view: CivView, orders: Sequence[Order]) -> list[Phrase]:
    if view.progress.over or view.seat not in view.progress.awaited:
        return []
    return list(_Adviser(view, orders).warnings())


def after_moves(move_forecast: MoveForecast) -> Board:
    """The known position if every planned move that is not barred succeeds."""
    before = move_forecast.board
    board = before.copy()
    for unit, walk, _ in move_forecast.planned():
        known = [cell for cell in walk if cell in board.tiles]
        if known and known[-1] != unit.cell:
            board.move(unit, known[-1])
            for cell in unit.cell, known[-1]:
                board.settle(cell, range(len(board.nations)))
    return board


def after_omen(view: CivView, board: Board) -> Board:
    """With the status that the world event on its way will give the viewer."""
    if (event := view.own_omen) and (status := event.status):
        statuses, board = dict(board.nations[view.me].statuses), board.copy()
        statuses[status] = max(statuses.get(status, 0), view.rules.lasts_until(status, view.turn))
        board.amend(view.me, statuses=statuses)
    return board


class _Adviser:
    def __init__(self, view: CivView, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = orders
        self.ledger = Ledger.after(view, orders)
        self.move_forecast = MoveForecast(self.ledger)
        self.after = after_moves(self.move_forecast)
        self.seat = view.me
        self.techs = best_techs(self.ledger, view.rules.technologies)

    def warnings(self) -> Iterator[Phrase]:
        if self.view.turn == 1:
            yield from self._no_start()
            return
        if self.view.turn < self.view.rules.turns:
            yield from self._shortfalls()
        yield from self._land_left()
        yield from self._barred()
        yield from self._treasure()
        yield from self._science()
        yield from self._idle()
        yield from self._growth()

    def _first(self, *orders: CivOrder) -> Typed | None:
        """The first of them that would hold."""
        order = next(filter(self.ledger.allows, orders), None)
        return typed(self.view, order) if order else None

    def _no_start(self) -> Iterator[Phrase]:
        if mend := self._first(*map(Start, self.techs)):
            yield Phrase(
                "warning-no-start", tech=Term(self.view.rules.start.technology), order=mend
            )

    def _shortfalls(self) -> Iterator[Phrase]:
        ledger, rules = self.ledger, self.view.rules
        income = expected_income(after_omen(self.view, self.after), self.seat, self.view.turn + 1)
        units = list(self.after.roster(self.seat).values())
        armies = [unit for unit in units if unit.kind == "army"]
        if armies and (food := total(income, "food")) < 0:
            feeding = [Research(tech) for tech in self.techs if rules.technologies[tech].land_food]
            keeping = map(Assimilate, self._cells_left())
            mend = self._first(*feeding, *keeping) or self._disband("army")
            lost = unit_at(ledger.units[armies[-1].number])
            yield Phrase("warning-hunger", short=amount(-food, "food"), unit=lost, order=mend)
        change = ledger.leftovers() + total(income, "wealth")
        if event := self.view.own_omen:
            change += max(
                event.stocks.get("wealth", 0), -ledger.purse["wealth"] - ledger.leftovers()
            )
        if (units or ledger.nation.bombs) and (debt := -ledger.purse["wealth"] - change) > 0:
            # Unspent production is counted already, so it is no way out.
            price = {"wealth": -change, "production": ledger.purse["production"]}
            mend = (
                self._first(*conversions(ledger, price) or (), Disband("bomb")) or self._disband()
            )
            yield Phrase("warning-debt", short=amount(debt, "wealth"), order=mend)

    def _disband(self, kind: str | None = None) -> Typed:
        """The unit that would be missed least."""
        units = [*self.ledger.units.values(), *idle_units(self.ledger, self.orders)]
        spare = next(unit for unit in reversed(units) if kind in (None, unit.kind))
        return typed(self.view, Disband(spare.number))

    def _cells_left(self) -> list[Cell]:
        occupied = self.move_forecast.board.occupied(self.seat)
        return [cell for cell in occupied if self.after.tiles[cell].holder != self.seat]

    def _land_left(self) -> Iterator[Phrase]:
        cells = self._cells_left()
        for unit in self.ledger.units.values():
            if unit.cell in cells:
                stay = typed(self.view, Move((unit.number,), (unit.cell,)))
                mend = self._first(*map(Assimilate, cells)) or stay
                yield Phrase("warning-land-left", cells=cells[:MOST_NAMED], order=mend)
                return

    def _barred(self) -> Iterator[Phrase]:
        move_forecast, told = self.move_forecast, set[Cell]()
        for unit, _, bar in move_forecast.planned():
            if bar is None or bar in told or (party := move_forecast.obstacle(bar)) is None:
                continue
            told.add(bar)
            goal = self.ledger.plans.routes[unit.number][-1]
            way = (
                move_forecast.ways(unit).get(goal)
                if move_forecast.meeting(goal) != Meeting.BARRED
                else None
            )
            yield Phrase(
                "warning-barred",
                unit=unit_at(unit),
                cell=bar,
                name=party_name(party, self.view.progress.names),
                detour=bool(way),
                order=typed(
                    self.view, move_forecast.move_along([unit], way) if way else War(party)
                ),
            )
            if len(told) == 3:
                return

    def _treasure(self) -> Iterator[Phrase]:
        if mend := self._first(*map(Claim, self.techs)):
            gain = amount(self.view.rules.treasure_wealth, "wealth")
            yield Phrase("warning-treasure", gain=gain, order=mend)

    def _science(self) -> Iterator[Phrase]:
        ledger = self.ledger
        next_up = [t for t in queued(self.orders) if research_price(ledger, t) is not None][:1]
        if self.view.turn == self.view.rules.turns:
            next_up = []
        if mend := self._first(*map(Research, next_up or self.techs)):
            science = amount(ledger.purse["science"], "science")
            yield Phrase("warning-science", science=science, order=mend)

    def _idle(self) -> Iterator[Phrase]:
        """An army in a city is a garrison while there is a war with a nation."""
        board = self.move_forecast.board
        at_war = any(isinstance(party, int) for party in board.nations[self.seat].at_war)
        idle = [
            unit
            for unit in idle_units(self.ledger, self.orders)
            if unit.kind == "army" and not (at_war and board.tiles[unit.cell].city)
        ]
        for unit in {unit.cell: unit for unit in idle}.values():
            if mend := self._way_out(unit):
                numbers = [unit.number for unit in idle[:MOST_NAMED]]
                yield Phrase("warning-idle", numbers=numbers, count=len(idle), order=mend)
                return

    def _way_out(self, unit: Unit) -> Typed | None:
        """To the nearest free land that no other unit is bound for."""
        move_forecast = self.move_forecast
        taken = {*self.after.held(self.seat), *marching(self.orders).values()}
        ways = [
            way
            for cell, way in move_forecast.ways(unit).items()
            if cell not in taken and move_forecast.meeting(cell) == Meeting.WILD
        ]
        if not ways:
            return None
        way = min(ways, key=lambda way: (len(way), -worth(move_forecast, way[-1])))
        turns = move_forecast.turns(unit, way)
        if turns > self.view.rules.turns - self.view.turn + 1:
            return None
        order = (
            March((unit.number,), way[-1:]) if turns > 1 else move_forecast.move_along([unit], way)
        )
        return typed(self.view, order)

    def _growth(self) -> Iterator[Phrase]:
        held = self.ledger.board.held(self.seat)
        if not self.ledger.units and (mend := self._first(*map(BuildArmy, held))):
            yield Phrase("warning-no-army", order=mend)
        elif mend := self._first(*map(Found, held)):
            yield Phrase("warning-can-found", order=mend)
        kept = [cell for cell in held if self.after.tiles[cell].holder == self.seat]
        if self.view.turn < self.view.rules.turns and (mend := self._first(*map(Assimilate, kept))):
            yield Phrase("warning-can-assimilate", order=mend)
