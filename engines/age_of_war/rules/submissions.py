"""A seat's list of orders: checking it, and acting on its queue."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engines.age_of_war.model.state import Board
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


def check(board: Board, seat: Viewer, orders: Sequence[Order]) -> Checked:
    checked = Checked()
    for place, order in enumerate(orders):
        try:
            if plan := _plan(board, seat, order, moved=bool(checked.plans)):
                checked.plans[place] = plan
        except Refusal as refusal:
            checked.refusals[place] = refusal
    return checked


def _plan(board: Board, seat: Viewer, order: Order, moved: bool) -> Plan | None:
    if board.over:
        raise Refusal("war-over")
    if isinstance(order, Queue) and seat is not None:
        order.check(board, seat)
        return None
    if seat != board.state.attacker or not isinstance(order, Fill | Drop | Siege):
        example = Typed(f"queue {board.centre[0]}")
        raise Refusal("out-of-turn", name=board.attacker_name, example=example)
    if moved:
        raise Refusal("one-move-a-roll")
    return order.plan(board)


def queued(orders: Sequence[Order]) -> list[str]:
    return [castle for order in orders if isinstance(order, Queue) for castle in order.castles]


def follow(board: Board, seat: Seat, standing: Sequence[Order]) -> list[Order]:
    """Besiege the first queued castle that can be taken, or else make a forced move.

    A siege uses up its entry, won or lost. Otherwise two queues could pass a castle to and fro
    for ever.
    """
    still_open = board.open_to(seat)
    queues = [[castle for castle in queued([order]) if castle in still_open] for order in standing]
    now = _take_next(board, queues) if seat in board.progress.awaited else None
    rest = [Queue(tuple(queue)) for queue in queues if queue]
    return [now, *rest] if now else [*rest]


def _take_next(board: Board, queues: list[list[str]]) -> Order | None:
    possible = {move.castle for move in sieges(board)}
    for queue in queues:
        for castle in queue:
            if castle in possible:
                queue.remove(castle)
                return Siege(castle)
    move = forced_move(board)
    return order_for(move) if move else None
