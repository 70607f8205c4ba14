"""Where a player stands, in one message."""

from itertools import groupby

from bot.games.open_game import Status, Table
from bot.games.play import offers
from bot.reports import parts
from bot.reports.message import CARD_LIMIT, Post, length
from bot.reports.player.panel import offer_buttons
from bot.reports.text.voice import Voice
from bot.reports.turn_report import refusals
from bot.store.tables import Chair
from engines.core.events import seen_by
from engines.core.phrases import Phrase
from engines.core.seats import Viewer


def briefing(table: Table, say: Voice, chair: Chair, since: int) -> Post:
    engine, view = table.engine, table.view(chair.seat)
    title = Phrase("briefing-title", name=chair.name, title=engine.title(table.game.turn))
    playing = table.game.status != Status.OVER
    orders = table.planned(chair.seat)
    waiting = [
        Phrase("offer-from", name=table.names[offer.seat], terms=offer.terms)
        for offer in offers.waiting(chair)
    ]
    present = parts.paragraphs(say.lines(engine.briefing(view, orders)), say.lines(waiting))
    buttons = [
        parts.button(table, say, Phrase("button-mine"), "panel", style="primary"),
        parts.button(table, say, Phrase("button-map"), "map"),
    ]
    rows = [row for row in (offer_buttons(table, say, chair), buttons) if row] if playing else []
    return Post(
        text=say.lines([title, parts.clock_line(table)]),
        card=_news(table, say, chair, since),
        foot=present,
        rows=rows,
    )


def _news(table: Table, say: Voice, chair: Chair, since: int) -> str:
    """The turns since the last briefing, or else the last turn; as many as fit, newest kept."""
    line = table.history.line(table.head)
    last_told = max(link.serial for link in line if link.kind in ("begin", "turn"))
    links = [link for link in line if link.serial > since or link.serial >= last_told]
    turns = [(turn, list(steps)) for turn, steps in groupby(links, key=lambda link: link.turn)]
    told: list[str] = []
    for turn, steps in reversed(turns):
        entries = [table.history[link.serial] for link in steps]
        events = seen_by(chair.seat, (event for entry in entries for event in entry.events))
        lines = [
            *table.engine.news(table.view(chair.seat, steps[-1].serial), events),
            *refusals(entries, chair.seat),
        ]
        if any(chair.seat in e.record.stand_ins and e.row.serial >= chair.since for e in entries):
            lines.append(Phrase("briefing-stand-in"))
        if not lines:
            continue
        heading = [Phrase("briefing-turn", title=table.engine.title(turn))] if turn else []
        text = say.lines([*heading, *lines])
        if told and length(parts.paragraphs(text, *told)) > CARD_LIMIT - 200:
            told.insert(0, say(Phrase("briefing-older", turn=turn)))
            break
        told.insert(0, text)
    return parts.paragraphs(*told)


def odds(table: Table, say: Voice, viewer: Viewer, target: str | None) -> Post:
    return Post(
        card=say.lines(table.engine.odds(table.view(viewer), table.planned(viewer), target))
    )
