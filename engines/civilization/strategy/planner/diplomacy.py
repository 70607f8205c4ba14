"""Whom to fight. With everybody else it offers peace and trade, in every turn."""

from engines.civilization.model.grid import Cell, distance
from engines.civilization.orders import Cancel, Treaty, War
from engines.civilization.orders.diplomacy import TREATIES, polis_accepts
from engines.civilization.rules.battle import chance, strength
from engines.civilization.rules.pacing import city_price
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.force import winning_chance
from engines.civilization.strategy.shared.survey import enemy_nations, spread
from engines.civilization.strategy.shared.temper import Temper
from engines.core.seats import Seat

NEAR = 3
EDGE_TO_ATTACK = 1.7
EDGE_TO_FIGHT_ON = 0.65
"""A part of the edge that starting the war took."""
AGAINST_THE_LEADER = 2.2
"""How much less of an edge will do against a nation that is sure to win."""
PRUDENCE = 0.6
"""How much more of an edge a nation needs that is sure to win without a war."""
DISTRACTION = 0.33
EDGE_AT_THE_END = 0.65
LAST_TURNS = 1
ELBOW_ROOM = 0.6
"""While there are this many free cells nearby for each unit, settling pays better than war."""
SMALL = 3
"""Only the ruthless make war on a nation with fewer cities."""
GOOD_ODDS = 0.7
POLIS_BAR = 1.0
SIEGE_TURNS = 3


def deal_with_nations(appraisal: Appraisal, rivalry: Rivalry, temper: Temper) -> None:
    draft = appraisal.draft
    targets = _targets(rivalry, temper)
    for rival in rivalry.rivals:
        if rival in targets:
            _fall_out(appraisal, rivalry, rival, temper)
        else:
            _befriend(draft, rival, targets)


def _targets(rivalry: Rivalry, temper: Temper) -> list[Seat]:
    draft, board, grid = rivalry.draft, rivalry.draft.board, rivalry.draft.view.grid
    at_war = draft.ledger.nation.at_war
    near = spread(grid, board.held(draft.seat), grid.neighbours, NEAR)
    tiles = [tile for cell in near if (tile := board.tiles.get(cell)) and not tile.sea]
    holders = [tile.holder for tile in tiles if not (tile.polis or tile.barbarians)]
    ending = temper.ruthless and draft.turns_left <= LAST_TURNS
    restless = ending or holders.count(None) < ELBOW_ROOM * max(len(draft.ledger.units), 3)
    neighbours = [seat for seat in rivalry.rivals if seat in holders]
    powers = {seat: _power_to_spare(rivalry, seat) for seat in neighbours}
    edges = {seat: _edge_needed(rivalry, seat, ending) for seat in neighbours}
    own, opposed, chosen = rivalry.power(draft.seat), 0.0, []
    for seat in sorted(neighbours, key=lambda s: (s not in at_war, edges[s] * powers[s])):
        fighting = seat in at_war
        fair_game = temper.ruthless or len(board.cities(seat)) >= SMALL
        outmatched = own > opposed + edges[seat] * powers[seat]
        if board.nations[seat].countdowns or (fair_game and (fighting or restless) and outmatched):
            chosen.append(seat)
        if (fighting or seat in chosen) and draft.turns_left:
            opposed += powers[seat]
    return chosen


def _power_to_spare(rivalry: Rivalry, seat: Seat) -> float:
    """Less what its other wars take."""
    at_war = rivalry.draft.board.nations[seat].at_war
    others = sum(other in at_war for other in rivalry.rivals)
    return rivalry.power(seat) / (1 + DISTRACTION * others)


def _edge_needed(rivalry: Rivalry, seat: Seat, ending: bool) -> float:
    draft = rivalry.draft
    edge = EDGE_AT_THE_END if ending else EDGE_TO_ATTACK
    lead = rivalry.chances[seat] - rivalry.chances[draft.seat]
    if lead > 0:
        edge *= max(1 - AGAINST_THE_LEADER * lead**2, 0.25)
    elif not ending:
        edge *= 1 - PRUDENCE * lead
    return edge * EDGE_TO_FIGHT_ON if not draft.board.treaties(draft.seat, seat) else edge


