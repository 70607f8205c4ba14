"""Buying cities and units without leaving any unpaid or unfed as the next turn opens."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from engines.civilization.model.ruleset import Upkeep
from engines.civilization.orders import CivOrder
from engines.civilization.rules.economy import (
    Income,
    expected_income,
    merged,
    total,
    upkeep,
    yields,
)
from engines.civilization.rules.pacing import most_units
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund


def likely_income(draft: Draft) -> Income:
    return expected_income(draft.board, draft.seat, draft.view.turn + 1)


def sure_income(draft: Draft) -> Income:
    """Without occupied land, trade and gifts, any of which may be gone by then."""
    known, seat = draft.board, draft.seat
    board = known.copy()
    board.amend(seat, trade=())
    for cell in known.held(seat):
        board.tiles[cell] = replace(known.tiles[cell], occupier=None)
    return merged(yields(board, seat, draft.view.turn + 1, {}), upkeep(known, seat))


class Budget:
    def __init__(self, draft: Draft, income: Income, sources: Collection[str] = ()) -> None:
        """`sources` are the resources that may be converted to meet a price."""
        self._draft = draft
        self._sources = sources
        self._food = total(income, "food")
        self._wealth = total(income, "wealth")

    def armies_within_reach(self) -> int:
        """How many the purse and the limit on units allow."""
        draft = self._draft
        most = most_units(draft.board, draft.seat)
        room = draft.room if most is None else max(most - len(draft.ledger.units), 0)
        return min([room, *(draft.purse[r] // n for r, n in draft.rules.prices.army.items() if n)])

    def buy(self, order: CivOrder, price: Mapping[str, int], keep: Upkeep) -> bool:
        draft = self._draft
        left = max(draft.purse["wealth"] - price.get("wealth", 0), 0)
        if draft.turns_left and (self._food < keep.food or left + self._wealth < keep.wealth):
            return False
        if not draft.affords(price) and (
            draft.quote(order) is None or not fund(draft, price, self._sources)
        ):
            return False
        if not draft.give(order):
            return False
        self._food -= keep.food
        self._wealth -= keep.wealth
        return True
