"""`turnkeeper run`: the bot, on Discord, until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from sqlalchemy.exc import DBAPIError
from yarl import URL

from bot import create_bot
from bot.chat.client import Turnkeeper
from bot.chat.sending.starting import until_it_works
from bot.cli.host import workers
from bot.cli.host.disks import ephemeral_warning
from bot.cli.host.logs import start_logging
from bot.cli.host.settings import DISCORD_API, TOKEN_REJECTED, Settings, SetupError
from bot.games.privacy.retention import DataPolicy
from bot.store.database import Database, cause_of
from bot.store.schema import migrate

log = logging.getLogger(__name__)

_GATEWAY_REFUSALS = {
    4004: TOKEN_REJECTED,
    4010: "Discord refused these shards. Check --shards and --shard-count.",
    4011: "The bot is in too many servers for so few shards. Raise --shard-count.",
}


def run_bot(settings: Settings, now: Callable[[], datetime] | None = None) -> None:
    token, api, shards = settings.token(), settings.api(), settings.own_shards()
    kept = settings.days("keep_finished_days"), settings.days("keep_removed_days")
    database = Database(settings.database)
    if shards.ids and database.is_sqlite:
        raise SetupError("--shards needs PostgreSQL: set DATABASE_URL=postgresql://user@host/name.")
    migrate(database)
    database.close()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    secrets = [token, *database.passwords]
    start_logging(secrets)
    if warning := ephemeral_warning(database.file):
        log.warning("%s", warning)
    count = shards.count if shards.count > 1 else None
    client = create_bot(settings.database, now=now, shard_ids=shards.ids, shard_count=count)
    client.runtime.executors.start_workers = partial(workers.start_workers, shards.share, secrets)
    client.runtime.data_policy = DataPolicy(*kept, settings.privacy_contact, settings.privacy_url)
    if port := settings.own_metrics_port():
        _serve_metrics(client, port)
    workers.tune_interpreter()
    with _explaining_failures(api):
        asyncio.run(_serve_until_signal(client, token, api))
    log.info("stopped")


def _serve_metrics(client: Turnkeeper, port: int) -> None:
    from prometheus_client import start_http_server

    from bot.chat.sending.request_metrics import count_requests
    from bot.runtime.metrics import Metrics

    metrics = Metrics(client.runtime.service, client.runtime.now)
    count_requests(client.trace, metrics)
    try:
        start_http_server(port, "127.0.0.1", metrics.registry)
    except OSError as error:
        raise SetupError(f"Cannot serve metrics on port {port}: {cause_of(error)}") from None


async def _serve_until_signal(client: Turnkeeper, token: str, api: str) -> None:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(signalled.set))
    async with client:
        serving = asyncio.create_task(_serve(client, token, api))
        serving.add_done_callback(lambda _: signalled.set())
        await signalled.wait()
        if serving.done():
            await serving
        else:
            log.info("stopping")
            await client.ticker.stop()
            serving.cancel()


async def _serve(client: Turnkeeper, token: str, api: str) -> None:
    if api != DISCORD_API:
        discord.http.Route.BASE = api
    await client.login(token)
    if api != DISCORD_API:
        _, gateway, _ = await until_it_works(client.http.get_bot_gateway)
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
    log.info("logged in as %s, on %s", client.user, client.runtime.service.database)
    print(f"Invite the bot to a server: {client.invite_link}", flush=True)
    await until_it_works(client.connect)


@contextmanager
def _explaining_failures(api: str) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(TOKEN_REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise SetupError(_GATEWAY_REFUSALS.get(error.code, closed)) from None
    except (discord.HTTPException, discord.RateLimited) as error:
        raise SetupError(f"Discord would not let the bot start: {cause_of(error)}") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:
        raise SetupError(f"Cannot reach Discord at {api}: {cause_of(error)}") from None
    except DBAPIError as error:
        raise SetupError(f"Cannot use the database: {cause_of(error)}") from None
