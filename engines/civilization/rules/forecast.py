"""What a list would do, by the same ledger that resolves it."""

from collections.abc import Sequence
from typing import Any

from engines.civilization.model.terms import RESOURCES
from engines.civilization.model.view import CivView
from engines.civilization.rules.ledger import Ledger, Purse, purse_of
from engines.civilization.text.wording import amount
from engines.core.displays import Forecast
from engines.core.phrases import Arg, Phrase, Refusal

SHORT_LIST = 6
"""A list of more orders is told briefly, so that it fits a phone."""


def forecast(view: CivView, orders: Sequence[Any]) -> Forecast:
    ledger = Ledger(view)
    refusals: list[Refusal | None] = []
    notes: list[Arg | None] = []
    for order in orders:
        try:
            price = ledger.price(order)
            notes.append(None if order.noted_last else order.note(ledger, price))
        except Refusal as refusal:
            refusals.append(refusal)
            notes.append(None)
        else:
            refusals.append(None)
            ledger.enter(order)
    for place, order in enumerate(orders):
        if order.noted_last and not refusals[place] and ledger.allows(order):
            notes[place] = order.note(ledger, {})
    return Forecast(refusals, notes, _lines(ledger, brief=len(orders) > SHORT_LIST))


def holdings(purse: Purse) -> list[Phrase]:
    listed = [amount(purse[resource], resource) for resource in RESOURCES]
    if purse["treasures"]:
        listed.append(Phrase("amount-treasures", count=purse["treasures"]))
    return listed


def _lines(ledger: Ledger, brief: bool) -> list[Phrase]:
    at_start = purse_of(ledger.view.stocks[ledger.seat])
    lines = [Phrase("forecast-stocks", stocks=holdings(at_start))]
    if holdings(ledger.purse) != holdings(at_start):
        left = Phrase("forecast-left", stocks=holdings(ledger.purse))
        lines = [left] if brief else [*lines, left]
    if leftovers := ledger.leftovers():
        lines.append(Phrase("forecast-leftovers", gain=amount(leftovers, "wealth")))
    return lines