def _fall_out(appraisal: Appraisal, rivalry: Rivalry, rival: Seat, temper: Temper) -> None:
    """Treaties are cancelled a turn before the war, unless treason pays in the last turn."""
    draft = appraisal.draft
    treaties = draft.board.treaties(draft.seat, rival)
    if draft.board.nations[rival].countdowns:
        draft.give(War(rival))
    elif treaties and draft.turns_left:
        for treaty in treaties:
            draft.give(Cancel(rival, treaty))
    elif not treaties or (
        temper.ruthless and _spoils(appraisal, rivalry, rival) > appraisal.status("traitor")
    ):
        draft.give(War(rival))


def _spoils(appraisal: Appraisal, rivalry: Rivalry, rival: Seat) -> float:
    """Of what half the nation's armies could take from a rival at once, without a fight."""
    draft, board, grid = appraisal.draft, appraisal.draft.board, appraisal.draft.view.grid
    posts = [unit.cell for unit in draft.ledger.units.values()]
    near = spread(grid, posts, grid.neighbours, draft.ledger.abilities.army_range)
    open_cells = [cell for cell in board.held(rival) if cell in near and cell not in board.stacks]
    worths = sorted((appraisal.place(cell, rival) for cell in open_cells), reverse=True)
    return sum(worths[: len(posts) // 2]) * (1 + rivalry.spite[rival])


def _befriend(draft: Draft, rival: Seat, targets: list[Seat]) -> None:
    nation = draft.ledger.nation
    if rival in nation.at_war:
        draft.give(Treaty(rival, "peace"))
    if rival not in nation.trade and draft.turns_left:
        draft.give(Treaty(rival, "trade"))
    foes = enemy_nations(draft)
    if rival not in nation.allies and any(draft.board.at_war(rival, foe) for foe in foes):
        draft.give(Treaty(rival, "alliance"))


def deal_with_polises(appraisal: Appraisal, temper: Temper) -> None:
    draft, board, seat = appraisal.draft, appraisal.draft.board, appraisal.draft.seat
    for cell, tile in board.tiles.items():
        if not tile.polis or tile.occupier is not None:
            continue
        standing, at_war = board.treaties(seat, cell), board.at_war(seat, cell)
        if (at_war or not temper.peaceful) and _worth_taking(appraisal, cell):
            draft.give_all([Cancel(cell, treaty) for treaty in standing] or [War(cell)])
        elif at_war:
            draft.give(Treaty(cell, "peace"))
        else:
            for treaty in TREATIES:
                if treaty not in standing and polis_accepts(board, cell, seat, treaty, None):
                    draft.give(Treaty(cell, treaty))


def _worth_taking(appraisal: Appraisal, polis: Cell) -> bool:
    """Whether it brings more as a city than as a partner, and enough armies are in range."""
    draft, board, rules = appraisal.draft, appraisal.draft.board, appraisal.draft.rules
    tile = board.tiles[polis]
    kind = rules.polises[tile.polis or ""]
    if draft.turns_left < SIEGE_TURNS and board.treaties(draft.seat, polis):
        return False
    treaties = kind.trade + (polis in draft.ledger.nation.allies)
    income = {"wealth": kind.trade * (rules.trade_wealth + kind.wealth_gift / 2)}
    as_partner = rules.score.polis_treaty * treaties + appraisal.stream(income)
    price = appraisal.cost(city_price(board, draft.seat))
    as_city = appraisal.land(polis) + min(appraisal.city(draft.seat), 1.5 * price)
    duel = chance(
        strength(board, draft.seat, "army", polis, True),
        strength(board, polis, "army", polis, False),
    )
    resolved = kind.trade and not board.treaties(draft.seat, polis)
    reach = draft.ledger.abilities.army_range * (2 if resolved and draft.turns_left > 1 else 1)
    armies = sum(
        unit.kind == "army" and distance(unit.cell, polis) <= reach
        for unit in draft.ledger.units.values()
    )
    if winning_chance(duel, armies, tile.armies) < GOOD_ODDS:
        return False
    as_city *= (1.3 if resolved else 1) / POLIS_BAR
    losses = tile.armies * (1 - duel) / duel if tile.armies else 0
    return as_city > as_partner + losses * appraisal.army() + appraisal.cost(
        rules.prices.assimilate_polis
    )
