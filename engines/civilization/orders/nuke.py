"""Dropping a bomb."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import CellField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import lasting, party_name
from engines.core.phrases import Arg, Phrase, Refusal, Term, Typed


@dataclass(frozen=True)
class Nuke(CivOrder):
    syntax = "nuke {cell}"
    hostile = True
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        ledger.on_map(self.cell)
        if not ledger.nation.bombs:
            raise Refusal("no-bomb", order=Typed("build bomb"))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.board.amend(ledger.seat, bombs=ledger.nation.bombs - 1)
        ledger.plans.bombs.append(self.cell)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        status = Phrase("note-status", status=Term("nuclear_aggressor"))
        holder = ledger.board.holder(self.cell) if self.cell in ledger.board.tiles else None
        return (
            status if holder is None else [party_name(holder, ledger.view.progress.names), status]
        )

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        board, at_war = ledger.board, ledger.nation.at_war
        targets = [cell for rival in ledger.rivals() for cell in board.cities(rival)]
        targets += [unit.cell for rival in ledger.rivals() for unit in board.roster(rival).values()]
        in_order = sorted(dict.fromkeys(targets), key=lambda cell: board.holder(cell) not in at_war)
        return [cls(cell) for cell in in_order if cell not in ledger.plans.bombs]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-nuke", status=lasting(rules, "nuclear_aggressor"))
