"""Changing a cell: assimilating, razing, scorching and cleaning."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engines.civilization.model.events import Assimilated, Cleaned, Razed, Scorched
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import CellField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amount, amounts, lasting
from engines.core.phrases import Arg, Phrase, Refusal, Term


def _techs(rules: Ruleset, order: str) -> list[Term]:
    return [Term(tech) for tech in rules.unlocking(order)]


@dataclass(frozen=True)
class Assimilate(CivOrder):
    syntax = "assimilate {cell}"
    buys = "assimilate"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        tile, prices = ledger.tile(self.cell), ledger.rules.prices
        if tile.holder == tile.owner == ledger.seat:
            raise Refusal("cell-yours-already", cell=self.cell)
        if tile.occupier != ledger.seat:
            raise Refusal("cell-not-occupied", cell=self.cell)
        return prices.assimilate_polis if tile.polis else prices.assimilate

    def apply(self, ledger: Ledger) -> None:
        ledger.change(self.cell, owner=ledger.seat, occupier=None, polis=None)
        ledger.deeds.append((Assimilated(seat=ledger.seat, cell=self.cell), self.cell))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.board.held(ledger.seat))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        price, polis = amounts(rules.prices.assimilate), amounts(rules.prices.assimilate_polis)
        return Phrase("help-assimilate", price=price, polis=polis)


@dataclass(frozen=True)
class Raze(CivOrder):
    syntax = "raze {cell}"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        tile = ledger.tile(self.cell)
        ledger.knows_any(ledger.rules.unlocking("raze"))
        if not (tile.city and tile.occupier == ledger.seat):
            raise Refusal("raze-no-city", cell=self.cell)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        city = ledger.board.tiles[self.cell].city or self.cell
        ledger.change(self.cell, city=None, polis=None)
        ledger.purse["wealth"] += ledger.rules.raze_wealth
        ledger.statuses.append("pillager")
        ledger.deeds.append((Razed(seat=ledger.seat, cell=self.cell, city=city), self.cell))

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        gain = Phrase("note-gain", gain=amount(ledger.rules.raze_wealth, "wealth"))
        return [gain, Phrase("note-status", status=Term("pillager"))]

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.board.cities(ledger.seat))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase(
            "help-raze",
            techs=_techs(rules, "raze"),
            gain=amount(rules.raze_wealth, "wealth"),
            status=lasting(rules, "pillager"),
        )


@dataclass(frozen=True)
class Scorch(CivOrder):
    syntax = "scorch {cell}"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        tile = ledger.tile(self.cell)
        ledger.knows_any(ledger.rules.unlocking("scorch"))
        if tile.holder != ledger.seat or ledger.seat not in ledger.board.present(self.cell):
            raise Refusal("scorch-no-army", cell=self.cell)
        if not ledger.rules.terrains[tile.terrain].scorched:
            raise Refusal("scorch-wrong-terrain", terrains=self._terrains(ledger.rules))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        burnt = ledger.rules.terrains[ledger.board.tiles[self.cell].terrain].scorched
        ledger.change(self.cell, terrain=burnt)
        ledger.deeds.append((Scorched(seat=ledger.seat, cell=self.cell), self.cell))

    @staticmethod
    def _terrains(rules: Ruleset) -> list[Phrase]:
        return [
            Phrase("note-exchange", price=Term(name), gain=Term(terrain.scorched))
            for name, terrain in rules.terrains.items()
            if terrain.scorched
        ]

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, dict.fromkeys(unit.cell for unit in ledger.units.values()))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-scorch", techs=_techs(rules, "scorch"), terrains=cls._terrains(rules))


@dataclass(frozen=True)
class Clean(CivOrder):
    syntax = "clean {cell}"
    buys = "clean"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        tile = ledger.tile(self.cell)
        ledger.knows_any(ledger.rules.unlocking("clean"))
        if not tile.radioactive:
            raise Refusal("clean-not-radioactive", cell=self.cell)
        if "clean" in ledger.used:
            raise Refusal("clean-once")
        return ledger.rules.prices.clean

    def apply(self, ledger: Ledger) -> None:
        ledger.used.add("clean")
        ledger.change(self.cell, radioactive=False)
        ledger.deeds.append((Cleaned(seat=ledger.seat, cell=self.cell), self.cell))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(cell) for cell, tile in ledger.board.tiles.items() if tile.radioactive]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-clean", techs=_techs(rules, "clean"), price=amounts(rules.prices.clean))
