"""Phase 6: gifts arrive, and armies with no right to stay are sent home."""

from functools import partial

from engines.civilization.model.events import CellGiven, ResourceGiven, SentHome, TechGiven
from engines.civilization.model.grid import Cell, distance
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def deliveries(turn: Turn) -> None:
    for seat, plans in turn.plans.items():
        for to, resource, amount in plans.resources:
            turn.purses[to]["wealth" if resource == "wealth" else f"leased_{resource}"] += amount
            gift = ResourceGiven(seat=seat, to=to, resource=resource, amount=amount)
            turn.news.whisper(gift, seat, to)
        for to, tech in plans.techs:
            if tech not in turn.board.nations[to].techs:
                turn.board.learn(to, tech)
                turn.news.tell(TechGiven(seat=seat, to=to, tech=tech))
        for to, cell in plans.cells:
            _cede(turn, seat, to, cell)
    for seat in turn.initiative:
        _send_home(turn, seat)


def _cede(turn: Turn, seat: Seat, to: Seat, cell: Cell) -> None:
    board, tile = turn.board, turn.board.tiles[cell]
    if tile.owner == tile.holder == seat and seat not in board.present(cell):
        board.change(cell, owner=to)
        turn.news.tell(CellGiven(seat=seat, to=to, cell=cell, arrived=True), cell, seat, to)
        turn.settle(cell)
    else:
        turn.news.whisper(CellGiven(seat=seat, to=to, cell=cell, arrived=False), seat)


def _send_home(turn: Turn, seat: Seat) -> None:
    board = turn.board
    welcome = (None, seat, *board.nations[seat].access)
    strays = [
        unit for unit in board.roster(seat).values() if board.holder(unit.cell) not in welcome
    ]
    cities = board.cities(seat) if strays else []
    for unit in strays:
        if cities:
            city = min(cities, key=partial(distance, unit.cell))  # They are in reading order.
            board.move(unit, city)
            turn.news.tell(SentHome(unit=unit, to=city))
        else:
            turn.disband(unit)
