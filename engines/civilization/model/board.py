"""A position that can be changed: the whole one as a turn resolves, or as one nation knows it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from msgspec.structs import replace

from engines.civilization.model.grid import Cell, Grid, Region, region
from engines.civilization.model.ruleset import Abilities, Ruleset
from engines.civilization.model.state import BARBARIANS, Nation, Party, State, Tile, Unit
from engines.civilization.model.view import CivView
from engines.core import work
from engines.core.seats import Seat

Stacks = dict[Cell, tuple[Unit, ...]]


def stacked(units: Iterable[Unit]) -> Stacks:
    stacks: dict[Cell, list[Unit]] = {}
    for unit in units:
        stacks.setdefault(unit.cell, []).append(unit)
    return {cell: tuple(stack) for cell, stack in stacks.items()}


def status_effects(rules: Ruleset, nation: Nation, status: str) -> list[tuple[str, int]]:
    """Those in the rules, and those that the GM gave it."""
    given = ((name, amount) for of, name, amount in nation.effects if of == status)
    return [*rules.status(status).effects, *given]


class Board:
    def __init__(
        self,
        rules: Ruleset,
        grid: Grid,
        tiles: Mapping[Cell, Tile],
        stacks: Mapping[Cell, tuple[Unit, ...]],
        nations: Sequence[Nation],
    ) -> None:
        work.give_way()
        self.rules = rules
        self.grid = grid
        self.tiles = dict(tiles)
        self.stacks = dict(stacks)
        self.nations = list(nations)
        self._rosters: dict[Seat, dict[int, Unit]] = {}
        self._holdings: list[list[Cell]] | None = None
        self._cities: dict[Seat, list[Cell]] = {}
        self._camps: Region | None = None
        self._abilities: dict[Seat, tuple[Nation, Abilities]] = {}

    @classmethod
    def of(cls, view: CivView) -> Self:
        return cls(view.rules, view.grid, view.tiles, view.units, view.nations)

    @classmethod
    def whole(cls, rules: Ruleset, state: State) -> Self:
        board = cls(rules, state.grid, state.tiles, stacked(state.units), state.nations)
        board._rosters = {seat: {} for seat in range(len(state.nations))}
        for unit in sorted(state.units):
            board._rosters[unit.seat][unit.number] = unit
        return board

    def copy(self) -> Self:
        other = type(self)(self.rules, self.grid, self.tiles, self.stacks, self.nations)
        other._rosters = {seat: roster.copy() for seat, roster in self._rosters.items()}
        return other

    # Cells

    def change(self, cell: Cell, **changes: Any) -> None:
        before = self.tiles[cell]
        after = self.tiles[cell] = replace(before, **changes)
        if before.holder != after.holder:
            self._holdings, self._cities = None, {}
        elif before.city != after.city:
            self._cities = {}
        if before.barbarians != after.barbarians:
            self._camps = None
        if before.wonder or after.wonder:
            self._hand_over_wonder(cell, before, after)

    def _hand_over_wonder(self, cell: Cell, before: Tile, after: Tile) -> None:
        """A wonder goes with its city, and is destroyed unless that is still a nation's."""
        if not after.city or after.owner is None:
            after = self.tiles[cell] = replace(after, wonder=None)
        for seat, nation in enumerate(self.nations):
            wonders = {*nation.wonders} - {before.wonder}
            if after.wonder and after.holder == seat:
                wonders.add(after.wonder)
            self.amend(seat, wonders=tuple(name for name in self.rules.wonders if name in wonders))

    def wonder_holders(self) -> dict[str, Seat]:
        return {name: seat for seat, nation in enumerate(self.nations) for name in nation.wonders}

    def held(self, seat: Seat) -> Sequence[Cell]:
        """In reading order."""
        if self._holdings is None:
            self._holdings = [[] for _ in self.nations]
            for cell, tile in self.tiles.items():
                holder = tile.owner if tile.occupier is None else tile.occupier
                if holder is not None:
                    self._holdings[holder].append(cell)
        return self._holdings[seat]

    def camps(self) -> Region:
        """Where there are barbarians."""
        if self._camps is None:
            self._camps = region([cell for cell, tile in self.tiles.items() if tile.barbarians])
        return self._camps

    def occupied(self, seat: Seat) -> list[Cell]:
        return [cell for cell in self.held(seat) if self.tiles[cell].occupier == seat]

    def cities(self, party: Party) -> list[Cell]:
        if isinstance(party, str):
            return [party]
        if party not in self._cities:
            self._cities[party] = [cell for cell in self.held(party) if self.tiles[cell].city]
        return self._cities[party].copy()

    def owner(self, cell: Cell) -> Party | None:
        tile = self.tiles[cell]
        return cell if tile.polis else tile.owner

    def holder(self, cell: Cell) -> Party | None:
        occupier = self.tiles[cell].occupier
        return self.owner(cell) if occupier is None else occupier

    def claimants(self, cell: Cell) -> list[Seat]:
        """The nations that qualify to occupy a cell."""
        tile, stack = self.tiles[cell], self.stacks.get(cell)
        owner = cell if tile.polis else tile.owner
        if not stack or stack[0].seat == owner or tile.sea or tile.armies:
            return []
        present = list({unit.seat: None for unit in stack})
        if owner is None:
            return present
        if owner in present:
            return []
        return [seat for seat in present if owner in self.nations[seat].at_war]

    def settle(self, cell: Cell, initiative: Sequence[Seat]) -> Seat | None:
        """Bring a cell's occupier up to date. Gives the nation that has just become it, if any."""
        claimants = self.claimants(cell) if cell in self.stacks else ()
        occupier = self.tiles[cell].occupier
        if occupier in claimants or (occupier is None and not claimants):
            return None
        occupier = min(claimants, key=initiative.index) if claimants else None
        self.change(cell, occupier=occupier)
        return occupier

    # Units

    def roster(self, seat: Seat) -> dict[int, Unit]:
        """A nation's units by number, lowest first."""
        if seat not in self._rosters:
            own = [unit for stack in self.stacks.values() for unit in stack if unit.seat == seat]
            self._rosters[seat] = {unit.number: unit for unit in sorted(own)}
        return self._rosters[seat]

    def add(self, unit: Unit) -> None:
        self.roster(unit.seat)[unit.number] = unit
        self.stacks[unit.cell] = (*self.stacks.get(unit.cell, ()), unit)

    def remove(self, unit: Unit) -> None:
        del self.roster(unit.seat)[unit.number]
        self._lift(unit)

    def move(self, unit: Unit, cell: Cell) -> None:
        self.add(Unit(unit.seat, unit.number, unit.kind, cell))
        self._lift(unit)

    def _lift(self, unit: Unit) -> None:
        stack = self.stacks[unit.cell]
        if len(stack) == 1:
            del self.stacks[unit.cell]
        else:
            place = stack.index(unit)
            self.stacks[unit.cell] = stack[:place] + stack[place + 1 :]

    def present(self, cell: Cell) -> list[Party]:
        """Whose units are in a cell, a polis and barbarians included."""
        tile = self.tiles[cell]
        parties: list[Party] = [cell] if tile.armies else []
        if tile.barbarians:
            parties.append(BARBARIANS)
        for unit in self.stacks.get(cell, ()):
            if unit.seat not in parties:
                parties.append(unit.seat)
        return parties

    # Nations

    def amend(self, seat: Seat, **changes: Any) -> None:
        self.nations[seat] = replace(self.nations[seat], **changes)

    def learn(self, seat: Seat, tech: str) -> None:
        techs = self.nations[seat].techs
        if tech not in techs:
            self.amend(seat, techs=(*techs, tech))

    def abilities(self, party: Party) -> Abilities:
        if isinstance(party, str):
            polis = self.tiles[party].polis
            return self.rules.abilities(self.rules.polises[polis].knows if polis else ())
        nation, known = self.nations[party], self._abilities.get(party)
        if known is None or known[0] is not nation:
            found = self.rules.abilities(nation.techs, self._bonuses(nation))
            known = self._abilities[party] = nation, found
        return known[1]

    def _bonuses(self, nation: Nation) -> Iterator[tuple[str, int]]:
        for wonder in nation.wonders:
            yield from self.rules.wonders[wonder].effects
        for status in nation.statuses:
            yield from status_effects(self.rules, nation, status)

    def drop_statuses(self, seat: Seat, names: Collection[str]) -> None:
        nation = self.nations[seat]
        statuses = {name: until for name, until in nation.statuses.items() if name not in names}
        effects = tuple(effect for effect in nation.effects if effect.status not in names)
        self.amend(seat, statuses=statuses, effects=effects)

    def expire_statuses(self, turn: int) -> None:
        """Those that do not last into `turn`."""
        for seat, nation in enumerate(self.nations):
            if past := [name for name, until in nation.statuses.items() if until < turn]:
                self.drop_statuses(seat, past)

    def at_war(self, a: Party, b: Party) -> bool:
        if isinstance(a, int):
            return b in self.nations[a].at_war
        return isinstance(b, int) and a in self.nations[b].at_war

    def allied(self, a: Party, b: Party) -> bool:
        if isinstance(a, int):
            return b in self.nations[a].allies
        return isinstance(b, int) and a in self.nations[b].allies

    def enemies(self, seat: Seat, cell: Cell) -> list[Party]:
        """Barbarians, and the parties at war with a nation, that have units in a cell."""
        at_war = self.nations[seat].at_war
        return [party for party in self.present(cell) if party in at_war or party == BARBARIANS]

    def treaties(self, seat: Seat, party: Party) -> list[str]:
        """`alliance` and `trade`, on any terms."""
        nation = self.nations[seat]
        found = ["alliance"] if party in nation.allies else []
        if party in nation.trade or (isinstance(party, int) and seat in self.nations[party].trade):
            found.append("trade")
        return found

    def seigneur(self, polis: Cell) -> Seat | None:
        return next((seat for seat, n in enumerate(self.nations) if polis in n.allies), None)

    def relate(self, a: Party, relation: str, b: Party, holds: bool) -> None:
        """Put `b` in or out of `a`'s `at_war`, `allies`, `access` or `trade`. A polis has none."""
        if isinstance(a, int):
            parties: tuple[Party, ...] = getattr(self.nations[a], relation)
            if holds and b not in parties:
                self.amend(a, **{relation: (*parties, b)})
            elif not holds and b in parties:
                self.amend(a, **{relation: tuple(party for party in parties if party != b)})

    def make_treaty(self, seat: Seat, party: Party, treaty: str, terms: str | None) -> None:
        """`terms` are the nation's: it may `give` the benefit, or `take` it, or both have it."""
        if treaty == "alliance":
            self.relate(seat, "allies", party, True)
            self.relate(party, "allies", seat, True)
        benefit = "access" if treaty == "alliance" else "trade"
        self.relate(seat, benefit, party, terms != "give")
        self.relate(party, benefit, seat, terms != "take")

    def end_treaty(self, a: Party, b: Party, treaty: str) -> None:
        for relation in ("allies", "access") if treaty == "alliance" else ("trade",):
            self.relate(a, relation, b, False)
            self.relate(b, relation, a, False)

    def set_war(self, a: Party, b: Party, war: bool) -> None:
        self.relate(a, "at_war", b, war)
        self.relate(b, "at_war", a, war)

    def declare_war(self, a: Party, b: Party) -> None:
        self.end_treaty(a, b, "alliance")
        self.end_treaty(a, b, "trade")
        self.set_war(a, b, True)

    def end_treaties(self, party: Party) -> None:
        """All that a party has."""
        for seat in range(len(self.nations)):
            self.end_treaty(seat, party, "alliance")
            self.end_treaty(seat, party, "trade")

    def dissolve(self, party: Party) -> None:
        """It is no longer a party: its wars and treaties lapse."""
        self.end_treaties(party)
        for seat in range(len(self.nations)):
            self.set_war(seat, party, False)
        if isinstance(party, int):
            self.amend(party, at_war=(), allies=(), access=(), trade=(), countdowns=())
