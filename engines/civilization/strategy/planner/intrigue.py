"""Culture spent against rivals that have no treaty with the nation."""

from engines.civilization.orders import CivOrder, Revolt, UnrestCity
from engines.civilization.orders.intrigue import DISTURBED
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund
from engines.civilization.strategy.shared.survey import enemy_nations
from engines.core.seats import Seat

GARRISONED = 0.6
"""The chance that a city's revolt is not foiled by an army raised there in the same turn."""
RETAKEN = 0.8
"""What is left of a border cell's worth, since it may change hands again."""
OPENING = 0.4
"""As a part of the game."""
BARGAIN = 3.0
"""A revolt worth so many times its price comes before the armies, and wealth may pay for it."""
REVOLT_BAR = 1.3


def estranged(draft: Draft) -> list[Seat]:
    """Enemies. For the ruthless, after the opening, also those who have made no treaty."""
    enemies = enemy_nations(draft)
    if not draft.temper.ruthless or draft.view.turn <= OPENING * draft.rules.turns:
        return enemies
    rivals = draft.ledger.rivals()
    return [s for s in rivals if s in enemies or not draft.board.treaties(draft.seat, s)]


def stir_revolts(appraisal: Appraisal, rivalry: Rivalry, least: float) -> None:
    """Those worth `least` times their price, the best first, where no army is going."""
    draft, board = appraisal.draft, appraisal.draft.board
    own, bargains = set(board.held(draft.seat)), []
    plans = draft.ledger.plans
    taken = {route[-1] for route in plans.routes.values() if route}
    taken.update(cell for cell, _ in plans.revolts)
    for victim in estranged(draft):
        for cell in (cell for cell in board.held(victim) if cell not in taken):
            order = Revolt(cell)
            if own.isdisjoint(board.grid.neighbours[cell]) or not (price := draft.quote(order)):
                continue
            gain = RETAKEN * appraisal.place(cell, victim) * (1 + rivalry.spite[victim])
            if board.tiles[cell].city and rivalry.recruits(victim):
                gain *= GARRISONED
            bargains.append((gain / max(appraisal.cost(price), 0.01), order, price))
    for ratio, order, price in sorted(bargains, key=lambda bargain: -bargain[0]):
        sources = ["wealth"] if ratio > BARGAIN or not draft.turns_left else []
        if ratio > least and fund(draft, price, sources):
            draft.give(order)


def stir_unrest(appraisal: Appraisal, rivalry: Rivalry) -> None:
    draft, rules = appraisal.draft, appraisal.draft.rules
    for victim in enemy_nations(draft) if draft.turns_left else ():
        abilities = draft.board.abilities(victim)
        for resource in DISTURBED:
            each = getattr(rules.city_yield, resource) + getattr(abilities, f"city_{resource}")
            gain = rivalry.spite[victim] * appraisal.cost({resource: min(each, rules.unrest)})
            for city in draft.board.cities(victim):
                if not _pays(appraisal, UnrestCity(city, resource), gain):
                    break


def _pays(appraisal: Appraisal, order: CivOrder, gain: float) -> bool:
    price = appraisal.draft.quote(order)
    return price is not None and appraisal.cost(price) < gain and appraisal.draft.give(order)
