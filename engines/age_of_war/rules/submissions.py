"""A seat's list of orders: checking it, and acting on its queue."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engines.age_of_war.model.state import Table
from engines.age_of_war.orders.forms import Drop, Fill, Queue, Siege, order_for
from engines.age_of_war.rules.moves import forced_move, sieges
from engines.age_of_war.rules.turn import Plan
from engines.core.orders import Order
from engines.core.phrases import Refusal, Typed
from engines.core.seats import Seat, Viewer


@dataclass
class Checked:
    """Both are keyed by an order's place in the list. There is one plan at most."""

    plans: dict[int, Plan] = field(default_factory=dict)
    refusals: dict[int, Refusal] = field(default_factory=dict)


def check(table: Table, seat: Viewer, orders: Sequence[Order]) -> Checked:
    checked = Checked()
    for place, order in enumerate(orders):
        try:
            if plan := _plan(table, seat, order, moved=bool(checked.plans)):
                checked.plans[place] = plan
        except Refusal as refusal:
            checked.refusals[place] = refusal
    return checked


def _plan(table: Table, seat: Viewer, order: Order, moved: bool) -> Plan | None:
    if table.over:
        raise Refusal("war-over")
    if isinstance(order, Queue) and seat is not None:
        order.check(table, seat)
        return None
    if seat != table.state.attacker or not isinstance(order, Fill | Drop | Siege):
        example = Typed(f"queue {table.centre[0]}")
        raise Refusal("out-of-turn", name=table.attacker_name, example=example)
    if moved:
        raise Refusal("one-move-a-roll")
    return order.plan(table)


def queued(orders: Sequence[Order]) -> list[str]:
    return [castle for order in orders if isinstance(order, Queue) for castle in order.castles]


def follow(table: Table, seat: Seat, standing: Sequence[Order]) -> list[Order]:
    """Besiege the first queued castle that can be taken, or else make a forced move.

    A siege uses up its entry, won or lost. Otherwise two queues could pass a castle to and fro
    for ever.
    """
    still_open = table.open_to(seat)
    queues = [[castle for castle in queued([order]) if castle in still_open] for order in standing]
    now = _take_next(table, queues) if seat in table.progress.awaited else None
    rest = [Queue(tuple(queue)) for queue in queues if queue]
    return [now, *rest] if now else [*rest]


def _take_next(table: Table, queues: list[list[str]]) -> Order | None:
    possible = {move.castle for move in sieges(table)}
    for queue in queues:
        for castle in queue:
            if castle in possible:
                queue.remove(castle)
                return Siege(castle)
    move = forced_move(table)
    return order_for(move) if move else None
