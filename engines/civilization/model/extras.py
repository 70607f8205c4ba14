"""What presets and house rules can add to a game: wonders, statuses, world events and goals."""

from functools import cached_property
from typing import Annotated, TypeAlias

from pydantic import Field

from engines.civilization.model.figures import Amount, Percent, Positive, Price, Signed, Total
from engines.civilization.model.terms import Key, Keys, Stock, one_of
from engines.core.forms import FileModel, listed
from engines.core.texts import Described

Target: TypeAlias = Annotated[str, one_of("all", "leader", "last", "random")]


class Bonuses(FileModel):
    """The effects of technologies, but added to what a nation has, and perhaps negative."""

    land_food: Signed = 0
    land_wealth: Signed = 0
    sea_food: Signed = 0
    city_wealth: Signed = 0
    city_production: Signed = 0
    city_science: Signed = 0
    city_culture: Signed = 0
    city_defence: Signed = 0
    city_attack: Signed = 0
    points: Signed = 0
    army_strength: Signed = 0
    army_range: Signed = 0
    fleet_strength: Signed = 0
    fleet_range: Signed = 0

    @cached_property
    def effects(self) -> tuple[tuple[str, int], ...]:
        """Its numbers that are not 0, by their names in `Abilities`."""
        return tuple((name, n) for name in Bonuses.model_fields if (n := getattr(self, name)))


class Status(Bonuses, Described):
    turns: Amount | None = None
    loses_culture: bool = False
    stops_culture: bool = False
    intrigue_against: Amount = 100


class Wonder(Bonuses, Described):
    price: Price
    """Of one stage."""
    stages: int = Field(default=3, ge=1, le=20)
    era: Key | None = None
    """The builder must know a technology of it."""
    needs: Keys = ()


class WorldEvent(Described):
    rolls: Annotated[tuple[Total, ...], listed, Field(min_length=1, max_length=11)]
    """The totals of 2d6 that bring it."""
    from_turn: Positive = 2
    strikes: Target = "all"
    status: Key | None = None
    stocks: dict[Stock, Signed] = Field(default_factory=dict)
    barbarians: int = Field(default=0, ge=0, le=10)
    """How many armies gather in one cell on the border of each nation that it strikes."""


class Goal(Described):
    """A way to win early. Every condition that is given must hold."""

    capitals: Percent = 0
    land: Percent = 0
    wonders: Amount = 0
    technologies: Amount = 0
    points: Amount = 0
    knows: Keys = ()
    turns: int = Field(default=1, ge=1, le=200)
    """How many more turns it must hold after everybody is told."""

    @property
    def has_condition(self) -> bool:
        counts = self.capitals, self.land, self.wonders, self.technologies, self.points
        return any(counts) or bool(self.knows)
