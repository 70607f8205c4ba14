"""A player's private panel: their list, their forecast, and what they can order by touch."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame, Status
from bot.games.orders.list_edits import item
from bot.games.orders.order_lists import named
from bot.games.orders.suggested_orders import Reasons
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt, replaced
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, ROWS_LIMIT, Button, Controls, Message, Select
from bot.reports.player import list_controls as controls
from bot.reports.player import menus
from bot.reports.player.list_lines import failing_lines, grouped_lines, list_lines
from bot.reports.text.voice import Voice
from bot.reports.turns.turn_report import present_events
from bot.store.tables import SeatRow
from engines.core.events import Event, seen_by
from engines.core.phrases import Phrase, Typed
from engines.core.referee import Line
from engines.core.seats import Viewer


def receipt_lines(receipt: Receipt) -> list[Phrase]:
    lines = [
        Phrase("order-refused", order=Typed(line.text[:200]), why=line.refusal.phrase)
        for line in receipt.refused
        if line.refusal
    ]
    if receipt.accepted:
        lines_kept = receipt.accepted if receipt.played else _without_replaced(receipt.accepted)
        orders = named([line.text for line in lines_kept])
        key = "orders-played" if receipt.played else "orders-accepted"
        lines.insert(0, Phrase(key, orders=orders))
    return lines


def _without_replaced(lines: Sequence[Line]) -> list[Line]:
    gone = replaced(lines, 0)
    return [line for place, line in enumerate(lines) if place not in gone]


def panel(
    game: OpenGame,
    say: Voice,
    seat: SeatRow,
    lead: Sequence[Phrase] = (),
    path: str = "",
    page: int = 0,
    just_moved: bool = False,
    suggested: Reasons | None = None,
) -> Message:
    if game.row.status == Status.OVER or game.row.under_review is not None:
        return Message(say.lines([*lead, parts.clock_line(game)]))
    game.require_not_out(seat)
    engine, view = game.engine, game.view(seat.number)
    checked = game.checked(seat)
    menu = engine.menu(view, checked.orders, path)
    rows = menus.controls(game, say, menu, path, page)
    prompt = [menu.prompt] if menu and menu.prompt else []
    back = [parts.button(game, say, Phrase("button-back"), "panel")] if path else []
    undo = controls.undo_buttons(game, say, seat)
    if not policy_of(engine).keeps_lists:
        story = engine.story(view, _own_move(game, seat)) if just_moved else ()
        refresh = parts.button(game, say, Phrase("button-refresh"), "again")
        return Message(
            text=say.lines([*lead, _move_line(game, seat)]),
            card=parts.paragraphs(
                say.lines(story),
                say.lines(engine.situation(view)),
                say.lines([*list_lines(checked), *checked.forecast]),
            ),
            foot=say.lines(prompt),
            files=parts.picture(game, say, view, present_events(game, seat.number)),
            rows=[*rows, [*back, *undo, *controls.clear_buttons(game, say, seat), refresh]],
        )
    advice = controls.shown_advice(game, seat, tips=not path)
    failing = failing_lines(checked)
    if menu and menu.finished and (advice or failing or seat.ready):
        prompt = []
    if path:  # A page asks one question, so it leaves the list out.
        rows.append([*back, *undo, *controls.mend_buttons(game, say, seat, advice)][:BUTTONS_LIMIT])
        card = say.lines([_title(game, seat), *failing, *checked.forecast])
    else:
        rows += controls.list_rows(game, say, seat, advice, page, ROWS_LIMIT - len(rows))
        card = _list_card(game, say, seat, grouped_lines(game, seat, suggested or {}))
    foot = say.lines([*(each.text for each in advice), *prompt])
    return Message(say.lines(lead), card, foot, rows=rows)


def has_passed(game: OpenGame, step: int | None) -> bool:
    """Whether the list that a button of this step has just changed is resolved already."""
    row = game.row
    later = step is not None and step < game.public_step(row.turn_start)
    return later and row.status != Status.OVER and policy_of(game.engine).keeps_lists


def turn_passed(game: OpenGame, say: Voice, lead: Sequence[Phrase]) -> Message:
    """It has no list and no Ready, so that a second tap cannot end the next turn too."""
    turn = game.row.turn
    button = parts.button(game, say, Phrase("button-next-turn", turn=turn), "panel")
    return Message(say.lines([*lead, Phrase("turn-has-passed", turn=turn)]), rows=[[button]])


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


def _title(game: OpenGame, seat: SeatRow) -> Phrase:
    return Phrase("list-title", name=seat.name, title=game.engine.title(game.row.turn))


def _list_card(game: OpenGame, say: Voice, seat: SeatRow, lines: Sequence[Phrase]) -> str:
    state = Phrase("list-ready" if seat.ready else "list-not-ready")
    return parts.paragraphs(
        say.lines([_title(game, seat), *(lines or [Phrase("list-empty")])]),
        say.lines(game.checked(seat).forecast),
        say.lines([state, parts.clock_line(game)]),
    )


def arranging(
    game: OpenGame, say: Voice, seat: SeatRow, place: int | None, page: int | None = None
) -> Message:
    """The list, with one order picked out to be moved."""
    if len(seat.orders) < 2:
        return panel(game, say, seat)
    options = menus.paged(
        say, controls.order_options(say, seat, place), page or (place or 0) // menus.PAGE_SIZE
    )
    buttons = [parts.button(game, say, Phrase("button-done"), "panel", style="primary")]
    if place is not None:
        last = len(seat.orders) - 1
        moves = {"first": 0, "up": place - 1, "down": place + 1, "last": last}
        buttons[:0] = [
            Button(
                say.plain(Phrase(f"button-{way}")),
                parts.tag(game, "move", f"{way}:{min(max(to, 0), last)}:{item(seat, [place])}"),
                disabled=to == place or not 0 <= to <= last,
            )
            for way, to in moves.items()
        ]
    rows: list[Controls] = [
        Select(say.plain(Phrase("select-arrange")), parts.tag(game, "arrange"), options),
        buttons,
    ]
    return Message(card=_list_card(game, say, seat, list_lines(game.checked(seat))), rows=rows)


def own_map(game: OpenGame, say: Voice, viewer: Viewer, area: str | None) -> Message:
    view, orders = game.view(viewer), game.planned(viewer)
    files = parts.picture(game, say, view, present_events(game, viewer), orders, area)
    title = Phrase("heading", game=game.title, title=game.engine.title(game.row.turn))
    return Message(say(title), "" if files else say.lines(game.engine.situation(view)), files=files)
