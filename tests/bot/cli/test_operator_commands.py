"""What stops a command before it meets Discord. `tests/live` has the rest."""

import asyncio
import logging
import socket
import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest
from typer.testing import CliRunner

from bot.cli.host.logs import DiscreetFormatter
from bot.cli.host.settings import load_settings
from bot.cli.main import app
from bot.games import delivery_errors
from bot.games.gm import actions
from bot.games.service import GameService
from bot.store.shards import Shards
from tests.stand_in.games import GM, Games, place
from tests.stand_in.payloads import TOKEN
from tests.stand_in.process import Host
from tests.stand_in.server import open_stand_in

HOUR = timedelta(hours=1)


@pytest.fixture(autouse=True)
def dead_end(tmp_path, monkeypatch):
    """An empty folder, and in Discord's place a port of our own on which nothing listens."""
    monkeypatch.chdir(tmp_path)
    for name in ("DATABASE_URL", "SHARDS", "SHARD_COUNT"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unanswered.getsockname()[1]}"
        monkeypatch.setenv("DISCORD_API_URL", f"http://{address}")
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{address}")
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        yield address


def turnkeeper(line, **env):
    return CliRunner().invoke(app, line.split(), env=env, catch_exceptions=False)


def complaint(line, **env):
    result = turnkeeper(line, **env)
    assert result.exit_code == 1
    [only_line] = result.output.splitlines()
    return only_line


@pytest.mark.parametrize(
    ("line", "env", "cause"),
    [
        ("run", {"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ("run", {"DISCORD_TOKEN": " "}, "DISCORD_TOKEN is not set"),
        ("run", {"DISCORD_TOKEN": "мой токен"}, "characters that no token has"),
        ("run", {"DISCORD_API_URL": "nonsense"}, "DISCORD_API_URL should look like"),
        ("run", {"DATABASE_URL": "nonsense"}, "DATABASE_URL should look like"),
        ("run", {"DATABASE_URL": "mysql:///games"}, "only SQLite and PostgreSQL"),
        ("run", {"DATABASE_URL": "sqlite:///no/such/folder.db"}, "Cannot open the database"),
        ("run --shards 0,1", {}, "needs --shard-count"),
        ("run --shards 0,4 --shard-count 4", {}, "from 0 to 3, not '4'"),
        ("run --shards 0-1 --shard-count 4", {}, "from 0 to 3, not '0-1'"),
        ("run --shard-count 0", {}, "--shard-count must be a number from 1"),
        ("run --shards 0,1 --shard-count 4", {}, "needs PostgreSQL"),
        ("run", {"SHARDS": "2", "SHARD_COUNT": "4"}, "needs PostgreSQL"),
        ("backup copy.db", {}, "no Turnkeeper database at turnkeeper.db"),
        ("restore copy.db", {}, "No such file"),
    ],
)
def test_a_bad_set_up_gets_one_line_and_leaves_no_file(tmp_path, line, env, cause):
    assert cause in complaint(line, **env)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "url", ["bot:hunter2@{}/games", "bot@{}/games?password=hunter2", "bot:x@hunter2@{}/games"]
)
def test_a_database_password_is_never_shown(dead_end, url):
    url = "postgresql://" + url.format(dead_end)
    assert "hunter2" not in complaint("run", DATABASE_URL=url)
    assert "hunter2" not in turnkeeper("doctor", DATABASE_URL=url).output


@pytest.mark.parametrize("line", ["run", "backup copy.db"])
def test_a_newer_or_foreign_file_is_left_as_it_is(tmp_path, sqlite_url, line):
    file = tmp_path / "turnkeeper.db"
    Games(sqlite_url).close()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for content, cause in ((file.read_bytes(), "newer"), (b"My notes. " * 50, "not a database")):
        file.write_bytes(content)
        assert cause in complaint(line)
        assert file.read_bytes() == content


async def test_an_unreachable_discord_gets_one_line(tmp_path, dead_end):
    async with open_stand_in() as stand_in, Host(stand_in, tmp_path) as host:
        bot = await host.start("run", DISCORD_API_URL=f"http://{dead_end}")
        assert await bot.exit_code() == 1
    [line] = bot.output.splitlines()
    assert line.startswith(f"Cannot reach Discord at http://{dead_end}")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(".env", "utf-8-sig"), (".env", "utf-16"), (".env", "cp1251"), (".env.txt", "utf-8")],
)
def test_an_env_file_is_read_however_notepad_saved_it(tmp_path, monkeypatch, name, encoding):
    text = 'DISCORD_TOKEN = "from.the.file" \r\n# мой бот\r\nDATABASE_URL=\r\nOTHER=1\r\n'
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert load_settings().token() == TOKEN
    monkeypatch.delenv("DISCORD_TOKEN")
    settings = load_settings()
    assert (settings.token(), settings.database) == ("from.the.file", "sqlite:///turnkeeper.db")


