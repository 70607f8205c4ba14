"""Raising units: where, then how many. Each choice leads on to where the new units should go."""

from bisect import bisect_left
from collections.abc import Iterator

from engines.civilization import orders as civ
from engines.civilization.advice.armies import turns_to_a_target
from engines.civilization.advice.menu.context import MenuContext
from engines.civilization.advice.picks import conversions
from engines.civilization.model.grid import Cell, distance, read_cell
from engines.civilization.model.state import Unit
from engines.civilization.orders import CivOrder
from engines.civilization.orders.build_several import ROUND_COUNTS, counted, raising
from engines.civilization.orders.unit_lists import MAX_UNITS
from engines.civilization.text.cities import place_name
from engines.core.displays import Choice, Menu
from engines.core.phrases import Phrase, Refusal

KINDS = ("army", "fleet")
MOST_TARGETS = 100
MOST_SITES = 45


def sites(context: MenuContext, kind: str) -> list[Cell]:
    """For armies, the cities nearest to the enemy or else to free land come first."""
    ledger, board = context.ledger, context.ledger.board
    if kind == "fleet":
        return [order.cell for order in civ.BuildFleet.candidates(ledger)]
    holders = {cell: board.holder(cell) for cell, tile in board.tiles.items() if not tile.sea}
    enemy = [cell for cell, holder in holders.items() if holder in ledger.nation.at_war]
    targets = enemy or [cell for cell, holder in holders.items() if holder is None]
    targets = targets[:: len(targets) // MOST_TARGETS + 1]
    return sorted(
        board.cities(ledger.seat),
        key=lambda city: min((distance(city, cell) for cell in targets), default=0),
    )


def levies(context: MenuContext) -> Iterator[Choice]:
    for order in civ.Levy.candidates(context.ledger):
        label = Phrase("menu-levy", cell=order.cell)
        yield from _offer(context, order, label, 1, _has_a_target(context, "army", order.cell))


def one(context: MenuContext, kind: str, cell: Cell) -> list[Choice]:
    place = place_name(context.view, cell)
    label = Phrase("menu-build-army" if kind == "army" else "menu-build-fleet", cell=place)
    order = raising(1, kind, cell)
    onward = bool(context.offer(order)) and _has_a_target(context, kind, cell)
    return _offer(context, order, label, 1, onward)


def all_that_are_fed(context: MenuContext, cell: Cell) -> list[Choice]:
    count = min(_most(context, "army", cell, converting=False), _most_fed(context, "army"))
    if count < 2:
        return []
    label = Phrase(
        "menu-raise-count", units=counted(count, "army"), cell=place_name(context.view, cell)
    )
    return _offer(
        context, raising(count, "army", cell), label, count, _has_a_target(context, "army", cell)
    )


def several(context: MenuContext, kind: str, cell: Cell) -> list[Choice]:
    """The way to the page that asks how many, if more than one can be paid for."""
    if (most := _most(context, kind, cell)) < 2:
        return []
    label = Phrase("menu-raise", kind=kind, cell=place_name(context.view, cell))
    return [Choice(label, path=f"raise {kind} {cell}", note=Phrase("menu-raise-note", most=most))]


def everywhere(context: MenuContext) -> Iterator[Choice]:
    yield from levies(context)
    for kind in KINDS:
        for cell in sites(context, kind)[:MOST_SITES]:
            yield from several(context, kind, cell) or one(context, kind, cell)


def count_page(context: MenuContext, kind: str, place: str) -> Menu | None:
    if kind not in KINDS or not (cell := read_cell(place)):
        return None
    most, fed = _most(context, kind, cell), _most_fed(context, kind)
    counts = {1, *ROUND_COUNTS, most, _most(context, kind, cell, converting=False), fed}
    choices, onward = [], _has_a_target(context, kind, cell)
    for count in sorted(count for count in counts if 0 < count <= most):
        limit = "hungry" if count > fed else {most: "most", fed: "fed"}.get(count, "none")
        label = Phrase("menu-count", units=counted(count, kind), limit=limit)
        choices += _offer(context, raising(count, kind, cell), label, count, onward)
    prompt = Phrase("menu-count-prompt", kind=kind, cell=place_name(context.view, cell))
    return context.page(("menu-row-count", choices), prompt=prompt)


def _has_a_target(context: MenuContext, kind: str, cell: Cell) -> bool:
    unit = Unit(context.ledger.seat, context.ledger.purse["next_unit"], kind, cell)
    return kind == "fleet" or turns_to_a_target(context.move_forecast, unit) is not None


def _offer(
    context: MenuContext, order: CivOrder, label: Phrase, count: int, onward: bool
) -> list[Choice]:
    first = context.ledger.purse["next_unit"]
    path = f"unit {first}" if count == 1 else f"units {first} {count}"
    return context.offer(order, label, path if onward else "")


def _most(context: MenuContext, kind: str, cell: Cell, converting: bool = True) -> int:
    def is_too_many(count: int) -> bool:
        order = raising(count, kind, cell)
        try:
            paid = conversions(context.ledger, order.check(context.ledger)) is not None
        except Refusal:
            return True
        return not (paid if converting else context.ledger.allows(order))

    return bisect_left(range(1, MAX_UNITS + 1), True, key=is_too_many)


def _most_fed(context: MenuContext, kind: str) -> int:
    view = context.view
    eats: int = getattr(view.rules.upkeep, kind).food
    if not eats or view.turn >= view.rules.turns:
        return MAX_UNITS + 1
    return context.outlook.spare["food"] // eats
