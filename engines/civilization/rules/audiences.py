"""A turn's events and rolls, and who may know of each.

Whoever sees a cell at any moment of a turn learns all that happened there in that turn, so the
audiences are worked out once the turn is over.
"""

from collections.abc import Callable, Iterator
from itertools import groupby

from engines.civilization.model.events import Charged, Marched, SentHome
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import State
from engines.civilization.rules.sight import Sights
from engines.core.dice import Roll
from engines.core.events import Event
from engines.core.seats import Audience, Seat


class Audiences:
    """Who has seen each cell."""

    def __init__(self, state: State, glimpsed: Sights) -> None:
        self._private = state.fog == "private"
        self._public = set(state.seen) if state.fog == "shared" else state.tiles
        self._glimpsed = glimpsed

    def of(self, cell: Cell, *also: Seat) -> Audience:
        if not self._private:
            return None if cell in self._public else tuple(sorted(set(also)))
        return tuple(s for s, cells in enumerate(self._glimpsed) if cell in cells or s in also)

    def variants(self, event: Event) -> Iterator[Event]:
        """An event that spans cells, as each nation saw it."""
        if not self._private:
            yield event
            return
        audiences: dict[Event, list[Seat]] = {}
        for seat, cells in enumerate(self._glimpsed):
            for seen in _parts_seen(event, cells.__contains__):
                audiences.setdefault(seen, []).append(seat)
        for seen, seats in audiences.items():
            yield _told_to(seen, tuple(dict.fromkeys(seats)))


def _parts_seen(event: Event, sees: Callable[[Cell], bool]) -> Iterator[Event]:
    match event:
        case Marched():
            for in_sight, cells in groupby(event.path, sees):
                if in_sight and len(path := tuple(cells)) > 1:
                    yield event if path == event.path else event.model_copy(update={"path": path})
        case Charged() if sees(event.origin) and sees(event.cell):
            yield event
        case SentHome() if sees(event.unit.cell):
            yield event if event.to and sees(event.to) else SentHome(unit=event.unit, to=None)


def _told_to(event: Event, audience: Audience) -> Event:
    return event if audience is None else event.model_copy(update={"audience": audience})


class News:
    def __init__(self) -> None:
        self._events: list[tuple[Event, Cell | None, tuple[Seat, ...]]] = []
        self._rolls: list[tuple[Roll, Cell, tuple[Seat, ...]]] = []

    def tell(self, event: Event, cell: Cell | None = None, *also: Seat) -> None:
        """To those who see `cell`, and to `also`. Without a cell, to the event's own audience."""
        self._events.append((event, cell, also))

    def whisper(self, event: Event, *seats: Seat) -> None:
        self.tell(_told_to(event, tuple(sorted(seats))))

    def show_roll(self, roll: Roll, cell: Cell, *also: Seat) -> None:
        self._rolls.append((roll, cell, also))

    def publish(self, audiences: Audiences) -> list[Event]:
        for roll, place, also in self._rolls:
            roll.audience = audiences.of(place, *also)
        events: list[Event] = []
        for event, cell, also in self._events:
            if type(event) in (Marched, Charged, SentHome):
                events += audiences.variants(event)
            else:
                events.append(_told_to(event, audiences.of(cell, *also)) if cell else event)
        return events
