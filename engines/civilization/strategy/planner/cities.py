"""Founding cities, and what to do with those that armies have taken."""

from engines.civilization.model.grid import Cell
from engines.civilization.orders import Clean, Found, Raze
from engines.civilization.rules.battle import chance, strength
from engines.civilization.rules.pacing import cells_within, city_price, city_too_near
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.budget import Budget
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.force import winning_chance
from engines.civilization.strategy.shared.settling import sites
from engines.civilization.strategy.shared.survey import enemy_nations, spread

SAFE_DEPTH = 4
"""So far from foreign land, a city is as safe as it can be."""
CROWDING = 0.6
"""In steps of depth: each other site that a city rules out."""
BARGAIN = 0.8


def depths(draft: Draft) -> dict[Cell, int]:
    """The steps from foreign land, up to `SAFE_DEPTH`."""
    grid = draft.view.grid
    foreign = [cell for rival in draft.ledger.rivals() for cell in draft.board.held(rival)]
    return spread(grid, foreign, grid.neighbours, SAFE_DEPTH)


def wants_city(appraisal: Appraisal) -> bool:
    draft = appraisal.draft
    price = city_price(draft.board, draft.seat)
    return appraisal.city(draft.seat) > BARGAIN * appraisal.cost(price)


def found_cities(appraisal: Appraisal, budget: Budget) -> bool:
    """Whether wealth should be saved for another."""
    draft = appraisal.draft
    if not wants_city(appraisal) or not (free := sites(draft)):
        return False
    board, depth, near = draft.board, depths(draft), draft.rules.city_spacing - 1
    possible = set(free)
    crowding = {cell: len(possible.intersection(cells_within(cell, near))) for cell in free}
    free.sort(key=lambda cell: CROWDING * crowding[cell] - depth.get(cell, SAFE_DEPTH))
    for cell in free:
        if not wants_city(appraisal):
            break
        price = city_price(board, draft.seat)
        if not (
            city_too_near(board, cell) or budget.buy(Found(cell), price, draft.rules.upkeep.city)
        ):
            return draft.turns_left > 1 and draft.purse["food"] >= price.get("food", 0)
    return False


def raze_what_cannot_be_kept(appraisal: Appraisal, rivalry: Rivalry) -> None:
    draft, board = appraisal.draft, appraisal.draft.board
    if not draft.knows_how("raze"):
        return
    for cell in board.occupied(draft.seat):
        if not board.tiles[cell].city:
            continue
        kept = appraisal.buildings(cell, draft.seat)
        guards, gain = len(board.stacks[cell]), 0.0
        for enemy in enemy_nations(draft):
            duel = chance(
                strength(board, enemy, "army", cell, True),
                strength(board, draft.seat, "army", cell, False),
            )
            falls = winning_chance(duel, min(rivalry.reach[enemy][cell], guards + 3), guards)
            gain = max(gain, falls * (1 + rivalry.spite[enemy]) * kept)
        gain += appraisal.cost({"wealth": draft.rules.raze_wealth})
        if gain > kept + appraisal.status("pillager"):
            draft.give(Raze(cell))


def clean(appraisal: Appraisal) -> None:
    draft, rules = appraisal.draft, appraisal.draft.rules
    for cell in draft.board.held(draft.seat):
        tile = draft.board.tiles[cell]
        if tile.radioactive:
            gain = appraisal.yields(cell)
            if wants_city(appraisal) and not sites(draft):
                gain += appraisal.city(draft.seat) / 2
            if gain > appraisal.cost(rules.prices.clean) and draft.give(Clean(cell)):
                return
