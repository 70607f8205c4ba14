"""A player's private panel: their list, their forecast, and what they can order by touch."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame, Status
from bot.games.play import offers
from bot.games.play.order_lists import mark
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, ROWS_LIMIT, Button, Controls, Message, Option, Select
from bot.reports.player import menus
from bot.reports.text.voice import Voice
from bot.reports.turn_report import present_events
from bot.store.tables import SeatRow
from engines.core.events import Event, seen_by
from engines.core.phrases import Phrase, Typed
from engines.core.referee import CheckedList, Line
from engines.core.seats import Viewer


def receipt_lines(receipt: Receipt) -> list[Phrase]:
    lines = [
        Phrase("order-refused", order=Typed(line.text[:200]), why=line.refusal.phrase)
        for line in receipt.refused
        if line.refusal
    ]
    if receipt.accepted:
        orders = [Typed(line.text) for line in receipt.accepted]
        key = "orders-played" if receipt.played else "orders-accepted"
        lines.insert(0, Phrase(key, orders=orders))
    return lines


def list_lines(checked: CheckedList) -> list[Phrase]:
    return [_list_line(str(place + 1), line) for place, line in enumerate(checked.lines)]


def _list_line(place: str, line: Line) -> Phrase:
    order = Typed(line.text)
    if line.refusal:
        return Phrase("list-line-failing", place=place, order=order, why=line.refusal.phrase)
    if line.note:
        return Phrase("list-line-noted", place=place, order=order, note=line.note)
    return Phrase("list-line", place=place, order=order)


def panel(
    game: OpenGame,
    say: Voice,
    seat: SeatRow,
    lead: Sequence[Phrase] = (),
    path: str = "",
    page: int = 0,
    just_moved: bool = False,
) -> Message:
    if game.row.status == Status.OVER or game.row.under_review is not None:
        return Message(say.lines([*lead, parts.clock_line(game)]))
    game.require_not_out(seat)
    engine, view = game.engine, game.view(seat.number)
    checked = game.checked(seat)
    menu = engine.menu(view, checked.orders, path)
    rows = menus.controls(game, say, menu, path, page)
    prompt = say(menu.prompt) if menu and menu.prompt else ""
    back = [parts.button(game, say, Phrase("button-back"), "panel")] if path else []
    if policy_of(engine).keeps_lists:
        rows = [*rows, back] if path else _with_list_controls(game, say, seat, rows, page)
        return Message(say.lines(lead), _list_card(game, say, seat, checked), prompt, rows=rows)
    story = engine.story(view, _own_move(game, seat)) if just_moved else ()
    return Message(
        text=say.lines([*lead, _move_line(game, seat)]),
        card=parts.paragraphs(
            say.lines(story),
            say.lines(engine.situation(view)),
            say.lines([*list_lines(checked), *checked.forecast]),
        ),
        foot=prompt,
        files=parts.picture(game, say, view, present_events(game, seat.number)),
        rows=[*rows, [*back, *_move_buttons(game, say, seat)]],
    )


def _with_list_controls(
    game: OpenGame, say: Voice, seat: SeatRow, rows: list[Controls], page: int
) -> list[Controls]:
    extras = filter(None, [_removal(game, say, seat, page), offer_buttons(game, say, seat)])
    return [*[*rows, *extras][: ROWS_LIMIT - 1], _main_buttons(game, say, seat)]


def _move_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    clear = [parts.button(game, say, Phrase("button-clear"), "clear")] if seat.orders else []
    return [*clear, parts.button(game, say, Phrase("button-refresh"), "again")]


def _own_move(game: OpenGame, seat: SeatRow) -> list[Event]:
    """The events of the seat's last step, and of the answers to it within the same turn."""
    entries = [game.history[game.head]]
    while seat.number not in entries[0].record.orders and entries[0].row.parent is not None:
        entries.insert(0, game.history[entries[0].row.parent])
    same_turn = (entry for entry in entries if entry.row.turn == entries[0].row.turn)
    return seen_by(seat.number, (event for entry in same_turn for event in entry.events))


