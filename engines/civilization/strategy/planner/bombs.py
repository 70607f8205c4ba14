"""Bombs, built in the turn in which they fall, wherever the harm outweighs the cost."""

from engines.civilization.model.grid import Cell
from engines.civilization.orders import BuildBomb, Nuke
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.funding import fund
from engines.civilization.strategy.shared.survey import enemy_nations


def drop_bombs(appraisal: Appraisal, rivalry: Rivalry) -> None:
    """Unless it is ruthless, only on a nation that has used one."""
    draft, board, rules = appraisal.draft, appraisal.draft.board, appraisal.draft.rules
    stock = draft.ledger.nation.bombs
    if not (stock or draft.knows_how("bomb")):
        return
    friends = {draft.seat, *rivalry.rivals}.difference(enemy_nations(draft))
    cells = [
        cell
        for enemy in enemy_nations(draft)
        if draft.temper.ruthless or "nuclear_aggressor" in board.nations[enemy].statuses
        for cell in board.held(enemy)
        if board.tiles[cell].owner not in friends and friends.isdisjoint(board.present(cell))
    ]
    price = appraisal.cost(rules.prices.bomb)
    harms = {cell: _harm(appraisal, rivalry, cell) for cell in cells}
    most = stock + _affordable(appraisal)
    targets = sorted(harms, key=harms.__getitem__, reverse=True)[:most]
    gains = {
        cell: gain
        for place, cell in enumerate(targets)
        if (gain := harms[cell] - (price if place >= stock else rules.score.bomb)) > 0
    }
    if sum(gains.values()) > appraisal.status("nuclear_aggressor"):
        for cell in gains:
            if not draft.ledger.nation.bombs and fund(draft, rules.prices.bomb, ["culture"]):
                draft.give(BuildBomb())
            draft.give(Nuke(cell))


def _affordable(appraisal: Appraisal) -> int:
    draft = appraisal.draft
    if not draft.knows_how("bomb"):
        return 0
    price = draft.rules.prices.bomb
    return min([draft.room // 2, *(draft.purse[r] // n for r, n in price.items() if n)])


def _harm(appraisal: Appraisal, rivalry: Rivalry, cell: Cell) -> float:
    board, score = appraisal.draft.board, appraisal.draft.rules.score
    enemy, units = board.tiles[cell].holder, len(board.stacks.get(cell, ()))
    if enemy is None:
        return 0
    ruin = appraisal.buildings(cell, enemy) + appraisal.yields(cell) + units * appraisal.army()
    return rivalry.spite[enemy] * ruin + score.victory * units