def test_backup_and_restore(sqlite_url):
    with closing(Games(sqlite_url)) as games:
        games.begin(place(0))
        assert "the database itself" in complaint("backup turnkeeper.db")
        assert "No such file" in complaint("backup nowhere/copy.db")
        assert turnkeeper("backup copy.db").output == "Backed up 1 game to copy.db.\n"
    assert "already has games" in complaint("restore copy.db")
    restored = turnkeeper("restore copy.db", DATABASE_URL="sqlite:///new.db")
    assert restored.output == "Restored 1 game into new.db.\n"


def test_the_log_hides_secrets_that_an_error_quotes():
    secrets = ["the.token", "p@ss", "p%40ss", "5e" * 32, "answer.token"]
    try:
        raise ValueError(f"{' '.join(secrets[:4])} /webhooks/12/{secrets[4]}/messages")
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "game 7", "exc_info": (ValueError, error, None)})
    line = DiscreetFormatter(["the.token", "p@ss", ""]).format(record)
    assert "game 7" in line and not [secret for secret in secrets if secret in line]


@pytest.fixture
async def doctor():
    """Gives the exit code, and what is not ok."""

    async def ask(options="", **env):
        env["DISCORD_API_URL"] = env.get("DISCORD_API_URL", stand_in.url)
        result = await asyncio.to_thread(turnkeeper, f"doctor {options}", **env)
        lines = [" ".join(line.split()) for line in result.output.splitlines()]
        return result.exit_code, [line for line in lines if not line.startswith("ok")]

    async with open_stand_in() as stand_in:
        yield ask


@pytest.fixture
def games(sqlite_url):
    with closing(Games(sqlite_url)) as games:
        games.begin(place(0))
        games.service.heartbeat(games.now())
        yield games


async def test_doctor_checks_the_token(doctor, games, dead_end):
    assert await doctor() == (0, [])
    for env, cause in (
        ({"DISCORD_TOKEN": "wrong"}, "rejected"),
        ({"DISCORD_TOKEN": None}, "not set"),
        ({"DISCORD_API_URL": f"http://{dead_end}"}, "Cannot reach"),
    ):
        code, [line] = await doctor(**env)
        assert code == 1 and line.startswith("FAIL token") and cause in line


async def test_doctor_creates_no_database(doctor, tmp_path):
    code, [line] = await doctor()
    assert code == 1 and "no Turnkeeper database" in line
    assert not list(tmp_path.iterdir())


async def test_doctor_takes_the_pulse_of_its_own_shards(doctor, games):
    games.service.heartbeat(games.now() - HOUR)
    GameService(games.database, Shards((0,), 2)).heartbeat(games.now())
    assert await doctor("--shards 0 --shard-count 2") == (0, [])
    code, [line] = await doctor("--shards 1 --shard-count 2")
    assert code == 1 and line.startswith("FAIL pulse: none since")


async def test_doctor_names_overdue_games_and_stuck_messages(doctor, games):
    past = games.now() - HOUR
    games.now = lambda: past
    games.run_out_of_time(1)
    games.create(place(1))
    assert await doctor() == (1, ["FAIL overdue games: game 1", "FAIL stuck messages: game 2"])


async def test_one_broken_channel_is_only_a_warning(doctor, games):
    games.do(games.caller(place(0), GM), actions.announce, "News")
    [item] = games.outbox()
    with games.service.changing(1, games.now()) as game:
        delivery_errors.fail(game, item.id, delivery_errors.DeliveryError.FORBIDDEN)
    assert await doctor() == (0, ["warn channels that cannot be posted in: game 1 (forbidden)"])
