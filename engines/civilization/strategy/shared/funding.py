"""Making up what a purchase lacks, by converting and inspiring."""

from collections.abc import Collection, Mapping

from engines.civilization.orders import CivOrder, Convert, InspireCity
from engines.civilization.orders.inspire import INSPIRED
from engines.civilization.strategy.shared.draft import Draft


def fund(draft: Draft, price: Mapping[str, int], sources: Collection[str]) -> bool:
    """Whether `price` can now be paid. `sources` are spent only if that covers all of it."""
    spare = {resource: held - price.get(resource, 0) for resource, held in draft.purse.items()}
    orders: list[CivOrder] = []
    for resource in price:
        for source in sources:
            if spare[resource] < 0 < spare[source]:
                orders += _convert(draft, spare, source, resource)
                if source == "culture" and resource in INSPIRED:
                    orders += _inspire(draft, spare, resource)
        if spare[resource] < 0:
            return False
    return len(orders) < draft.room and all(map(draft.give, orders)) and draft.affords(price)


def _convert(draft: Draft, spare: dict[str, int], source: str, target: str) -> list[CivOrder]:
    rate = draft.rules.rates.get((source, target))
    if not rate or spare[source] < rate:
        return []
    gain = min(-spare[target], spare[source] // rate)
    spare[source] -= gain * rate
    spare[target] += gain
    return [Convert(gain * rate, source, target)]


def _inspire(draft: Draft, spare: dict[str, int], target: str) -> list[CivOrder]:
    cities, gain = draft.cities(), draft.rules.inspiration
    if not (cities and gain):
        return []
    order = InspireCity(cities[0], target)
    price = {resource: cost for resource, cost in order.check(draft.ledger).items() if cost}
    if target in price:
        return []
    wanted = -(spare[target] // gain)
    times = max(min([wanted, *(spare[resource] // cost for resource, cost in price.items())]), 0)
    for resource, cost in price.items():
        spare[resource] -= times * cost
    spare[target] += times * gain
    return [order] * times
