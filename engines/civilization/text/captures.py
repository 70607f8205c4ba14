"""Which cells changed hands in a turn. An army also occupies every cell that it only crosses."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.civilization.model.events import CellGiven, Occupied, Revolted
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Party, Tile
from engines.civilization.model.view import CivView
from engines.core.events import Event
from engines.core.seats import Seat


class Capture(NamedTuple):
    seat: Seat
    cell: Cell
    loser: Party
    city: str | None


def holds(view: CivView, seat: Seat, cell: Cell) -> bool:
    return cell in view.tiles and view.tiles[cell].holder == seat


def lasting_captures(view: CivView, events: Sequence[Event]) -> list[Capture]:
    """The occupations and revolts that still stand. The loser is the cell's owner."""
    found = {}
    for event in events:
        if type(event) is Occupied:
            loser = event.owner
        elif type(event) is Revolted and event.succeeded:
            loser = event.target
        else:
            continue
        if holds(view, event.seat, event.cell):
            city = view.tiles[event.cell].city
            found[event.cell] = Capture(event.seat, event.cell, loser, city)
    return list(found.values())


def net_captures(view: CivView, events: Sequence[Event], before: CivView) -> list[Capture]:
    """Land won back counts too, and the loser is whoever held the cell as the turn opened."""
    given = {event.cell for event in events if type(event) is CellGiven and event.arrived}
    found = [c for c in lasting_captures(view, events) if not before.in_sight(c.cell)]
    for cell, then in before.tiles.items():
        if (now := view.tiles.get(cell, then)) is then:
            continue
        if now.holder is None or (loser := _holder(cell, then)) is None or now.holder == loser:
            continue
        if before.in_sight(cell) and cell not in given:
            found.append(Capture(now.holder, cell, loser, now.city))
    return found


def _holder(cell: Cell, tile: Tile) -> Party | None:
    return cell if tile.polis and tile.holder is None else tile.holder
