"""What there is to draw, gathered from a view and from the events that its viewer may see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engines.civilization.model.events import Battle, BombDropped, Charged, Marched
from engines.civilization.model.grid import XY, Cell
from engines.civilization.model.state import Tile, Unit
from engines.civilization.model.view import CivView
from engines.civilization.picture.pieces import BARBARIANS, POLIS
from engines.civilization.rules.ledger import Ledger
from engines.core.events import Event
from engines.core.orders import Order

Xy = tuple[int, int]


class Stack(NamedTuple):
    side: int
    fleets: bool
    size: int
    numbers: tuple[int, ...] = ()
    """Only for the viewer's own units."""


class Spot(NamedTuple):
    tile: Tile
    owner: int | None
    """A seat, or `POLIS`."""
    name: str | None
    """The city's, unless it is only the name of the cell."""
    stacks: Sequence[Stack]
    remembered: bool


@dataclass(frozen=True, slots=True)
class Scene:
    width: int
    height: int
    spots: Mapping[Xy, Spot]
    """The known cells."""
    steps: Sequence[tuple[int, Xy, Xy]]
    battles: Sequence[Xy]
    bombs: Sequence[Xy]
    plans: Sequence[Sequence[Xy]]
    """Each planned route from its start. A planned bomb is a route of one cell."""


def compose(view: CivView, events: Sequence[Event], orders: Sequence[Order]) -> Scene:
    return Scene(
        view.grid.width,
        view.grid.height,
        {XY[cell]: _spot(view, cell, tile) for cell, tile in view.tiles.items()},
        steps=list(dict.fromkeys(_steps(events))),
        battles=list(dict.fromkeys(XY[each.cell] for each in events if type(each) is Battle)),
        bombs=list(dict.fromkeys(XY[each.cell] for each in events if type(each) is BombDropped)),
        plans=[[XY[cell] for cell in route] for route in dict.fromkeys(_plans(view, orders))],
    )


def _spot(view: CivView, cell: Cell, tile: Tile) -> Spot:
    units = view.units.get(cell) or view.remembered.get(cell)
    stacks = _stacks(units, view.seat) if units else []
    if tile.armies:
        stacks.append(Stack(POLIS, False, tile.armies))
    if tile.barbarians:
        stacks.append(Stack(BARBARIANS, False, tile.barbarians))
    owner = POLIS if tile.polis else tile.owner
    name = None if tile.city == cell else tile.city
    return Spot(tile, owner, name, stacks, cell in view.remembered)


def _stacks(units: Iterable[Unit], viewer: int | None) -> list[Stack]:
    groups: dict[tuple[int, bool], list[int]] = {}
    for unit in sorted(units):
        groups.setdefault((unit.seat, unit.kind == "fleet"), []).append(unit.number)
    return [
        Stack(seat, fleets, len(numbers), tuple(numbers) if seat == viewer else ())
        for (seat, fleets), numbers in groups.items()
    ]


def _plans(view: CivView, orders: Sequence[Order]) -> Iterator[tuple[Cell, ...]]:
    if not orders or view.seat is None or view.seat < 0:
        return
    ledger = Ledger.after(view, orders)
    for number, route in ledger.plans.routes.items():
        if route and (unit := ledger.units.get(number)):
            yield unit.cell, *route
    yield from ((cell,) for cell in ledger.plans.bombs)


def _steps(events: Iterable[Event]) -> Iterator[tuple[int, Xy, Xy]]:
    for event in events:
        if type(event) is Marched:
            yield from ((event.seat, XY[start], XY[end]) for start, end in pairwise(event.path))
        elif type(event) is Charged and event.origin != event.cell:
            yield event.seat, XY[event.origin], XY[event.cell]
