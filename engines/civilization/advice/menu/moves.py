"""The pages that move units: first who, then where."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engines.civilization.advice.armies import orders_along, turns_left
from engines.civilization.advice.attack import Attack
from engines.civilization.advice.menu.context import MenuContext
from engines.civilization.advice.menu.journey import Journey, sending
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.orders.build_several import ROUND_COUNTS, counted
from engines.civilization.orders.unit_lists import ranges
from engines.civilization.rules.move_forecast import Meeting
from engines.civilization.rules.routes import Route
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import describe_cell, unit_at
from engines.core.displays import Choice, Menu
from engines.core.phrases import Arg, Phrase, percent

MOST_GOALS = 25
MOST_ATTACKS = 2


def _unit_choice(context: MenuContext, unit: Unit) -> Choice:
    route = context.ledger.plans.routes.get(unit.number)
    if bound := context.on_march.get(unit.number) or (route and route[-1]):
        note = Phrase("menu-unit-bound", cell=bound)
    else:
        note = Phrase("menu-unit-idle", idle=unit in context.idle)
    return Choice(Phrase("menu-unit", unit=unit_at(unit)), path=f"unit {unit.number}", note=note)


def _stacks(context: MenuContext) -> dict[tuple[Cell, str], list[Unit]]:
    stacks: dict[tuple[Cell, str], list[Unit]] = {}
    for unit in context.ledger.units.values():
        stacks.setdefault((unit.cell, unit.kind), []).append(unit)
    return stacks


def _stack_choice(context: MenuContext, units: Sequence[Unit], path: str) -> Choice:
    numbers = Phrase("numbered", numbers=ranges((unit.number for unit in units), ", "))
    return Choice(Phrase("menu-unit", unit=context.name_of(units)), path=path, note=numbers)


def waiting(context: MenuContext) -> Iterator[Choice]:
    """For the armies that wait for orders: all of them at once, and then each stack."""
    stacks = context.waiting
    yield from sending(context, "menu-spread", context.outlook.to_free_land)
    if len(stacks) > 1 and _goals(context):
        yield from _rallies(context, gathering=False)[0][:MOST_ATTACKS]
        count = sum(map(len, stacks.values()))
        note = Phrase("menu-rally-note")
        yield Choice(Phrase("menu-rally", count=count), path="rally", note=note)
    for cell, units in stacks.items():
        if len(units) == 1:
            yield _unit_choice(context, units[0])
        else:
            yield _stack_choice(context, units, f"idle {cell}")


def units_page(context: MenuContext) -> Menu:
    units = context.ledger.units.values()
    if len(units) == 1:
        return Journey(context, list(units)).page()
    whole = (
        _stack_choice(context, stack, f"stack {cell} {kind}")
        for (cell, kind), stack in _stacks(context).items()
        if len(stack) > 1 and stack != context.waiting.get(cell)
    )
    groups = (choice for choice in waiting(context) if not choice.path.startswith("unit "))
    singly = sorted(units, key=lambda unit: unit not in context.idle)
    return context.page(
        ("menu-row-stacks", chain(groups, whole)),
        ("menu-row-units", (_unit_choice(context, unit) for unit in singly)),
    )


def page_at(context: MenuContext, path: str) -> Menu | None:
    """Before the path of several units, `some` asks how many, and `first N` takes so many."""
    match path.split():
        case ["some", *rest] if units := _units_at(context, rest):
            return _count_page(context, units, " ".join(rest))
        case words if units := _units_at(context, words):
            return Journey(context, units, path).page()
    return None


def _units_at(context: MenuContext, path: Sequence[str]) -> list[Unit]:
    own = context.ledger.units
    match path:
        case ["unit", number] if number.isdecimal() and int(number) in own:
            return [own[int(number)]]
        case ["units", first, count] if first.isdecimal() and count.isdecimal():
            raised = [unit for n, unit in own.items() if 0 <= n - int(first) < int(count)]
            return [u for u in raised if (u.cell, u.kind) == (raised[0].cell, raised[0].kind)]
        case ["stack", cell, kind]:
            return _stacks(context).get((cell, kind), [])
        case ["idle", cell]:
            return context.waiting.get(cell, [])
        case ["first", count, *rest] if count.isdecimal():
            units = sorted(_units_at(context, rest), key=lambda unit: unit not in context.idle)
            return sorted(units[: int(count)])
    return []


def _count_page(context: MenuContext, units: Sequence[Unit], path: str) -> Menu:
    counts = {1, *ROUND_COUNTS, len(units) // 2, len(units) - 1}
    choices = [
        Choice(counted(count, units[0].kind), path=f"first {count} {path}")
        for count in sorted(counts)
        if 0 < count < len(units)
    ]
    prompt = Phrase("menu-some-prompt", who=context.name_of(units))
    return context.page(("menu-row-count", choices), prompt=prompt)


def _goals(context: MenuContext) -> list[Cell]:
    """Battles, enemy cities, and then the nation's own."""
    move_forecast, board = context.move_forecast, context.move_forecast.board
    seat = move_forecast.seat
    battles = [cell for cell in board.tiles if move_forecast.meeting(cell) == Meeting.BATTLE]
    cities = [city for party in (*board.nations[seat].at_war, seat) for city in board.cities(party)]
    return [cell for cell in dict.fromkeys([*battles, *cities]) if not board.tiles[cell].sea]


def rally_page(context: MenuContext) -> Menu:
    attacks, marches = _rallies(context)
    return context.page(("menu-row-attack", attacks), ("menu-row-gather", marches))


def _rallies(context: MenuContext, gathering: bool = True) -> tuple[list[Choice], list[Choice]]:
    """Where the waiting armies can go together: into a battle now, or to any other goal."""
    move_forecast, stacks = context.move_forecast, context.waiting.values()
    ways = [(units, move_forecast.ways(units[0])) for units in stacks]
    attacks, marches = list[Choice](), list[Choice]()
    for goal in _goals(context):
        journeys = [
            (move_forecast.turns(units[0], known[goal]), units, known[goal])
            for units, known in ways
            if goal in known
        ]
        journeys = [each for each in journeys if each[0] <= turns_left(move_forecast)]
        now = sorted((each for each in journeys if each[0] == 1), key=lambda each: len(each[2]))
        if now and len(attacks) < MOST_GOALS and move_forecast.meeting(goal) == Meeting.BATTLE:
            chance = Attack(move_forecast, goal, [units for _, units, _ in now]).chance
            note = Phrase("menu-battle", chance=percent(chance))
            attacks.append(_rally(context, "menu-attack", goal, now, note))
        elif gathering and journeys and len(marches) < MOST_GOALS:
            turns = max(each[0] for each in journeys)
            there = describe_cell(context.view, goal)
            note = Phrase("menu-last-arrives", turns=turns, there=there)
            marches.append(_rally(context, "menu-rally-at", goal, journeys, note))
    return attacks, marches


def _rally(
    context: MenuContext,
    key: str,
    goal: Cell,
    journeys: Sequence[tuple[int, list[Unit], Route]],
    note: Arg,
) -> Choice:
    orders = [
        order
        for _, units, way in journeys
        for order in orders_along(context.move_forecast, context.orders, units, way)
    ]
    units = counted(sum(len(units) for _, units, _ in journeys), "army")
    label = Phrase(key, units=units, cell=place_name(context.view, goal))
    return Choice(label, orders, note=note)
