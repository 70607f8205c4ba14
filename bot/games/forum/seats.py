"""Seats that a GM plays on behalf of people on a forum.

Such a player has a negative user id, made from the seat's number, so that every use case treats
them as a person. Messages to them wait in the outbox until they are put on the seat's sheet.
"""

from dataclasses import replace

from bot.games.gm import looks
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import handovers, lobby
from bot.games.press import profiles
from bot.games.stored.notices import NOTICE, Words
from bot.games.stored.people import FIRST_LOBBY_ID, forum_id, is_on_forum
from bot.store.rows import find_rows
from bot.store.tables import OutboxItem, SeatRow
from engines.core.phrases import Phrase, Refusal


def add(game: OpenGame, caller: Caller, name: str) -> Phrase:
    """A new seat in the lobby, or else a seat of the running game."""
    game.require_gm(caller)
    if game.row.status == Status.LOBBY:
        taken = [seat.user_id for seat in game.seats if seat.user_id]
        user_id = min([FIRST_LOBBY_ID + 1, *taken]) - 1
        lobby.join(game, replace(caller, user_id=user_id), name)
        seat = game.own_seat(replace(caller, user_id=user_id))
    else:
        seat = game.seat_named(name)
        handovers.replace(game, caller, seat.name, forum_id(seat.number))
    return Phrase("forum-seat-added", name=seat.name)


def find(game: OpenGame, caller: Caller, seat: str) -> SeatRow:
    game.require_gm(caller)
    found = profiles.seat_called(game, seat)
    if not is_on_forum(found.user_id):
        raise Refusal("forum-seat-is-not", name=found.name)
    return found


def on_forum(game: OpenGame) -> list[SeatRow]:
    return [seat for seat in game.seats if is_on_forum(seat.user_id)]


def look_at_sheet(game: OpenGame, caller: Caller, name: str) -> int:
    """Gives the seat's number."""
    seat = find(game, caller, name)
    if game.row.head is None:
        raise Refusal("not-started")
    looks.look(game, caller, "sheet")
    collect_mail(game, seat)
    return seat.number


def collect_mail(game: OpenGame, seat: SeatRow) -> None:
    """A message is on every sheet of the turn in which it is first collected."""
    for item in _items(game, seat):
        if not item.sent:
            item.sent = [game.row.turn]
        elif item.sent != [game.row.turn]:
            game.session.delete(item)


def mail(game: OpenGame, seat: SeatRow) -> list[Words]:
    items = (item for item in _items(game, seat) if item.sent == [game.row.turn])
    notices = (NOTICE.validate_json(item.notice) for item in items)
    return [notice for notice in notices if isinstance(notice, Words)]


def _items(game: OpenGame, seat: SeatRow) -> list[OutboxItem]:
    recipient = forum_id(seat.number)
    return find_rows(game.session, OutboxItem, "id", game_id=game.row.id, recipient=recipient)
