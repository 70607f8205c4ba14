"""What there is to draw, gathered from a view and from the events that its viewer may see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec import Struct

from engines.civilization.model.events import Battle, BombDropped, CellGiven, Charged, Marched
from engines.civilization.model.grid import XY, Cell, cell_at
from engines.civilization.model.state import Tile, Unit
from engines.civilization.model.view import CivView
from engines.civilization.picture.pieces import BARBARIANS, POLIS
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.captures import Capture, lasting_captures
from engines.civilization.text.cities import city_name
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Say

Xy = tuple[int, int]

FEW_STEPS = 24


class Stack(Struct, frozen=True):
    side: int
    fleets: bool
    size: int
    numbers: tuple[int, ...] = ()
    """Only for the viewer's own units."""


class Spot(Struct, frozen=True):
    tile: Tile
    owner: int | None
    """A seat, or `POLIS`."""
    named: bool
    """Whether a person chose that name."""
    stacks: Sequence[Stack]
    remembered: bool

    @property
    def ruler(self) -> int:
        return POLIS if self.tile.holder is None else self.tile.holder


@dataclass(frozen=True, slots=True)
class Scene:
    width: int
    height: int
    spots: Mapping[Xy, Spot]
    """The known cells."""
    steps: Sequence[tuple[int, Xy, Xy]]
    battles: Sequence[Xy]
    bombs: Sequence[Xy]
    captures: Sequence[Xy]
    works: Sequence[Xy]
    """Where wonders are being built."""
    plans: Sequence[Sequence[Xy]]
    """Each planned route from its start. A planned bomb is a route of one cell."""
    say: Say

    def name(self, cell: Xy) -> str:
        """Of the city there. A crowded map has room for few, so each is worded when wanted."""
        city = self.spots[cell].tile.city
        return self.say(city_name(cell_at(*cell), city)) if city else ""


def compose(view: CivView, events: Sequence[Event], orders: Sequence[Order], say: Say) -> Scene:
    captures = lasting_captures(view, events)
    ceded = [each.cell for each in events if type(each) is CellGiven and each.arrived]
    return Scene(
        view.grid.width,
        view.grid.height,
        {XY[cell]: _spot(view, cell, tile) for cell, tile in view.tiles.items()},
        steps=_steps(view, events, captures),
        captures=[XY[cell] for cell in dict.fromkeys([*(c.cell for c in captures), *ceded])],
        works=[XY[work.cell] for nation in view.nations for work in nation.works],
        battles=list(dict.fromkeys(XY[each.cell] for each in events if type(each) is Battle)),
        bombs=list(dict.fromkeys(XY[each.cell] for each in events if type(each) is BombDropped)),
        plans=[[XY[cell] for cell in route] for route in dict.fromkeys(_plans(view, orders))],
        say=say,
    )


def _spot(view: CivView, cell: Cell, tile: Tile) -> Spot:
    units = view.units.get(cell) or view.remembered.get(cell)
    stacks = _stacks(units, view.seat) if units else []
    if tile.armies:
        stacks.append(Stack(POLIS, False, tile.armies))
    if tile.barbarians:
        stacks.append(Stack(BARBARIANS, False, tile.barbarians))
    owner = POLIS if tile.polis else tile.owner
    return Spot(tile, owner, tile.city not in (None, cell), stacks, cell in view.remembered)


def _stacks(units: Sequence[Unit], viewer: int | None) -> list[Stack]:
    if len(units) == 1:
        seat, number, kind, _ = units[0]
        return [Stack(seat, kind == "fleet", 1, (number,) if seat == viewer else ())]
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


def _steps(
    view: CivView, events: Sequence[Event], captures: Sequence[Capture]
) -> list[tuple[int, Xy, Xy]]:
    """Attacks, captures and the viewer's own moves. Other moves abroad too, while they are few."""
    taken = {(capture.seat, capture.cell) for capture in captures}
    telling = [(e.seat, e.origin, e.cell) for e in events if type(e) is Charged]
    abroad = []
    for march in (event for event in events if type(event) is Marched):
        for start, end in pairwise(march.path):
            if march.seat == view.seat or (march.seat, end) in taken:
                telling.append((march.seat, start, end))
            elif end not in view.tiles or view.tiles[end].owner != march.seat:
                abroad.append((march.seat, start, end))
    steps = telling + abroad if len({*telling, *abroad}) <= FEW_STEPS else telling
    return [(seat, XY[start], XY[end]) for seat, start, end in dict.fromkeys(steps) if start != end]
