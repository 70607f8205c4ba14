"""A list of orders as lines: in full, or grouped so that it fits a phone."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame
from bot.games.orders.suggested_orders import Reasons
from bot.games.policies.base import will_fail
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase, Typed
from engines.core.planning import OrderGroup
from engines.core.referee import CheckedList, Line

MOST_LINES = 10
MOST_FOR_A_REASON = 3


def list_lines(checked: CheckedList) -> list[Phrase]:
    return [
        Phrase("list-numbered", place=str(place + 1), line=_told(line))
        for place, line in enumerate(checked.lines)
    ]


def failing_lines(checked: CheckedList) -> list[Phrase]:
    return will_fail(checked.lines)[:MOST_FOR_A_REASON]


def _told(line: Line) -> Phrase:
    if line.refusal:
        return will_fail([line])[0]
    return _noted(OrderGroup(Typed(line.text), (), line.note))


def _noted(group: OrderGroup) -> Phrase:
    if group.note:
        return Phrase("list-item-noted", item=group.label, note=group.note)
    return Phrase("list-item", item=group.label)


def groups(game: OpenGame, seat: SeatRow, places: Sequence[int]) -> list[OrderGroup]:
    """The engine's groups among these places of the list, and then any order that repeats."""
    checked, wanted = game.checked(seat), set(places)
    holding = checked.holding
    among = [index for index, place in enumerate(holding) if place in wanted]
    found = [
        OrderGroup(group.label, [holding[index] for index in group.places], group.note)
        for group in game.engine.group_orders(game.view(seat.number), checked.orders, among)
    ]
    grouped = {place for group in found for place in group.places}
    repeats: dict[str, list[int]] = {}
    for place in (holding[index] for index in among):
        if place not in grouped:
            repeats.setdefault(checked.lines[place].text, []).append(place)
    return found + [
        OrderGroup(Phrase("list-repeated", order=Typed(text), count=len(each)), each)
        for text, each in repeats.items()
        if len(each) > 1
    ]


def grouped_lines(game: OpenGame, seat: SeatRow, suggested: Reasons) -> list[Phrase]:
    """The player's own orders, and then those just suggested under their reasons."""
    explained = {place for places in suggested.values() for place in places}
    own = [place for place in range(len(seat.orders)) if place not in explained]
    found = groups(game, seat, own)
    if not (found or suggested) and len(own) <= MOST_LINES:
        return list_lines(game.checked(seat))
    checked = game.checked(seat)
    lines = _bullets(checked, own, found, MOST_LINES)
    for reason, places in suggested.items():
        lines.append(Phrase("list-reason", reason=reason))
        lines += _bullets(checked, places, groups(game, seat, places), MOST_FOR_A_REASON)
    return lines


def _bullets(
    checked: CheckedList, places: Sequence[int], found: Sequence[OrderGroup], most: int
) -> list[Phrase]:
    """If not all fit, orders that will be refused are the last to be left out."""
    grouped = {place for group in found for place in group.places}
    told = {
        place: (Phrase("list-bullet", line=_told(checked.lines[place])), 1)
        for place in places
        if place not in grouped
    }
    told |= {group.places[0]: (_noted(group), len(group.places)) for group in found}
    ranked = sorted(told, key=lambda place: (not checked.lines[place].refusal, told[place][1] < 2))
    shown = ranked if len(ranked) <= most else ranked[: most - 1]
    lines = [told[place][0] for place in sorted(shown)]
    if hidden := sum(told[place][1] for place in ranked[len(shown) :]):
        lines.append(Phrase("list-more", count=hidden))
    return lines
