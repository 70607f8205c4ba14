"""Telling several orders of a kind in one line, as in `5 armies at C4`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engines.civilization import orders as civ
from engines.civilization.advice.picks import some_of, typed, units_at
from engines.civilization.model.terms import RESOURCES
from engines.civilization.model.view import CivView
from engines.civilization.orders.build_several import BuildSeveral, counted
from engines.civilization.orders.standing import March, marching
from engines.civilization.orders.wonder import BuildWonder
from engines.civilization.rules.forecast import SHORT_LIST
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import amounts
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Term
from engines.core.planning import OrderGroup

_WORDED = ("raise", "research", "assimilate", "found", "wonder", "convert", "move", "march")
"""The kinds that the message `group` has words for."""
_RAISING = (civ.BuildArmy, civ.BuildFleet, BuildSeveral, civ.Levy)


@dataclass
class _Kind:
    """The orders of one kind."""

    places: list[int] = field(default_factory=list)
    items: list[Arg] = field(default_factory=list)
    units: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """How many of each kind of unit are in a cell, by where they are bound."""
    gains: Counter[str] = field(default_factory=Counter)


def group_orders(view: CivView, orders: Sequence[Order], places: Sequence[int]) -> list[OrderGroup]:
    """In a short list only new units are grouped. A long one is told without prices."""
    ledger, wanted, on_march = Ledger(view), set(places), marching(orders)
    kinds: dict[str, _Kind] = {}
    for place, order in enumerate(orders):
        before = dict(ledger.purse)
        if not ledger.attempt(order) or place not in wanted:
            continue
        # A march stands for the move that is its first stretch.
        follows = isinstance(order, civ.Move) and on_march.keys() >= set(order.numbers(ledger))
        kind = kinds.setdefault("march" if follows else _kind_of(order), _Kind())
        kind.places.append(place)
        kind.gains.update({name: ledger.purse[name] - before[name] for name in RESOURCES})
        if isinstance(order, _RAISING):
            raised = (
                ledger.units[n] for n in range(before["next_unit"], ledger.purse["next_unit"])
            )
            kind.units.update((unit.kind, unit.cell, "") for unit in raised)
        elif isinstance(order, civ.Move | March):
            moved = () if follows else civ.Move(order.units, order.to).numbers(ledger)
            kind.units.update((u.kind, u.cell, order.to[-1]) for u in map(ledger.unit, moved))
        elif (item := subject(view, order)) not in kind.items or not isinstance(order, BuildWonder):
            kind.items.append(item)
    if len(orders) > SHORT_LIST:
        worded = {name: kind for name, kind in kinds.items() if name in _WORDED or kind.places[1:]}
        return [
            _group(view, name, kind) for name, kind in worded.items() if kind.items or kind.units
        ]
    if (new := kinds.get("raise")) and new.units.total() > 1:
        return [replace(_group(view, "raise", new), note=amounts(-new.gains))]
    return []


def _kind_of(order: Order) -> str:
    if isinstance(order, BuildWonder):
        return "wonder"
    if isinstance(order, March):
        return "march"
    return "raise" if isinstance(order, _RAISING) else order.slash


def subject(view: CivView, order: Order) -> Arg:
    """What tells an order from others of its kind."""
    match order:
        case civ.Research():
            return Term(order.tech)
        case civ.Assimilate():
            return place_name(view, order.cell)
        case BuildWonder():
            return Term(order.wonder)
        case civ.Found():
            return order.cell
    return typed(view, order)


def _group(view: CivView, name: str, kind: _Kind) -> OrderGroup:
    items = kind.items + [
        Phrase("group-route", count=count, units=counted(count, unit), cell=cell, to=to)
        if to
        else units_at(view, count, unit, cell)
        for (unit, cell, to), count in kind.units.items()
    ]
    told = some_of(items)
    if name == "convert":
        told = Phrase("note-exchange", price=amounts(-kind.gains), gain=amounts(+kind.gains))
    return OrderGroup(Phrase("group", kind=name, items=told, count=len(items)), kind.places)
