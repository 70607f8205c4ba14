"""Where a player stands, in one message."""

from itertools import groupby

from bot.games import limits
from bot.games.open_game import IN_PLAY, OpenGame, Status
from bot.games.orders import offers
from bot.reports import parts
from bot.reports.message import CARD_LIMIT, Message, length
from bot.reports.player.list_controls import offer_buttons
from bot.reports.press import waiting
from bot.reports.text.voice import Voice
from bot.reports.turns.turn_report import refusals
from bot.store.tables import SeatRow
from engines.core import work
from engines.core.events import seen_by
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import Viewer


def briefing(game: OpenGame, say: Voice, seat: SeatRow, since: int) -> Message:
    engine, view = game.engine, game.view(seat.number)
    title = Phrase("briefing-title", name=seat.name, title=engine.title(game.row.turn))
    playing = game.row.status != Status.OVER
    orders = game.planned(seat.number)
    offered = [
        Phrase("offer-from", name=game.names[offer.seat], terms=offer.terms)
        for offer in offers.waiting(seat)
    ] + offers.declined(game, seat)
    if playing:
        present = parts.paragraphs(say.lines(engine.briefing(view, orders)), say.lines(offered))
    else:  # The engine does not know of an end that the GM called, and would go on advising.
        present = say.lines(parts.standings(game, view))
    buttons = [
        parts.button(game, say, Phrase("button-mine"), "panel", style="primary"),
        parts.button(game, say, Phrase("button-map"), "map"),
    ]
    rows = [row for row in (offer_buttons(game, say, seat), buttons) if row] if playing else []
    if pending := waiting.buttons(game, say, seat):
        rows.insert(0, pending)
    return Message(
        text=say.lines([title, parts.clock_line(game), *waiting.lines(game, seat)]),
        card=parts.paragraphs(
            news(game, say, seat, since), waiting.private_news(game, say, seat, since)
        ),
        foot=present,
        rows=rows,
    )


def news(game: OpenGame, say: Voice, seat: SeatRow, since: int) -> str:
    """The turns since the last briefing, or else the last turn; as many as fit, newest kept."""
    line = [link for link in game.history.line(game.head) if _concerns(game, seat, link.serial)]
    last_told = max(link.serial for link in line if link.kind in ("begin", "turn"))
    links = [link for link in line if link.serial > since or link.serial >= last_told]
    turns = [(turn, list(steps)) for turn, steps in groupby(links, key=lambda link: link.turn)]
    told: list[str] = []
    for turn, steps in reversed(turns):
        entries = [game.history[link.serial] for link in steps]
        events = seen_by(seat.number, (event for entry in entries for event in entry.events))
        lines = [
            *game.engine.news(game.view(seat.number, steps[-1].serial), events),
            *refusals(entries, seat.number),
        ]
        if any(seat.number in e.record.stand_ins and e.row.serial >= seat.since for e in entries):
            lines.append(Phrase("briefing-stand-in"))
        if not lines:
            continue
        heading = [Phrase("briefing-turn", title=game.engine.title(turn))] if turn else []
        text = say.lines([*heading, *lines])
        if told and length(parts.paragraphs(text, *told)) > CARD_LIMIT - 200:
            told.insert(0, say(Phrase("briefing-older", turn=turn)))
            break
        told.insert(0, text)
    return parts.paragraphs(*told)


def _concerns(game: OpenGame, seat: SeatRow, serial: int) -> bool:
    hidden = serial in game.row.hidden_steps
    return not hidden or bool(seen_by(seat.number, game.history[serial].events))


def odds(game: OpenGame, say: Voice, viewer: Viewer, target: str | None) -> Message:
    if game.row.head is not None:
        game.require(*IN_PLAY)
    if viewer is not None:
        game.require_not_out(game.seats[viewer])
    view, orders = game.view(viewer), game.planned(viewer)
    with work.limited(limits.REQUEST_WORK, Refusal("request-too-costly")):
        return Message(card=say.lines(game.engine.odds(view, orders, target)))
