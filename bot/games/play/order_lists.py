"""A seat's list of orders, until it is resolved."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.games import limits
from bot.games.open_game import Caller, Status, Table
from bot.games.play import attendance, turns
from bot.games.schedule import clock
from bot.store.tables import Chair
from engines.core.grammar import split_orders
from engines.core.phrases import Phrase, Refusal, Typed
from engines.core.referee import Line, check_list, read_list, write_list


@dataclass(frozen=True)
class Receipt:
    accepted: Sequence[Line] = ()
    refused: Sequence[Line] = ()
    played: bool = False
    """Whether what was accepted is a move, to be resolved at once."""


def mark(*texts: str) -> str:
    """A short hash, with which a button names an order, a list or a choice."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:10]


def require_same_turn(table: Table, caller: Caller) -> None:
    """A button that only shows something is good for the whole of its turn."""
    if caller.step is not None and caller.step < table.game.opening:
        raise Refusal("button-is-old", turn=table.game.turn)


def require_present_turn(table: Table, caller: Caller) -> None:
    """Refuse what was meant for a step that has passed since the caller last saw the game."""
    game = table.game
    if caller.step is not None:
        require_same_turn(table, caller)
        if caller.step != table.head and not table.engine.simultaneous:
            raise Refusal("button-is-of-an-old-move")
    elif game.unseen is not None:
        raise Refusal("report-not-posted" if game.trouble else "turn-just-changed", turn=game.turn)
    elif game.shown_at and caller.received < game.shown_at:
        raise Refusal("turn-just-changed", turn=game.turn)


def open_chair(table: Table, caller: Caller, chair: Chair | None = None) -> Chair:
    """The caller's seat, or the one given, if its orders may be changed now."""
    chair = chair or table.own_chair(caller)
    table.require_open_turn()
    table.require_not_out(chair)
    if chair.awaited or caller.step is not None:
        require_present_turn(table, caller)
    return chair


def split(text: str) -> list[str]:
    if len(text) > limits.ORDER_TEXT:
        raise Refusal("text-too-long", limit=limits.ORDER_TEXT, length=len(text))
    return split_orders(text)


def split_some(text: str) -> list[str]:
    if texts := split(text):
        return texts
    raise Refusal("no-orders-given")


def give(table: Table, caller: Caller, text: str) -> Receipt:
    return add_own(table, caller, open_chair(table, caller), split_some(text))


def give_by_options(
    table: Table, caller: Caller, command: str, slash: str, options: Mapping[str, str]
) -> Receipt:
    engine = table.engine
    if command != engine.command:
        raise Refusal("command-of-another-game", game=Phrase("game-name"), command=engine.command)
    chair = open_chair(table, caller)
    order = engine.grammar.fill(slash, options, engine.context(table.names, caller.language))
    return add_own(table, caller, chair, write_list(engine, table.names, [order]))


def add_own(table: Table, caller: Caller, chair: Chair, texts: Sequence[str]) -> Receipt:
    receipt = check(table, chair, chair.orders, texts, caller.language)
    # A stand-in moves at once, so whoever it plays for can only ever order out of turn.
    if receipt.accepted or not chair.awaited:
        attendance.mark_present(table, chair)
    if receipt.accepted:
        store(table, chair, chair.orders, receipt)
    return receipt


def _start_following(table: Table, chair: Chair, old: Sequence[str]) -> None:
    """A new standing order takes effect at once. What older ones gave and was removed stays so."""
    engine, view = table.engine, table.view(chair.seat)
    before, after = (
        write_list(engine, table.names, engine.follow(view, check_list(engine, view, texts).orders))
        for texts in (old, chair.orders)
    )
    room = limits.ORDERS_PER_TURN - len(chair.orders)
    given = [text for text in after if text not in before and text not in chair.orders][:room]
    receipt = check(table, chair, chair.orders, given, None)
    ordinary = [line.text for line in receipt.accepted if line.order and not line.order.standing]
    chair.orders = [*chair.orders, *ordinary]


def check(
    table: Table, chair: Chair, kept: Sequence[str], texts: Sequence[str], language: str | None
) -> Receipt:
    if len(kept) + len(texts) > limits.ORDERS_PER_TURN:
        raise Refusal("too-many-orders", limit=limits.ORDERS_PER_TURN)
    engine = table.engine
    lines = check_list(engine, table.view(chair.seat), [*kept, *texts], language).lines[len(kept) :]
    accepted = [line for line in lines if not line.refusal]
    refused = [line for line in lines if line.refusal]
    if engine.simultaneous:
        return Receipt(accepted, refused)
    if refused:  # A move is played whole or not at all.
        return Receipt((), refused)
    if chair.ready:
        raise Refusal("move-already-made")
    played = any(line.order and not line.order.standing for line in accepted)
    if played and table.game.pause != clock.Pause.ABSENCE:
        table.require(Status.RUNNING)
    return Receipt(accepted, played=played)


