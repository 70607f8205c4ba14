"""From `/game create` to `/game start`. After that, a change of player is a handover."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import chain, count

from sqlmodel import Session, func, select

from bot.games import limits
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play import ending, handovers, lobby_rules, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.press import profiles
from bot.games.schedule.clock import Pause
from bot.games.schedule.schedules import parse_schedule
from bot.games.stored.notices import Action
from bot.games.stored.people import forum_id, is_on_forum
from bot.games.stored.records import Record, play
from bot.store.tables import Game, SeatRow
from engines.core import config
from engines.core.catalogue import engine_named
from engines.core.params import unknown
from engines.core.phrases import Person, Phrase, Refusal
from engines.core.spelling import MAX_NAME, fold, load_lexicon

DEFAULT_DEADLINE = "24h"
COMPUTER_NAMES = ("Babylon", "Carthage", "Nubia", "Persia", "Sparta", "Maurya", "Inca", "Yamato")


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
    clear_channel(session, caller.channel_id)
    require_room(session, caller.guild_id)
    row = Game(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        current_in=caller.channel_id,
        archive_minutes=plan.archive_minutes,
        engine=engine.name,
        engine_version=engine.version,
        name=limits.clean_text(plan.name, limits.GAME_NAME) if plan.name else "",
        language=plan.language or config.DEFAULT_LANGUAGE,
        ruleset=lobby_rules.keep_rules(session, engine),
        position=lobby_rules.position_text(setup),
        house_rules=house_rules.model_dump_json(),
        gms=[caller.user_id],
        settings={"letters": plan.letters, "preset": setup.preset},
        created_at=now,
        status=Status.LOBBY,
        schedule=schedule.text,
    )
    session.add(row)
    session.flush()
    game = OpenGame(session, row, now)
    for name in engine.progress(state).names if state else ():
        _add_seat(game, name)
    ending.commit(game, secret)
    _post_lobby(game)
    return game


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
        _post_lobby(game)
        changed = Phrase("preset-changed", gm=Person(caller.user_id))
        game.announce(changed, *lobby_rules.preset_lines(game))
    return Phrase("done")


def _post_lobby(game: OpenGame) -> None:
    """The lobby's message, which is edited if it is there already."""
    players = game.engine.players
    title = kind = Phrase("game-name")
    if game.row.name:
        title = Phrase("named-game", name=game.row.name, kind=kind)
    lines = [
        Phrase("game-created", game=title, gm=Person(game.row.gms[0])),
        Phrase("how-to-join", least=players[0], most=players[-1]),
    ]
    details = [
        *lobby_rules.preset_lines(game),
        *schedule_lines(game),
        *lobby_rules.option_lines(game),
        *([Phrase("from-a-position", names=game.names)] if game.row.position else []),
        Phrase(f"letters-{game.settings.letters}"),
        ending.dice_line(game),
        *lobby_rules.house_rule_lines(game),
    ]
    join = Action(verb="join", label=Phrase("button-join"))
    game.announce(
        *lines,
        details=details,
        actions=[join],
        choices=lobby_rules.preset_choices(game),
        edits="lobby",
    )


def schedule_lines(game: OpenGame) -> list[Phrase]:
    return [
        Phrase("schedule-is", schedule=game.schedule.describe()),
        Phrase("next-deadlines", deadlines=game.schedule.upcoming(game.now)),
    ]


def _add_seat(game: OpenGame, name: str) -> SeatRow:
    seat = SeatRow(game_id=game.row.id, number=len(game.seats), name=name)
    game.session.add(seat)
    game.seats.append(seat)
    return seat


def empty_seats(game: OpenGame) -> list[SeatRow]:
    """A game that starts from a position has its seats before it has its players."""
    return [seat for seat in game.seats if not seat.user_id and not seat.level]


def _room(game: OpenGame) -> int:
    if game.row.position:
        return len(empty_seats(game))
    return game.engine.players[-1] - len(game.seats)


def _first_free_name(game: OpenGame, *wishes: str) -> str:
    show = partial(load_lexicon(config.ROOT, "bot").show, language=game.row.language)
    numbered = (f"{show('Player')} {number}" for number in count(1))
    names = chain(wishes, map(show, COMPUTER_NAMES), numbered)
    while True:
        try:
            return profiles.check_name(game, next(names))
        except Refusal:
            continue


