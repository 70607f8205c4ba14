"""Buying cities and units without leaving any unpaid or unfed as the next turn opens."""

from collections.abc import Collection, Mapping
from dataclasses import replace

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
from engines.civilization.strategy.draft import Draft
from engines.civilization.strategy.funding import fund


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

    def buy(self, order: CivOrder, price: Mapping[str, int], keep: Upkeep) -> bool:
        draft = self._draft
        left = max(draft.purse["wealth"] - price.get("wealth", 0), 0)
        if draft.turns_left and (self._food < keep.food or left + self._wealth < keep.wealth):
            return False
        if not ((draft.affords(price) or fund(draft, price, self._sources)) and draft.give(order)):
            return False
        self._food -= keep.food
        self._wealth -= keep.wealth
        return True
