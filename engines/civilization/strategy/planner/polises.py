"""Each polis is a partner, unless it would bring more as a city of the nation's own."""

from engines.civilization.model.grid import Cell, distance
from engines.civilization.orders import Cancel, Treaty, War
from engines.civilization.orders.diplomacy import TREATIES, polis_accepts
from engines.civilization.rules.battle import chance, strength
from engines.civilization.rules.pacing import city_price
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.shared.force import winning_chance

GOOD_ODDS = 0.7
SIEGE_TURNS = 3
"""To cancel the treaties, attack, and have some good of the city."""
FREE_CITY = 1.5
"""A city that is taken is worth no more than so many times the price of founding one."""
RESOLVE = 1.3
"""Once the treaties are gone the city counts for more, so that the nation does not waver."""


def deal_with_polises(appraisal: Appraisal) -> None:
    draft, board, seat = appraisal.draft, appraisal.draft.board, appraisal.draft.seat
    settled = draft.spoken_to()
    for cell, tile in board.tiles.items():
        if not tile.polis or tile.occupier is not None or cell in settled:
            continue
        standing, at_war = board.treaties(seat, cell), board.at_war(seat, cell)
        if not draft.temper.peaceful and _worth_taking(appraisal, cell, tile.polis):
            draft.give_all([Cancel(cell, treaty) for treaty in standing] or [War(cell)])
        elif not at_war:
            offers = (treaty for treaty in TREATIES if treaty not in standing)
            draft.give_all(
                Treaty(cell, t) for t in offers if polis_accepts(board, cell, seat, t, None)
            )
        elif not draft.temper.peaceful:
            draft.give(Treaty(cell, "peace"))


def _worth_taking(appraisal: Appraisal, polis: Cell, name: str) -> bool:
    draft, board, rules = appraisal.draft, appraisal.draft.board, appraisal.draft.rules
    kind, guards = rules.polises[name], board.tiles[polis].armies
    partner = bool(board.treaties(draft.seat, polis))
    if partner and draft.turns_left < SIEGE_TURNS:
        return False
    resolved = kind.trade and not partner
    reach = draft.ledger.abilities.army_range * (2 if resolved and draft.turns_left > 1 else 1)
    units = draft.ledger.units.values()
    armies = sum(unit.kind == "army" and distance(unit.cell, polis) <= reach for unit in units)
    duel = chance(
        strength(board, draft.seat, "army", polis, True),
        strength(board, polis, "army", polis, False),
    )
    if winning_chance(duel, armies, guards) < GOOD_ODDS:
        return False
    treaties = kind.trade + (polis in draft.ledger.nation.allies)
    income = {"wealth": kind.trade * (rules.trade_wealth + kind.wealth_gift / 2)}
    as_partner = rules.score.polis_treaty * treaties + appraisal.stream(income)
    price = appraisal.cost(city_price(board, draft.seat))
    as_city = appraisal.land(polis) + min(appraisal.city(draft.seat), FREE_CITY * price)
    losses = guards * (1 - duel) / duel if guards else 0
    effort = losses * appraisal.army() + appraisal.cost(rules.prices.assimilate_polis)
    return as_city * (RESOLVE if resolved else 1) > as_partner + effort