def store(table: Table, chair: Chair, kept: Sequence[str], receipt: Receipt) -> None:
    given = [line.text for line in receipt.accepted]
    if table.engine.simultaneous:
        old, chair.orders = chair.orders, [*kept, *given]
        if any(ln.order and ln.order.standing and ln.text not in old for ln in receipt.accepted):
            _start_following(table, chair, old)
        return
    # A new standing order takes the place of an older one of its kind.
    forms = {type(line.order) for line in receipt.accepted}
    older = read_list(table.engine, table.names, kept)
    chair.orders = [line.text for line in older if type(line.order) not in forms] + given
    if receipt.played:
        chair.ready = True
    else:
        turns.follow_standing_orders(table, chair)


def rewrite(table: Table, caller: Caller, text: str, list_mark: str) -> Receipt:
    chair = open_chair(table, caller)
    texts = split(text)
    if list_mark != mark(*chair.orders):
        raise Refusal("list-has-changed")
    receipt = check(table, chair, (), texts, caller.language)
    attendance.mark_present(table, chair)
    store(table, chair, (), receipt)
    return receipt


def place_of(chair: Chair, item: str) -> int:
    """An item is `PLACE:MARK`, so a select from before the list changed cannot hit another."""
    place, _, order_mark = item.partition(":")
    if not place.isdecimal() or [order_mark] != list(map(mark, chair.orders[int(place) :][:1])):
        raise Refusal("order-has-moved")
    return int(place)


def remove(table: Table, caller: Caller, item: str) -> Phrase:
    chair = open_chair(table, caller)
    orders = list(chair.orders)
    removed = orders.pop(place_of(chair, item))
    attendance.mark_present(table, chair)
    chair.orders = orders
    return Phrase("order-removed", order=Typed(removed))


def move(table: Table, caller: Caller, item: str, to: int) -> None:
    chair = open_chair(table, caller)
    orders = list(chair.orders)
    orders.insert(to, orders.pop(place_of(chair, item)))
    attendance.mark_present(table, chair)
    chair.orders = orders


def clear(table: Table, caller: Caller) -> Phrase:
    chair = open_chair(table, caller)
    cleared = [Typed(text) for text in chair.orders]
    attendance.mark_present(table, chair)
    chair.orders = []
    if not table.engine.simultaneous:  # In a pause, the list may have held a move.
        turns.follow_standing_orders(table, chair)
    return Phrase("list-cleared", orders=cleared, count=len(cleared))


def set_ready(table: Table, caller: Caller, ready: bool | None = None) -> list[Phrase]:
    """With no `ready`, it toggles."""
    chair = open_chair(table, caller)
    if not table.engine.simultaneous:
        raise Refusal("no-ready-needed")
    attendance.mark_present(table, chair)
    chair.ready = not chair.ready if ready is None else ready
    if not chair.ready:
        return [Phrase("you-are-not-ready")]
    view, checked = table.view(chair.seat), table.checked(chair)
    waiting = [other.name for other in clock.waited_for(table)]
    failing = [
        Phrase("order-will-fail", order=Typed(line.text), why=line.refusal.phrase)
        for line in checked.lines
        if line.refusal
    ]
    return [
        Phrase("you-are-ready", waiting=waiting) if waiting else Phrase("all-are-ready"),
        *failing,
        *table.engine.warnings(view, checked.orders),
    ]


def recheck(table: Table, old_step: int) -> None:
    """The position has changed under the lists. They are kept, and their owners told of faults."""
    engine, old_names = table.engine, table.view(None, old_step).progress.names
    for chair in table.chairs:
        # Reading with the old names and writing with the new carries a renaming into the lists.
        before = check_list(engine, table.view(chair.seat, old_step), chair.orders).lines
        chair.orders = [
            write_list(engine, table.names, [line.order])[0] if line.order else line.text
            for line in before
        ]
        if list(old_names) != table.names:
            chair.offers = []
        if not engine.simultaneous:
            turns.follow_standing_orders(table, chair)
            continue
        chair.ready = False
        after = table.checked(chair).lines
        broken = [
            Phrase("order-will-fail", order=Typed(now.text), why=now.refusal.phrase)
            for then, now in zip(before, after, strict=True)
            if now.refusal and not then.refusal
        ]
        if broken and chair.user_id:
            table.whisper(chair.user_id, Phrase("orders-no-longer-hold"), details=broken)


def mark_briefed(table: Table, caller: Caller) -> int:
    """Gives the step up to which the player had been briefed before."""
    chair = table.own_chair(caller)
    since, chair.briefed = chair.briefed, table.head
    return since


def typed(receipt: Receipt) -> list[Typed]:
    return [Typed(line.text) for line in receipt.accepted]
