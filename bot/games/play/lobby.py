"""From `/game create` to `/game start`. After that, a change of player is a handover."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from sqlmodel import Session, func, select

from bot.games import limits
from bot.games.club import roles
from bot.games.club.lobby import admission, message, seats, waiting
from bot.games.club.roles import Role
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play import ending, handovers, lobby_rules, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.press import profiles
from bot.games.schedule.clock import Pause
from bot.games.schedule.schedules import parse_schedule
from bot.games.stored.people import forum_id, is_on_forum
from bot.games.stored.records import Record, play
from bot.store.tables import Game, SeatRow
from engines.core import config
from engines.core.catalogue import engine_named
from engines.core.params import unknown
from engines.core.phrases import Person, Phrase, Prose, Refusal
from engines.core.spelling import MAX_NAME, fold

DEFAULT_DEADLINE = "24h"


@dataclass(frozen=True)
class Plan:
    """What `/game create` was asked for."""

    engine: str
    name: str | None = None
    deadline: str | None = None
    language: str | None = None
    options: Mapping[str, str | int] = field(default_factory=dict)
    file: bytes | None = None
    archive_minutes: int | None = None
    letters: str = "private"
    preset: str | None = None
    pitch: str | None = None
    access: str = admission.OPEN


def create(session: Session, caller: Caller, now: datetime, plan: Plan, secret: str) -> OpenGame:
    if caller.guild_id is None:
        raise Refusal("not-in-a-server")
    engine_type = engine_named(plan.engine)
    for option in plan.options.keys() - engine_type.options.keys():
        raise Refusal("option-of-another-game", option=option)
    schedule = parse_schedule(plan.deadline or DEFAULT_DEADLINE)
    house_rules = lobby_rules.HouseRules(options=dict(plan.options), file=plan.file)
    setup = house_rules.over(engine_type, plan.preset)
    engine, state = setup.engine, setup.position.state if setup.position else None
    row = Game(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        archive_minutes=plan.archive_minutes,
        engine=engine.name,
        engine_version=engine.version,
        name=limits.clean_text(plan.name, limits.GAME_NAME) if plan.name else "",
        language=plan.language or config.DEFAULT_LANGUAGE,
        ruleset=lobby_rules.keep_rules(session, engine),
        position=lobby_rules.position_text(setup),
        house_rules=house_rules.model_dump_json(),
        gms=[caller.user_id],
        settings={
            "letters": plan.letters,
            "preset": setup.preset,
            "access": plan.access,
            "takeovers": True,
        },
        created_at=now,
        status=Status.LOBBY,
        schedule=schedule.text,
    )
    game = add_game(session, row, now)
    for name in engine.progress(state).names if state else ():
        seats.add(game, name)
    if plan.pitch:
        set_pitch(game, caller, plan.pitch)
    ending.commit(game, secret)
    message.post(game)
    return game


def add_game(session: Session, row: Game, now: datetime) -> OpenGame:
    clear_channel(session, row.channel_id)
    require_room(session, row.guild_id)
    row.current_in, row.recorded = row.channel_id, ""
    session.add(row)
    session.flush()
    return OpenGame(session, row, now)


def set_pitch(game: OpenGame, caller: Caller, text: str) -> None:
    game.log(caller, "pitch", text=Prose(limits.clean_prose(text, limits.PITCH)))


def clear_channel(session: Session, channel_id: int) -> None:
    query = select(Game).where(Game.current_in == channel_id).with_for_update()
    if last := session.exec(query).first():
        if last.status != Status.OVER and last.pause != Pause.MOVED:
            raise Refusal("channel-has-a-game")
        last.current_in = None
        session.flush()


def require_room(session: Session, guild_id: int) -> None:
    query = select(func.count()).where(Game.guild_id == guild_id, Game.status != Status.OVER)
    if session.exec(query).one() >= limits.GAMES_PER_SERVER:
        raise Refusal("too-many-games", limit=limits.GAMES_PER_SERVER)


def change_preset(game: OpenGame, caller: Caller, preset: str) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY)
    if preset != game.settings.preset:
        lobby_rules.lay_over(game, preset)
        message.post(game)
        changed = Phrase("preset-changed", gm=Person(caller.user_id))
        game.announce(changed, *lobby_rules.preset_lines(game))
    return Phrase("done")


def join(game: OpenGame, caller: Caller, name: str | None, leader: str | None = None) -> Phrase:
    if game.row.status in IN_PLAY:
        answer = handovers.join_late(game, caller, name)
        if game.seat_of(caller.user_id):
            profiles.change(game, caller, None, leader)
        return answer
    game.require(Status.LOBBY)
    user_id = caller.user_id
    if mine := game.seat_of(user_id):
        raise Refusal("already-joined", name=mine.name)
    seat = seats.kept_for(game, user_id)
    if seat and name and not game.row.position:
        seat.name, seat.named_after = profiles.check_name(game, name, seat), None
    if seat is None and not is_on_forum(user_id):
        admission.require_welcome(game, user_id)
        seat = seats.named(handovers.computer_seats(game), name)
        room = seats.room(game)
        why = waiting.kept_from(game, user_id, room) if room else Phrase("game-is-full", room=0)
        if seat is None and why:
            answer = waiting.join(game, caller, why)
            message.post(game)
            return answer
    return _sit(game, caller, seat or _new_seat(game, caller, name), leader)


def _new_seat(game: OpenGame, caller: Caller, name: str | None) -> SeatRow:
    if seats.room(game) < 1:
        raise Refusal("game-is-full", room=0)
    if game.row.position:
        return seats.pick(seats.unclaimed(game), name)
    if name is not None:
        return seats.add(game, profiles.check_name(game, name))
    seat = seats.add(game, seats.first_free_name(game, caller.name[:MAX_NAME]))
    if fold(seat.name) == fold(caller.name[:MAX_NAME]):
        seat.named_after = caller.user_id
    return seat


def _sit(game: OpenGame, caller: Caller, seat: SeatRow, leader: str | None) -> Phrase:
    key = "computer-replaced" if seat.level else "player-joined"
    seat.user_id, seat.level = caller.user_id, None
    roles.take(game, caller.user_id, Role.WAITING)
    roles.take(game, caller.user_id, Role.EXPECTED)
    lines = [Phrase(key, player=Person(caller.user_id), name=seat.name)]
    if leader is not None:
        profiles.set_leader(game, caller, seat, leader)
        lines.append(Phrase("leader-is", leader=seat.leader))
    game.announce(*lines)
    message.post(game)
    return Phrase("you-joined", name=seat.name)


def add_computers(game: OpenGame, caller: Caller, number: int, level: str | None) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY)
    levels = game.engine.levels
    if level and level not in levels:
        raise unknown(level, levels, levels)
    if number > (room := seats.room(game)):
        raise Refusal("game-is-full", room=room)
    added = seats.unclaimed(game)[:number] or [
        seats.add(game, seats.first_free_name(game)) for _ in range(number)
    ]
    for seat in added:
        seat.level = level or levels[0]
    game.announce(Phrase("computers-joined", names=[seat.name for seat in added]))
    message.post(game)
    return Phrase("done")


def leave(game: OpenGame, caller: Caller) -> Phrase:
    waits = roles.find(game, caller.user_id, Role.WAITING, Role.EXPECTED)
    if waits and not game.seat_of(caller.user_id):
        return decline(game, caller)
    if game.row.status != Status.LOBBY:
        return handovers.give_up_seat(game, caller)
    return _leave_lobby(game, game.own_seat(caller))


def decline(game: OpenGame, caller: Caller) -> Phrase:
    """Give up a seat that a rematch keeps, or a place on the waiting list."""
    if game.row.status == Status.LOBBY and (seat := seats.kept_for(game, caller.user_id)):
        return _leave_lobby(game, seat)
    if not roles.take(game, caller.user_id, Role.WAITING):
        raise Refusal("nothing-to-decline")
    message.post(game)
    return Phrase("waiting-left")


def _leave_lobby(game: OpenGame, seat: SeatRow) -> Phrase:
    game.announce(Phrase("player-left-lobby", name=seat.name))
    _free(game, seat)
    return Phrase("you-left")


def replace(game: OpenGame, caller: Caller, name: str, user_id: int | None) -> Phrase:
    if game.row.status != Status.LOBBY or user_id:
        return handovers.replace(game, caller, name, user_id)
    game.require_gm(caller)
    seat = game.seat_named(name)
    if seat.user_id not in (None, caller.user_id) and not is_on_forum(seat.user_id):
        roles.give(game, seat.user_id or 0, Role.REMOVED)
    game.announce(game.log(caller, "vacate", name=seat.name))
    _free(game, seat)
    return Phrase("done")


def _free(game: OpenGame, seat: SeatRow) -> None:
    seats.free(game, seat)
    waiting.ask(game, message.JOIN)
    message.post(game)


def start(game: OpenGame, caller: Caller, salt: str) -> Phrase:
    """`salt` comes from Discord after the commitment, so the host cannot choose a kind secret."""
    game.require_gm(caller)
    game.require(Status.LOBBY)
    if expected := [name for name in seats.expected_in(game) if name]:
        raise Refusal("rematch-unconfirmed", names=expected)
    if empty := seats.empty(game):
        raise Refusal("seats-are-empty", names=[seat.name for seat in empty])
    if not game.row.position and len(game.seats) < game.engine.players[0]:
        raise Refusal("too-few-players", least=game.engine.players[0], have=len(game.seats))
    _begin(game, salt)
    return Phrase("you-started")


def starts_by_itself(game: OpenGame) -> bool:
    if game.row.status != Status.LOBBY or not game.settings.auto_start:
        return False
    enough = len(game.seats) >= game.engine.players[0]
    return enough and not seats.room(game) and not seats.empty(game)


def start_if_full(game: OpenGame, salt: str) -> None:
    if starts_by_itself(game):
        _begin(game, salt)


def _begin(game: OpenGame, salt: str) -> None:
    row, engine = game.row, game.engine
    row.salt, row.status = salt, Status.RUNNING
    lobby_rules.withdraw_presets(game, message.JOIN)
    for seat in game.seats:
        if is_on_forum(seat.user_id):
            seat.user_id = forum_id(seat.number)
    state = lobby_rules.start_position(game)
    record = Record(kind="begin", dice=turns.next_dice(game, None), names=game.names)
    serial = game.history.add(None, play(engine, state, record, row.secrets), game.now)
    messages = TurnMessages(game)
    turns.enter(game, serial, messages)
    messages.send()
