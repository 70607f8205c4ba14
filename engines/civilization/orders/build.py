"""Making cities, units and bombs, and doing away with them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.events import BombBuilt, BombScrapped, CityFounded, UnitDisbanded
from engines.civilization.model.ruleset import Ruleset, Upkeep
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import UNIT, CellField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import city_price, city_too_near, most_units
from engines.civilization.text.pacing import city_rules, followed_by, unit_rules
from engines.civilization.text.wording import amounts, unit_at, unit_name
from engines.core.params import Context, Name, Param, Word
from engines.core.phrases import MAX_QUOTE, Arg, Phrase, Refusal, Term, Typed


def _upkeep(upkeep: Upkeep) -> Arg:
    return amounts(dict(upkeep))


def _check_unit_limit(ledger: Ledger) -> None:
    limit, most = ledger.rules.unit_limit, most_units(ledger.board, ledger.seat)
    if limit and most is not None and len(ledger.units) >= most:
        raise Refusal("unit-limit-reached", most=most, units=len(ledger.units), each=limit.per_city)


def _new_unit(ledger: Ledger, kind: str, price: Cost) -> Phrase:
    unit = unit_name(kind, ledger.purse["next_unit"])
    return Phrase("note-exchange", price=amounts(price), gain=unit)


@dataclass(frozen=True)
class Found(CivOrder):
    syntax = "found {cell} {name}"
    buys = "city"
    cell: CellField
    name: Annotated[str | None, Name()] = None

    def check(self, ledger: Ledger) -> Cost:
        tile = ledger.owned_and_held(self.cell)
        if tile.city:
            raise Refusal("found-on-city", cell=self.cell)
        if tile.radioactive:
            raise Refusal("found-radioactive", cell=self.cell, order=Typed(f"clean {self.cell}"))
        if city := city_too_near(ledger.board, self.cell):
            steps = ledger.rules.city_spacing
            raise Refusal("found-too-near", cell=self.cell, city=city, steps=steps)
        return city_price(ledger.board, ledger.seat)

    def apply(self, ledger: Ledger) -> None:
        city = self.name or self.cell
        ledger.change(self.cell, city=city)
        ledger.deeds.append((CityFounded(seat=ledger.seat, cell=self.cell, city=city), self.cell))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.board.held(ledger.seat))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        text = Phrase(
            "help-found",
            price=amounts(rules.prices.city),
            upkeep=_upkeep(rules.upkeep.city),
            gain=amounts(dict(rules.city_yield)),
        )
        return followed_by(text, city_rules(rules))


@dataclass(frozen=True)
class BuildArmy(CivOrder):
    syntax = "build army {cell}"
    buys = "army"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        ledger.city_held(self.cell)
        _check_unit_limit(ledger)
        return ledger.rules.prices.army

    def apply(self, ledger: Ledger) -> None:
        ledger.raise_unit("army", self.cell)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return _new_unit(ledger, "army", price)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.board.cities(ledger.seat))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        price, upkeep = amounts(rules.prices.army), _upkeep(rules.upkeep.army)
        return followed_by(Phrase("help-build-army", price=price, upkeep=upkeep), unit_rules(rules))


@dataclass(frozen=True)
class BuildFleet(CivOrder):
    syntax = "build fleet {cell}"
    buys = "fleet"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        board, seat = ledger.board, ledger.seat
        tile = ledger.tile(self.cell)
        ledger.knows_any(ledger.rules.ship_techs)
        shore = (board.tiles.get(cell) for cell in board.grid.neighbours[self.cell])
        if not (tile.sea and any(near and near.city and near.holder == seat for near in shore)):
            raise Refusal("fleet-no-harbour", cell=self.cell)
        if any(p != seat and not board.allied(seat, p) for p in board.present(self.cell)):
            raise Refusal("fleet-harbour-taken", cell=self.cell)
        _check_unit_limit(ledger)
        return ledger.rules.prices.fleet

    def apply(self, ledger: Ledger) -> None:
        ledger.raise_unit("fleet", self.cell)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return _new_unit(ledger, "fleet", price)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        board = ledger.board
        near = (cell for city in board.cities(ledger.seat) for cell in board.grid.neighbours[city])
        return map(cls, dict.fromkeys(near))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        text = Phrase(
            "help-build-fleet",
            price=amounts(rules.prices.fleet),
            upkeep=_upkeep(rules.upkeep.fleet),
            techs=[Term(tech) for tech in rules.ship_techs],
        )
        return followed_by(text, unit_rules(rules))


@dataclass(frozen=True)
class BuildBomb(CivOrder):
    syntax = "build bomb"
    buys = "bomb"

    def check(self, ledger: Ledger) -> Cost:
        ledger.knows_any(ledger.rules.unlocking("bomb"))
        return ledger.rules.prices.bomb

    def apply(self, ledger: Ledger) -> None:
        ledger.board.amend(ledger.seat, bombs=ledger.nation.bombs + 1)
        ledger.deeds.append((BombBuilt(seat=ledger.seat), None))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls()]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase(
            "help-build-bomb",
            price=amounts(rules.prices.bomb),
            upkeep=_upkeep(rules.upkeep.bomb),
            techs=[Term(tech) for tech in rules.unlocking("bomb")],
        )


@dataclass(frozen=True)
class Levy(CivOrder):
    syntax = "levy {cell}"
    buys = "levy"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        kind = ledger.polis(self.cell)
        if not ledger.rules.polises[kind].alliance:
            raise Refusal("levy-wrong-polis", cell=self.cell)
        if self.cell not in ledger.nation.allies:
            order = Typed(f"treaty {self.cell} alliance")
            raise Refusal("levy-not-seigneur", cell=self.cell, order=order)
        if f"levy {self.cell}" in ledger.used:
            raise Refusal("levy-once", cell=self.cell)
        _check_unit_limit(ledger)
        return ledger.rules.prices.levy

    def apply(self, ledger: Ledger) -> None:
        ledger.used.add(f"levy {self.cell}")
        ledger.raise_unit("army", self.cell)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return _new_unit(ledger, "army", price)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(ally) for ally in ledger.nation.allies if isinstance(ally, str)]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return followed_by(Phrase("help-levy", price=amounts(rules.prices.levy)), unit_rules(rules))


class UnitOrBomb(Param[int | str]):
    _bomb = Word(["bomb"])

    def read(self, text: str, context: Context) -> int | str | None:
        return UNIT.read(text, context) or self._bomb.read(text, context)

    def write(self, value: int | str, context: Context) -> str:
        return self._bomb.write(value, context) if isinstance(value, str) else str(value)

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("unit-or-bomb-expected", text=text[:MAX_QUOTE])


@dataclass(frozen=True)
class Disband(CivOrder):
    """`unit` is a number, or `bomb`."""

    syntax = "disband {unit}"
    unit: Annotated[int | str, UnitOrBomb()]

    def check(self, ledger: Ledger) -> Cost:
        if isinstance(self.unit, int):
            ledger.unit(self.unit)
        elif not ledger.nation.bombs:
            raise Refusal("no-bomb-to-disband")
        return FREE

    def apply(self, ledger: Ledger) -> None:
        if isinstance(self.unit, int):
            unit = ledger.units[self.unit]
            ledger.board.remove(unit)
            ledger.settle(unit.cell)
            ledger.plans.routes.pop(unit.number, None)
            ledger.deeds.append((UnitDisbanded(unit=unit), unit.cell))
        else:
            ledger.board.amend(ledger.seat, bombs=ledger.nation.bombs - 1)
            ledger.deeds.append((BombScrapped(seat=ledger.seat), None))

    def note(self, ledger: Ledger, price: Cost) -> "Arg | None":
        return unit_at(ledger.units[self.unit]) if isinstance(self.unit, int) else None

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [*map(cls, ledger.units), cls("bomb")]
