"""From a state to a position file. Keys that have their defaults are left out."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Memory, Party, State, Tile
from engines.civilization.model.terms import LETTERS, RESOURCES
from engines.civilization.position.city_names import write_city
from engines.civilization.position.extras import write_extras, write_omen
from engines.civilization.rules.score import full_score
from engines.core.engine import Outcome
from engines.core.seats import Seat


def write_position(rules: Ruleset, outcome: Outcome[State]) -> dict[str, Any]:
    state = outcome.state
    board, names = Board.whole(rules, state), [nation.name for nation in state.nations]
    letters = [LETTERS[tile.terrain] for tile in state.tiles.values()]
    rows = range(0, len(letters), state.width)
    required = {
        "turn": state.turn,
        "map": [" ".join(letters[start : start + state.width]) for start in rows],
        "cells": _filled({cell: _cell(cell, tile, names) for cell, tile in state.tiles.items()}),
        "nations": {
            name: _nation(board, state, seat, sorted(outcome.refused.get(seat, ())))
            for seat, name in enumerate(names)
        },
    }
    optional = {
        "fog": state.fog != "off" and state.fog,
        "seen": list(state.seen),
        "omen": write_omen(state.omen, names),
        "over": state.over,
        "winners": [names[seat] for seat in state.winners],
    }
    return required | _filled(optional)


def _filled(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}


def _named(party: Party | None, names: Sequence[str]) -> str | None:
    return names[party] if isinstance(party, int) else party


def _cell(cell: Cell, tile: Tile, names: Sequence[str]) -> dict[str, Any]:
    entries = {
        "owner": _named(tile.owner, names),
        "occupier": _named(tile.occupier, names),
        "holder": _named(tile.holder, names),
        "city": None if tile.polis and tile.city == cell else write_city(tile.city),
        "rare": tile.rare,
        "polis": tile.polis,
        "barbarians": tile.barbarians,
        "radioactive": tile.radioactive,
        "wonder": tile.wonder,
        "capital": tile.capital,
    }
    return _filled(entries) | ({"armies": tile.armies} if tile.polis else {})


def _nation(board: Board, state: State, seat: Seat, refused: Sequence[int]) -> dict[str, Any]:
    nation, stocks = state.nations[seat], state.stocks[seat]
    names = [nation.name for nation in state.nations]
    memory = state.memories[seat] if state.memories else {}
    entries = {
        "leased": _filled({"food": stocks.leased_food, "production": stocks.leased_production}),
        "techs": list(nation.techs),
        "government": nation.government,
        "units": {number: f"{u.kind} {u.cell}" for number, u in board.roster(seat).items()},
        "next_unit": stocks.next_unit,
        "bombs": nation.bombs,
        "treasures": stocks.treasures,
        "victories": stocks.victories,
        "statuses": dict(nation.statuses),
        **write_extras(board.rules, nation),
        **{
            relation: [_named(party, names) for party in getattr(nation, relation)]
            for relation in ("at_war", "allies", "access", "trade")
        },
        "out": nation.out,
        "memory": {cell: _memory(cell, past, names) for cell, past in memory.items()},
        "refused": [place + 1 for place in refused],
    }
    resources = {resource: getattr(stocks, resource) for resource in RESOURCES}
    return resources | _filled(entries) | {"score": full_score(board, seat, stocks)}


def _memory(cell: Cell, memory: Memory, names: Sequence[str]) -> dict[str, Any]:
    units: dict[str, dict[int, str]] = {}
    for unit in memory.units:
        units.setdefault(names[unit.seat], {})[unit.number] = unit.kind
    terrain = {"terrain": LETTERS[memory.tile.terrain]}
    return terrain | _cell(cell, memory.tile, names) | _filled({"units": units})
