from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect
from sqlmodel import SQLModel, select

from bot.games.gm import actions
from bot.games.orders import order_lists
from bot.games.stored.notices import NOTICE
from bot.store import memos
from bot.store.database import Database, StoreError
from bot.store.schema import is_current, migrate
from bot.store.shards import Shards
from bot.store.tables import Game
from engines.core.phrases import Phrase, Refusal
from tests.stand_in.games import ALICE, GM, Games, Place, place

NOON = datetime(2026, 3, 29, 12, tzinfo=UTC)


@pytest.fixture
def games(either_url):
    with closing(Games(either_url)) as games:
        yield games


def test_the_migrations_make_exactly_the_tables(games):
    with games.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
    assert is_current(games.database)


def test_a_database_from_a_newer_version_is_refused_untouched(either_url):
    with closing(Database(either_url)) as database:
        with database.engine.begin() as connection:
            connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32))")
            connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('9999')")
        before = database.file and database.file.read_bytes()
        with pytest.raises(StoreError, match="newer Turnkeeper"):
            migrate(database)
        assert inspect(database.engine).get_table_names() == ["alembic_version"]
        assert before == (database.file and database.file.read_bytes())


def test_another_programs_database_is_refused_with_nothing_half_made(either_url):
    with closing(Database(either_url)) as database:
        with database.engine.begin() as connection:
            connection.exec_driver_sql("CREATE TABLE letter (id INTEGER)")
        with pytest.raises(StoreError, match=r"letter.* already exists"):
            migrate(database)
        assert inspect(database.engine).get_table_names() == ["letter"]


def test_the_largest_ids_are_kept_and_fall_on_discords_shard(games):
    largest = 2**63 - 1
    guilds = [largest - (shard << 22) for shard in range(4)]
    for guild in guilds:
        games.create(Place(guild, guild), gm=largest)
    game = games.game(1)
    assert (game.guild_id, game.channel_id, game.gms) == (largest, largest, [largest])
    with games.database.reading() as session:
        for shard in range(4):
            held = session.exec(
                select(Game.guild_id).where(Shards((shard,), 4).hold(Game.guild_id))
            )
            assert list(held) == [guild for guild in guilds if (guild >> 22) % 4 == shard]


def test_a_time_keeps_its_moment_whatever_its_zone(games):
    moment = NOON.replace(microsecond=1).astimezone(timezone(timedelta(hours=5, minutes=45)))
    game_id = games.begin(place(0))
    with games.service.changing(game_id, NOON) as game:
        game.row.deadline, game.row.remind_at = moment, None
    assert games.game(game_id).deadline == moment
    assert games.service.due(NOON) == []
    assert games.service.due(moment) == [game_id]


def test_nul_and_odd_text_are_stored_or_refused_but_break_nothing(games):
    odd, here = "Ж\x00'\"; --%s \\u0000 \u202e😀\n", place(0)
    game_id = games.begin(here, name=odd)
    assert games.game(game_id).name == "Ж'\"; --%s \\u0000 😀"
    assert games.do(games.caller(here, ALICE), order_lists.give, f"found A2 {odd}").refused
    games.do(games.caller(here, GM), actions.announce, odd)
    with pytest.raises(Refusal):
        games.service.game_to_move(games.caller(here, GM), odd)
    with games.service.changing(game_id, NOON) as game:
        game.seats[0].orders = [odd]
        game.announce(Phrase("player-left-lobby", name=odd))
    assert list(games.orders(game_id, 0).values()) == [[odd]]
    last = max(games.outbox(), key=lambda item: item.id)
    assert NOTICE.validate_json(last.notice).lines[0].args["name"] == odd


def test_many_may_write_one_new_memo_at_once(games):
    def write(number):
        with games.database.writing() as session:
            memos.remember(session, f"key {number // 4}", "value")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(40)))
    with games.database.reading() as session:
        assert {memos.recall(session, f"key {number}") for number in range(10)} == {"value"}


def test_an_outage_is_measured_from_the_last_process_that_had_the_same_servers(games):
    with games.database.writing() as session:
        memos.heartbeat(session, Shards(), NOON)
        memos.heartbeat(session, Shards((0, 1), 4), NOON + timedelta(hours=5))
    with games.database.reading() as session:
        hours = {
            str(shards): (memos.last_alive(session, shards) - NOON) / timedelta(hours=1)
            for shards in (Shards(), Shards((1,), 4), Shards((2, 3), 4), Shards((6,), 8))
        }
    assert hours == {"all": 5, "1 of 4": 5, "2,3 of 4": 0, "6 of 8": 0}
