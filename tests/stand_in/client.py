"""discord.py's own client in this process, pointed at a stand-in."""

from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from tests.stand_in.payloads import TOKEN


@asynccontextmanager
async def logged_in(stand_in, client=None):
    gateway = URL(stand_in.url).with_scheme("ws").with_path("/gateway")
    with (
        patch.object(discord.http.Route, "BASE", stand_in.url),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
    ):
        async with client or discord.Client(intents=discord.Intents()) as client:
            await client.login(TOKEN)
            yield client
