"""Treaties and wars. Offers are secret, so each that suits the nation is made every turn."""

from collections.abc import Collection

from engines.civilization.model.grid import Cell, distance
from engines.civilization.orders import Cancel, Treaty, War
from engines.civilization.orders.diplomacy import TREATIES, polis_accepts
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.force import force_needed
from engines.core.seats import Seat


def deal_with_nations(draft: Draft, prey: Collection[Seat]) -> None:
    for rival in draft.ledger.rivals():
        if rival in prey:
            _fall_out(draft, rival)
        else:
            _befriend(draft, rival)


def deal_with_polises(draft: Draft) -> None:
    board, seat = draft.board, draft.seat
    for cell, tile in board.tiles.items():
        if not tile.polis or tile.occupier is not None:
            continue
        at_war = board.at_war(seat, cell)
        if _worth_taking(draft, cell, tile.polis):
            if not at_war:
                draft.give(War(cell))
        elif at_war:
            draft.give(Treaty(cell, "peace"))
        else:
            standing = board.treaties(seat, cell)
            for treaty in TREATIES:
                if treaty not in standing and polis_accepts(board, cell, seat, treaty, None):
                    draft.give(Treaty(cell, treaty))


def _fall_out(draft: Draft, rival: Seat) -> None:
    """Treaties are cancelled a turn before the war, since both at once would be treason."""
    if treaties := draft.board.treaties(draft.seat, rival):
        for treaty in treaties if draft.turns_left else ():
            draft.give(Cancel(rival, treaty))
    elif rival not in draft.ledger.nation.at_war:
        draft.give(War(rival))


def _befriend(draft: Draft, rival: Seat) -> None:
    nation = draft.ledger.nation
    if rival in nation.at_war:
        draft.give(Treaty(rival, "peace"))
    if rival not in nation.trade:
        draft.give(Treaty(rival, "trade"))
    enemies = (foe for foe in nation.at_war if isinstance(foe, int))
    if rival not in nation.allies and any(draft.board.at_war(rival, foe) for foe in enemies):
        draft.give(Treaty(rival, "alliance"))


def _worth_taking(draft: Draft, polis: Cell, kind: str) -> bool:
    """One that makes no treaties is worth more as a city, once enough armies are in range."""
    terms = draft.rules.polises[kind]
    if terms.alliance or terms.trade or draft.board.treaties(draft.seat, polis):
        return False
    needed, reach = force_needed(draft, "army", polis), draft.ledger.abilities.army_range
    armies = (unit for unit in draft.ledger.units.values() if unit.kind == "army")
    return needed is not None and needed <= sum(distance(u.cell, polis) <= reach for u in armies)
