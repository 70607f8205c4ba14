"""What one viewer knows of a game. `sight.py` builds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from engines.civilization.model.extras import WorldEvent
from engines.civilization.model.grid import Cell, Grid
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Nation, Omen, Stocks, Tile, Unit
from engines.core.seats import Seat, View


class Condition(NamedTuple):
    """How far a nation is with one part of a goal."""

    what: str
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need


@dataclass(frozen=True, kw_only=True)
class CivView(View):
    rules: Ruleset = field(repr=False)
    grid: Grid
    fog: str
    tiles: Mapping[Cell, Tile]
    """Every cell that the viewer knows, in reading order. The others are unseen."""
    remembered: Mapping[Cell, tuple[Unit, ...]]
    """The known cells that are out of sight now, each with the units last seen in it."""
    units: Mapping[Cell, tuple[Unit, ...]]
    """The nations' units in sight. A cell without any is left out."""
    nations: tuple[Nation, ...]
    scores: tuple[int, ...]
    """As published: without wealth and culture until the game is over."""
    stocks: Mapping[Seat, Stocks]
    """A nation's own alone. The public has none, and the referee all."""
    omen: Omen | None = None
    goals: Mapping[str, tuple[tuple[Condition, ...], ...]] = field(default_factory=dict)
    """For each goal, every nation's conditions. They are public."""

    @property
    def turn(self) -> int:
        return self.progress.turn

    @property
    def me(self) -> Seat:
        """The viewer's seat, for what only a nation can ask."""
        if self.seat is None or self.seat < 0:
            raise ValueError("this view is no nation's")
        return self.seat

    @cached_property
    def own_units(self) -> Mapping[int, Unit]:
        """By number, lowest first."""
        own = (unit for stack in self.units.values() for unit in stack if unit.seat == self.seat)
        return {unit.number: unit for unit in sorted(own)}

    @property
    def own_omen(self) -> WorldEvent | None:
        """The world event that will strike the viewer as this turn ends."""
        omen = self.omen
        return self.rules.world_events[omen.event] if omen and self.seat in omen.seats else None

    @cached_property
    def worked_out(self) -> dict[object, Any]:
        """For what follows from this view alone, and is asked for many times in one request."""
        return {}

    def in_sight(self, cell: Cell) -> bool:
        return cell in self.tiles and cell not in self.remembered

    def held(self, seat: Seat) -> list[Cell]:
        """The cells that a nation is known to hold."""
        return [cell for cell, tile in self.tiles.items() if tile.holder == seat]

    def cities(self, seat: Seat) -> list[Cell]:
        return self._cities.get(seat, [])

    @cached_property
    def _cities(self) -> Mapping[Seat | None, list[Cell]]:
        cities: dict[Seat | None, list[Cell]] = {}
        for cell, tile in self.tiles.items():
            if tile.city:
                cities.setdefault(tile.holder, []).append(cell)
        return cities