def _move_line(game: OpenGame, seat: SeatRow) -> Phrase:
    if game.row.status == Status.RUNNING and game.row.deadline:
        if seat.awaited:
            return Phrase("panel-your-move", deadline=game.row.deadline)
        return Phrase("panel-their-move", names=[c.name for c in game.seats if c.awaited])
    return parts.clock_line(game)


def _list_card(game: OpenGame, say: Voice, seat: SeatRow, checked: CheckedList) -> str:
    title = Phrase("list-title", name=seat.name, title=game.engine.title(game.row.turn))
    state = Phrase("list-ready" if seat.ready else "list-not-ready")
    return parts.paragraphs(
        say.lines([title, *(list_lines(checked) or [Phrase("list-empty")])]),
        say.lines(checked.forecast),
        say.lines([state, parts.clock_line(game)]),
    )


def _main_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    if seat.ready:
        ready = parts.button(game, say, Phrase("button-not-ready"), "not-ready")
    else:
        ready = parts.button(game, say, Phrase("button-ready"), "ready", style="success")
    buttons = [
        ready,
        parts.button(game, say, Phrase("button-map"), "map"),
        parts.button(game, say, Phrase("button-edit"), "edit"),
    ]
    if len(seat.orders) > 1:
        buttons.append(parts.button(game, say, Phrase("button-reorder"), "arrange"))
    if seat.orders:
        buttons.append(parts.button(game, say, Phrase("button-clear"), "clear", style="danger"))
    return buttons


def offer_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    names = game.names
    accept = [
        (Phrase("button-accept-from", name=names[offer.seat], terms=offer.terms), offer.mark)
        for offer in offers.waiting(seat)
    ]
    show = [
        (Phrase("button-show-offer", name=names[offer.to], terms=offer.terms), mark(text))
        for text, offer in offers.unshown(game, seat).items()
    ]
    return [
        *(parts.button(game, say, label, "accept", key, "success") for label, key in accept),
        *(parts.button(game, say, label, "show", key) for label, key in show),
    ][:BUTTONS_LIMIT]


def _item(seat: SeatRow, place: int) -> str:
    return f"{place}:{mark(seat.orders[place])}"


def _items(say: Voice, seat: SeatRow, chosen: int | None = None) -> list[Option]:
    return [
        Option(f"{place + 1}. {say.plain(Typed(text))}", _item(seat, place), None, place == chosen)
        for place, text in enumerate(seat.orders)
    ]


def _removal(game: OpenGame, say: Voice, seat: SeatRow, page: int) -> Select | None:
    options = menus.paged(say, _items(say, seat), page)
    label = say.plain(Phrase("select-remove"))
    return Select(label, parts.tag(game, "remove"), options) if options else None


def arranging(
    game: OpenGame, say: Voice, seat: SeatRow, place: int | None, page: int | None = None
) -> Message:
    """The list, with one order picked out to be moved."""
    if len(seat.orders) < 2:
        return panel(game, say, seat)
    checked = game.checked(seat)
    options = menus.paged(say, _items(say, seat, place), page or (place or 0) // menus.PAGE_SIZE)
    buttons = [parts.button(game, say, Phrase("button-done"), "panel", style="primary")]
    if place is not None:
        last = len(seat.orders) - 1
        moves = {"first": 0, "up": place - 1, "down": place + 1, "last": last}
        buttons[:0] = [
            Button(
                say.plain(Phrase(f"button-{way}")),
                parts.tag(game, "move", f"{way}:{min(max(to, 0), last)}:{_item(seat, place)}"),
                disabled=to == place or not 0 <= to <= last,
            )
            for way, to in moves.items()
        ]
    rows: list[Controls] = [
        Select(say.plain(Phrase("select-arrange")), parts.tag(game, "arrange"), options),
        buttons,
    ]
    return Message(card=_list_card(game, say, seat, checked), rows=rows)


def own_map(game: OpenGame, say: Voice, viewer: Viewer, area: str | None) -> Message:
    view, orders = game.view(viewer), game.planned(viewer)
    files = parts.picture(game, say, view, present_events(game, viewer), orders, area)
    title = Phrase("heading", game=game.title, title=game.engine.title(game.row.turn))
    return Message(say(title), "" if files else say.lines(game.engine.situation(view)), files=files)
