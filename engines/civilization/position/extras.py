"""Wonders, capitals, statuses' effects, goals and the omen, as a position file has them."""

from collections.abc import Iterator, Sequence
from typing import Any

from engines.civilization.model.board import Board
from engines.civilization.model.drawn_map import cell_on
from engines.civilization.model.grid import Grid
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Countdown, Effect, Nation, Omen, Work
from engines.civilization.position.schema import NationForm, OmenForm
from engines.core.documents import KeyPath
from engines.core.faults import known
from engines.core.phrases import Invalid


def read_works(rules: Ruleset, grid: Grid, path: KeyPath, form: NationForm) -> Iterator[Work]:
    for wonder, work in form.building.items():
        where = (*path, "building", wonder)
        most = rules.wonders[known(where, wonder, rules.wonders)].stages
        if work.stages > most:
            raise Invalid((*where, "stages"), "number-expected", text=work.stages, low=1, high=most)
        yield Work(wonder, cell_on(grid, (*where, "cell"), work.cell), work.stages)


def read_countdowns(rules: Ruleset, path: KeyPath, form: NationForm) -> Iterator[Countdown]:
    for goal, turn in form.countdowns.items():
        yield Countdown(known((*path, "countdowns", goal), goal, rules.goals), turn)


def read_effects(rules: Ruleset, path: KeyPath, form: NationForm, turn: int) -> Iterator[Effect]:
    for status in form.statuses:
        known((*path, "statuses", status), status, [*rules.statuses, *form.effects])
    for status, bonuses in form.effects.items():
        if form.statuses[known((*path, "effects", status), status, form.statuses)] >= turn:
            yield from (Effect(status, *effect) for effect in bonuses.effects)


def read_omen(rules: Ruleset, form: OmenForm | None, names: Sequence[str]) -> Omen | None:
    if form is None:
        return None
    named = {known(("omen", "nations", p), name, names) for p, name in enumerate(form.nations)}
    seats = tuple(seat for seat, name in enumerate(names) if name in named or not named)
    return Omen(known(("omen", "event"), form.event, rules.world_events), seats)


def hand_out_wonders(board: Board) -> None:
    for cell, tile in board.tiles.items():
        if tile.wonder:
            board.change(cell, wonder=tile.wonder)


def mark_capitals(board: Board) -> None:
    """If the rules count capitals and none is marked, they are the cities named as nations."""
    if board.rules.counts_capitals and not any(tile.capital for tile in board.tiles.values()):
        names = {nation.name for nation in board.nations}
        for cell, tile in board.tiles.items():
            if tile.city in names:
                board.change(cell, capital=True)


def write_extras(rules: Ruleset, nation: Nation) -> dict[str, Any]:
    effects: dict[str, dict[str, int]] = {s: {} for s in nation.statuses if s not in rules.statuses}
    for status, name, amount in nation.effects:
        effects.setdefault(status, {})[name] = amount
    return {
        "effects": effects,
        "building": {w.wonder: {"cell": w.cell, "stages": w.stages} for w in nation.works},
        "countdowns": dict(nation.countdowns),
        "bonus": nation.bonus,
    }


def write_omen(omen: Omen | None, names: Sequence[str]) -> dict[str, Any] | None:
    return {"event": omen.event, "nations": [names[seat] for seat in omen.seats]} if omen else None
