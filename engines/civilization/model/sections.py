"""The tables of a ruleset that hold plain numbers and words."""

from typing import Annotated

from pydantic import Field

from engines.civilization.model.figures import Amount, Positive, Price, Total
from engines.civilization.model.terms import (
    Finding,
    Ground,
    Key,
    Land,
    PolisKind,
)
from engines.core.forms import FileModel
from engines.core.texts import Described, Titles


class Start(FileModel):
    wealth: Amount
    government: Key
    era: Key
    technology: Key


class Terrain(FileModel):
    food: Amount
    production: Amount
    scorched: Land | None = None
    defence: Amount = 0
    """Added to the strength of each unit that defends such a cell."""


class Rares(FileModel):
    kinds: tuple[Key, ...] = Field(min_length=1, max_length=50)
    roll: int = Field(ge=2, le=13)
    wealth: Amount
    titles: dict[Key, Titles] = Field(default_factory=dict)


class Tables(FileModel):
    terrain: dict[Total, Ground] = Field(min_length=11)
    waste: dict[Annotated[int, Field(ge=1, le=6)], Land] = Field(min_length=6)
    polis: dict[Total, PolisKind] = Field(min_length=11)
    barbarians: dict[Total, Finding] = Field(min_length=11)


class Prices(FileModel):
    city: Price
    army: Price
    fleet: Price
    bomb: Price
    levy: Price
    assimilate: Price
    assimilate_polis: Price
    inspire_city: Price
    inspire_unit: Price
    unrest: Price
    revolt: Price
    revolt_city: Price
    clean: Price


class UnitLimit(FileModel):
    base: Amount = 0
    per_city: Amount = 0


class CityYield(FileModel):
    wealth: Amount
    production: Amount
    science: Amount
    culture: Amount


class Era(Described):
    science: Amount
    points: Amount
    needs: dict[Key, Amount] = Field(default_factory=dict)
    """How many technologies of other eras must be known first."""


class Government(Described):
    """Percentages of the usual prices."""

    inspire_city: Amount = 100
    inspire_unit: Amount = 100
    intrigue: Amount = 100
    intrigue_against: Amount = 100

    @property
    def percentages(self) -> list[tuple[str, int]]:
        return [(name, percent) for name, percent in self if name not in Described.model_fields]


class Polis(FileModel):
    armies: int = Field(ge=0, le=100)
    knows: tuple[Key, ...] = ()
    alliance: bool = False
    trade: bool = False
    wealth_gift: Amount = 0
    food_gift: Amount = 0
    occupier_status: Key | None = None


class Score(FileModel):
    land: Amount
    city: Amount
    unit: Amount
    bomb: Amount
    victory: Amount
    polis_treaty: Amount
    wealth_per_point: Positive
    culture_per_point: Positive
