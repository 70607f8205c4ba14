"""Offering treaties, ending them, and declaring war."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Party
from engines.civilization.model.view import CivView
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import PartyField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.trade import trade_obstacle
from engines.civilization.text.wording import amount, lasting, party_name
from engines.core.orders import Offer, Order
from engines.core.params import Word
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.seats import Seat

TREATIES = ("alliance", "trade")
MATCHING = {None: None, "give": "take", "take": "give"}


def polis_accepts(board: Board, polis: Cell, seat: Seat, treaty: str, terms: str | None) -> bool:
    tile = board.tiles[polis]
    if tile.polis is None or tile.occupier is not None or terms is not None:
        return False
    if treaty == "peace":
        return True
    kind = board.rules.polises[tile.polis]
    if board.at_war(seat, polis):
        return False
    if treaty == "trade":
        return kind.trade
    seigneur = board.seigneur(polis)
    if seigneur is None:
        return kind.alliance and "weak_leader" not in board.nations[seat].statuses
    return seigneur == seat


def _name(ledger: Ledger, party: Party) -> Arg:
    return party_name(party, ledger.view.progress.names)


@dataclass(frozen=True)
class Treaty(CivOrder):
    syntax = "treaty {party} {treaty} {terms}"
    party: PartyField
    treaty: Annotated[str, Word(["peace", *TREATIES])]
    terms: Annotated[str | None, Word(["give", "take"])] = None

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.party)
        if self.treaty == "peace":
            if self.terms:
                raise Refusal("peace-has-no-terms")
            if self.party not in ledger.nation.at_war:
                raise Refusal("not-at-war", name=_name(ledger, self.party))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.offers[self.party, self.treaty] = self.terms

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        earns = self.treaty == "trade" and self.terms != "give"
        if earns and (why := trade_obstacle(ledger.board, ledger.seat, self.party)):
            return [self._answer(ledger), Phrase("trade-idle", why=why)]
        return self._answer(ledger)

    def _answer(self, ledger: Ledger) -> Phrase:
        if isinstance(self.party, int):
            return Phrase("note-needs-both")
        accepts = polis_accepts(ledger.board, self.party, ledger.seat, self.treaty, self.terms)
        return Phrase("note-polis-answer", accepts=accepts)

    def replaces(self, earlier: Order) -> bool:
        return isinstance(earlier, Treaty) and replace(earlier, terms=self.terms) == self

    def offer(self, view: CivView) -> Offer | None:
        if isinstance(self.party, str):
            return None
        terms = Phrase(
            "treaty-offer",
            treaty=self.treaty,
            terms=self.terms or "plain",
            name=view.nations[view.me].name,
            other=view.nations[self.party].name,
        )
        return Offer(self.party, terms, Treaty(view.me, self.treaty, MATCHING[self.terms]))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        board, seat = ledger.board, ledger.seat
        for party in ledger.parties():
            standing = board.treaties(seat, party)
            for treaty in "peace", *(treaty for treaty in TREATIES if treaty not in standing):
                if isinstance(party, int):
                    yield from (cls(party, treaty, terms) for terms in MATCHING)
                elif polis_accepts(board, party, seat, treaty, None):
                    yield cls(party, treaty)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        gain = amount(rules.trade_wealth, "wealth")
        return Phrase("help-treaty", gain=gain, points=rules.score.polis_treaty)


@dataclass(frozen=True)
class Cancel(CivOrder):
    syntax = "cancel {party} {treaty}"
    hostile = True
    party: PartyField
    treaty: Annotated[str, Word(TREATIES)]

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.party)
        if self.treaty not in ledger.board.treaties(ledger.seat, self.party):
            raise Refusal("no-such-treaty", treaty=self.treaty, name=_name(ledger, self.party))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        if (self.party, self.treaty) not in ledger.plans.cancellations:
            ledger.plans.cancellations.append((self.party, self.treaty))

    def replaces(self, earlier: Order) -> bool:
        return self == earlier

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(party, treaty) for party in ledger.parties() for treaty in TREATIES]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-cancel", status=lasting(rules, "traitor"))


@dataclass(frozen=True)
class War(CivOrder):
    syntax = "war {party}"
    hostile = True
    party: PartyField

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.party)
        if self.party in ledger.nation.at_war:
            raise Refusal("at-war-already", name=_name(ledger, self.party))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        if self.party not in ledger.plans.wars:
            ledger.plans.wars.append(self.party)

    def replaces(self, earlier: Order) -> bool:
        return self == earlier

    def note(self, ledger: Ledger, price: Cost) -> "Arg | None":
        partner = ledger.board.treaties(ledger.seat, self.party)
        return Phrase("note-ends-treaties") if partner else None

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.parties())

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-war", status=lasting(rules, "traitor"))
