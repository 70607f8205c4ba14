"""Orders are stored as text. This reads them, and checks or resolves them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engines.core.dice import Dice
from engines.core.engine import AnyEngine, Outcome
from engines.core.grammar import write
from engines.core.known_orders import OrderReader
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.seats import Seat, View


class Line(NamedTuple):
    """One order of a list. It has no `order` if its text cannot be read."""

    text: str
    order: Order | None
    refusal: Refusal | None = None
    note: "Arg | None" = None


@dataclass(frozen=True, slots=True)
class CheckedList:
    lines: Sequence[Line]
    forecast: Sequence[Phrase]

    @property
    def orders(self) -> list[Order]:
        """Those that hold."""
        return [line.order for line in self.lines if line.order and not line.refusal]

    @property
    def holding(self) -> list[int]:
        """The places of `orders` among the lines."""
        return [place for place, line in enumerate(self.lines) if line.order and not line.refusal]


def read_list(
    engine: AnyEngine, names: Sequence[str], texts: Sequence[str], language: str | None = None
) -> list[Line]:
    reader, lines = OrderReader(engine, names, language), {}
    for text in dict.fromkeys(texts):  # Long lists are mostly repeats.
        try:
            lines[text] = Line(text, reader.read(text))
        except Refusal as refusal:
            lines[text] = Line(text, None, refusal)
    return [lines[text] for text in texts]


def read_standing(engine: AnyEngine, names: Sequence[str], texts: Sequence[str]) -> list[Order]:
    """The standing orders of a list. Those whose first word rules that out are not read."""
    forms_for = engine.grammar.forms_for
    verbs = {text.partition(" ")[0] for text in texts}
    verbs = {verb for verb in verbs if any(form.standing for form in forms_for(verb))}
    likely = [text for text in texts if text.partition(" ")[0] in verbs]
    lines = read_list(engine, names, likely)
    return [line.order for line in lines if line.order and line.order.standing]


def write_list(engine: AnyEngine, names: Sequence[str], orders: Sequence[Order]) -> list[str]:
    context = engine.context(names)
    return [write(order, context) for order in orders]


def check_list(
    engine: AnyEngine, view: View, texts: Sequence[str], language: str | None = None
) -> CheckedList:
    """Each line that can be read comes back in its stored form."""
    lines = read_list(engine, view.progress.names, texts, language)
    readable = {place: line.order for place, line in enumerate(lines) if line.order}
    forecast = engine.forecast(view, list(readable.values()))
    context = engine.context(view.progress.names)
    for index, (place, order) in enumerate(readable.items()):
        note = forecast.notes[index] if forecast.notes else None
        lines[place] = Line(write(order, context), order, forecast.refusals[index], note)
    return CheckedList(lines, forecast.lines)


def resolve_step(
    engine: AnyEngine, state: Any, texts: Mapping[Seat, Sequence[str]], dice: Dice
) -> Outcome[Any]:
    """Unreadable orders are refused, and standing ones passed over."""
    names = engine.progress(state).names
    refused: dict[Seat, dict[int, Refusal]] = {}
    given: dict[Seat, dict[int, Order]] = {}
    for seat in sorted(texts):
        lines = list(enumerate(read_list(engine, names, texts[seat])))
        refused[seat] = {place: line.refusal for place, line in lines if line.refusal}
        given[seat] = {
            place: line.order for place, line in lines if line.order and not line.order.standing
        }
    outcome = engine.resolve(state, {seat: list(given[seat].values()) for seat in given}, dice)
    for seat, refusals in outcome.refused.items():
        places = list(given.get(seat, ()))
        for index, refusal in refusals.items():
            refused[seat][places[index]] = refusal
    in_order = {seat: dict(sorted(refused[seat].items())) for seat in refused if refused[seat]}
    return Outcome(outcome.state, outcome.events, in_order)
