"""The shape of a position file. Names are still as they were typed."""

from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field

from engines.civilization.model.terms import Fog, Key, PolisKind, StatusName
from engines.core.forms import Form, OrderList

MAX_COUNT = 10**9
MAX_ARMIES = 1000


def _listed(value: Any) -> Any:
    """One item may be written without brackets."""
    return [value] if isinstance(value, str | int) else value or []


def _keyed(value: Any) -> Any:
    """Either kind of empty brackets means none."""
    return {} if value == [] else value


def _lines(value: Any) -> Any:
    if isinstance(value, list):
        return [" ".join(map(str, row)) if isinstance(row, list) else row for row in value]
    return value.strip().splitlines() if isinstance(value, str) else value


Count: TypeAlias = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Armies: TypeAlias = Annotated[int, Field(ge=0, le=MAX_ARMIES)]
UnitNumber: TypeAlias = Annotated[int, Field(ge=1, le=999_999)]
Texts: TypeAlias = Annotated[list[str], BeforeValidator(_listed)]
V = TypeVar("V")
Keyed: TypeAlias = Annotated[V, BeforeValidator(_keyed)]


class Loose(Form):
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
    holder: str | None = None
    """Output only."""


class MemoryForm(CellForm):
    terrain: str
    units: dict[str, dict[UnitNumber, str]] = Field(default_factory=dict)
    """The kind of each nation's units."""


class LeasedForm(Loose):
    food: Count = 0
    production: Count = 0


class NationForm(Loose):
    wealth: Count = 0
    science: Count = 0
    culture: Count = 0
    production: Count = 0
    food: Count = 0
    leased: LeasedForm = Field(default_factory=LeasedForm)
    techs: Annotated[list[Key], BeforeValidator(_listed)] = Field(default_factory=list)
    government: Key | None = None
    units: Keyed[dict[UnitNumber, str]] = Field(default_factory=dict)
    next_unit: UnitNumber | None = None
    bombs: Annotated[int, Field(ge=0, le=10_000)] = 0
    treasures: Annotated[int, Field(ge=0, le=10_000)] = 0
    victories: Count = 0
    statuses: Keyed[dict[StatusName, Count]] = Field(default_factory=dict)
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
    map: Annotated[list[str], BeforeValidator(_lines)]
    cells: Keyed[dict[str, CellForm]] = Field(default_factory=dict)
    nations: dict[str, NationForm]
    seen: Texts = Field(default_factory=list)
    orders: Keyed[dict[str, OrderList]] = Field(default_factory=dict)
    rolls: Keyed[dict[str, Texts]] = Field(default_factory=dict)
    seed: str = ""
    over: bool = False
    winners: Texts = Field(default_factory=list)
    case: Any = None
    expect: Any = None
    """These two belong to files of test cases."""
