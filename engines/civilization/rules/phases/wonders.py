"""After the deliveries: wonders are finished, and work that cannot go on is refunded."""

from engines.civilization.model.events import (
    WonderAbandoned,
    WonderAdvanced,
    WonderBuilt,
    WonderPassed,
)
from engines.civilization.model.state import Work
from engines.civilization.model.terms import POOLS
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def wonders(turn: Turn) -> None:
    board = turn.board
    report_wonders_passed(turn)
    for seat in turn.initiative:
        for work in board.nations[seat].works:
            paid = work.stages >= turn.rules.wonders[work.wonder].stages
            if paid and not _obstacle(turn, seat, work):
                _finish(turn, seat, work)
    for seat in turn.initiative:
        for work in board.nations[seat].works:
            if why := _obstacle(turn, seat, work):
                _abandon(turn, seat, work, why)
            elif work not in turn.at_start.nations[seat].works:
                turn.news.tell(WonderAdvanced(seat=seat, **work._asdict()))


def report_wonders_passed(turn: Turn) -> None:
    """Those that have changed hands or been destroyed since the last call."""
    now = turn.board.wonder_holders()
    for wonder, seat in turn.wonder_holders.items():
        if now.get(wonder) != seat:
            turn.news.tell(WonderPassed(wonder=wonder, loser=seat, seat=now.get(wonder)))
    turn.wonder_holders = now


def _obstacle(turn: Turn, seat: Seat, work: Work) -> str | None:
    if work.wonder in turn.wonder_holders:
        return "race"
    tile = turn.board.tiles[work.cell]
    return None if tile.city and not tile.wonder and tile.owner == tile.holder == seat else "city"


def _finish(turn: Turn, seat: Seat, work: Work) -> None:
    _drop(turn, seat, work)
    turn.board.change(work.cell, wonder=work.wonder)
    turn.wonder_holders[work.wonder] = seat
    turn.news.tell(WonderBuilt(seat=seat, wonder=work.wonder, cell=work.cell))


def _abandon(turn: Turn, seat: Seat, work: Work, why: str) -> None:
    _drop(turn, seat, work)
    price = turn.rules.wonders[work.wonder].price
    refund = {resource: cost * work.stages for resource, cost in price.items() if cost}
    for resource, amount in refund.items():
        turn.purses[seat][f"leased_{resource}" if resource in POOLS else resource] += amount
    turn.news.tell(WonderAbandoned(seat=seat, wonder=work.wonder, why=why, refund=refund))


def _drop(turn: Turn, seat: Seat, work: Work) -> None:
    works = turn.board.nations[seat].works
    turn.board.amend(seat, works=tuple(other for other in works if other != work))
