"""`turnkeeper run` itself, over real sockets. A start is slow, so each test tells a long story."""

import asyncio
import signal
import time
from contextlib import closing
from itertools import pairwise
from urllib.request import urlopen

import pytest
from aiohttp.test_utils import unused_port

from bot.games.gm import actions
from tests.stand_in.games import ALICE, BOB, GM, Games, distinct_order, place
from tests.stand_in.payloads import BOT_ID, TOKEN
from tests.stand_in.process import until
from tests.stand_in.server import unavailable

HERE = place(1)


@pytest.fixture
def games(sqlite_url):
    """The database that the bot opens when it is told of none."""
    with closing(Games(sqlite_url)) as games:
        yield games


def syncs(stand_in):
    return sum(request.method == "PUT" for request in stand_in.requests)


async def test_a_first_evening_from_an_empty_folder_to_a_restart(stand_in, host, sqlite_url):
    env_file = f"\ufeffDISCORD_TOKEN={TOKEN}\r\n"
    (host.folder / ".env").write_bytes(env_file.encode())
    metrics_port = unused_port()
    bot = await host.run_bot(DISCORD_TOKEN="", METRICS_PORT=str(metrics_port))
    assert f"https://discord.com/oauth2/authorize?client_id={BOT_ID}" in bot.output
    assert {"game", "order", "gm"} <= {command["name"] for command in stand_in.commands}
    assert (host.folder / "turnkeeper.db").stat().st_mode & 0o077 == 0

    assert "is open" in await stand_in.ask(HERE, GM, "game create", game="civilization", name="War")
    assert "You play" in await stand_in.ask(HERE, ALICE, "game join", name="Rome")
    await stand_in.ask(HERE, GM, "game add-computer", count=3)
    assert "has begun" in await stand_in.ask(HERE, GM, "game start")
    await until(lambda: stand_in.texts(HERE.channel, "War begins"))

    # What is sent while the connection is down arrives when it is resumed.
    [session] = stand_in.gateway.sessions
    session.drop()
    assert "Rome" in await stand_in.ask(HERE, ALICE, "game status")
    assert (session.resumes, len(stand_in.gateway.sessions)) == (1, 1)
    suggested = await stand_in.send(HERE, ALICE, "order", focused="text", text="bui")
    await suggested.text()
    assert suggested.answer["choices"]

    with closing(Games(sqlite_url)) as games:
        await until(lambda: not games.outbox())
        games.run_out_of_time(1)
        await until(lambda: stand_in.texts(HERE.channel, "**War · ") and not games.outbox())
        [secret] = games.game(1).secrets

    stand_in.errors[HERE.channel] = [403]
    await stand_in.ask(HERE, GM, "gm announce", text="Hear ye")

    def metrics():
        with urlopen(f"http://127.0.0.1:{metrics_port}/metrics") as page:
            lines = page.read().decode().splitlines()
        return dict(line.removeprefix("turnkeeper_").split() for line in lines if line[0] != "#")

    await until(lambda: 'discord_errors_total{status="403"}' in metrics())
    assert float(metrics()["acknowledge_seconds_count"]) >= 7
    assert float(metrics()["outbox_items"]) >= 1
    assert metrics()["games_due"] == metrics()["lateness_seconds"] == "0.0"
    await stand_in.ask(HERE, GM, "gm resume")
    await until(lambda: metrics()["outbox_items"] == "0.0")

    doctor, backup = await host.start("doctor"), await host.start("backup", "copy.db")
    assert await doctor.exit_code() == 0, doctor.output
    assert (await backup.exit_code(), backup.output) == (0, "Backed up 1 game to copy.db.\n")

    last_command = await stand_in.send(HERE, ALICE, "map")
    await until(lambda: last_command.acknowledged_at)
    assert await bot.stop(signal.SIGTERM) == 0
    assert last_command.answer
    assert await until(lambda: session.close_code) == 1000
    assert "game 1 step 1: resolved" in bot.output
    for unwanted in (TOKEN, secret, "Traceback", "ERROR", "Unclosed"):
        assert unwanted not in bot.output
    assert bot.output.count("WARNING") == 1  # The refused announcement.

    # Discord is having a bad moment as the bot starts again, on a disk that will not last.
    stand_in.refusals, stand_in.gateway.down = [unavailable()], True
    starting = asyncio.create_task(host.run_bot(DYNO="worker.1"))
    await until(lambda: stand_in.gateway.turned_away or starting.done())
    stand_in.gateway.down = False
    bot = await starting
    assert bot.output.count("cannot start yet") >= 2 and "ephemeral disk" in bot.output
    assert "Unclosed" not in bot.output
    assert "Rome" in await stand_in.ask(HERE, ALICE, "game status")
    assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in bot.output
    assert syncs(stand_in) == 1
    assert len(stand_in.texts(HERE.channel, "**War · ")) == 1


