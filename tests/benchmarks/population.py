"""Databases full of games: a few are played, and the rest are their copies."""

import json
import re
import zlib
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from random import Random

from sqlalchemy import insert, select, update

from bot.games import outbox
from bot.games.club.league.participation import digest_of
from bot.games.open_game import Caller, Status
from bot.games.play import lobby, turns
from bot.games.service import GameService
from bot.games.stored.notices import NOTICE, Report, turn_slot
from bot.store.club_tables import Participation
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import Game, OutboxItem, PostedSlot, Ruleset, SeatRow, Step
from engines.core.referee import write_list
from tests.benchmarks import workload
from tests.stand_in.games import GM, place

NATIONS, TURN = 7, 10
ORIGINALS = 80
_NAME = re.compile(r"Nation \d")
_SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstv" for vowel in "aeiou"]


def now():
    return datetime.now(UTC)


def player(number, seat):
    return GM + (number + 1) * NATIONS + seat


def open_database(url):
    database = Database(url)
    migrate(database)
    return closing(database)


def play(database, number, until, preset="classic"):
    """Seven people. Their lists of turn `until` are left waiting."""
    recorded = workload.lists("games", number) if preset == "classic" else []
    service, where = GameService(database, new_secret=lambda: f"benchmark {number}"), place(number)

    def caller(user_id):
        return Caller(user_id, "someone", where.guild, where.channel, now())

    game_id = service.create(caller(GM), now(), lobby.Plan("civilization", preset=preset))
    with service.changing(game_id, now()) as game:
        for seat in range(NATIONS):
            lobby.join(game, caller(player(number, seat)), f"Nation {seat}")
        lobby.start(game, caller(GM), "salt")
        while game.row.status == Status.RUNNING:
            _write_lists(game, recorded, Random(f"{number} {game.row.turn}"))
            if game.row.turn == until:
                break
            turns.play_on(game, forced=True)
        _count_as_delivered(game)


def _write_lists(game, recorded, rng):
    """The computer writes those that are not recorded."""
    engine, turn = game.engine, game.row.turn
    for seat in game.progress.awaited:
        if turn <= len(recorded):
            game.seats[seat].orders = recorded[turn - 1][seat]
        else:
            orders = engine.computer(game.view(seat), rng, engine.levels[0])
            game.seats[seat].orders = write_list(engine, game.names, orders)
        game.seats[seat].present = True


def _count_as_delivered(game):
    session, row = game.session, game.row
    game.save()
    while due := outbox.next_item(session, row.id, 0, game.now):
        item = session.get_one(OutboxItem, due.id)
        notice = NOTICE.validate_json(item.notice)
        slot = turn_slot(notice.turn) if isinstance(notice, Report) else None
        outbox.record_part(game, item, row.channel_id + item.id)
        outbox.finish(game, item, slot, row.channel_id)
        session.flush()


@cache
def _original(number, turn, preset):
    """Every row of one played game."""
    with open_database("sqlite://") as database:
        play(database, number, turn, preset)
        with database.engine.connect() as connection:
            return {
                table: [dict(row) for row in connection.execute(select(table)).mappings()]
                for table in (Ruleset, Game, SeatRow, Step, PostedSlot)
            }


def _copy(number, computers, turn, preset):
    """Its nations get names of their own, so that no cache has seen them in another game."""
    rows, where, rng = _original(number % ORIGINALS, turn, preset), place(number), Random(number)
    names = {row["name"]: "".join(rng.sample(_SYLLABLES, 4)).title() for row in rows[SeatRow]}

    def renamed(text):
        return _NAME.sub(lambda match: names[match[0]], text)

    def seated(row):
        texts = json.dumps({key: row[key] for key in ("name", "orders", "undo", "offers")})
        row = row | json.loads(renamed(texts)) | {"id": number * NATIONS + row["seat"]}
        if row["seat"] >= NATIONS - computers:
            return row | {"user_id": None, "level": "normal", "orders": [], "present": False}
        return row | {"user_id": player(number, row["seat"])}

    *past, head = rows[Step]
    state = zlib.compress(renamed(zlib.decompress(head["state"]).decode()).encode())
    home = {"guild_id": where.guild, "channel_id": where.channel, "current_in": where.channel}
    own = {"game_id": number}
    game, seats = rows[Game][0], [seated(row) | own for row in rows[SeatRow]]
    recorded = digest_of("playing", game["gms"], [[seat["user_id"]] for seat in seats])
    people = dict.fromkeys(game["gms"]) | {s["user_id"]: s["seat"] for s in seats if s["user_id"]}
    part = Participation(**own, user_id=0, guild_id=where.guild, engine=game["engine"]).model_dump()
    return {
        Game: [game | home | {"id": number, "recorded": recorded}],
        SeatRow: seats,
        Participation: [
            part | {"user_id": user, "seat": seat, "from_start": seat is not None}
            for user, seat in people.items()
        ],
        Step: [row | own for row in (*past, head | {"state": state})],
        PostedSlot: [row | own | {"channel_id": where.channel} for row in rows[PostedSlot]],
    }


def populate(database, games, computers=0, turn=TURN, preset="classic"):
    """Games 1 to `games`, each in `turn` with its whole history, and a day from its deadline."""
    copies = [_copy(number, computers, turn, preset) for number in range(1, games + 1)]
    with database.engine.begin() as connection:
        connection.execute(insert(Ruleset), _original(0, turn, preset)[Ruleset])
        for table in copies[0]:
            connection.execute(insert(table), [row for copy in copies for row in copy[table]])


def set_deadline(database, games, deadline):
    """Of games 1 to `games`."""
    due = update(Game).where(Game.id <= games)
    with database.writing() as session:
        session.exec(due.values(deadline=deadline, due_at=deadline, remind_at=None))
