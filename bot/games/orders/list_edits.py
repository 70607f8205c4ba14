"""Changing the orders that are in a list already."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import takewhile

from bot.games.open_game import Caller, OpenGame
from bot.games.orders import order_lists, typed_orders, undo
from bot.games.orders.order_lists import mark, open_seat
from bot.games.play import attendance
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt
from bot.games.policies.following import without
from bot.store.tables import SeatRow
from engines.core.grammar import write
from engines.core.phrases import Phrase, Refusal, Typed
from engines.core.planning import Mend
from engines.core.referee import Line, check_list, write_list

ALIKE = 0.6


def item(seat: SeatRow, places: Sequence[int]) -> str:
    """Names one order or several in a select, so that a stale one cannot hit another."""
    if len(places) == 1:
        return f"{places[0]}:{mark(seat.orders[places[0]])}"
    return f"x{sum(1 << place for place in places):x}:{mark(*seat.orders)}"


def places_of(seat: SeatRow, named: str) -> list[int]:
    where, _, _ = named.partition(":")
    try:
        bits = int(where[1:], 16) if where.startswith("x") else None
        every = range(len(seat.orders))
        places = [p for p in every if (p == int(where) if bits is None else bits >> p & 1)]
    except ValueError:
        places = []
    if not places or item(seat, places) != named:
        raise Refusal("order-has-moved")
    return places


def _set(game: OpenGame, seat: SeatRow, texts: Sequence[str]) -> None:
    attendance.mark_present(game, seat)
    with undo.undoable(game, seat):
        policy_of(game.engine).set_list(game, seat, texts)


def remove(game: OpenGame, caller: Caller, items: Iterable[str]) -> Phrase:
    seat = open_seat(game, caller)
    places = {place for named in items for place in places_of(seat, named)}
    left, removed = without(game, seat, seat.orders, places)
    _set(game, seat, left)
    return Phrase("order-removed", order=order_lists.named(removed))


def move(game: OpenGame, caller: Caller, named: str, to: int) -> None:
    seat = open_seat(game, caller)
    orders = list(seat.orders)
    orders.insert(to, orders.pop(places_of(seat, named)[0]))
    _set(game, seat, orders)


def clear(game: OpenGame, caller: Caller) -> Phrase:
    seat = open_seat(game, caller)
    cleared = seat.orders
    _set(game, seat, [])
    return Phrase("list-cleared", orders=order_lists.named(cleared), count=len(cleared))


def take_back(game: OpenGame, caller: Caller, list_mark: str) -> Phrase:
    seat = open_seat(game, caller)
    lists = undo.earlier_lists(game, seat)
    if not lists:
        raise Refusal("nothing-to-undo")
    if list_mark != mark(*seat.orders):
        raise Refusal("order-has-moved")
    attendance.mark_present(game, seat)
    policy_of(game.engine).set_list(game, seat, lists.pop())
    undo.keep(game, seat, lists)
    return Phrase("change-undone")


def mend_mark(game: OpenGame, mend: Mend) -> str:
    return mark(*write_list(game.engine, game.names, mend.orders))


def mend(game: OpenGame, caller: Caller, wanted: str) -> Phrase:
    """The warning is looked up again, as the list may have changed since it was shown."""
    seat = open_seat(game, caller)
    checked = game.checked(seat)
    mends = (each.mend for each in game.engine.advice(game.view(seat.number), checked.orders))
    found = next((each for each in mends if each and mend_mark(game, each) == wanted), None)
    if found is None:
        raise Refusal("choice-is-gone")
    pairs = zip(checked.orders, found.orders, strict=False)
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    changed = checked.holding[same:]
    kept = [text for place, text in enumerate(seat.orders) if place not in changed]
    added = write_list(game.engine, game.names, found.orders[same:])
    attendance.mark_present(game, seat)
    order_lists.store(game, seat, kept, order_lists.check(game, seat, kept, added, None))
    return Phrase("warning-mended", how=found.label)


def rewrite(
    game: OpenGame, caller: Caller, text: str, list_mark: str
) -> tuple[Receipt, list[Phrase]]:
    """A line that is refused leaves the order that it was to replace. Those are told too."""
    seat = open_seat(game, caller)
    readings = typed_orders.read(game, seat, (), text, caller.language)
    if list_mark != mark(*seat.orders):
        raise Refusal("list-has-changed")
    old = game.checked(seat).lines

    def checked(texts: Sequence[str]) -> list[Line]:
        return list(check_list(game.engine, game.view(seat.number), texts, caller.language).lines)

    lines, known = typed_orders.lines(game, seat, (), readings), {line.text for line in old}
    refused: list[Line] = []
    restored: list[str] = []
    # Unreadable lines go first: others may fail only for want of the order that one replaced.
    for unreadable_only in True, False:
        wrong = [
            place
            for place, line in enumerate(lines)
            if line.refusal and line.text not in known and not (unreadable_only and line.order)
        ]
        originals = _originals(game, caller, old, lines, wrong)
        refused += [lines[place] for place in wrong]
        restored += originals.values()
        left = (originals.get(p) if p in wrong else line.text for p, line in enumerate(lines))
        lines = checked([text for text in left if text])
    attendance.mark_present(game, seat)
    order_lists.store(game, seat, (), Receipt(lines))
    added = [line for line in lines if line.text not in known and not line.refusal]
    notes = [Phrase("order-kept", order=Typed(text)) for text in restored]
    return Receipt(added, refused), notes or ([] if added or refused else [Phrase("list-saved")])


def _originals(
    game: OpenGame, caller: Caller, old: Sequence[Line], new: Sequence[Line], wrong: Sequence[int]
) -> dict[int, str]:
    """For each wrong line, the vanished order that stood in its place or that it looks like."""
    if not wrong:
        return {}
    before, after = [line.text for line in old], [line.text for line in new]
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    vanished = Counter(before) - Counter(after)
    context = game.engine.context(game.names, caller.language)
    shown = {line.text: write(line.order, context) for line in old if line.order}
    found = {}
    for place in wrong:
        stood = next(before[i:j] for _, i, j, start, end in blocks if start <= place < end)
        likeness = {
            text: max(_likeness(after[place], each) for each in (text, shown.get(text, text)))
            for text in +vanished
        }
        likely = [text for text in likeness if text in stood or likeness[text] >= ALIKE]
        if likely:
            found[place] = max(likely, key=likeness.__getitem__)
            vanished[found[place]] -= 1
    return found


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.lower(), other.lower()).ratio()
