"""One computer game of any engine, played through the orders' text as the bot plays it.

Run as a module with a game's name, it prints the game's digest.
"""

import hashlib
import sys
from dataclasses import dataclass
from functools import cache
from typing import Any

from engines.core.catalogue import engine_named
from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.referee import resolve_step, write_list
from engines.core.simulation import MAX_STEPS

NAMES = ("No", "Новый Свет", "*Crab* 🦀")
SECRET = "conformance"


@dataclass(frozen=True)
class Step:
    number: int
    before: Any
    saved: str
    """`before` as it was stored, ahead of anything that might have changed it."""
    orders: dict
    texts: dict
    outcome: Outcome


@cache
def sample_game(game):
    engine = game.standard()
    names = [*NAMES, *(f"Seat {seat}" for seat in range(engine.players[0]))]
    names = names[: min(max(len(NAMES), engine.players[0]), engine.players[-1])]
    state, steps = engine.begin(names, Dice(SECRET, "0")).state, []
    while not (progress := engine.progress(state)).over:
        assert progress.awaited and len(steps) < MAX_STEPS
        number, saved = len(steps) + 1, state.model_dump_json()
        dice = Dice(SECRET, str(number))
        orders = {
            seat: engine.computer(engine.view(state, seat), dice.whim(str(seat)), game.levels[0])
            for seat in progress.awaited
        }
        texts = {seat: write_list(engine, names, orders[seat]) for seat in orders}
        outcome = resolve_step(engine, state, texts, dice)
        steps.append(Step(number, state, saved, orders, texts, outcome))
        state = outcome.state
    return steps


def stored(outcome):
    return [model.model_dump_json() for model in (outcome.state, *outcome.events)]


def digest(game):
    record = [(step.texts, stored(step.outcome)) for step in sample_game(game)]
    return hashlib.sha256(repr(record).encode()).hexdigest()


if __name__ == "__main__":
    print(digest(engine_named(sys.argv[1])))
