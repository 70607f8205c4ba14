"""Where a unit is wanted, and how much."""

from engines.civilization.model.grid import Cell
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.survey import Survey, enemy_nations, threatened

Tasks = dict[Cell, float]

WILD_LAND = 3.0
RARE = 1.0
HOMELAND = 0.5
"""For each side that a cell shares with the nation's land, which keeps the border short."""
UNSEEN = 2.0
ENEMY_LAND = 5.0
CITY = 4.0
BARBARIAN_CAMP = 2.5
GUARD_IN_WAR = 4.0
GUARD_IN_PEACE = 1.0
LAST_CITY = 6.0
"""Shared between the cities: the fewer there are, the more each needs its guard."""
BLOCKADE = 1.0


def land_to_win(draft: Draft, survey: Survey) -> Tasks:
    """With what is occupied already, which is lost if the army leaves."""
    tiles, seat = draft.board.tiles, draft.seat
    own = set(draft.board.held(seat))
    tasks: Tasks = {}
    for cell in (*survey.wild, *draft.board.occupied(seat), *survey.exposed, *survey.hostile):
        if cell not in tiles:
            tasks[cell] = UNSEEN
        elif not tiles[cell].sea:
            sides = len(own.intersection(draft.view.grid.neighbours[cell]))
            tasks[cell] = _land_worth(draft, cell) + HOMELAND * sides
    for cell, _ in draft.ledger.plans.revolts:
        tasks.pop(cell, None)
    return tasks


def guard_posts(draft: Draft) -> Tasks:
    """The cities that an enemy can reach, or a stranger who has only to declare war."""
    strangers = [seat for seat in draft.ledger.rivals() if seat not in draft.ledger.nation.allies]
    scarcity = LAST_CITY / max(len(draft.cities()), 1)
    wary = threatened(draft, strangers, levies=draft.rich)
    beset = threatened(draft, enemy_nations(draft), levies=True)
    posts = dict.fromkeys(wary, GUARD_IN_PEACE + scarcity)
    return posts | dict.fromkeys(beset, GUARD_IN_WAR + scarcity)


def fleet_tasks(draft: Draft, survey: Survey) -> Tasks:
    """Enemies at sea, the waters off their shores, and those next to unseen cells."""
    tiles, neighbours = draft.board.tiles, draft.view.grid.neighbours
    tasks = {cell: ENEMY_LAND for cell in survey.hostile if tiles[cell].sea}
    for cell in sorted(survey.sea):
        if any(near not in tiles for near in neighbours[cell]):
            tasks[cell] = UNSEEN
        elif any(tiles[near].holder in survey.foes for near in neighbours[cell]):
            tasks[cell] = BLOCKADE
    return tasks


def _land_worth(draft: Draft, cell: Cell) -> float:
    tile = draft.board.tiles[cell]
    if tile.barbarians:
        worth = BARBARIAN_CAMP
    elif tile.owner is None and tile.occupier in (None, draft.seat):
        worth = WILD_LAND
    else:
        worth = ENEMY_LAND
    return worth + RARE * bool(tile.rare) + CITY * bool(tile.city)
