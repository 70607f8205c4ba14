"""`turnkeeper doctor`: a line for each thing that can be wrong."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

import aiohttp
from sqlalchemy.exc import DBAPIError

from bot.cli.host.disks import ephemeral_warning
from bot.cli.host.settings import TOKEN_REJECTED, Settings, SetupError
from bot.games.health import Health, examine
from bot.store.damage import find_damage
from bot.store.database import Database, StoreError, cause_of
from bot.store.schema import is_current, require_existing

DISCORD_SECONDS = 10
LONGEST_SILENCE = timedelta(minutes=2)
MOST_NAMED = 10


class Finding(NamedTuple):
    """A warning is no reason to restart the bot."""

    verdict: Literal["ok", "warn", "FAIL"]
    subject: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict:<5} {self.subject}: {self.detail}"


def diagnose(settings: Settings) -> Iterator[Finding]:
    shards = settings.own_shards()
    try:
        yield asyncio.run(_ask_discord(settings.api(), settings.token()))
    except SetupError as error:
        yield Finding("FAIL", "token", str(error))
    try:
        with closing(Database(settings.database)) as database:
            require_existing(database)
            if damage := find_damage(database):
                advice = "stop the bot, move the file aside, and `turnkeeper restore` a backup"
                yield Finding("FAIL", "database", f"{database} is damaged ({damage}); {advice}")
                return
            yield Finding("ok", "database", str(database))
            if warning := ephemeral_warning(database.file):
                yield Finding("warn", "disk", warning)
            if not is_current(database):
                yield Finding("FAIL", "migrations", "pending; `turnkeeper run` applies them")
                return
            yield Finding("ok", "migrations", "up to date")
            now = datetime.now(UTC)
            with database.reading() as session:
                health = examine(session, shards, now)
    except (StoreError, DBAPIError) as error:
        yield Finding("FAIL", "database", cause_of(error))
    else:
        yield _pulse(health.last_alive, now)
        yield from _games(health)


async def _ask_discord(api: str, token: str) -> Finding:
    headers = {"Authorization": f"Bot {token}", "User-Agent": "DiscordBot (turnkeeper, 1)"}
    try:
        async with (
            asyncio.timeout(DISCORD_SECONDS),
            aiohttp.request("GET", f"{api}/users/@me", headers=headers) as response,
        ):
            if response.status == 401:
                raise SetupError(TOKEN_REJECTED)
            if response.status != 200:
                return Finding("warn", "token", f"not checked: Discord answered {response.status}")
            return Finding("ok", "token", "accepted by Discord")
    except (aiohttp.ClientError, OSError) as error:
        raise SetupError(f"Cannot reach Discord at {api}: {cause_of(error)}") from None


def _pulse(last_alive: datetime | None, now: datetime) -> Finding:
    if last_alive is None:
        return Finding("FAIL", "pulse", "the bot has never run on this database")
    if now - last_alive > LONGEST_SILENCE:
        since = f"none since {last_alive:%Y-%m-%d %H:%M} UTC"
        return Finding("FAIL", "pulse", f"{since}; the bot is stopped or cut off from Discord")
    if last_alive - now > LONGEST_SILENCE:
        ahead = f"the last is dated {last_alive:%Y-%m-%d %H:%M} UTC, which is still to come"
        return Finding("FAIL", "pulse", f"{ahead}; check the clock, and start the bot")
    return Finding("ok", "pulse", f"{max(0, (now - last_alive).total_seconds()):.0f} s ago")


def _games(health: Health) -> Iterator[Finding]:
    yield Finding("FAIL" if health.overdue else "ok", "overdue games", _named(health.overdue))
    yield Finding("FAIL" if health.stuck else "ok", "stuck messages", _named(health.stuck))
    if health.blocked:
        blocked = (f"{game} ({why})" for game, why in health.blocked.items())
        yield Finding("warn", "channels that cannot be posted in", _named(blocked))
    if health.faulty:
        yield Finding("warn", "paused by an error in the log", _named(health.faulty))
    if health.not_installed:
        yield Finding("warn", "games whose plug-in is not installed", _named(health.not_installed))


def _named(games: Iterable[object]) -> str:
    names = [f"game {game}" for game in games]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more or "none"
