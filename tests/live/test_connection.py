"""The real client in this process, where its clock can be moved, over real sockets."""

import asyncio
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from discord.backoff import ExponentialBackoff

from bot import create_bot
from bot.chat.sending import sender
from bot.games.gm import actions
from bot.runtime import ticker
from bot.store.memos import last_alive
from bot.store.shards import Shards
from tests.stand_in.client import logged_in
from tests.stand_in.games import ALICE, FIRST_TURN, GM, Games, distinct_order, place
from tests.stand_in.process import until
from tests.stand_in.server import cloudflare_ban

HERE = place(0)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.05)
    monkeypatch.setattr(ExponentialBackoff, "delay", lambda _: 0.05)


def heartbeat(games):
    with games.database.reading() as session:
        return last_alive(session, Shards())


async def test_a_deadline_that_passes_while_the_gateway_is_down_is_put_back(sqlite_url, stand_in):
    gateway = stand_in.gateway
    with closing(Games(sqlite_url, stand_in.now)) as games:
        game_id = games.begin(HERE)
        async with logged_in(stand_in, create_bot(sqlite_url, now=stand_in.now)) as client:
            connection = asyncio.create_task(client.connect())
            await until(lambda: gateway.connected)
            await stand_in.ask(HERE, ALICE, "order", text=distinct_order(0))

            gateway.down = True
            gateway.sessions[0].drop()
            await until(lambda: gateway.turned_away >= 2)
            stand_in.ahead += timedelta(days=3).total_seconds()
            await until(lambda: gateway.turned_away >= 6)
            assert stand_in.now() - heartbeat(games) > timedelta(days=2)

            gateway.down = False
            await until(lambda: stand_in.texts(HERE.channel, "put back"))
            connection.cancel()
        game = games.game(game_id)
    assert game.turn == FIRST_TURN and game.deadline > stand_in.now()
    assert len(stand_in.channels[HERE.channel]) == 1


async def test_an_idle_bot_writes_its_pulse_only_now_and_then(sqlite_url, stand_in, monkeypatch):
    now, ticks = stand_in.now(), []
    with closing(Games(sqlite_url)) as games:
        async with logged_in(stand_in, create_bot(sqlite_url, now=lambda: now)) as client:
            monkeypatch.setattr(client.runtime.service, "due", lambda at: ticks.append(at) or [])
            connection, first = asyncio.create_task(client.connect()), now
            await until(lambda: ticks)
            now = first + ticker.HEARTBEAT / 2
            await until(lambda: ticks.count(now) > 2)
            assert heartbeat(games) == first
            now = first + ticker.HEARTBEAT
            await until(lambda: heartbeat(games) == now)
            connection.cancel()


async def test_a_gateway_that_is_down_from_the_start_is_a_connection_error(sqlite_url, stand_in):
    stand_in.gateway.down = True
    async with logged_in(stand_in, create_bot(sqlite_url)) as client:
        with pytest.raises(ConnectionError, match="gateway"):
            await client.connect()


async def test_the_bot_outlives_its_connections_to_postgres(postgres_url, stand_in):
    with closing(Games(postgres_url)) as games:
        game_id = games.begin(HERE)
        async with logged_in(stand_in, create_bot(postgres_url)) as client:
            connection = asyncio.create_task(client.connect())
            await until(lambda: stand_in.gateway.connected)
            with games.database.engine.connect() as server:
                cut = server.exec_driver_sql(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                    "WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )
                assert cut.all()
            games.run_out_of_time(game_id)
            await until(lambda: stand_in.texts(HERE.channel, "**War · "))
            connection.cancel()


async def test_giving_up_during_a_global_rate_limit_blocks_no_later_request(
    sqlite_url, stand_in, monkeypatch
):
    with closing(Games(sqlite_url, stand_in.now)) as games:
        games.begin(HERE)
        games.do(games.caller(HERE, GM), actions.announce, "News")
        stand_in.errors[HERE.channel] = [429]
        async with logged_in(stand_in, create_bot(sqlite_url, now=stand_in.now)) as client:
            monkeypatch.setattr(sender, "REQUEST_TIMEOUT", 0.4)
            await client.tick()
            assert not stand_in.channels[HERE.channel]
            monkeypatch.setattr(sender, "REQUEST_TIMEOUT", 10)
            stand_in.ahead += 30
            await client.tick()
    assert len(stand_in.texts(HERE.channel, "News")) == 1


@pytest.mark.parametrize("limit", ["route", "global", "cloudflare"])
async def test_a_long_retry_after_is_waited_out(sqlite_url, stand_in, limit):
    def announce(where):
        games.do(games.caller(where, GM), actions.announce, "News")

    other, wait = place(1), 1500
    with closing(Games(sqlite_url, stand_in.now)) as games:
        games.begin(HERE), games.begin(other)
        async with logged_in(stand_in, create_bot(sqlite_url, now=stand_in.now)) as client:
            if limit == "cloudflare":
                stand_in.refusals = [cloudflare_ban(wait)]
            else:
                stand_in.retry_after = {"retry_after": wait, "global": limit == "global"}
                stand_in.errors[HERE.channel] = [429]
            announce(HERE)
            await client.tick()
            announce(other)
            before = len(stand_in.requests)
            for _ in range(4):
                stand_in.ahead += wait / 5
                await client.tick()
            assert len(stand_in.requests) - before == len(stand_in.channels[other.channel])
            assert len(stand_in.channels[other.channel]) == (limit == "route")
            stand_in.ahead += wait / 4
            await client.tick()
    assert [len(stand_in.texts(where.channel, "News")) for where in (HERE, other)] == [1, 1]


async def test_ticks_go_on_when_the_wall_clock_is_set_back():
    clock, ticks = create_bot("sqlite://").ticker, []

    async def tick():
        ticks.append(True)

    clock._tick = tick
    clock.start()
    clock.connected(None)
    [job] = clock._scheduler.get_jobs()
    job.modify(next_run_time=datetime.now(UTC) + timedelta(hours=1))
    await until(lambda: ticks)
    await clock.stop()


@pytest.mark.parametrize(
    ("shards", "allowed"), [({}, 50), ({"shard_ids": [0, 1], "shard_count": 4}, 25)]
)
async def test_a_process_keeps_to_its_share_of_the_rate_limit(
    sqlite_url, stand_in, shards, allowed
):
    async with logged_in(stand_in, create_bot(sqlite_url, **shards)) as client:
        channels = [client.get_partial_messageable(number) for number in range(1, allowed + 11)]
        await asyncio.gather(*(channel.send("News") for channel in channels))
    assert len(stand_in.channels) == allowed + 10
    # The tenth of a second is for requests in flight while this process had no processor.
    assert stand_in.busiest_second(stall=0.1) <= allowed
