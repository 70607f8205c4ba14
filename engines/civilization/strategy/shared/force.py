"""How many units an attack takes."""

from functools import lru_cache

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import BARBARIANS, Party
from engines.civilization.rules.battle import chance, strength
from engines.civilization.strategy.shared.draft import Draft

GOOD_ODDS = 0.8
WORST_DUEL = 0.3
"""With less, even a victory costs more than it brings."""


def force_needed(draft: Draft, kind: str, cell: Cell) -> int | None:
    """The fewest units that take a cell at good odds. None if it is not worth trying."""
    board, tile = draft.board, draft.board.tiles[cell]
    guards = [u.seat for u in board.stacks.get(cell, ()) if u.kind == kind and u.seat != draft.seat]
    parties: list[Party] = [*guards, *[cell] * tile.armies, *[BARBARIANS] * tile.barbarians]
    if not parties:
        return 1
    defence = max(strength(board, party, kind, cell, False) for party in set(parties))
    duel = chance(strength(board, draft.seat, kind, cell, True), defence)
    return attackers_needed(duel, len(parties)) if duel >= WORST_DUEL else None


@lru_cache(maxsize=4096)
def winning_chance(duel: float, attackers: int, defenders: int) -> float:
    """Adds up the chances of winning with no loss, one loss, two…"""
    exactly, total = duel**defenders, 0.0
    for losses in range(attackers):
        total += exactly
        exactly *= (defenders + losses) / (losses + 1) * (1 - duel)
    return total


def attackers_needed(duel: float, defenders: int) -> int | None:
    """Adds up the chances of winning with no loss, one loss, two… until the odds are good.

    It is `advice.chances.win_chance` for equal units, which needs no duel-by-duel working.
    """
    exactly = at_most = duel**defenders
    if not exactly:
        return None
    losses = 0
    while at_most < GOOD_ODDS:
        losses += 1
        exactly *= (defenders + losses - 1) / losses * (1 - duel)
        at_most += exactly
    return losses + 1
