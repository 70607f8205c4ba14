"""A new lobby with the settings and the seats of a finished game."""

from datetime import datetime

from sqlmodel import Session

from bot.games.club import roles
from bot.games.club.lobby import message, seats
from bot.games.club.roles import Role
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import ending, lobby, lobby_rules
from bot.games.press.entries import author_of
from bot.games.stored.notices import Action
from bot.games.stored.people import FIRST_LOBBY_ID, is_on_forum
from bot.store.tables import Game
from engines.core.phrases import Person, Phrase, Prose, Refusal

_COPIED = {"engine", "engine_version", "name", "language", "ruleset", "position", "house_rules"}


def create(
    session: Session,
    caller: Caller,
    now: datetime,
    old_id: int,
    archive_minutes: int | None,
    secret: str,
) -> OpenGame:
    """In the caller's channel."""
    old = OpenGame(session, session.get_one(Game, old_id), now)
    if old.row.status != Status.OVER:
        raise Refusal("rematch-too-soon")
    played = any(caller.user_id in (seat.user_id, seat.owner) for seat in old.seats)
    if not (played or old.is_gm(caller)):
        raise Refusal("rematch-not-yours")
    state = lobby_rules.start_position(old)
    names = old.engine.progress(state).names if state else old.names
    row = Game(
        **old.row.model_dump(include=_COPIED),
        guild_id=old.row.guild_id,
        channel_id=caller.channel_id,
        archive_minutes=archive_minutes,
        gms=old.row.gms or [caller.user_id],
        settings=old.row.settings | {"agreed_schedule": None},
        created_at=now,
        status=Status.LOBBY,
        schedule=old.row.schedule,
    )
    if not old.is_gm(caller):  # Its GM may not be there to start it.
        row.settings = row.settings | {"auto_start": True, "seats": len(names)}
    game = lobby.add_game(session, row, now)
    for name, before in zip(names, old.seats, strict=True):
        seat = seats.add(game, name)
        seat.named_after = before.named_after
        user_id = before.owner or before.user_id
        if is_on_forum(user_id):
            seat.user_id = FIRST_LOBBY_ID - seat.number
        elif user_id:
            roles.give(game, user_id, Role.EXPECTED, name)
        else:
            seat.level = before.level or old.engine.levels[0]
    removed = {each.user_id for each in roles.holders(old, Role.REMOVED)}
    removed.update(user for seat in old.seats for user in seat.barred)
    for user_id in sorted(removed - {seat.owner or seat.user_id for seat in old.seats}):
        roles.give(game, user_id, Role.REMOVED)
    if pitch := message.pitch(old):
        author = author_of(old.entries.find(kind="pitch")[-1])
        game.log(author, "pitch", text=Prose(pitch))
    ending.commit(game, secret)
    message.post(game)
    _ask_players(game, caller)
    return game


def _ask_players(game: OpenGame, caller: Caller) -> None:
    if users := [each.user_id for each in roles.holders(game, Role.EXPECTED)]:
        people = [Person(user) for user in users]
        game.announce(
            Phrase("rematch-asked", by=Person(caller.user_id), players=people),
            ping=users,
            actions=[
                message.JOIN.model_copy(update={"label": Phrase("button-confirm-seat")}),
                Action(verb="decline-seat", label=Phrase("button-decline-seat"), style="secondary"),
            ],
        )
