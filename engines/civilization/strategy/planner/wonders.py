"""Racing for the wonders that are worth their price and can be finished first."""

from collections.abc import Collection
from math import ceil, inf

from engines.civilization.model.grid import Cell
from engines.civilization.model.terms import POOLS
from engines.civilization.orders.wonder import BuildWonder, free_cities, stages_paid
from engines.civilization.rules.economy import total
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.cities import SAFE_DEPTH, depths
from engines.civilization.strategy.shared.budget import likely_income
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund

WONDER_BAR = 0.9
"""The least that a wonder must be worth, as a part of what is left to pay."""
WHILE_SAVING = 1.5
CONTESTED = 0.5
"""What is left of its worth if a rival is as far along."""
MOST_AT_ONCE = 3


def build_wonders(appraisal: Appraisal, saving: bool) -> bool:
    """While `saving` for a city, only bargains. Gives whether to save for a wonder."""
    draft = appraisal.draft
    tried = set(draft.board.wonder_holders()) if draft.rules.wonders else set()
    if len(tried) == len(draft.rules.wonders):
        return False
    income = likely_income(draft)
    gains = {resource: total(income, resource) for resource in income}
    depth = depths(draft)
    for _ in range(MOST_AT_ONCE):
        safest = max(
            free_cities(draft.ledger), key=lambda c: depth.get(c, SAFE_DEPTH), default=None
        )
        sites = {work.wonder: work.cell for work in draft.ledger.nation.works}
        appeals = {
            name: _appeal(appraisal, name, gains)
            for name in draft.rules.wonders
            if name not in tried
            and (site := sites.get(name, safest))
            and draft.quote(BuildWonder(name, site)) is not None
        }
        best = max(appeals, key=appeals.__getitem__, default=None)
        if best is None or appeals[best] < WONDER_BAR * (WHILE_SAVING if saving else 1):
            break
        tried.add(best)
        if not _pay(draft, best, sites.get(best, safest), ["wealth", "production"]):
            return True
    return any(_stages_left(draft, work.wonder) for work in draft.ledger.nation.works)


def continue_wonders(draft: Draft) -> None:
    """Those that the nation has begun."""
    for work in draft.ledger.nation.works:
        _pay(draft, work.wonder, work.cell, ())


def _stages_left(draft: Draft, name: str) -> int:
    return draft.rules.wonders[name].stages - stages_paid(draft.ledger.nation, name)


def _pay(draft: Draft, name: str, site: Cell | None, sources: Collection[str]) -> bool:
    """Whether it paid for as many stages as a turn allows."""
    most = min(draft.rules.wonder_pace, _stages_left(draft, name))
    for stages in range(most, 0, -1):
        order = BuildWonder(name, site, stages if stages > 1 else None)
        price = draft.quote(order)
        if price is not None and fund(draft, price, sources) and draft.give(order):
            return stages == most
    return False


def _appeal(appraisal: Appraisal, name: str, gains: dict[str, int]) -> float:
    draft, wonder = appraisal.draft, appraisal.draft.rules.wonders[name]
    left, turns = _stages_left(draft, name), _turns_to_finish(draft, name, gains)
    if turns > draft.turns_left + 1:
        return 0
    worth = appraisal.wonder(name)
    for rival in draft.ledger.rivals():
        if paid := stages_paid(draft.board.nations[rival], name):
            theirs = ceil((wonder.stages - paid) / draft.rules.wonder_pace)
            worth *= 1 if theirs > turns else CONTESTED if theirs == turns else CONTESTED**3
    return worth / max(left * appraisal.cost(wonder.price), 0.01)


def _turns_to_finish(draft: Draft, name: str, gains: dict[str, int]) -> float:
    """This turn included."""
    left = _stages_left(draft, name)
    turns: float = ceil(left / draft.rules.wonder_pace)
    for resource, cost in draft.rules.wonders[name].price.items():
        have, gain = draft.purse[resource], gains[resource]
        if cost and resource in POOLS:
            have, gain = have - have % cost, gain - gain % cost
        elif rate := draft.rules.rates.get(("wealth", resource)):
            have += draft.purse["wealth"] // (3 * rate)
        if (missing := left * cost - have) > 0:
            turns = max(turns, 1 + ceil(missing / gain) if gain > 0 else inf)
    return turns
