"""Every number and table of the game. `config/civilization.yaml` has the standard ones."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Self, TypeAlias

from pydantic import Field, model_validator

from engines.civilization.model import ruleset_checks as checks
from engines.civilization.model.drawn_map import Rows
from engines.civilization.model.extras import Goal, Status, Wonder, WorldEvent
from engines.civilization.model.figures import MAX_RANGE, Amount, Positive, Price, Range
from engines.civilization.model.grid import MAX_SIDE
from engines.civilization.model.sections import (
    CityYield,
    Era,
    Government,
    Polis,
    Prices,
    Rares,
    Score,
    Start,
    Tables,
    Terrain,
    UnitLimit,
)
from engines.civilization.model.terms import (
    DRAWN,
    LANDS,
    POLIS_KINDS,
    RESOURCES,
    STATUSES,
    Fog,
    Key,
    Keys,
    Land,
    PolisKind,
    Resource,
    Unlock,
    WorldKind,
)
from engines.core import config
from engines.core.faults import known
from engines.core.forms import FileModel, listed
from engines.core.overlay import under
from engines.core.phrases import Code, Invalid
from engines.core.spelling import load_lexicon
from engines.core.texts import Described, check_titles

MIN_SIDE = 6
NATIONS = range(2, 9)

Side: TypeAlias = Annotated[int, Field(ge=MIN_SIDE, le=MAX_SIDE)]


@dataclass(frozen=True, slots=True)
class Abilities:
    """What some technologies give together. Without ships, the fleet range is 0."""

    land_food: int
    land_wealth: int
    sea_food: int
    city_wealth: int
    city_production: int
    city_science: int
    city_culture: int
    city_defence: int
    city_attack: int
    points: int
    army_strength: int
    army_range: int
    fleet_strength: int
    fleet_range: int

    def range_of(self, kind: str) -> int:
        return self.army_range if kind == "army" else self.fleet_range


_MOST_KNOWN_ABILITIES = 500
EFFECTS = tuple(field.name for field in fields(Abilities))
BEST_COUNTS = frozenset({"army_strength", "army_range", "fleet_strength", "fleet_range"})


class Technology(Described):
    era: Key
    needs: Keys = ()
    """The technologies that must be known first."""
    land_food: Amount = 0
    land_wealth: Amount = 0
    sea_food: Amount = 0
    city_wealth: Amount = 0
    city_production: Amount = 0
    city_science: Amount = 0
    city_culture: Amount = 0
    city_defence: Amount = 0
    city_attack: Amount = 0
    points: Amount = 0
    army_strength: Amount = 0
    army_range: Range = 0
    fleet_strength: Amount = 0
    fleet_range: Range = 0
    government: Key | None = None
    unlocks: Unlock | None = None

    @cached_property
    def effects(self) -> tuple[tuple[str, int], ...]:
        """Its numbers that are not 0, by their names in `Abilities`."""
        return tuple((name, value) for name in EFFECTS if (value := getattr(self, name)))


class Upkeep(FileModel):
    food: Amount = 0
    wealth: Amount = 0


class Upkeeps(FileModel):
    city: Upkeep
    army: Upkeep
    fleet: Upkeep
    bomb: Upkeep


class Ruleset(FileModel):
    turns: int = Field(ge=1, le=200)
    fog: Fog
    world: WorldKind
    size: Side | None = None
    sizes: dict[Annotated[int, Field(ge=NATIONS[0], le=NATIONS[-1])], Side] = Field(
        min_length=len(NATIONS)
    )
    dates: tuple[Annotated[int, Field(ge=-(10**6), le=10**6)], ...] = Field(max_length=201)
    start: Start
    terrains: dict[Land, Terrain] = Field(min_length=len(LANDS))
    rares: Rares
    tables: Tables
    prices: Prices
    upkeep: Upkeeps
    city_yield: CityYield
    conversions: dict[Resource, dict[Resource, Amount]]
    army_strength: Amount
    army_range: Annotated[Range, Field(ge=1)]
    barbarian_strength: Amount
    inspiration: Amount
    unrest: Amount
    treasure_wealth: Amount
    raze_wealth: Amount
    trade_wealth: Amount
    leftover_production: Positive
    city_spacing: int = Field(default=1, ge=1, le=6)
    city_price_rise: Price = Field(default_factory=dict)
    unit_limit: UnitLimit | None = None
    research_discount: int = Field(default=0, ge=0, le=100)
    eras: dict[Key, Era] = Field(max_length=10)
    technologies: dict[Key, Technology] = Field(max_length=200)
    governments: dict[Key, Government] = Field(max_length=25)
    polises: dict[PolisKind, Polis] = Field(min_length=len(POLIS_KINDS))
    statuses: dict[Key, Status] = Field(max_length=50)
    score: Score
    wonders: dict[Key, Wonder] = Field(default_factory=dict, max_length=25)
    wonder_pace: int = Field(default=2, ge=1, le=20)
    """How many stages of one wonder a nation may pay for in a turn."""
    world_events: dict[Key, WorldEvent] = Field(default_factory=dict, max_length=11)
    goals: dict[Key, Goal] = Field(default_factory=dict, max_length=5)
    map: Rows = ()
    starts: Annotated[tuple[str, ...], Field(max_length=NATIONS[-1]), listed] = ()
    features: dict[str, Keys] = Field(default_factory=dict, max_length=MAX_SIDE**2)
    """The polises and rare resources of a drawn map, by cell."""

    def abilities(self, techs: Iterable[str], bonuses: Iterable[tuple[str, int]] = ()) -> Abilities:
        """`bonuses` are added to what the technologies give. They cannot give or take ships."""
        known, key = self._known_abilities, (frozenset(techs), tuple(bonuses))
        if (found := known.get(key)) is None:
            if len(known) >= _MOST_KNOWN_ABILITIES:
                known.clear()
            found = known[key] = self._add_up(*key)
        return found

    @cached_property
    def _known_abilities(self) -> dict[Hashable, Abilities]:
        return {}

    def _add_up(self, techs: Iterable[str], bonuses: Iterable[tuple[str, int]]) -> Abilities:
        total = dict.fromkeys(EFFECTS, 0)
        total.update(army_strength=self.army_strength, army_range=self.army_range)
        technologies = self.technologies
        for tech in techs:
            for name, value in technologies[tech].effects:
                total[name] = (
                    max(total[name], value) if name in BEST_COUNTS else total[name] + value
                )
        ships = total["fleet_range"] > 0
        for name, value in bonuses:
            total[name] += value
        for name in "army_strength", "fleet_strength", "sea_food", "land_wealth":
            total[name] = max(total[name], 0)
        for name in "army_range", "fleet_range":
            total[name] = min(max(total[name], 1), MAX_RANGE)
        total["fleet_range"] *= ships
        return Abilities(*total.values())

    def status(self, name: str) -> Status:
        """One that the GM made up has no rules of its own."""
        return self.statuses.get(name) or Status()

    def lasts_until(self, status: str, earned: int) -> int:
        """The last turn of a status that is earned in a turn."""
        turns = self.status(status).turns
        return self.turns if turns is None else earned + turns

    def of_era(self, era: str) -> list[str]:
        return [name for name, tech in self.technologies.items() if tech.era == era]

    def unlocking(self, what: str) -> list[str]:
        """The technologies that allow an order."""
        return [name for name, tech in self.technologies.items() if tech.unlocks == what]

    def founding(self, government: str) -> list[str]:
        """The technologies that allow a government. With none, anyone may have it."""
        return [name for name, tech in self.technologies.items() if tech.government == government]

    @cached_property
    def era_techs(self) -> dict[str, frozenset[str]]:
        return {era: frozenset(self.of_era(era)) for era in self.eras}

    @cached_property
    def tech_points(self) -> dict[str, int]:
        techs = self.technologies.items()
        return {name: self.eras[tech.era].points + tech.points for name, tech in techs}

    @cached_property
    def ship_techs(self) -> tuple[str, ...]:
        return tuple(name for name, tech in self.technologies.items() if tech.fleet_range)

    @cached_property
    def rates(self) -> dict[tuple[str, str], int]:
        """How much of one resource gives 1 of another."""
        return {
            (source, target): rate
            for source, rates in self.conversions.items()
            for target, rate in rates.items()
            if rate and source != target
        }

    @cached_property
    def counts_capitals(self) -> bool:
        return any(goal.capitals for goal in self.goals.values())

    @cached_property
    def sections(self) -> dict[str, Mapping[str, Described]]:
        """The entries that may have a title, by the key that holds them."""
        keys = "eras", "technologies", "governments", "statuses", "wonders", "world_events", "goals"
        rares = {
            kind: Described(title=self.rares.titles.get(kind, {})) for kind in self.rares.kinds
        }
        return {"rares": rares} | {key: getattr(self, key) for key in keys}

    @model_validator(mode="before")
    @classmethod
    def _note_drawn_world(cls, data: Any) -> Any:
        return data | {"world": DRAWN} if under(data, "map") else data

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        known(("start", "government"), self.start.government, self.governments)
        known(("start", "era"), self.start.era, self.eras)
        known(("start", "technology"), self.start.technology, self.technologies)
        for name, era in self.eras.items():
            for earlier in era.needs:
                known(("eras", name, "needs", earlier), earlier, self.eras)
        for name, tech in self.technologies.items():
            known(("technologies", name, "era"), tech.era, self.eras)
            if tech.government:
                known(("technologies", name, "government"), tech.government, self.governments)
            # `claim wealth` and `give Gaul B1` would be ambiguous.
            if name in RESOURCES or (name[1:].isdecimal() and len(name) <= 3):
                raise Invalid(("technologies", name), "rules-reserved-name", text=name)
        for kind, polis in self.polises.items():
            for place, name in enumerate(polis.knows):
                known(("polises", kind, "knows", place), name, self.technologies)
            if polis.occupier_status:
                known(("polises", kind, "occupier_status"), polis.occupier_status, self.statuses)
        if any(earlier >= later for earlier, later in pairwise(self.dates)):
            raise Invalid(("dates",), "rules-dates-order")
        return self

    @model_validator(mode="after")
    def _check_extras(self) -> Self:
        if lacking := [name for name in STATUSES if name not in self.statuses]:
            raise Invalid(("statuses",), "key-missing", key=Code(lacking[0]))
        needs = {name: tech.needs for name, tech in self.technologies.items()}
        checks.check_prerequisites(needs, self.start.technology)
        checks.check_wonders(self.wonders, self.eras, needs)
        checks.check_world_events(self.world_events, self.statuses)
        checks.check_goals(self.goals, needs, len(self.wonders))
        for kind in self.rares.titles:
            known(("rares", "titles", kind), kind, self.rares.kinds)
        for key, entries in self.sections.items():
            if any(entry.title for entry in entries.values()):
                check_titles((key,), entries, load_lexicon(config.ROOT, "civilization"))
        return self

    @model_validator(mode="after")
    def _check_map(self) -> Self:
        if self.map and self.size:
            raise Invalid(("size",), "rules-map-size")
        if self.map:
            checks.check_drawn_map(self.map, self.starts, self.features, self.rares.kinds)
        elif self.starts or self.features or self.world == DRAWN:
            key = "starts" if self.starts else "features" if self.features else "world"
            raise Invalid((key,), "rules-map-missing")
        return self
