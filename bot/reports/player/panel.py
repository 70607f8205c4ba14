"""A player's private panel: their list, their forecast, and what they can order by touch."""

from collections.abc import Sequence

from bot.games.open_game import Status, Table
from bot.games.play import offers
from bot.games.play.order_lists import Receipt, mark
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, ROWS_LIMIT, Button, Controls, Option, Post, Select
from bot.reports.player import menus
from bot.reports.text.voice import Voice
from bot.reports.turn_report import present_events
from bot.store.tables import Chair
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
    table: Table,
    say: Voice,
    chair: Chair,
    lead: Sequence[Phrase] = (),
    path: str = "",
    page: int = 0,
    just_moved: bool = False,
) -> Post:
    if table.game.status == Status.OVER or table.game.under_review is not None:
        return Post(say.lines([*lead, parts.clock_line(table)]))
    table.require_not_out(chair)
    engine, view = table.engine, table.view(chair.seat)
    checked = table.checked(chair)
    menu = engine.menu(view, checked.orders, path)
    rows = menus.controls(table, say, menu, path, page)
    prompt = say(menu.prompt) if menu and menu.prompt else ""
    back = [parts.button(table, say, Phrase("button-back"), "panel")] if path else []
    if engine.simultaneous:
        rows = [*rows, back] if path else _with_list_controls(table, say, chair, rows, page)
        return Post(say.lines(lead), _list_card(table, say, chair, checked), prompt, rows=rows)
    story = engine.story(view, _own_move(table, chair)) if just_moved else ()
    return Post(
        text=say.lines([*lead, _move_line(table, chair)]),
        card=parts.paragraphs(
            say.lines(story),
            say.lines(engine.situation(view)),
            say.lines([*list_lines(checked), *checked.forecast]),
        ),
        foot=prompt,
        files=parts.picture(table, say, view, present_events(table, chair.seat)),
        rows=[*rows, [*back, *_move_buttons(table, say, chair)]],
    )


def _with_list_controls(
    table: Table, say: Voice, chair: Chair, rows: list[Controls], page: int
) -> list[Controls]:
    extras = filter(None, [_removal(table, say, chair, page), offer_buttons(table, say, chair)])
    return [*[*rows, *extras][: ROWS_LIMIT - 1], _main_buttons(table, say, chair)]


def _move_buttons(table: Table, say: Voice, chair: Chair) -> list[Button]:
    clear = [parts.button(table, say, Phrase("button-clear"), "clear")] if chair.orders else []
    return [*clear, parts.button(table, say, Phrase("button-refresh"), "again")]


def _own_move(table: Table, chair: Chair) -> list[Event]:
    """The events of the seat's last step, and of the answers to it within the same turn."""
    entries = [table.history[table.head]]
    while chair.seat not in entries[0].record.orders and entries[0].row.parent is not None:
        entries.insert(0, table.history[entries[0].row.parent])
    same_turn = (entry for entry in entries if entry.row.turn == entries[0].row.turn)
    return seen_by(chair.seat, (event for entry in same_turn for event in entry.events))


def _move_line(table: Table, chair: Chair) -> Phrase:
    if table.game.status == Status.RUNNING and table.game.deadline:
        if chair.awaited:
            return Phrase("panel-your-move", deadline=table.game.deadline)
        return Phrase("panel-their-move", names=[c.name for c in table.chairs if c.awaited])
    return parts.clock_line(table)


def _list_card(table: Table, say: Voice, chair: Chair, checked: CheckedList) -> str:
    title = Phrase("list-title", name=chair.name, title=table.engine.title(table.game.turn))
    state = Phrase("list-ready" if chair.ready else "list-not-ready")
    return parts.paragraphs(
        say.lines([title, *(list_lines(checked) or [Phrase("list-empty")])]),
        say.lines(checked.forecast),
        say.lines([state, parts.clock_line(table)]),
    )


def _main_buttons(table: Table, say: Voice, chair: Chair) -> list[Button]:
    if chair.ready:
        ready = parts.button(table, say, Phrase("button-not-ready"), "not-ready")
    else:
        ready = parts.button(table, say, Phrase("button-ready"), "ready", style="success")
    buttons = [
        ready,
        parts.button(table, say, Phrase("button-map"), "map"),
        parts.button(table, say, Phrase("button-edit"), "edit"),
    ]
    if len(chair.orders) > 1:
        buttons.append(parts.button(table, say, Phrase("button-reorder"), "arrange"))
    if chair.orders:
        buttons.append(parts.button(table, say, Phrase("button-clear"), "clear", style="danger"))
    return buttons


def offer_buttons(table: Table, say: Voice, chair: Chair) -> list[Button]:
    names = table.names
    accept = [
        (Phrase("button-accept-from", name=names[offer.seat], terms=offer.terms), offer.mark)
        for offer in offers.waiting(chair)
    ]
    show = [
        (Phrase("button-show-offer", name=names[offer.to], terms=offer.terms), mark(text))
        for text, offer in offers.unshown(table, chair).items()
    ]
    return [
        *(parts.button(table, say, label, "accept", key, "success") for label, key in accept),
        *(parts.button(table, say, label, "show", key) for label, key in show),
    ][:BUTTONS_LIMIT]


def _item(chair: Chair, place: int) -> str:
    return f"{place}:{mark(chair.orders[place])}"


def _items(say: Voice, chair: Chair, chosen: int | None = None) -> list[Option]:
    return [
        Option(f"{place + 1}. {say.plain(Typed(text))}", _item(chair, place), None, place == chosen)
        for place, text in enumerate(chair.orders)
    ]


def _removal(table: Table, say: Voice, chair: Chair, page: int) -> Select | None:
    options = menus.paged(say, _items(say, chair), page)
    label = say.plain(Phrase("select-remove"))
    return Select(label, parts.tag(table, "remove"), options) if options else None


def arranging(
    table: Table, say: Voice, chair: Chair, place: int | None, page: int | None = None
) -> Post:
    """The list, with one order picked out to be moved."""
    if len(chair.orders) < 2:
        return panel(table, say, chair)
    checked = table.checked(chair)
    options = menus.paged(say, _items(say, chair, place), page or (place or 0) // menus.PAGE_SIZE)
    buttons = [parts.button(table, say, Phrase("button-done"), "panel", style="primary")]
    if place is not None:
        last = len(chair.orders) - 1
        moves = {"first": 0, "up": place - 1, "down": place + 1, "last": last}
        buttons[:0] = [
            Button(
                say.plain(Phrase(f"button-{way}")),
                parts.tag(table, "move", f"{way}:{min(max(to, 0), last)}:{_item(chair, place)}"),
                disabled=to == place or not 0 <= to <= last,
            )
            for way, to in moves.items()
        ]
    rows: list[Controls] = [
        Select(say.plain(Phrase("select-arrange")), parts.tag(table, "arrange"), options),
        buttons,
    ]
    return Post(card=_list_card(table, say, chair, checked), rows=rows)


def own_map(table: Table, say: Voice, viewer: Viewer, area: str | None) -> Post:
    view, orders = table.view(viewer), table.planned(viewer)
    files = parts.picture(table, say, view, present_events(table, viewer), orders, area)
    title = Phrase("heading", game=table.title, title=table.engine.title(table.game.turn))
    return Post(say(title), "" if files else say.lines(table.engine.situation(view)), files=files)
