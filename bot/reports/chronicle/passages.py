"""What people said in each turn, as opposed to what the rules did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.games.export.document import Export, ExportedStep
from bot.games.press.narrative import TOLD, Item, standing
from bot.reports.interventions import Intervention
from bot.reports.press.narrative import signed, told
from engines.core.phrases import Arg, Phrase, Prose, Typed
from engines.core.seats import Seat


@dataclass(frozen=True)
class Passage:
    turn: int
    kind: str
    """Its class in `page.css`."""
    lines: Sequence[Arg]
    heading: "Arg | None" = None
    seat: Seat | None = None
    """Whose colour it has."""
    beside: Sequence[Arg] = ()
    """For its author's last letter of a turn: a heading, and the orders that they gave."""


def narration(gm_acts: Sequence[Intervention], turns: Mapping[int, int]) -> Iterator[Passage]:
    """`turns` has the turn of each step that stands, and of each earlier version of one."""
    for act in gm_acts:
        if act.kind in ("narration", "announce") and act.step is not None and act.step in turns:
            said = act.phrase.args["text"]
            heading = Phrase("announcement", by=act.phrase.args["by"])
            yield Passage(
                turns[act.step],
                "narration",
                [Prose(said) if isinstance(said, str) else said],
                heading,
            )


def narrative(export: Export, steps: Sequence[ExportedStep]) -> Iterator[Passage]:
    """An export holds letters only if the game publishes them."""
    log = (Item(e.kind, e.by, e.turn, e.step, e.seat, e.audience, e.facts) for e in export.log)
    items = standing(log, (*TOLD, "letter"))
    last_letters = {(item.seat, item.turn): item for item in items if item.kind == "letter"}
    for item in items:
        if item.kind == "letter":
            is_last = item is last_letters[item.seat, item.turn]
            yield _letter(item, export.seats, _orders(item, export.seats, steps) if is_last else ())
        else:
            each = told(item, export.seats)
            yield Passage(item.turn, item.kind, each.lines, each.heading, _colour(item, export))


def _colour(item: Item, export: Export) -> Seat | None:
    """Seats are numbered afresh when someone leaves the lobby."""
    if item.step is not None:
        return item.seat
    names = export.steps[0].names
    return names.index(item.facts["name"]) if item.facts.get("name") in names else None


def _letter(item: Item, names: Sequence[str], beside: Sequence[Arg]) -> Passage:
    seat, by = item.seat or 0, signed(item)
    by = Phrase("letter-sent-unsigned", character=by) if item.facts["anonymous"] else by
    to = [names[other] for other in item.facts["to"]]
    heading = Phrase("letter-heading", character=by, to=to, turn=item.turn)
    return Passage(item.turn, "letter", [Prose(item.text)], heading, seat, beside)


def _orders(letter: Item, names: Sequence[str], steps: Sequence[ExportedStep]) -> list[Arg]:
    seat = letter.seat or 0
    orders = _next_orders(steps, seat, letter.turn)
    title = Phrase(
        "chronicle-orders-given" if orders else "chronicle-no-orders-given", name=names[seat]
    )
    return [title, *orders]


def _next_orders(steps: Sequence[ExportedStep], seat: Seat, turn: int) -> list[Arg]:
    """Those of that turn or, where players move in turn, of the seat's next."""
    own = [step for step in steps if step.turn >= turn and seat in step.orders]
    return [
        Typed(order)
        for step in own
        if step.turn == own[0].turn and seat not in step.stand_ins
        for order in step.orders[seat]
    ]
