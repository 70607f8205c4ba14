"""The pages that move units: first who, then where."""

from collections.abc import Sequence
from functools import cached_property

from engines.civilization.advice.attack import Attack, wild_risk
from engines.civilization.advice.choices import MenuContext
from engines.civilization.advice.picks import idle_units, worth
from engines.civilization.model.grid import XY, Cell
from engines.civilization.model.state import Unit
from engines.civilization.orders import Assimilate, CivOrder, Move, War
from engines.civilization.orders.standing import AutoAssimilate, March, marching
from engines.civilization.rules.move_forecast import Meeting, MoveForecast
from engines.civilization.rules.routes import Route
from engines.civilization.text.wording import amounts, describe_cell, party_name, unit_at
from engines.core.displays import Choice, Menu
from engines.core.phrases import Arg, Phrase, percent

STACK_TEXT = 34
"""Characters for a stack's numbers, so that a march and a move of them fit into one choice."""
MOST_MARCHES = 50
_ARROWS = {(0, -1): "↑", (-1, 0): "←", (1, 0): "→", (0, 1): "↓"}
_ARROWS |= {(-1, -1): "↖", (1, -1): "↗", (-1, 1): "↙", (1, 1): "↘"}


def unit_choice(context: MenuContext, unit: Unit) -> Choice:
    route = context.ledger.plans.routes.get(unit.number)
    if bound := marching(context.orders).get(unit.number) or (route and route[-1]):
        note = Phrase("menu-unit-bound", cell=bound)
    else:
        note = Phrase("menu-unit-idle", idle=unit in idle_units(context.ledger, context.orders))
    return Choice(Phrase("menu-unit", unit=unit_at(unit)), path=f"unit {unit.number}", note=note)


def _stacks(context: MenuContext) -> dict[str, list[Unit]]:
    """By their paths. Of a stack too large for one choice, those without a move go first."""
    stacks: dict[str, list[Unit]] = {}
    for unit in context.ledger.units.values():
        stacks.setdefault(f"stack {unit.cell} {unit.kind}", []).append(unit)
    most = STACK_TEXT // len(f"{context.ledger.purse['next_unit']},")
    for path, units in stacks.items():
        if len(units) > most:
            unmoved = [unit for unit in units if unit.number not in context.ledger.plans.routes]
            stacks[path] = (unmoved or units)[:most]
    return {path: units for path, units in stacks.items() if len(units) > 1}


def units_page(context: MenuContext) -> Menu:
    units, idle = context.ledger.units.values(), idle_units(context.ledger, context.orders)
    if len(units) == 1:
        return _destinations(context, list(units))
    stacks = [
        Choice(_stack_name(stack), path=path, note=[unit.number for unit in stack])
        for path, stack in _stacks(context).items()
    ]
    singly = (
        unit_choice(context, unit) for unit in sorted(units, key=lambda unit: unit not in idle)
    )
    return context.page(("menu-row-units", singly), ("menu-row-stacks", stacks))


def _stack_name(units: Sequence[Unit]) -> Phrase:
    return Phrase("menu-stack", kind=units[0].kind, count=len(units), cell=units[0].cell)


def destinations_page(context: MenuContext, path: str) -> Menu | None:
    singly = {f"unit {number}": [unit] for number, unit in context.ledger.units.items()}
    units = singly.get(path) or _stacks(context).get(path)
    return _destinations(context, units) if units else None


def _destinations(context: MenuContext, units: Sequence[Unit]) -> Menu:
    journey, move_forecast = _Journey(context, units), context.move_forecast
    ways = sorted(
        move_forecast.ways(units[0]).values(),
        key=lambda way: (len(way), -worth(move_forecast, way[-1])),
    )
    near, far, barred = [], [], []
    for way in ways:
        turns, meeting = move_forecast.turns(units[0], way), move_forecast.meeting(way[-1])
        if meeting == Meeting.BARRED:
            barred += journey.invasion(way) if turns == 1 else []
        elif turns == 1:
            near.append(journey.choice(way))
        elif turns <= context.view.rules.turns - context.view.turn + 1:
            far.append(way)
    # Cities are worth a march however far they are.
    far = far[:MOST_MARCHES] + [
        way for way in far[MOST_MARCHES:] if _is_city(move_forecast, way[-1])
    ]
    return context.page(
        ("menu-row-near", near + journey.halt()),
        ("menu-row-far", [journey.choice(way) for way in far]),
        ("menu-row-invade", barred),
        prompt=journey.prompt(),
    )


def _is_city(move_forecast: MoveForecast, cell: Cell) -> bool:
    return cell in move_forecast.board.tiles and move_forecast.board.tiles[cell].city is not None


class _Journey:
    """The choices of one group, whose units are of one kind and in one cell."""

    def __init__(self, context: MenuContext, units: Sequence[Unit]) -> None:
        self.context = context
        self.units = units
        self.cell = units[0].cell
        self.numbers = tuple(unit.number for unit in units)
        self.on_march = any(number in marching(context.orders) for number in self.numbers)
        waiting = (u for u in idle_units(context.ledger, context.orders) if u not in units)
        self.next_path = next((f"unit {unit.number}" for unit in waiting), "")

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
        who = unit_at(self.units[0]) if len(self.units) == 1 else _stack_name(self.units)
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
        move_forecast.board.declare_war(move_forecast.seat, party)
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
        if not (self.on_march or any(map(plans.leaves, self.numbers))):
            return []
        orders = [March(self.numbers, here)] * self.on_march + [Move(self.numbers, here)]
        return [Choice(Phrase("menu-stay", cell=self.cell), orders, note=Phrase("menu-stay-note"))]

    def _orders(self, way: Route, far: bool = False) -> list[CivOrder]:
        """Units on a march get a new one, or they would turn back to the old one next turn."""
        march, move = (
            March(self.numbers, way[-1:]),
            self.context.move_forecast.move_along(self.units, way),
        )
        automatic = any(AutoAssimilate(cell) in self.context.orders for cell in (None, self.cell))
        if far and automatic and self.abandons:
            return [march]
        return [march, move] if far or self.on_march else [move]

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
