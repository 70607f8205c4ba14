"""A game as a turn opens. This is the stored format."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, TypeAlias

from msgspec import field, to_builtins
from pydantic import BaseModel, ConfigDict, Field, field_serializer

from engines.civilization.model.grid import Cell, Grid, grid_of
from engines.civilization.model.part import Part
from engines.civilization.model.terms import SEA, Fog
from engines.core.seats import Seat

Party: TypeAlias = int | str
"""A nation's seat, or a polis's cell."""

BARBARIANS: Final = "barbarians"
"""Stands for a party wherever barbarians fight."""


class Tile(Part, frozen=True):
    """All that is in a cell but the nations' units."""

    terrain: str
    rare: str | None = None
    owner: Seat | None = None
    """The owning nation. A polis's cell has none here."""
    occupier: Seat | None = None
    city: str | None = None
    """Its name. A polis is a city too. One that nobody named has the name of its cell."""
    polis: str | None = None
    """`military`, `trade` or `farming`."""
    armies: int = 0
    """The polis's own."""
    barbarians: int = 0
    radioactive: bool = False
    wonder: str | None = None
    capital: bool = False
    """Whether a nation began here. It is marked only under rules that count capitals."""

    @property
    def holder(self) -> Seat | None:
        """The holding nation: none for nobody, or for a free polis."""
        return self.owner if self.occupier is None else self.occupier

    @property
    def sea(self) -> bool:
        return self.terrain == SEA


class Unit(NamedTuple):
    seat: Seat
    number: int
    kind: str
    """`army` or `fleet`."""
    cell: Cell


class Work(NamedTuple):
    """A wonder that is being built."""

    wonder: str
    cell: Cell
    stages: int
    """How many are paid for."""


class Countdown(NamedTuple):
    """A nation that still meets `goal` as `turn` ends wins."""

    goal: str
    turn: int


class Effect(NamedTuple):
    """One that the GM gave a status, beyond those in the rules."""

    status: str
    name: str
    amount: int


class Omen(NamedTuple):
    """A world event that will strike these nations as the turn ends."""

    event: str
    seats: tuple[Seat, ...]


class Nation(Part, frozen=True):
    """What everybody knows of a nation."""

    name: str
    government: str
    techs: tuple[str, ...] = ()
    """In the order in which they were learned."""
    bombs: int = 0
    statuses: Mapping[str, int] = field(default_factory=dict)
    """The last turn that each lasts through."""
    at_war: tuple[Party, ...] = ()
    allies: tuple[Party, ...] = ()
    access: tuple[Party, ...] = ()
    """Allies whose land it may enter."""
    trade: tuple[Party, ...] = ()
    """Parties whose cities it earns from."""
    out: bool = False
    wonders: tuple[str, ...] = ()
    """Those in the cities that it holds, which others may not see. `Board` keeps it true."""
    works: tuple[Work, ...] = ()
    countdowns: tuple[Countdown, ...] = ()
    effects: tuple[Effect, ...] = ()
    bonus: int = 0
    """Points from the GM."""


class Stocks(Part, frozen=True):
    """What only the nation itself knows."""

    wealth: int = 0
    science: int = 0
    culture: int = 0
    production: int = 0
    food: int = 0
    leased_production: int = 0
    leased_food: int = 0
    """How much of the pool others gave."""
    treasures: int = 0
    victories: int = 0
    next_unit: int = 1


class Memory(Part, frozen=True):
    """A cell as a nation last saw it."""

    tile: Tile
    units: tuple[Unit, ...] = ()


class State(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    turn: int
    fog: Fog
    width: int
    height: int
    tiles: dict[Cell, Tile]
    """Every cell, in reading order."""
    units: tuple[Unit, ...] = ()
    """By seat, then by number."""
    nations: tuple[Nation, ...]
    stocks: tuple[Stocks, ...]
    seen: tuple[Cell, ...] = ()
    """Under shared fog, the cells that anyone has seen."""
    memories: tuple[dict[Cell, Memory], ...] = ()
    """Under private fog, each nation's memory of the cells that are now out of its sight."""
    over: bool = False
    winners: tuple[Seat, ...] = ()
    omen: Omen | None = Field(default=None, exclude_if=lambda omen: omen is None)

    @field_serializer("tiles")
    def _all_at_once(self, tiles: dict[Cell, Tile]) -> Any:
        return to_builtins(tiles)

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)
