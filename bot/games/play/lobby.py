"""From `/game create` to `/game start`. After that, a change of player is a handover."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count

from sqlmodel import Session, func, select

import config
from bot.games import limits
from bot.games.open_game import IN_PLAY, Caller, Status, Table
from bot.games.play import ending, handovers, turns
from bot.games.play.turn_messages import Bulletin
from bot.games.schedule.schedules import parse_schedule
from bot.games.stored.notices import Action
from bot.games.stored.records import Record, play, rules_digest
from bot.store.database import insert_if_missing
from bot.store.tables import Chair, Game, Ruleset
from engines.core.catalogue import engine_named
from engines.core.house_rules import differences, load_setup
from engines.core.params import unknown
from engines.core.phrases import Person, Phrase, Refusal, Term
from engines.core.spelling import MAX_NAME, clean_name, fold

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


def create(session: Session, caller: Caller, now: datetime, plan: Plan, secret: str) -> Table:
    if caller.guild_id is None:
        raise Refusal("not-in-a-server")
    engine_type = engine_named(plan.engine)
    for option in plan.options.keys() - engine_type.options.keys():
        raise Refusal("option-of-another-game", option=option)
    schedule = parse_schedule(plan.deadline or DEFAULT_DEADLINE)
    setup = load_setup(engine_type, plan.file, plan.options)
    engine, state = setup.engine, setup.position.state if setup.position else None
    if state and engine.progress(state).over:
        raise Refusal("position-is-over")
    if state and len(engine.progress(state).names) < engine.players[0]:
        raise Refusal("position-too-few", least=engine.players[0])
    clear_channel(session, caller.channel_id)
    _check_room(session, caller.guild_id)
    game = Game(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        current_in=caller.channel_id,
        archive_minutes=plan.archive_minutes,
        engine=engine.name,
        name=limits.clean_text(plan.name, limits.GAME_NAME) if plan.name else "",
        language=plan.language or config.DEFAULT_LANGUAGE,
        ruleset=_keep_rules(session, engine.rules.model_dump_json()),
        position=state.model_dump_json() if state else None,
        gms=[caller.user_id],
        created_at=now,
        status=Status.LOBBY,
        schedule=schedule.text,
    )
    session.add(game)
    session.flush()
    table = Table(session, game, now)
    for name in engine.progress(state).names if state else ():
        _add_chair(table, name)
    _announce_creation(table, caller, secret)
    return table


def clear_channel(session: Session, channel_id: int) -> None:
    query = select(Game).where(Game.current_in == channel_id).with_for_update()
    if last := session.exec(query).first():
        if last.status != Status.OVER:
            raise Refusal("channel-has-a-game")
        last.current_in = None
        session.flush()


def _check_room(session: Session, guild_id: int) -> None:
    query = select(func.count()).where(Game.guild_id == guild_id, Game.status != Status.OVER)
    if session.exec(query).one() >= limits.GAMES_PER_SERVER:
        raise Refusal("too-many-games", limit=limits.GAMES_PER_SERVER)


def _keep_rules(session: Session, text: str) -> str:
    digest = rules_digest(json.loads(text))
    insert_if_missing(session, Ruleset(digest=digest, text=text))
    return digest


def _announce_creation(table: Table, caller: Caller, secret: str) -> None:
    engine, players = table.engine, table.engine.players
    chosen = {key: getattr(engine.rules, key) for key in engine.options}
    options = [
        Phrase("option-chosen", option=Term(key), value=Term(str(value)))
        for key, value in chosen.items()
        if value is not None
    ]
    title = kind = Phrase("game-name")
    if table.game.name:
        title = Phrase("named-game", name=table.game.name, kind=kind)
    lines = [
        Phrase("game-created", game=title, gm=Person(caller.user_id)),
        Phrase("how-to-join", least=players[0], most=players[-1]),
    ]
    details = [
        *schedule_lines(table),
        *([Phrase("options-are", options=options)] if options else []),
        *([Phrase("from-a-position", names=table.names)] if table.game.position else []),
        ending.commit(table, secret),
    ]
    if changes := differences(engine):
        details += [Phrase("house-rules"), *changes]
    join = Action(verb="join", label=Phrase("button-join"))
    table.announce(*lines, details=details, actions=[join])


def schedule_lines(table: Table) -> list[Phrase]:
    return [
        Phrase("schedule-is", schedule=table.schedule.describe()),
        Phrase("next-deadlines", deadlines=table.schedule.upcoming(table.now)),
    ]


def _add_chair(table: Table, name: str) -> Chair:
    chair = Chair(game_id=table.game.id, seat=len(table.chairs), name=name)
    table.session.add(chair)
    table.chairs.append(chair)
    return chair


def empty_chairs(table: Table) -> list[Chair]:
    """A game that starts from a position has its seats before it has its players."""
    return [chair for chair in table.chairs if not chair.user_id and not chair.level]


def _room(table: Table) -> int:
    if table.game.position:
        return len(empty_chairs(table))
    return table.engine.players[-1] - len(table.chairs)


def _check_name(table: Table, text: str) -> str:
    name = clean_name(text)
    table.engine.check_name(name)
    if fold(name) in map(fold, table.names):
        raise Refusal("name-taken", name=name)
    return name


def _first_free_name(table: Table, *wishes: str) -> str:
    names = chain(wishes, COMPUTER_NAMES, (f"Player {number}" for number in count(1)))
    while True:
        try:
            return _check_name(table, next(names))
        except Refusal:
            continue


def _pick(chairs: list[Chair], name: str | None) -> Chair:
    for chair in chairs:
        if name is None or fold(name) == fold(chair.name):
            return chair
    names = [chair.name for chair in chairs]
    raise unknown(name or "", names, names)


def join(table: Table, caller: Caller, name: str | None) -> Phrase:
    mine = table.chair_of(caller.user_id)
    if table.game.status in IN_PLAY:
        offered = [chair for chair in handovers.on_offer(table) if mine in (None, chair)]
        offered.sort(key=lambda chair: caller.user_id not in chair.former)
        if offered:
            return handovers.take_seat(table, caller, _pick(offered, name))
        raise Refusal("already-joined", name=mine.name) if mine else Refusal("no-seat-offered")
    table.require(Status.LOBBY)
    if mine:
        raise Refusal("already-joined", name=mine.name)
    if _room(table) < 1:
        raise Refusal("game-is-full", room=0)
    if table.game.position:
        chair = _pick(empty_chairs(table), name)
    elif name is None:
        chair = _add_chair(table, _first_free_name(table, caller.name[:MAX_NAME]))
    else:
        chair = _add_chair(table, _check_name(table, name))
    chair.user_id = caller.user_id
    table.announce(Phrase("player-joined", player=Person(caller.user_id), name=chair.name))
    return Phrase("you-joined", name=chair.name)


def add_computers(table: Table, caller: Caller, number: int, level: str | None) -> Phrase:
    table.require_gm(caller)
    table.require(Status.LOBBY)
    levels = table.engine.levels
    if level and level not in levels:
        raise unknown(level, levels, levels)
    if number > _room(table):
        raise Refusal("game-is-full", room=_room(table))
    chairs = empty_chairs(table)[:number] or [
        _add_chair(table, _first_free_name(table)) for _ in range(number)
    ]
    for chair in chairs:
        chair.level = level or levels[0]
    table.announce(Phrase("computers-joined", names=[chair.name for chair in chairs]))
    return Phrase("done")


def leave(table: Table, caller: Caller) -> Phrase:
    if table.game.status != Status.LOBBY:
        return handovers.give_up_seat(table, caller)
    chair = table.own_chair(caller)
    table.announce(Phrase("player-left-lobby", name=chair.name))
    _remove(table, chair)
    return Phrase("you-left")


def replace(table: Table, caller: Caller, name: str, user_id: int | None) -> Phrase:
    if table.game.status != Status.LOBBY or user_id:
        return handovers.replace(table, caller, name, user_id)
    table.require_gm(caller)
    chair = table.chair_named(name)
    table.announce(table.log(caller, "vacate", name=chair.name))
    _remove(table, chair)
    return Phrase("done")


def _remove(table: Table, chair: Chair) -> None:
    if table.game.position:
        chair.user_id = chair.level = None
        return
    table.session.delete(chair)
    del table.chairs[chair.seat]
    for seat, other in enumerate(table.chairs):
        other.seat = seat


def start(table: Table, caller: Caller, salt: str) -> Phrase:
    """`salt` comes from Discord after the commitment, so the host cannot choose a kind secret."""
    table.require_gm(caller)
    table.require(Status.LOBBY)
    game, engine = table.game, table.engine
    if empty := empty_chairs(table):
        raise Refusal("seats-are-empty", names=[chair.name for chair in empty])
    if not game.position and len(table.chairs) < engine.players[0]:
        raise Refusal("too-few-players", least=engine.players[0], have=len(table.chairs))
    game.salt, game.status = salt, Status.RUNNING
    state = engine.state_type.model_validate_json(game.position) if game.position else None
    record = Record(kind="begin", dice=turns.next_dice(table, None), names=table.names)
    serial = table.history.add(None, play(engine, state, record, game.secrets), table.now)
    bulletin = Bulletin(table)
    turns.enter(table, serial, bulletin)
    bulletin.post()
    return Phrase("you-started")
