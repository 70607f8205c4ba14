"""Whether an order costs more in a turn that is ten times as large, on the largest map."""

from collections import defaultdict
from dataclasses import replace
from math import ceil
from statistics import median

from engines.civilization.engine import Civilization
from engines.civilization.model.grid import MAX_SIDE
from engines.civilization.orders import BuildArmy, Move
from engines.civilization.rules.ledger import Ledger
from engines.core.dice import Dice
from engines.core.referee import read_list, resolve_step, write_list
from tests.benchmarks import workload
from tests.benchmarks.population import NATIONS
from tests.benchmarks.stopwatch import Stopwatch

USUAL = Civilization.standard()
LARGEST = Civilization(USUAL.rules.model_copy(update={"size": MAX_SIDE}))
FACTOR = 10


def tenth_turn(engine, seed):
    *earlier, last = workload.lists("usual" if engine is USUAL else "largest", seed)
    names, secret = [f"Player {seat + 1}" for seat in range(NATIONS)], f"growth {seed}"
    state = engine.begin(names, Dice(secret, "0")).state
    for step, texts in enumerate(earlier, 1):
        state = resolve_step(engine, state, texts, Dice(secret, str(step))).state
    return state, {
        seat: [line.order for line in read_list(engine, names, texts)]
        for seat, texts in last.items()
    }


def _with_twins(state, times):
    """Every unit `times` over, in its own cell, with the means to build as many more."""
    span = max(stocks.next_unit for stocks in state.stocks)
    units = [
        u._replace(number=u.number + twin * span) for u in state.units for twin in range(times)
    ]
    rich = {"wealth": 10**6, "food": 10**4, "production": 10**4, "next_unit": span * times}
    stocks = [replace(each, **rich) for each in state.stocks]
    return state.model_copy(update={"units": tuple(sorted(units)), "stocks": tuple(stocks)})


def _repeated(orders, view, crowded, times):
    """What can be ordered more than once is, each move with units of its own."""
    once = [order for order in orders if not isinstance(order, BuildArmy | Move)]
    builds = [order for order in orders if isinstance(order, BuildArmy)] * times
    before, idle = Ledger.after(view, orders).units, defaultdict(list)
    for unit in Ledger.after(crowded, once + builds).units.values():
        idle[unit.cell, unit.kind].append(unit.number)
    moves = []
    for move in [order for order in orders if isinstance(order, Move)] * times:
        stack = idle[before[move.units[0]].cell, before[move.units[0]].kind]
        if len(stack) >= len(move.units):
            moves.append(Move(tuple(stack.pop() for _ in move.units), move.to))
    return once + builds + moves


def enlarged(state, lists, units, orders):
    """The turn, multiplied until it has at least so many `units` and `orders`."""
    times = ceil(units / len(state.units))
    while True:
        crowded = _with_twins(state, times)
        longer = {
            seat: _repeated(own, LARGEST.view(state, seat), LARGEST.view(crowded, seat), times)
            for seat, own in lists.items()
        }
        if _size(longer) >= orders:
            return crowded, longer
        times = ceil(times * orders / _size(longer))


def _size(lists):
    return sum(map(len, lists.values()))


def _time(engine, state, lists, watch, name):
    names = engine.progress(state).names
    texts = {seat: write_list(engine, names, orders) for seat, orders in lists.items()}
    with watch(name, per=_size(texts)):
        outcome = resolve_step(engine, state, texts, Dice("benchmark", name))
    assert not outcome.refused, "a refused order would cost less than a real one"


def measure(games=9):
    usual, watch = [tenth_turn(USUAL, seed) for seed in range(games)], Stopwatch()
    units = FACTOR * round(median(len(state.units) for state, _ in usual))
    orders = FACTOR * round(median(_size(lists) for _, lists in usual))
    large = [enlarged(*tenth_turn(LARGEST, seed), units, orders) for seed in range(games)]
    for small, big in zip(usual, large, strict=True):
        _time(USUAL, *small, watch, "usual")
        _time(LARGEST, *big, watch, "large")
    ms = watch.medians()
    return {
        "growth_ratio": ms["large"] / ms["usual"],
        "growth_units": median(len(state.units) for state, _ in large),
        "growth_orders": median(_size(lists) for _, lists in large),
    }
