"""What can happen in a turn. `seat` is the nation that acted. `story.py` tells them."""

from typing import NamedTuple

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Party, Unit
from engines.core.events import Event
from engines.core.seats import Seat


class Fighter(NamedTuple):
    """A unit in a battle. The armies of a polis or of barbarians are numbered from 1."""

    party: Party
    number: int
    kind: str
    strength: int = 0


class Duel(NamedTuple):
    attacker: Fighter
    defender: Fighter
    attacker_won: bool


class InitiativeRolled(Event):
    order: tuple[Seat, ...]


class Learned(Event):
    seat: Seat
    tech: str


class GovernmentChanged(Event):
    seat: Seat
    government: str


class CityFounded(Event):
    seat: Seat
    cell: Cell
    city: str


class UnitRaised(Event):
    unit: Unit


class UnitDisbanded(Event):
    """By order, for want of upkeep, or with no city to go home to: onlookers cannot tell."""

    unit: Unit


class BombBuilt(Event):
    seat: Seat


class BombScrapped(Event):
    seat: Seat


class Assimilated(Event):
    seat: Seat
    cell: Cell


class Razed(Event):
    seat: Seat
    cell: Cell
    city: str


class Scorched(Event):
    seat: Seat
    cell: Cell


class Cleaned(Event):
    seat: Seat
    cell: Cell


class WarDeclared(Event):
    seat: Seat
    party: Party
    by_bomb: bool = False


class TreatyCancelled(Event):
    seat: Seat
    party: Party
    treaty: str


class TreatyMade(Event):
    """`treaty` is `peace`, `alliance` or `trade`. If it is `one_way`, `seat` is the taker."""

    seat: Seat
    party: Party
    treaty: str
    one_way: bool = False


class OfferFailed(Event):
    seat: Seat
    party: Party
    treaty: str


class UnrestStirred(Event):
    """Against a city's yield of `resource`, or else against the unit `number`."""

    seat: Seat
    target: Seat
    cell: Cell
    resource: str | None = None
    number: int | None = None


class Revolted(Event):
    seat: Seat
    target: Seat
    cell: Cell
    succeeded: bool


class BombDropped(Event):
    seat: Seat
    cell: Cell


class Devastated(Event):
    """What a bomb did, for those who see the cell."""

    cell: Cell
    city: str | None
    lost: tuple[Fighter, ...]


class Marched(Event):
    """`path` starts where the units stood. An onlooker gets only the stretches in sight."""

    seat: Seat
    numbers: tuple[int, ...]
    path: tuple[Cell, ...]


class Blocked(Event):
    """`why` is `border`, `units`, `no-fleets` or `terrain`."""

    seat: Seat
    numbers: tuple[int, ...]
    cell: Cell
    why: str


class Explored(Event):
    """The roll for barbarians. `finding` is `hostile`, `peaceful` or `treasure`."""

    seat: Seat
    cell: Cell
    faces: tuple[int, ...]
    finding: str


class Battle(Event):
    """Each side is in the order of its line-up. At sea, that is its fleets alone."""

    seat: Seat
    cell: Cell
    attackers: tuple[Fighter, ...]
    defenders: tuple[Fighter, ...]
    duels: tuple[Duel, ...]
    drowned: tuple[Fighter, ...] = ()
    won: bool


class Charged(Event):
    """Where an attack on `cell` came from, for those who see both cells."""

    seat: Seat
    origin: Cell
    cell: Cell


class Occupied(Event):
    """Of a cell that has an owner."""

    seat: Seat
    cell: Cell
    owner: Party
    city: str | None


class ResourceGiven(Event):
    seat: Seat
    to: Seat
    resource: str
    amount: int


class TechGiven(Event):
    seat: Seat
    to: Seat
    tech: str


class CellGiven(Event):
    seat: Seat
    to: Seat
    cell: Cell
    arrived: bool


class SentHome(Event):
    """`unit` is where it stood. Onlookers who do not see its city have no `to`."""

    unit: Unit
    to: Cell | None


class StatusEarned(Event):
    seat: Seat
    status: str
    until: int


class Eliminated(Event):
    seat: Seat


class GameEnded(Event):
    winners: tuple[Seat, ...]


class PatronChosen(Event):
    """The partner that gets a trade polis's gift."""

    seat: Seat
    cell: Cell
    partners: int


class Shortfall(Event):
    """What a nation lost for want of `resource`: `unit`, or else a bomb."""

    seat: Seat
    resource: str
    unit: Unit | None


class IncomePaid(Event):
    """For each resource, its amount from each source that gave or took any."""

    seat: Seat
    income: dict[str, dict[str, int]]


class WonderAdvanced(Event):
    """`stages` is how many are paid for in all."""

    seat: Seat
    wonder: str
    cell: Cell
    stages: int


class WonderBuilt(Event):
    seat: Seat
    wonder: str
    cell: Cell


class WonderAbandoned(Event):
    """`why` is what the nation lost: the `race`, or the `city`."""

    seat: Seat
    wonder: str
    why: str
    refund: dict[str, int]


class WonderPassed(Event):
    """From `loser` to `seat`. Without a `seat`, it is destroyed."""

    wonder: str
    loser: Seat
    seat: Seat | None


class OmenSeen(Event):
    """The roll that brings a world event at the end of the next turn."""

    event: str
    seats: tuple[Seat, ...]
    faces: tuple[int, ...]


class WorldEventStruck(Event):
    event: str
    seats: tuple[Seat, ...]


class BarbariansCame(Event):
    cell: Cell
    armies: int


class CountdownBegan(Event):
    """The nation wins as `turn` ends, if it meets the goal until then."""

    seat: Seat
    goal: str
    turn: int


class CountdownBroken(Event):
    seat: Seat
    goal: str


class GoalReached(Event):
    seat: Seat
    goal: str


class StatusGiven(Event):
    """By the GM, with these `effects` beyond any in the rules."""

    seat: Seat
    status: str
    until: int
    effects: tuple[tuple[str, int], ...]


class Edited(Event):
    """A change by the GM to the `key` of a nation or a cell. A secret `value` is left out."""

    key: str
    seat: Seat | None = None
    cell: Cell | None = None
    value: str | None = None


EVENTS = tuple(event for event in Event.__subclasses__() if event.__module__ == __name__)
