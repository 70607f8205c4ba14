"""`/me`, the daily digest and a person's holiday."""

from collections.abc import Sequence
from datetime import datetime

from bot.games.club.people.holidays import is_planned
from bot.games.club.people.own_games import OwnGame
from bot.reports.message import Message
from bot.reports.status import game_title
from bot.reports.text.voice import Voice
from bot.store.tables import Preference
from engines.core.phrases import Arg, Person, Phrase

MOST_SHOWN = 40


def overview(say: Voice, games: Sequence[OwnGame], own: Preference, now: datetime) -> Message:
    awaiting = sum(game.awaits_them for game in games)
    lines = [Phrase("me-awaited", count=awaiting) if games else Phrase("me-no-games")]
    if is_planned(own, now):
        lines += holiday_lines(own, now)
    return Message(say.lines(lines), say.lines(game_lines(games, say.language, now)))


def game_lines(games: Sequence[OwnGame], language: str, now: datetime) -> list[Phrase]:
    lines = [_line(game, language, now) for game in games[:MOST_SHOWN]]
    more = len(games) - len(lines)
    return [*lines, Phrase("me-more", count=more)] if more else lines


def _line(game: OwnGame, language: str, now: datetime) -> Phrase:
    row = game.row
    notes: list[Arg] = [Phrase("me-state", state=game.state, turn=row.turn)]
    if row.deadline and not row.paused_at:
        notes.append(Phrase("me-time-left", left=row.deadline - now))
    if game.unread:
        notes.append(Phrase("me-unread", count=game.unread))
    return Phrase(
        "me-game",
        awaited=game.awaits_them,
        game=game_title(row, language),
        role=game.seat_name or Phrase("me-as-gm"),
        notes=notes,
        server=str(row.guild_id),
        channel=str(row.channel_id),
    )


def holiday_lines(own: Preference, now: datetime) -> list[Phrase]:
    if not (own.holiday_from and own.holiday_until and is_planned(own, now)):
        return [Phrase("holiday-none")]
    dates = Phrase("holiday-is", start=own.holiday_from, end=own.holiday_until)
    return [dates, Phrase("holiday-deputy", deputy=Person(own.deputy))] if own.deputy else [dates]
