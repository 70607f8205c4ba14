"""What must be true of any position, whether it was read from a file or edited."""

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell, read_cell
from engines.civilization.model.state import Party
from engines.civilization.text.wording import party_name
from engines.core.phrases import Invalid, Refusal, Term
from engines.core.seats import Seat


def check_name(name: str) -> None:
    if read_cell(name):
        raise Refusal("name-like-cell", name=name)


def validate(board: Board) -> None:
    for cell in board.tiles:
        _check_cell(board, cell)
    _check_wonders(board)
    for seat in range(len(board.nations)):
        _check_units(board, seat)
        _check_relations(board, seat)


def _check_cell(board: Board, cell: Cell) -> None:
    tile = board.tiles[cell]
    if tile.sea:
        found = {"polis": tile.polis, "city": tile.city, "owner": tile.owner is not None}
        if key := next((key for key, value in found.items() if value), None):
            raise Invalid(("cells", cell, key), "position-not-at-sea", cell=cell, key=Term(key))
    if tile.polis and tile.owner is not None:
        raise Invalid(("cells", cell, "owner"), "position-polis-owned", cell=cell)
    if tile.armies and not tile.polis:
        raise Invalid(("cells", cell, "armies"), "position-armies-no-polis", cell=cell)
    if tile.radioactive and tile.city:
        raise Invalid(("cells", cell, "radioactive"), "position-radioactive-city", cell=cell)
    if tile.owner is not None and (owner := board.nations[tile.owner]).out:
        raise Invalid(("cells", cell, "owner"), "position-out", name=owner.name)
    if tile.occupier is not None and tile.occupier not in board.claimants(cell):
        name = board.nations[tile.occupier].name
        raise Invalid(("cells", cell, "occupier"), "position-no-occupier", name=name, cell=cell)


def _check_wonders(board: Board) -> None:
    places: dict[str, Cell] = {}
    for cell, tile in board.tiles.items():
        if tile.wonder:
            path = "cells", cell, "wonder"
            if not tile.city or tile.owner is None:
                raise Invalid(path, "position-wonder-no-city", cell=cell)
            if (first := places.setdefault(tile.wonder, cell)) != cell:
                raise Invalid(path, "position-wonder-twice", wonder=Term(tile.wonder), cell=first)


def _check_units(board: Board, seat: Seat) -> None:
    nation = board.nations[seat]
    for number, unit in board.roster(seat).items():
        path = "nations", nation.name, "units", str(number)
        if nation.out:
            raise Invalid(path, "position-out", name=nation.name)
        if unit.kind == "fleet" and not board.tiles[unit.cell].sea:
            raise Invalid(path, "position-fleet-on-land", cell=unit.cell)


def _check_relations(board: Board, seat: Seat) -> None:
    nation, names = board.nations[seat], [nation.name for nation in board.nations]
    for relation in "at_war", "allies", "trade":
        for party in getattr(nation, relation):
            if key := _fault(board, seat, relation, party):
                other = party_name(party, names)
                raise Invalid(
                    ("nations", nation.name, relation), key, name=nation.name, other=other
                )


def _fault(board: Board, seat: Seat, relation: str, party: Party) -> str | None:
    nation = board.nations[seat]
    if party == seat:
        return "position-own-party"
    if nation.out or (isinstance(party, int) and board.nations[party].out):
        return "position-party-out"
    if relation != "at_war" and party in nation.at_war:
        return "position-treaty-at-war"
    if isinstance(party, int):
        return None
    if board.tiles[party].polis is None:
        return "position-no-polis"
    if relation == "allies" and board.seigneur(party) != seat:
        return "position-two-seigneurs"
    return None
