"""Sensible orders to put first in a menu, or to name in a warning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.terms import POOLS
from engines.civilization.model.view import CivView
from engines.civilization.orders import CivOrder, Convert
from engines.civilization.orders.build_several import counted
from engines.civilization.orders.standing import marching
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import MoveForecast
from engines.civilization.text.cities import city_name
from engines.core.grammar import write
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import Arg, Phrase, Typed
from engines.core.spelling import Lexicon

AnOrder = TypeVar("AnOrder", bound=Order)
MOST_NAMED = 8
SAFE = ("city_science", "city_wealth", "city_culture")
_USEFUL = (*SAFE, "army_strength", "land_food", "land_wealth", "city_production", "army_range")
_STORED_FORM = Lexicon({})


def typed(view: CivView, order: Order) -> Typed:
    return Typed(write(order, Context(view.rules, view.progress.names, _STORED_FORM)))


def some_of(items: Sequence[Arg]) -> Arg:
    if len(items) <= MOST_NAMED:
        return items
    return Phrase("some-of", items=items[: MOST_NAMED - 1], more=len(items) - MOST_NAMED + 1)


def units_at(view: CivView, count: int, kind: str, cell: Cell) -> Phrase:
    """As in `5 armies at C4 (Utica)`."""
    tile = view.tiles.get(cell)
    told = Phrase("units-at", units=counted(count, kind), cell=cell)
    if tile and tile.city:
        return Phrase("units-in-city", units=told, city=city_name(cell, tile.city))
    return told


def affordable(view: CivView, earlier: Sequence[Order], orders: Iterable[AnOrder]) -> list[AnOrder]:
    """Those that hold, one after another."""
    return list(filter(Ledger.after(view, earlier).attempt, orders))


def best_techs(ledger: Ledger, techs: Iterable[str]) -> list[str]:
    """Those not known yet, with the ones that make a nation grow first."""

    def rank(tech: str) -> int:
        effects = dict(ledger.rules.technologies[tech].effects)
        return next((n for n, effect in enumerate(_USEFUL) if effect in effects), len(_USEFUL))

    return sorted((tech for tech in techs if tech not in ledger.nation.techs), key=rank)


def worth(move_forecast: MoveForecast, cell: Cell) -> int:
    """What taking a cell would add to a nation's income, all resources alike."""
    tile, rules = move_forecast.board.tiles.get(cell), move_forecast.board.rules
    if tile is None or tile.sea or tile.radioactive or tile.holder == move_forecast.seat:
        return 0
    terrain = rules.terrains[tile.terrain]
    return terrain.food + terrain.production + (rules.rares.wealth if tile.rare else 0)


def conversions(ledger: Ledger, price: Mapping[str, int]) -> list[CivOrder] | None:
    """Those that make a price affordable, if any can. Pools go first, being lost anyway."""
    spare = {resource: n - price.get(resource, 0) for resource, n in ledger.purse.items()}
    found: list[CivOrder] = []
    for (source, target), rate in sorted(
        ledger.rules.rates.items(), key=lambda entry: entry[0][0] not in POOLS
    ):
        gain = min(-spare[target], spare[source] // rate)
        if gain > 0:
            spare[source] -= gain * rate
            spare[target] += gain
            found.append(Convert(gain * rate, source, target))
    return found if all(spare[resource] >= 0 for resource in price) else None


def idle_units(ledger: Ledger, orders: Iterable[Order]) -> list[Unit]:
    """Without a move or a march, and not the one army that keeps an occupied cell."""
    plans, on_march = ledger.plans, marching(orders)
    busy = {*plans.routes, *on_march}
    staying = [n for n in plans.routes if not (plans.leaves(n) or n in on_march)]
    idle, kept = [], {ledger.units[number].cell for number in staying}
    for unit in ledger.units.values():
        if unit.number in busy:
            continue
        if ledger.board.tiles[unit.cell].occupier == ledger.seat and unit.cell not in kept:
            kept.add(unit.cell)
        else:
            idle.append(unit)
    return idle
