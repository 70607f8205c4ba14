"""An offline server with the bot in it, and a game set up by slash commands."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

import bot
from bot.chat.client import Turnkeeper
from bot.games.open_game import OpenGame, Status
from bot.reports.text.voice import Voice
from engines.core import config
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase, Refusal
from engines.core.presets import CLASSIC
from engines.core.selfplay import usual_players

BOT_NAME = "Turnkeeper"
PATIENCE_SECONDS = 120
_GAME_ID = 1


@dataclass(frozen=True)
class DemoOptions:
    game: type[AnyEngine]
    seed: int
    language: str
    rules: bytes | None = None
    preset: str = CLASSIC


@dataclass(frozen=True)
class Exchange:
    """What somebody typed or pressed, and the private answer."""

    actor: simcord.MemberActor
    typed: str
    answers: Sequence[discord.Message]


class DemoServer:
    def __init__(self, env: simcord.Env, client: Turnkeeper, script: DemoOptions) -> None:
        self.env, self.client, self.script = env, client, script
        self.say = Voice(script.language, script.game.standard())
        self.guild = env.create_guild("Turnkeeper")
        self.channel = self.guild.create_text_channel(script.game.name)
        self.members: list[simcord.MemberActor] = []
        self.exchanges: list[Exchange] = []

    async def invite(self, name: str) -> simcord.MemberActor:
        member = self.guild.add_member(self.env.create_user(name))
        self.members.append(member)
        if self.script.language != config.DEFAULT_LANGUAGE:  # simcord's people are all American.
            await self.slash(member, "settings", language=self.script.language)
        return member

    def open_game(self) -> AbstractContextManager[OpenGame]:
        return self.client.runtime.service.reading(_GAME_ID, self.env.now())

    async def slash(self, actor: simcord.MemberActor, command: str, /, **options: Any) -> Exchange:
        shown = (f"{name}: {v[0] if isinstance(v, tuple) else v}" for name, v in options.items())
        result = await actor.slash(self.channel, command, **options)
        return self.note(actor, " ".join([f"/{command}", *shown]), result)

    def note(
        self, actor: simcord.MemberActor, typed: str, result: simcord.InteractionResult
    ) -> Exchange:
        answers = [answer.message for answer in (result.response, *result.followups) if answer]
        self.exchanges.append(Exchange(actor, typed, answers))
        return self.exchanges[-1]

    async def confirm(self, gm: simcord.MemberActor, preview: Exchange) -> bool:
        """Gives whether there was anything to confirm."""
        message, label = preview.answers[-1], self.say.plain(Phrase("button-confirm"))
        if message.components:
            self.note(gm, f"[{label}]", await gm.click(message, label=label))
        return bool(message.components)

    async def begin(
        self, gm: simcord.MemberActor, players: Sequence[simcord.MemberActor], deadline: str
    ) -> None:
        script = self.script
        options: dict[str, Any] = {"deadline": deadline, "language": script.language}
        if script.preset != CLASSIC or script.rules:
            options["preset"] = script.preset
        if script.rules:
            options["rules"] = ("rules.yaml", script.rules)
        await self.slash(gm, "game create", game=script.game.name, letters="published", **options)
        with self.open_game() as game:
            seats = len(game.seats) or usual_players(game.engine)
        for player in players[:seats]:
            await self.slash(player, "game join")
        if seats > len(players):
            await self.slash(gm, "game add-computer", count=seats - len(players))
        # The dice are salted with this command's id, which is made from the time.
        await self.env.advance_time(60 - self.env.now().timestamp() % 60)
        started = await self.slash(gm, "game start")
        with self.open_game() as game:
            if game.row.status == Status.LOBBY:
                raise Refusal("demo-cannot-start", why=started.answers[0].content)

    async def tick(self) -> None:
        """The client's own scheduler runs only when it is connected to Discord."""
        with self.env.time_context():
            await self.client.tick()

    async def wait(self, span: timedelta) -> None:
        await self.env.advance_time(max(span.total_seconds(), 0))
        await self.tick()

    def download(self, attachment: discord.Attachment) -> bytes:
        return self.env.backend.cdn.get(attachment.url) or b""


@asynccontextmanager
async def open_server(script: DemoOptions) -> AsyncIterator[DemoServer]:
    # The demo has no use for voice, and discord.py would warn that it lacks the libraries.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory(prefix="turnkeeper-demo-") as folder:
        client = bot.create_bot(f"sqlite:///{Path(folder, 'demo.db')}")
        service, numbers = client.runtime.service, count()
        service.new_secret = lambda: sha256(f"{script.seed}/{next(numbers)}".encode()).hexdigest()
        service.new_salt_key = lambda: "demo"
        try:
            async with simcord.run(client, settle_timeout=PATIENCE_SECONDS) as env:
                env.backend.edit_bot_profile(BOT_NAME)
                yield DemoServer(env, client, script)
        finally:
            service.database.close()
