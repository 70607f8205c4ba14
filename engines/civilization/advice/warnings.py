"""What a nation is about to waste or lose, each with a change that would mend it."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from engines.civilization.advice.armies import UNITS_AN_ORDER, orders_along
from engines.civilization.advice.outlook import Outlook
from engines.civilization.advice.picks import affordable, best_techs, some_of
from engines.civilization.advice.shortfalls import MOST_ADDED, Shortfalls, adding, warning
from engines.civilization.model.grid import Cell
from engines.civilization.model.view import CivView
from engines.civilization.orders import (
    Assimilate,
    BuildArmy,
    BuildWonder,
    CivOrder,
    Claim,
    Found,
    Move,
    Research,
    Start,
    War,
)
from engines.civilization.orders.build_several import counted
from engines.civilization.orders.standing import March, queued, research_price
from engines.civilization.rules.move_forecast import Meeting
from engines.civilization.text.wording import amount, chunks, party_name, unit_at
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term
from engines.core.planning import Advice, Mend

MOST_BARRED = 3
MOST_MARCHES = 20


def advice(view: CivView, orders: Sequence[Order]) -> list[Advice]:
    if view.progress.over or view.seat not in view.progress.awaited:
        return []
    return list(_Adviser(view, orders).advice())


def warnings(view: CivView, orders: Sequence[Order]) -> list[Phrase]:
    return [each.text for each in advice(view, orders)]


class _Adviser:
    def __init__(self, view: CivView, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = orders
        self.outlook = Outlook.of(view, orders)
        self.ledger = self.outlook.ledger
        self.move_forecast = self.outlook.move_forecast
        self.seat = view.me
        self.techs = best_techs(self.ledger, view.rules.technologies)

    def advice(self) -> Iterator[Advice]:
        if self.view.turn == 1:
            yield from self._no_start()
            return
        yield from Shortfalls(self.outlook).advice()
        yield from self._land_left()
        told: set[Cell] = set()
        yield from islice(chain(self._barred(told), self._barred_marches(told)), MOST_BARRED)
        for text, mend in (*self._treasure(), *self._science(), *self._idle(), *self._growth()):
            yield Advice(text, mend, urgent=False)

    def _first(self, *orders: CivOrder) -> Mend | None:
        """The first of them that would hold."""
        order = next(filter(self.ledger.allows, orders), None)
        return adding(self.view, self.orders, order) if order else None

    def _no_start(self) -> Iterator[Advice]:
        if mend := self._first(*map(Start, self.techs)):
            tech = Term(self.view.rules.start.technology)
            yield warning("no-start", mend, tech=tech)

    def _land_left(self) -> Iterator[Advice]:
        """What cannot be assimilated keeps one army."""
        left = self.outlook.cells_left()
        keepers = {
            unit.cell: unit.number for unit in self.ledger.units.values() if unit.cell in left
        }
        if keepers:
            keeping = affordable(self.view, self.orders, map(Assimilate, keepers))
            unpaid = [cell for cell in keepers if Assimilate(cell) not in keeping]
            staying = [Move((keepers[cell],), (cell,)) for cell in unpaid]
            label = Phrase("mend-keep-land", paid=bool(keeping), unpaid=bool(unpaid))
            mend = adding(self.view, self.orders, *keeping, *staying, label=label)
            yield warning("land-left", mend, cells=some_of(list(keepers)))

    def _barred(self, told: set[Cell]) -> Iterator[Advice]:
        move_forecast, routes = self.move_forecast, self.ledger.plans.routes
        planned = list(move_forecast.planned())
        for unit, _, bar in planned:
            if bar is None or bar in told or (party := move_forecast.obstacle(bar)) is None:
                continue
            told.add(bar)
            route = routes[unit.number]
            group = [
                other
                for other, _, _ in planned
                if (other.cell, other.kind, routes[other.number]) == (unit.cell, unit.kind, route)
            ]
            is_open = move_forecast.meeting(route[-1]) != Meeting.BARRED
            way = move_forecast.ways(unit).get(route[-1]) if is_open else None
            parts = chunks(group, UNITS_AN_ORDER)
            orders = (
                [move_forecast.move_along(part, way) for part in parts] if way else [War(party)]
            )
            mend = adding(self.view, self.orders, *orders)
            yield warning(
                "barred",
                mend,
                unit=unit_at(unit) if len(group) == 1 else counted(len(group), unit.kind),
                cell=bar,
                name=party_name(party, self.view.progress.names),
                detour=bool(way),
            )

    def _barred_marches(self, told: set[Cell]) -> Iterator[Advice]:
        """Those that will come to a border in a later turn."""
        marches = [o for o in self.orders if isinstance(o, March) and self.ledger.allows(o)]
        for march in marches[:MOST_MARCHES]:
            if (bar := march.bar(self.move_forecast)) and bar[0] not in told:
                told.add(bar[0])
                moves = Move(march.units, march.to)
                rest = [o for o in self.orders if o != march and not moves.replaces(o)]
                name = party_name(bar[1], self.view.progress.names)
                text = Phrase("warning-march-barred", goal=march.to[-1], cell=bar[0], name=name)
                yield Advice(text, Mend(Phrase("mend-call-off", goal=march.to[-1]), rest))

    def _treasure(self) -> Iterator[tuple[Phrase, Mend]]:
        if mend := self._first(*map(Claim, self.techs)):
            gain = amount(self.view.rules.treasure_wealth, "wealth")
            yield Phrase("warning-treasure", gain=gain, order=mend.label), mend

    def _science(self) -> Iterator[tuple[Phrase, Mend]]:
        ledger = self.ledger
        next_up = [t for t in queued(self.orders) if research_price(ledger, t) is not None][:1]
        if self.view.turn == self.view.rules.turns:
            next_up = []
        if mend := self._first(*map(Research, next_up or self.techs)):
            science = amount(ledger.purse["science"], "science")
            yield Phrase("warning-science", science=science, order=mend.label), mend

    def _idle(self) -> Iterator[tuple[Phrase, Mend]]:
        if ways := self.outlook.to_free_land:
            # A march gives its own first move.
            orders = [
                orders_along(self.move_forecast, self.orders, [unit], way)[0]
                for unit, way in ways.items()
            ]
            mend = adding(self.view, self.orders, *orders, label=Phrase("mend-spread"))
            numbers = some_of(sorted(unit.number for unit in ways))
            yield Phrase("warning-idle", numbers=numbers, count=len(ways), order=mend.label), mend

    def _growth(self) -> Iterator[tuple[Phrase, Mend]]:
        held, after = self.ledger.board.held(self.seat), self.outlook.after
        if not self.ledger.units and (mend := self._first(*map(BuildArmy, held))):
            yield Phrase("warning-no-army", order=mend.label), mend
        elif mend := self._first(*map(Found, held)):
            yield Phrase("warning-can-found", order=mend.label), mend
        for wonder, _, _ in self.ledger.nation.works:
            if mend := self._first(BuildWonder(wonder)):
                yield Phrase("warning-wonder", wonder=Term(wonder), order=mend.label), mend
                break
        kept = [cell for cell in held if after.tiles[cell].holder == self.seat]
        keeping = affordable(self.view, self.orders, map(Assimilate, kept))[:MOST_ADDED]
        if self.view.turn < self.view.rules.turns and keeping:
            label = Phrase("mend-assimilate-several", count=len(keeping))
            mend = adding(self.view, self.orders, *keeping, label=label)
            yield Phrase("warning-can-assimilate", order=mend.label), mend
