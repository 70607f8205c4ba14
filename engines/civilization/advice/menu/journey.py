"""Where one group of units can go, and what it would meet there."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from engines.civilization.advice.armies import (
    MOST_SENT,
    UNITS_AN_ORDER,
    destinations,
    is_target,
    orders_along,
    turns_left,
    turns_to_a_target,
)
from engines.civilization.advice.attack import Attack, wild_risk
from engines.civilization.advice.menu.context import MenuContext
from engines.civilization.advice.picks import some_of, worth
from engines.civilization.model.grid import XY, Cell
from engines.civilization.model.state import Unit
from engines.civilization.orders import Assimilate, CivOrder, Move, War
from engines.civilization.orders.standing import AutoAssimilate, March
from engines.civilization.rules.move_forecast import Meeting, MoveForecast
from engines.civilization.rules.routes import Route
from engines.civilization.text.wording import amounts, chunks, describe_cell, party_name
from engines.core.displays import Choice, Menu
from engines.core.phrases import Arg, Phrase, percent

MOST_MARCHES = 50
_ARROWS = {(0, -1): "↑", (-1, 0): "←", (1, 0): "→", (0, 1): "↓"}
_ARROWS |= {(-1, -1): "↖", (1, -1): "↗", (-1, 1): "↙", (1, 1): "↘"}


def _is_city(move_forecast: MoveForecast, cell: Cell) -> bool:
    return cell in move_forecast.board.tiles and move_forecast.board.tiles[cell].city is not None


def sending(context: MenuContext, key: str, ways: Mapping[Unit, Route]) -> Iterator[Choice]:
    """One choice that gives several armies a way each."""
    if len(ways) > 1:
        orders = [
            order
            for unit, way in ways.items()
            for order in orders_along(context.move_forecast, context.orders, [unit], way)
        ]
        cells = some_of([way[-1] for way in ways.values()])
        yield Choice(Phrase(key, count=len(ways)), orders, note=cells)


class Journey:
    """The choices of one group, whose units are of one kind and in one cell."""

    def __init__(self, context: MenuContext, units: Sequence[Unit], path: str = "") -> None:
        self.context = context
        self.units = units
        self.path = path
        self.cell = units[0].cell
        self.ways = context.move_forecast.ways(units[0])
        self.free_land = context.outlook.to_free_land
        self.taken = destinations(context.move_forecast, context.orders)

    @cached_property
    def next_path(self) -> str:
        """Other armies that can act in this turn. Those in a city may be there on purpose.

        Those that can take free land come first, as their page can send them all at once.
        """
        context = self.context
        stacks = [stack for stack in context.waiting.values() if set(stack) - set(self.units)]
        for stack in [stack for stack in stacks if stack[0] in self.free_land] or stacks:
            in_city = context.ledger.board.tiles[stack[0].cell].city
            if not in_city and turns_to_a_target(context.move_forecast, stack[0]) == 1:
                return f"idle {stack[0].cell}"
        return ""

    def _is_wanted(self, way: Route) -> bool:
        """An attack can use more units, and free land cannot."""
        move_forecast, cell = self.context.move_forecast, way[-1]
        battle = move_forecast.meeting(cell) == Meeting.BATTLE
        return battle or (cell not in self.taken and is_target(move_forecast, cell))

    def page(self) -> Menu:
        context, move_forecast = self.context, self.context.move_forecast
        ways = sorted(
            self.ways.values(),
            key=lambda way: (not self._is_wanted(way), len(way), -worth(move_forecast, way[-1])),
        )
        near, far, barred = [], [], []
        for way in ways:
            turns = move_forecast.turns(self.units[0], way)
            if move_forecast.meeting(way[-1]) == Meeting.BARRED:
                barred += self.invasion(way) if turns == 1 else []
            elif turns == 1:
                near.append(way)
            elif turns <= turns_left(move_forecast):
                far.append(way)
        # Cities are worth a march however far they are.
        far = far[:MOST_MARCHES] + [
            way for way in far[MOST_MARCHES:] if _is_city(move_forecast, way[-1])
        ]
        return context.page(
            (
                "menu-row-near",
                [*self.spreading(near), *map(self.choice, near), *self.halt(), *self.part()],
            ),
            ("menu-row-far", map(self.choice, far)),
            ("menu-row-invade", barred),
            prompt=self.prompt(),
        )

    def spreading(self, near: Sequence[Route]) -> Iterator[Choice]:
        """Ways to send the group's units to different cells."""
        context, move_forecast = self.context, self.context.move_forecast
        free = [
            way
            for way in near
            if self._is_wanted(way) and move_forecast.meeting(way[-1]) != Meeting.BATTLE
        ]
        fan = dict(zip(self.units, free[:MOST_SENT], strict=False))
        if self.units[0].kind == "army":
            yield from sending(context, "menu-fan-out", fan)
        if self.units[0] in self.free_land and self.free_land != fan:
            yield from sending(context, "menu-spread", self.free_land)

    def part(self) -> Iterator[Choice]:
        if len(self.units) > 1 and not self.path.startswith("first"):
            yield Choice(
                Phrase("menu-some"), path=f"some {self.path}", note=Phrase("menu-some-note")
            )

    @cached_property
    def abandons(self) -> bool:
        """Whether leaving would lose the cell."""
        ledger = self.context.ledger
        staying = [
            unit
            for unit in ledger.units.values()
            if unit.cell == self.cell
            and unit not in self.units
            and not ledger.plans.leaves(unit.number)
        ]
        return ledger.board.tiles[self.cell].occupier == ledger.seat and not staying

    def prompt(self) -> Phrase:
        who = self.context.name_of(self.units)
        if not self.abandons:
            return Phrase("menu-where", who=who)
        price = amounts(Assimilate(self.cell).check(self.context.ledger))
        return Phrase("menu-where-leaving", who=who, cell=self.cell, price=price)

    def choice(self, way: Route) -> Choice:
        move_forecast = self.context.move_forecast
        note = self._outcome(move_forecast, way)
        if (turns := move_forecast.turns(self.units[0], way)) > 1:
            note = Phrase("menu-turns", turns=turns, note=note)
        return Choice(self._label(way[-1]), self._orders(way, turns > 1), self.next_path, note)

    def invasion(self, way: Route) -> list[Choice]:
        cell, move_forecast = way[-1], MoveForecast(self.context.ledger)
        party = move_forecast.obstacle(cell)
        if party is None or not self.context.ledger.allows(War(party)):
            return []
        partner = bool(move_forecast.board.treaties(move_forecast.seat, party))
        move_forecast.suppose_war(party)
        note = Phrase(
            "menu-invade",
            name=party_name(party, self.context.view.progress.names),
            traitor=partner,
            note=self._outcome(move_forecast, way),
        )
        return [Choice(self._label(cell), [War(party), *self._orders(way)], self.next_path, note)]

    def halt(self) -> list[Choice]:
        """A later move or march replaces an earlier one, so one that goes nowhere calls it off."""
        plans, here = self.context.ledger.plans, (self.cell,)
        numbers = [unit.number for unit in self.units]
        marching = [number for number in numbers if number in self.context.on_march]
        leaving = [number for number in numbers if plans.leaves(number) or number in marching]
        if not leaving:
            return []
        orders = [
            form(tuple(part), here)
            for form, stopped in ((March, marching), (Move, leaving))
            for part in chunks(stopped, UNITS_AN_ORDER)
        ]
        return [Choice(Phrase("menu-stay", cell=self.cell), orders, note=Phrase("menu-stay-note"))]

    def _orders(self, way: Route, far: bool = False) -> list[CivOrder]:
        """A march that would lose a cell waits there, if the cell is to be assimilated."""
        context = self.context
        orders = orders_along(context.move_forecast, context.orders, self.units, way)
        automatic = any(AutoAssimilate(cell) in context.orders for cell in (None, self.cell))
        waits = far and automatic and self.abandons
        return [order for order in orders if order.standing or not waits]

    def _label(self, cell: Cell) -> Phrase:
        (x, y), (to_x, to_y) = XY[self.cell], XY[cell]
        arrow = _ARROWS[(to_x > x) - (to_x < x), (to_y > y) - (to_y < y)]
        there = describe_cell(self.context.view, cell)
        return Phrase("menu-destination", arrow=arrow, cell=cell, there=there)

    def _outcome(self, move_forecast: MoveForecast, way: Route) -> Arg:
        cell, board = way[-1], move_forecast.board
        match move_forecast.meeting(cell):
            case Meeting.BATTLE:
                chance = Attack(move_forecast, cell, [self.units]).chance
                return Phrase("menu-battle", chance=percent(chance))
            case Meeting.WILD:
                risk = percent(wild_risk(move_forecast, self.units, cell))
                return Phrase("menu-wild", gain=self._gain(cell), risk=risk)
            case Meeting.UNSEEN:
                return Phrase("menu-unseen")
        if cell in self.context.view.remembered:
            return Phrase("menu-remembered")
        holder = board.holder(cell)
        if holder is not None and board.at_war(move_forecast.seat, holder):
            return Phrase("menu-undefended")
        wild = any(
            move_forecast.meeting(passed) in (Meeting.WILD, Meeting.UNSEEN) for passed in way
        )
        return Phrase("menu-open", wild=wild and self.units[0].kind == "army")

    def _gain(self, cell: Cell) -> Arg:
        ledger = self.context.ledger
        tile, abilities = ledger.board.tiles[cell], ledger.abilities
        terrain = ledger.rules.terrains[tile.terrain]
        gain = {
            "food": terrain.food + abilities.land_food,
            "production": terrain.production,
            "wealth": abilities.land_wealth + (ledger.rules.rares.wealth if tile.rare else 0),
        }
        return amounts({} if tile.radioactive else gain)
