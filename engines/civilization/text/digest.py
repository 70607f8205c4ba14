"""A turn's events, sorted for the headlines and the summary."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from engines.civilization.model.events import Battle, Fighter, Learned, TechGiven
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import BARBARIANS, Party
from engines.civilization.model.view import CivView
from engines.civilization.text.captures import Capture, net_captures
from engines.civilization.text.cities import city_name, place_name
from engines.civilization.text.wording import party_name
from engines.core.events import Event
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Seat

E = TypeVar("E", bound=Event)


def fallen(battle: Battle) -> list[Fighter]:
    beaten = (duel.defender if duel.attacker_won else duel.attacker for duel in battle.duels)
    return [*beaten, *battle.drowned]


@dataclass
class War:
    """What two parties did to each other in one turn. `seat` struck first."""

    seat: Seat
    party: Party
    battles: list[Battle] = field(default_factory=list)
    captures: list[Capture] = field(default_factory=list)

    @property
    def sides(self) -> tuple[Party, Party]:
        return self.seat, self.party

    def losses(self, party: Party) -> Counter[str]:
        """By kind of unit. An ally who helped to defend counts with the side that it helped."""
        return Counter(
            fighter.kind
            for battle in self.battles
            for fighter in fallen(battle)
            if (fighter.party == battle.seat) == (party == battle.seat)
        )

    def gains(self, party: Party) -> list[Capture]:
        return [capture for capture in self.captures if capture.seat == party]


class Digest:
    def __init__(self, view: CivView, events: Sequence[Event], before: CivView) -> None:
        self.view, self.events, self.before = view, events, before
        self._by_kind: defaultdict[type[Event], list[Any]] = defaultdict(list)
        for event in events:
            self._by_kind[type(event)].append(event)

    def of(self, kind: type[E], seat: Seat | None = None) -> list[E]:
        found = self._by_kind[kind]
        return (
            [event for event in found if event.seat == seat]
            if found and seat is not None
            else found
        )

    def name(self, party: Party) -> Arg:
        if isinstance(party, int) or party == BARBARIANS:
            return party_name(party, self.view.progress.names)
        return Phrase("polis-named", city=self.city(party))

    def short_name(self, party: Party) -> Arg:
        return self.name(party) if isinstance(party, int) else self.city(party)

    def city(self, cell: Cell) -> Arg:
        """Its name, even if it was destroyed in this turn."""
        tiles = (view.tiles.get(cell) for view in (self.view, self.before))
        return next((city_name(cell, tile.city) for tile in tiles if tile and tile.city), cell)

    def prize(self, cell: Cell) -> Arg:
        """`city`, for a sentence in which a capital could be taken for its nation."""
        name = self.city(cell)
        return Phrase("city-of", city=name) if name in self.view.progress.names else name

    def place(self, cell: Cell) -> Arg:
        return place_name(self.view, cell)

    def foe(self, battle: Battle) -> Party:
        """Whom the attack was on, rather than an ally who stood with them."""
        parties = [f.party for f in (*battle.defenders, *battle.drowned) if f.party != battle.seat]
        enemies = self.view.nations[battle.seat].at_war
        return next((party for party in parties if party in enemies), parties[0])

    @cached_property
    def captures(self) -> list[Capture]:
        return net_captures(self.view, self.events, self.before)

    @cached_property
    def wars(self) -> list[War]:
        """Those in which anything happened. Land that is handed back at a peace is no part."""
        wars: dict[frozenset[Party], War] = {}

        def between(seat: Seat, party: Party) -> War:
            return wars.setdefault(frozenset((seat, party)), War(seat, party))

        for battle in self.of(Battle):
            if (foe := self.foe(battle)) != BARBARIANS:
                between(battle.seat, foe).battles.append(battle)
        for capture in self.captures:
            if capture.loser in self.view.nations[capture.seat].at_war:
                between(capture.seat, capture.loser).captures.append(capture)
        return list(wars.values())

    @cached_property
    def new_eras(self) -> list[tuple[Seat, str]]:
        """Each nation that has its first technology of an era, other than the first era."""
        rules = self.view.rules
        learners = {e.seat for e in self.of(Learned)} | {e.to for e in self.of(TechGiven)}
        found = []
        for seat in sorted(learners):
            reached = self.eras(self.view, seat) - self.eras(self.before, seat) - {rules.start.era}
            found += [(seat, era) for era in rules.eras if era in reached]
        return found

    def eras(self, view: CivView, seat: Seat) -> set[str]:
        known = view.nations[seat].techs
        return {era for era, techs in view.rules.era_techs.items() if not techs.isdisjoint(known)}


def listed(items: Sequence[Arg], most: int = 3) -> Arg:
    """As in `A, B and C`, or `A, B and 4 more`."""
    if len(items) > most + 1:
        return Phrase("listed-more", first=items[: most - 1], count=len(items) - most + 1)
    return Phrase("listed", first=items[:-1], last=items[-1]) if len(items) > 1 else items[0]


def units(counts: Counter[str]) -> Phrase:
    """As in `4 armies`, or `5 units` if they are of several kinds."""
    kind = "unit" if len(counts) > 1 else next(iter(counts), "army")
    return Phrase("count-of", kind=kind, count=counts.total())
