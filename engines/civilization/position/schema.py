"""The shape of a position file. Names are still as they were typed."""

from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field

from engines.civilization.model.drawn_map import Rows
from engines.civilization.model.extras import Bonuses
from engines.civilization.model.terms import Fog, Key, PolisKind
from engines.core.forms import FileModel, OrderList, listed

MAX_COUNT = 10**9
MAX_ARMIES = 1000
MAX_STATUSES = 60


def _keyed(value: Any) -> Any:
    """Either kind of empty brackets means none."""
    return {} if value == [] else value


Count: TypeAlias = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Armies: TypeAlias = Annotated[int, Field(ge=0, le=MAX_ARMIES)]
UnitNumber: TypeAlias = Annotated[int, Field(ge=1, le=999_999)]
Texts: TypeAlias = Annotated[list[str], listed]
V = TypeVar("V")
Keyed: TypeAlias = Annotated[V, BeforeValidator(_keyed)]


class Loose(FileModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class CellForm(Loose):
    owner: str | None = None
    occupier: str | None = None
    city: bool | str | None = None
    rare: Key | None = None
    polis: PolisKind | None = None
    armies: Armies | None = None
    barbarians: Armies = 0
    radioactive: bool = False
    wonder: Key | None = None
    capital: bool = False
    holder: str | None = None
    """Output only."""


class MemoryForm(CellForm):
    terrain: str
    units: dict[str, dict[UnitNumber, str]] = Field(default_factory=dict)
    """The kind of each nation's units."""


class LeasedForm(Loose):
    food: Count = 0
    production: Count = 0


class WorkForm(Loose):
    cell: str
    stages: int = Field(default=1, ge=1)


class OmenForm(Loose):
    event: Key
    nations: Texts = Field(default_factory=list)
    """None means all."""


class NationForm(Loose):
    wealth: Count = 0
    science: Count = 0
    culture: Count = 0
    production: Count = 0
    food: Count = 0
    leased: LeasedForm = Field(default_factory=LeasedForm)
    techs: Annotated[list[Key], listed] = Field(default_factory=list)
    government: Key | None = None
    units: Keyed[dict[UnitNumber, str]] = Field(default_factory=dict)
    next_unit: UnitNumber | None = None
    bombs: Annotated[int, Field(ge=0, le=10_000)] = 0
    treasures: Annotated[int, Field(ge=0, le=10_000)] = 0
    victories: Count = 0
    statuses: Keyed[dict[Key, Count]] = Field(default_factory=dict, max_length=MAX_STATUSES)
    effects: Keyed[dict[Key, Bonuses]] = Field(default_factory=dict)
    """What the GM added to each status. With an entry here, a status need not be in the rules."""
    building: Keyed[dict[Key, WorkForm]] = Field(default_factory=dict)
    countdowns: Keyed[dict[Key, Count]] = Field(default_factory=dict)
    bonus: Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT)] = 0
    at_war: Texts = Field(default_factory=list)
    allies: Texts = Field(default_factory=list)
    access: Texts = Field(default_factory=list)
    trade: Texts = Field(default_factory=list)
    out: bool = False
    memory: dict[str, MemoryForm] = Field(default_factory=dict)
    score: Any = None
    refused: Any = None
    """Output only, like `score`."""


class PositionForm(Loose):
    turn: int = Field(ge=1)
    fog: Fog = "off"
    map: Rows
    cells: Keyed[dict[str, CellForm]] = Field(default_factory=dict)
    nations: dict[str, NationForm]
    seen: Texts = Field(default_factory=list)
    orders: Keyed[dict[str, OrderList]] = Field(default_factory=dict)
    rolls: Keyed[dict[str, Texts]] = Field(default_factory=dict)
    seed: str = ""
    omen: OmenForm | None = None
    over: bool = False
    winners: Texts = Field(default_factory=list)
    case: Any = None
    expect: Any = None
    """These two belong to files of test cases."""
