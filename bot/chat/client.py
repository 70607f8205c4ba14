"""The Discord client."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable
from datetime import datetime
from functools import partial

import discord
from discord import app_commands

from bot.chat import buttons
from bot.chat.context import InteractionContext
from bot.chat.sending.faults import NETWORK_FAULTS
from bot.chat.sending.sender import DiscordSender
from bot.chat.sending.starting import GatewayDown, until_it_works
from bot.chat.sending.throttle import pacing
from bot.chat.tree import slash
from bot.chat.tree.command_tree import top_level_commands
from bot.games import upkeep
from bot.games.service import GameService
from bot.runtime.executors import Executors
from bot.runtime.runtime import Runtime
from bot.runtime.ticker import Ticker
from bot.store import memos
from engines.core.phrases import Phrase

log = logging.getLogger(__name__)

LOGIN_SECONDS = 120
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class Tree(app_commands.CommandTree["Turnkeeper"]):
    async def interaction_check(self, _: discord.Interaction["Turnkeeper"], /) -> bool:
        self.client.ticker.finish_before_stopping(asyncio.current_task())
        return True

    async def on_error(
        self, interaction: discord.Interaction["Turnkeeper"], error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers answer for themselves, so this is a command that the bot no longer has."""
        log.warning("channel %s: %r", interaction.channel_id, error)
        if interaction.type != discord.InteractionType.autocomplete:
            ctx = InteractionContext(self.client.runtime, interaction)
            explain = partial(ctx.tell, Phrase("command-is-unknown"))
            await ctx.answer(explain, defer=not interaction.response.is_done())


class Turnkeeper(discord.Client):
    def __init__(
        self, service: GameService, now: Callable[[], datetime], **options: object
    ) -> None:
        self.trace = pacing(service.shards.share, lambda wait: sender.bar_for(wait))
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            http_trace=self.trace,
            **options,  # type: ignore[arg-type]
        )
        executors = Executors()
        sender: DiscordSender = DiscordSender(self, service, executors, now)
        self.names = sender.names
        self.runtime = Runtime(service, executors, sender, now)
        self.ticker = Ticker(self.runtime)
        self.tree = Tree(self)
        for command in top_level_commands(self.runtime):
            self.tree.add_command(command)

    async def tick(self) -> None:
        """Do all that is due, delivery included."""
        await self.runtime.tick()

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def login(self, token: str) -> None:
        async def attempt() -> None:
            try:
                async with asyncio.timeout(LOGIN_SECONDS):
                    await discord.Client.login(self, token)
            except NETWORK_FAULTS:
                # Each login opens a session, whose connections close with it.
                await self.http.close()
                self.http.connector = discord.utils.MISSING
                raise

        await until_it_works(attempt)

    async def setup_hook(self) -> None:
        await self.runtime.open()
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows 200 new commands a day."""
        translator, database = slash.Translator(), self.runtime.service.database
        await self.tree.set_translator(translator)
        payload = [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        key = f"{memos.COMMANDS}{self.application_id}"

        def was_synced() -> bool:
            with database.reading() as session:
                return memos.recall(session, key) == digest

        def remember() -> None:
            with database.writing() as session:
                memos.remember(session, key, digest)

        # Discord is asked too, as the same database may meet a Discord that never had them.
        if await asyncio.to_thread(was_synced) and len(await self.tree.fetch_commands()) == len(
            payload
        ):
            return
        # `tree.sync` would translate everything a second time.
        await self.http.bulk_upsert_global_commands(self.application_id or 0, payload)
        await asyncio.to_thread(remember)
        log.info("synced %s commands", len(payload))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            self.ticker.finish_before_stopping(asyncio.current_task())
            await buttons.on_component(self.runtime, interaction)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.ticker.start()
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError:
            if self.ws is not None:
                raise
            # When its very first connection fails, discord.py 2.7 tries to resume it.
            raise GatewayDown("its gateway does not answer") from None

    async def on_connect(self) -> None:
        self.ticker.connected(None)

    async def on_ready(self) -> None:
        await self._rejoin({guild.id for guild in self.guilds}, complete=True)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._rejoin({guild.id})

    async def _rejoin(self, guild_ids: set[int], complete: bool = False) -> None:
        runtime = self.runtime
        await runtime.executors.bookkeeping(
            upkeep.rejoin_servers, runtime.service, runtime.now(), guild_ids, complete
        )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        runtime = self.runtime
        await runtime.executors.bookkeeping(
            upkeep.leave_server, runtime.service, runtime.now(), guild.id
        )

    async def on_resumed(self) -> None:
        self.ticker.connected(None)

    async def on_disconnect(self) -> None:
        self.ticker.lost(None)

    async def close(self) -> None:
        await self.ticker.stop()
        await super().close()
        await asyncio.to_thread(self.runtime.service.database.close)


class ShardedTurnkeeper(Turnkeeper, discord.AutoShardedClient):
    """The clock runs only while every one of its shards is connected."""

    async def on_shard_connect(self, shard_id: int) -> None:
        self.ticker.connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.ticker.connected(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.ticker.lost(shard_id)
