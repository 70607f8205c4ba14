"""Which nations are worth a war."""

from engines.civilization.model.state import Stocks
from engines.civilization.rules.score import published_score
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.survey import spread
from engines.core.seats import Seat

EDGE_TO_ATTACK = 1.5
EDGE_TO_FIGHT_ON = 1.1
LAST_TURNS = 2
"""So near the end, an equal has no time to strike back."""
EDGE_AT_THE_END = 0.9
ELBOW_ROOM = 2
"""While there are this many free cells nearby for each city, settling pays better than war."""
MIN_CITIES = 5
"""A smaller nation starts no war, and only the ruthless make war on one."""
NEAR = 3
MUSTER_TURNS = 2
POINTS_PER_CITY = 4
"""Roughly, with its land and its share of the armies."""


def prey(draft: Draft, ruthless: bool) -> list[Seat]:
    """The neighbours to make or keep war on, as many as can be outmatched all at once."""
    board, grid, at_war = draft.board, draft.view.grid, draft.ledger.nation.at_war
    cities = len(draft.cities())
    if cities < MIN_CITIES and not at_war:
        return []
    near = spread(grid, board.held(draft.seat), grid.neighbours, NEAR)
    tiles = [tile for cell in near if (tile := board.tiles.get(cell)) and not tile.sea]
    holders = [tile.holder for tile in tiles if not tile.polis]
    ending = draft.turns_left <= LAST_TURNS
    restless = cities >= MIN_CITIES and (ending or holders.count(None) < ELBOW_ROOM * cities)
    powers = {seat: _power(draft, seat) for seat in draft.ledger.rivals() if seat in holders}
    own, opposed, chosen = _power(draft, draft.seat), 0.0, []
    for seat in sorted(powers, key=lambda seat: (seat not in at_war, powers[seat])):
        fighting = seat in at_war
        edge = EDGE_AT_THE_END if ending else EDGE_TO_FIGHT_ON if fighting else EDGE_TO_ATTACK
        fair_game = ruthless or len(board.cities(seat)) >= MIN_CITIES
        if fair_game and (fighting or restless) and own >= edge * (opposed + powers[seat]):
            chosen.append(seat)
        if fighting or seat in chosen:
            opposed += powers[seat]
    return chosen


def _power(draft: Draft, seat: Seat) -> float:
    """The strength of the armies that a nation has or can soon raise."""
    board, rules, abilities = draft.board, draft.rules, draft.board.abilities(seat)
    cities = len(board.cities(seat)) + _hidden_cities(draft, seat)
    income = cities * (rules.city_yield.wealth + abilities.city_wealth)
    recruits = MUSTER_TURNS * income / max(rules.prices.army.get("wealth", 0), 1)
    strength = abilities.army_strength + (abilities.city_attack + abilities.city_defence) / 4
    return (len(board.roster(seat)) + recruits) * strength


def _hidden_cities(draft: Draft, seat: Seat) -> float:
    """Under private fog, a guess from the part of a nation's score that nothing seen explains."""
    if draft.view.fog != "private" or seat == draft.seat:
        return 0
    unexplained = draft.view.scores[seat] - published_score(draft.board, seat, Stocks())
    return max(unexplained, 0) / POINTS_PER_CITY