async def test_a_burst_meets_a_bad_hour_and_keeps_to_the_rate_limit(stand_in, host, games):
    places = [place(number) for number in range(5)]
    for where, status in zip(places, (429, 500, 503, 403, None), strict=True):
        stand_in.errors[where.channel] = [status] if status else []
        games.run_out_of_time(games.begin(where))
    crowd = [place(number) for number in range(10, 20)]
    for where in crowd:
        game_id = games.begin(where)
        for number in range(12):
            games.do(games.caller(where, GM), actions.announce, f"News {number}.")
    *delivered, forbidden, _ = places
    looks = []

    def only_the_forbidden_game_is_owed():
        looks.append(time.monotonic())
        return {item.game_id for item in games.outbox()} == {4}

    bot = await host.run_bot()
    order = await stand_in.send(crowd[-1], BOB, "order", text=distinct_order(0))
    await until(only_the_forbidden_game_is_owed)
    assert "Added" in await order.text()
    for where in (*delivered, places[-1]):
        assert len(stand_in.texts(where.channel, "**War · ")) == 1
    for where in crowd:
        news = stand_in.texts(where.channel, "News")
        assert [f"News {number}" in text for number, text in enumerate(news)] == [True] * 12
    assert games.orders(game_id, 1) == {2: [distinct_order(0)]}
    assert stand_in.busiest_second(stall=max(b - a for a, b in pairwise(looks))) <= 50
    assert sum(str(forbidden.channel) in request.path for request in stand_in.requests) == 1
    assert len(await until(lambda: stand_in.channels[GM])) == 1
    assert "game 4 outbox item" in bot.output and "Traceback" not in bot.output


async def test_a_rejected_token_gets_one_line(host):
    bot = await host.start("run", DISCORD_TOKEN="not.the.token")
    assert await bot.exit_code() == 1
    [line] = bot.output.splitlines()
    assert "rejected DISCORD_TOKEN" in line and "not.the.token" not in line


async def test_a_gateway_that_wants_shards_is_explained(stand_in, host):
    stand_in.gateway.refusal = 4011
    bot = await host.start("run")
    assert await bot.exit_code() == 1
    assert "Raise --shard-count" in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output


async def test_two_processes_share_the_games_and_one_may_die(postgres_url, stand_in, host):
    def start(*shards):
        options = ("--shards", ",".join(map(str, shards)), "--shard-count", "4")
        return host.run_bot(*options, shards=shards, DATABASE_URL=postgres_url)

    def reports():
        return [len(stand_in.texts(where.channel, "**War · ")) for where in places]

    async def die(message):
        if "**War · " in message.text and message in stand_in.channels[places[2].channel]:
            stand_in.on_post = None
            await second.stop(signal.SIGKILL)

    # Both find the database empty, and race to migrate it and to sync the commands.
    first, second = await asyncio.gather(start(0, 1), start(2, 3))
    places = [place(shard) for shard in range(4)]
    with closing(Games(postgres_url)) as games:
        ids = [games.begin(where) for where in places]
        for where in places:
            assert "Added" in await stand_in.ask(where, ALICE, "order", text=distinct_order(0))
        stand_in.on_post = die
        games.run_out_of_time(ids[2])
        await second.exit_code()

        stand_in.ahead += 600  # The nonce of the report that was never recorded is forgotten.
        for game_id in (ids[0], ids[1], ids[3]):
            games.run_out_of_time(game_id)
        await until(lambda: reports()[:2] == [1, 1])
        assert games.game(ids[3]).steps == 1

        third = await start(2, 3)
        await until(lambda: reports()[3] and not games.outbox())
        assert reports() == [1, 1, 1, 1]
        assert [games.orders(game_id, 0) for game_id in ids] == [
            {2: [distinct_order(0)], 3: []}
        ] * 4
    assert await asyncio.gather(first.stop(signal.SIGTERM), third.stop(signal.SIGTERM)) == [0, 0]
    resolved = [[i for i in ids if f"game {i} step 1" in p.output] for p in (first, second, third)]
    assert resolved == [ids[:2], [ids[2]], [ids[3]]]
    assert "Traceback" not in first.output + second.output + third.output