def _pick(seats: list[SeatRow], name: str | None) -> SeatRow:
    for seat in seats:
        if name is None or fold(name) == fold(seat.name):
            return seat
    names = [seat.name for seat in seats]
    raise unknown(name or "", names, names)


def join(game: OpenGame, caller: Caller, name: str | None, leader: str | None = None) -> Phrase:
    mine = game.seat_of(caller.user_id)
    if game.row.status in IN_PLAY:
        vacant = [seat for seat in handovers.vacant_seats(game) if mine in (None, seat)]
        vacant.sort(key=lambda seat: caller.user_id not in seat.former)
        if vacant:
            taken = handovers.take_seat(game, caller, _pick(vacant, name))
            profiles.change(game, caller, None, leader)
            return taken
        raise Refusal("already-joined", name=mine.name) if mine else Refusal("no-seat-offered")
    game.require(Status.LOBBY)
    if mine:
        raise Refusal("already-joined", name=mine.name)
    if _room(game) < 1:
        raise Refusal("game-is-full", room=0)
    if game.row.position:
        seat = _pick(empty_seats(game), name)
    elif name is None:
        seat = _add_seat(game, _first_free_name(game, caller.name[:MAX_NAME]))
        if fold(seat.name) == fold(caller.name[:MAX_NAME]):
            seat.named_after = caller.user_id
    else:
        seat = _add_seat(game, profiles.check_name(game, name))
    seat.user_id = caller.user_id
    lines = [Phrase("player-joined", player=Person(caller.user_id), name=seat.name)]
    if leader is not None:
        profiles.set_leader(game, caller, seat, leader)
        lines.append(Phrase("leader-is", leader=seat.leader))
    game.announce(*lines)
    return Phrase("you-joined", name=seat.name)


def add_computers(game: OpenGame, caller: Caller, number: int, level: str | None) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY)
    levels = game.engine.levels
    if level and level not in levels:
        raise unknown(level, levels, levels)
    if number > _room(game):
        raise Refusal("game-is-full", room=_room(game))
    seats = empty_seats(game)[:number] or [
        _add_seat(game, _first_free_name(game)) for _ in range(number)
    ]
    for seat in seats:
        seat.level = level or levels[0]
    game.announce(Phrase("computers-joined", names=[seat.name for seat in seats]))
    return Phrase("done")


def leave(game: OpenGame, caller: Caller) -> Phrase:
    if game.row.status != Status.LOBBY:
        return handovers.give_up_seat(game, caller)
    seat = game.own_seat(caller)
    game.announce(Phrase("player-left-lobby", name=seat.name))
    _remove(game, seat)
    return Phrase("you-left")


def replace(game: OpenGame, caller: Caller, name: str, user_id: int | None) -> Phrase:
    if game.row.status != Status.LOBBY or user_id:
        return handovers.replace(game, caller, name, user_id)
    game.require_gm(caller)
    seat = game.seat_named(name)
    game.announce(game.log(caller, "vacate", name=seat.name))
    _remove(game, seat)
    return Phrase("done")


def _remove(game: OpenGame, seat: SeatRow) -> None:
    if game.row.position:
        seat.user_id, seat.level, seat.leader = None, None, ""
        return
    game.session.delete(seat)
    del game.seats[seat.number]
    for number, other in enumerate(game.seats):
        other.number = number


def start(game: OpenGame, caller: Caller, salt: str) -> Phrase:
    """`salt` comes from Discord after the commitment, so the host cannot choose a kind secret."""
    game.require_gm(caller)
    game.require(Status.LOBBY)
    row, engine = game.row, game.engine
    if empty := empty_seats(game):
        raise Refusal("seats-are-empty", names=[seat.name for seat in empty])
    if not row.position and len(game.seats) < engine.players[0]:
        raise Refusal("too-few-players", least=engine.players[0], have=len(game.seats))
    row.salt, row.status, row.house_rules = salt, Status.RUNNING, None
    for seat in game.seats:
        if is_on_forum(seat.user_id):
            seat.user_id = forum_id(seat.number)
    state = lobby_rules.start_position(game)
    record = Record(kind="begin", dice=turns.next_dice(game, None), names=game.names)
    serial = game.history.add(None, play(engine, state, record, row.secrets), game.now)
    messages = TurnMessages(game)
    turns.enter(game, serial, messages)
    messages.send()
    return Phrase("you-started")
