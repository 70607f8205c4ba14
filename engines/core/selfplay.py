"""Whole games between computer players."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.core.dice import Dice, Roll
from engines.core.engine import AnyEngine, Outcome
from engines.core.orders import Order
from engines.core.seats import Seat

USUAL_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class Played:
    orders: Mapping[Seat, Sequence[Order]]
    rolls: Sequence[Roll]
    outcome: Outcome[Any]


def usual_players(engine: AnyEngine) -> int:
    """How many play when nobody has said."""
    return min(max(USUAL_PLAYERS, engine.players[0]), engine.players[-1])


def play(engine: AnyEngine, levels: Sequence[str], seed: str) -> Iterator[Played]:
    """Each step of a game with one seat for each of `levels`, from its beginning on."""
    dice = Dice(seed, "0")
    outcome = engine.begin([f"Player {seat + 1}" for seat in range(len(levels))], dice)
    yield Played({}, dice.rolls, outcome)
    step = 0
    while not (progress := engine.progress(outcome.state)).over:
        step += 1
        dice = Dice(seed, str(step))
        orders = {
            seat: engine.computer(
                engine.view(outcome.state, seat), dice.whim(str(seat)), levels[seat]
            )
            for seat in progress.awaited
        }
        outcome = engine.resolve(outcome.state, orders, dice)
        yield Played(orders, dice.rolls, outcome)
