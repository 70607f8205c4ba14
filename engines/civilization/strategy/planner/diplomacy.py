"""Whom to fight. With everybody else it offers peace and trade, in every turn."""

from engines.civilization.orders import Cancel, Treaty, War
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.survey import enemy_nations, spread
from engines.core.seats import Seat

NEAR = 3
EDGE_TO_ATTACK = 1.62
"""Its power as a multiple of a neighbour's."""
MILDNESS = 1.4
"""A nation that is not ruthless waits for so many times the edge."""
EDGE_TO_FIGHT_ON = 0.65
"""A part of the edge that starting the war took."""
AGAINST_THE_LEADER = 1.3
"""How fast the edge that it takes falls as a rival gets likelier to win."""
PRUDENCE = 0.2
"""How much more of an edge a nation needs that is sure to win without a war."""
DISTRACTION = 0.25
"""How much each of its other wars divides a nation's power."""
EDGE_AT_THE_END = 0.65
LAST_TURNS = 1
ELBOW_ROOM = 0.6
"""While there are this many free cells nearby for each unit, settling pays better than war."""
SMALL = 3
"""Only the ruthless make war on a nation with fewer cities."""


def deal_with_nations(appraisal: Appraisal, rivalry: Rivalry) -> None:
    draft = appraisal.draft
    if draft.temper.peaceful:
        settled = {*draft.ledger.nation.at_war, *draft.ledger.nation.trade, *draft.spoken_to()}
        partners = [rival for rival in rivalry.rivals if rival not in settled and draft.turns_left]
        draft.give_all(Treaty(rival, "trade") for rival in partners)
        return
    targets = _targets(rivalry)
    for rival in rivalry.rivals:
        if rival in targets:
            _fall_out(appraisal, rivalry, rival)
        else:
            _befriend(draft, rival)


def _targets(rivalry: Rivalry) -> list[Seat]:
    draft, board, grid = rivalry.draft, rivalry.draft.board, rivalry.draft.view.grid
    at_war = draft.ledger.nation.at_war
    near = spread(grid, board.held(draft.seat), grid.neighbours, NEAR)
    tiles = [tile for cell in near if (tile := board.tiles.get(cell)) and not tile.sea]
    holders = [tile.holder for tile in tiles if not (tile.polis or tile.barbarians)]
    ending = draft.temper.ruthless and draft.turns_left <= LAST_TURNS
    restless = ending or holders.count(None) < ELBOW_ROOM * max(len(draft.ledger.units), 3)
    neighbours = [seat for seat in rivalry.rivals if seat in holders]
    powers = {seat: _power_to_spare(rivalry, seat) for seat in neighbours}
    edges = {seat: _edge_needed(rivalry, seat, ending) for seat in neighbours}
    own, opposed, chosen = rivalry.power(draft.seat), 0.0, []
    for seat in sorted(neighbours, key=lambda s: (s not in at_war, edges[s] * powers[s])):
        fighting = seat in at_war
        fair_game = draft.temper.ruthless or len(board.cities(seat)) >= SMALL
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
    edge *= 1 if draft.temper.ruthless else MILDNESS
    lead = rivalry.chances[seat] - rivalry.chances[draft.seat]
    if lead > 0:
        edge *= max(1 - AGAINST_THE_LEADER * lead**2, 0.25)
    elif not ending:
        edge *= 1 - PRUDENCE * lead
    return edge * EDGE_TO_FIGHT_ON if not draft.board.treaties(draft.seat, seat) else edge


def _fall_out(appraisal: Appraisal, rivalry: Rivalry, rival: Seat) -> None:
    """Treaties are cancelled a turn before the war, unless treason pays in the last turn."""
    draft = appraisal.draft
    treaties = draft.board.treaties(draft.seat, rival)
    if draft.board.nations[rival].countdowns:
        draft.give(War(rival))
    elif treaties and draft.turns_left:
        for treaty in treaties:
            draft.give(Cancel(rival, treaty))
    elif not treaties or (
        draft.temper.ruthless and _spoils(appraisal, rivalry, rival) > appraisal.status("traitor")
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


def _befriend(draft: Draft, rival: Seat) -> None:
    nation = draft.ledger.nation
    if rival in nation.at_war:
        draft.give(Treaty(rival, "peace"))
    if rival not in nation.trade and draft.turns_left:
        draft.give(Treaty(rival, "trade"))
    foes = enemy_nations(draft)
    if rival not in nation.allies and any(draft.board.at_war(rival, foe) for foe in foes):
        draft.give(Treaty(rival, "alliance"))
