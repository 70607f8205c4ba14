"""Pieces that several kinds of message share."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.games.open_game import Status, Table
from bot.reports.message import Button, File, Tag
from bot.reports.text.voice import Voice
from engines.core.displays import Standing
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Progress


def voice_for(table: Table, language: str | None = None) -> Voice:
    """With no `language`, the game's own."""
    return Voice(language or table.game.language, table.engine, table.names)


def tag(table: Table, verb: str, argument: str = "") -> Tag:
    return Tag(table.game.id, table.game.head or 0, verb, argument)


def button(
    table: Table, say: Voice, label: Arg, verb: str, argument: str = "", style: str = "secondary"
) -> Button:
    return Button(say.plain(label), tag(table, verb, argument), style)


def picture(
    table: Table,
    say: Voice,
    view: Any,
    events: Sequence[Event] = (),
    orders: Sequence[Order] = (),
    area: str | None = None,
) -> list[File]:
    drawn = table.engine.picture(view, say.plain, events, orders, area)
    return [File(f"turn-{view.progress.turn:02}.png", drawn.png, drawn.alt)] if drawn else []


def places(progress: Progress, ranked: Sequence[Standing]) -> Iterator[tuple[int, Standing]]:
    """Equal scores share a place, unless the game's own tie-break has chosen a winner."""
    place, above = 0, None
    for index, standing in enumerate(ranked):
        if (rank := (standing.score, standing.seat in progress.winners)) != above:
            place, above = index + 1, rank
        yield place, standing


def standings(table: Table, view: Any) -> list[Phrase]:
    names, lines = view.progress.names, [Phrase("standings")]
    for place, standing in places(view.progress, table.engine.standings(view)):
        facts: dict[str, Arg] = {"name": names[standing.seat], "score": standing.score}
        if standing.detail:
            lines.append(Phrase("standing-in-detail", place=place, detail=standing.detail, **facts))
        else:
            lines.append(Phrase("standing", place=place, **facts))
    return lines


def verdict(view: Any) -> Phrase:
    winners = [view.progress.names[seat] for seat in view.progress.winners]
    return Phrase("game-won", names=winners, count=len(winners))


def clock_line(table: Table) -> Phrase:
    game = table.game
    if game.status == Status.PAUSED:
        return Phrase(f"status-paused-{game.pause}")
    if game.deadline is None:
        return Phrase(f"game-is-{game.status}")
    key = "status-review" if game.status == Status.REVIEW else "deadline-is"
    return Phrase(key, deadline=game.deadline)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)
