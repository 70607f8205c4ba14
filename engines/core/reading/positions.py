"""Resolving the orders of a position file, which a GM has pasted as the players typed them."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.dice import Dice
from engines.core.engine import AnyEngine, Outcome
from engines.core.phrases import Refusal
from engines.core.reading.reader import Reader
from engines.core.referee import read_standing, resolve_step
from engines.core.seats import Seat

Placed = dict[Seat, list[tuple[int, str]]]
"""Each seat's strict orders, with the places of the items that they came from."""


def resolve_typed(
    engine: AnyEngine, state: Any, items: Mapping[Seat, Sequence[str]], dice: Dice
) -> tuple[Outcome[Any], Placed]:
    """The outcome, whose refusals have their items' places, and the standing orders passed over."""
    refused: dict[Seat, dict[int, Refusal]] = {}
    given: Placed = {}
    for seat in sorted(items):
        text = "\n".join(item.replace("\n", ";") for item in items[seat])
        readings = Reader(engine, engine.view(state, seat)).read(text)
        refused[seat] = {each.line: each.refusal for each in reversed(readings) if each.refusal}
        given[seat] = [(each.line, order) for each in readings for order in each.texts]
    texts = {seat: [order for _, order in given[seat]] for seat in given}
    outcome = resolve_step(engine, state, texts, dice)
    for seat, refusals in outcome.refused.items():
        for index, refusal in refusals.items():
            refused[seat].setdefault(given[seat][index][0], refusal)
    names = engine.progress(state).names
    standing = {
        seat: [(line, text) for line, text in given[seat] if read_standing(engine, names, [text])]
        for seat in given
    }
    in_order = {seat: dict(sorted(refused[seat].items())) for seat in refused if refused[seat]}
    return Outcome(outcome.state, outcome.events, in_order), standing
