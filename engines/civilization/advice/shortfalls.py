"""Upkeep that a list leaves unpaid, and the smallest change that would pay it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engines.civilization.advice.outlook import Outlook
from engines.civilization.advice.picks import affordable, best_techs, conversions, idle_units, typed
from engines.civilization.model.view import CivView
from engines.civilization.orders import (
    Assimilate,
    BuildArmies,
    BuildArmy,
    Disband,
    Levy,
    Move,
    Research,
)
from engines.civilization.orders.build_several import counted, raising
from engines.civilization.orders.standing import March
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amount, unit_at
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase
from engines.core.planning import Advice, Mend

MOST_ADDED = 40


def warning(kind: str, mend: Mend, **facts: Arg) -> Advice:
    text = Phrase(f"warning-{kind}", order=mend.label, **facts)
    return Advice(text, mend, loss=Phrase(f"loss-{kind}", **facts))


def adding(
    view: CivView, orders: Sequence[Order], *added: Order, label: "Arg | None" = None
) -> Mend:
    """`label` is used if there are too many orders to name."""
    named = [typed(view, order) for order in added]
    return Mend(label if label and len(added) > 1 else named, [*orders, *added])


class Shortfalls:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.view, self.orders = outlook, outlook.view, outlook.orders
        self.ledger, self.spare = outlook.ledger, outlook.spare

    def advice(self) -> Iterator[Advice]:
        if self.view.turn >= self.view.rules.turns:
            return
        ledger, units = self.ledger, self.outlook.after.roster(self.view.me).values()
        armies = [ledger.units[unit.number] for unit in units if unit.kind == "army"]
        if armies and (short := -self.spare["food"]) > 0:
            lost = min(self._armies_eating(short, "food"), len(armies))
            who = unit_at(armies[-1]) if lost == 1 else counted(lost, "army")
            mend = self._mend("food", self._feeding())
            yield warning("hunger", mend, short=amount(short, "food"), unit=who)
        if (units or ledger.nation.bombs) and (short := -self.spare["wealth"]) > 0:
            mend = self._mend("wealth", self._paying())
            yield warning("debt", mend, short=amount(short, "wealth"))

    def _armies_eating(self, short: int, resource: str) -> int:
        return -(-short // max(getattr(self.view.rules.upkeep.army, resource), 1))

    def _feeding(self) -> Iterator[Mend]:
        ledger, techs = self.ledger, self.view.rules.technologies
        feeding = [Research(tech) for tech in best_techs(ledger, techs) if techs[tech].land_food]
        for order in list(filter(ledger.allows, feeding))[:3]:
            yield adding(self.view, self.orders, order)
        if keeping := affordable(
            self.view, self.orders, map(Assimilate, self.outlook.cells_left())
        ):
            yield adding(self.view, self.orders, *keeping, label=Phrase("mend-assimilate"))

    def _paying(self) -> Iterator[Mend]:
        # Unspent production is counted already, so it is no way out.
        price = {
            "wealth": -self.outlook.wealth_change,
            "production": self.ledger.purse["production"],
        }
        if converted := conversions(self.ledger, price):
            yield adding(self.view, self.orders, *converted)

    def _mend(self, resource: str, gentle: Iterator[Mend]) -> Mend:
        """The first that ends the shortfall. Units are given up only if nothing else does."""
        for mend in (*gentle, *self._raising_fewer(resource)):
            if Outlook(self.view, mend.orders).spare[resource] >= 0:
                return mend
        return self._disbanding(resource)

    def _raising_fewer(self, resource: str) -> Iterator[Mend]:
        each = getattr(self.view.rules.upkeep.army, resource)
        if resource == "wealth":
            each += self.view.rules.prices.army.get(resource, 0)
        fewer = -(self.spare[resource] // max(each, 1))
        if (orders := _without_newest_armies(self.view, self.orders, fewer)) is not None:
            yield Mend(Phrase("mend-fewer", count=fewer), orders)

    def _disbanding(self, resource: str) -> Mend:
        """Bombs go first, and then the units that would be missed least."""
        ledger, upkeep = self.ledger, self.view.rules.upkeep
        units = dict.fromkeys(reversed([*ledger.units.values(), *idle_units(ledger, self.orders)]))
        bombs: list[tuple[int | str, str]] = [("bomb", "bomb")] * ledger.nation.bombs
        short, orders = -self.spare[resource], list[Order]()
        for name, kind in (*bombs, *((unit.number, unit.kind) for unit in units)):
            if short > 0 and (saved := getattr(getattr(upkeep, kind), resource)):
                short -= saved
                orders.append(Disband(name))
        orders = orders[:MOST_ADDED]
        label = Phrase("mend-disband", count=len(orders))
        return adding(self.view, self.orders, *orders, label=label)


def _without_newest_armies(
    view: CivView, orders: Sequence[Order], fewer: int
) -> list[Order] | None:
    """`None` if the list does not raise so many."""
    revised, ledger = list(orders), Ledger(view)
    first_numbers = []
    for order in orders:
        first_numbers.append(ledger.purse["next_unit"])
        ledger.attempt(order)
    gone: set[int] = set()
    for place, order in reversed(list(enumerate(orders))):
        if len(gone) < fewer and isinstance(order, BuildArmy | Levy | BuildArmies):
            count = order.count if isinstance(order, BuildArmies) else 1
            left = max(count - (fewer - len(gone)), 0)
            gone.update(range(first_numbers[place] + left, first_numbers[place] + count))
            revised[place : place + 1] = [raising(left, "army", order.cell)] if left else []
    if len(gone) < fewer:
        return None
    kept = [number for number in ledger.units if number not in gone]
    numbers = {number: number - sum(other < number for other in gone) for number in kept}
    return affordable(view, (), filter(None, (_renumbered(order, numbers) for order in revised)))


def _renumbered(order: Order, numbers: Mapping[int, int]) -> Order | None:
    """Units that are raised after those left out get lower numbers."""
    if isinstance(order, Move | March) and isinstance(order.units, tuple):
        units = tuple(numbers[number] for number in order.units if number in numbers)
        return replace(order, units=units) if units else None
    return order
