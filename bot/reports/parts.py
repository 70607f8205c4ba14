"""Pieces that several kinds of message share."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.games.open_game import OpenGame, Status
from bot.reports.message import Button, File, Tag
from bot.reports.text.voice import Voice
from engines.core.displays import Standing
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Progress


def voice_for(game: OpenGame, language: str | None = None) -> Voice:
    """With no `language`, the game's own."""
    return Voice(
        language or game.row.language, game.engine if game.is_installed else None, game.names
    )


def tag(game: OpenGame, verb: str, argument: str = "") -> Tag:
    return Tag(game.row.id, game.public_step(game.row.head or 0), verb, argument)


def button(
    game: OpenGame, say: Voice, label: Arg, verb: str, argument: str = "", style: str = "secondary"
) -> Button:
    return Button(say.plain(label), tag(game, verb, argument), style)


def picture(
    game: OpenGame,
    say: Voice,
    view: Any,
    events: Sequence[Event] = (),
    orders: Sequence[Order] = (),
    area: str | None = None,
) -> list[File]:
    drawn = game.engine.picture(view, say.plain, events, orders, area)
    return [File(f"turn-{view.progress.turn:02}.png", drawn.png, drawn.alt)] if drawn else []


def places(progress: Progress, ranked: Sequence[Standing]) -> Iterator[tuple[int, Standing]]:
    """Equal scores share a place, unless the game's own tie-break has chosen a winner."""
    place, above = 0, None
    for index, standing in enumerate(ranked):
        if (rank := (standing.score, standing.seat in progress.winners)) != above:
            place, above = index + 1, rank
        yield place, standing


def standings(game: OpenGame, view: Any) -> list[Phrase]:
    ranked = places(view.progress, game.engine.standings(view))
    lines = [standing_line(view.progress, place, each, each.detail) for place, each in ranked]
    return [Phrase("standings"), *lines]


def standing_line(
    progress: Progress, place: int, standing: Standing, detail: "Arg | None", change: int = 0
) -> Phrase:
    line = Phrase("standing", place=place, name=progress.names[standing.seat], score=standing.score)
    if change:
        line = Phrase("standing-changed", line=line, gained=change > 0, change=abs(change))
    return Phrase("standing-and-detail", line=line, detail=detail) if detail else line


def verdict(view: Any) -> Phrase:
    winners = [view.progress.names[seat] for seat in view.progress.winners]
    return Phrase("game-won", names=winners, count=len(winners))


def clock_line(game: OpenGame) -> Phrase:
    row = game.row
    if row.status == Status.PAUSED:
        return Phrase(f"status-paused-{row.pause}")
    if row.deadline is None:
        return Phrase(f"game-is-{row.status}")
    key = "status-review" if row.status == Status.REVIEW else "deadline-is"
    return Phrase(key, deadline=row.deadline)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)


def seat_colour(seat: int | None) -> int | None:
    from engines.core.drawing import SEAT_COLOURS  # Pillow is loaded only when it is needed.

    return None if seat is None else int.from_bytes(SEAT_COLOURS[seat % len(SEAT_COLOURS)])
