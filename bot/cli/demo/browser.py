"""The demo in a browser: simcord's page, a clock that runs, and a game that waits."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import simcord
from simcord.preview import Preview

from bot.cli.demo import page_patches
from bot.cli.demo.server import DemoOptions, DemoServer, open_server
from bot.games.policies import policy_of
from engines.core.phrases import Phrase, Refusal

DEADLINE = "30m"
BEAT_SECONDS = 0.5


async def host(script: DemoOptions, port: int) -> None:
    async with open_server(script) as server, open_page(server, port) as page:
        say = server.say.plain
        print(say(Phrase("demo-is-open", game=Phrase("game-name"), seed=str(script.seed))))
        print(page.url)
        print(say(Phrase("demo-how-to-stop")), flush=True)
        await page.wait_closed()


@asynccontextmanager
async def open_page(server: DemoServer, port: int = 0) -> AsyncIterator[Preview]:
    visitor, friend = await server.invite("Alice"), await server.invite("Bob")
    await server.begin(visitor, [visitor], DEADLINE)
    await _welcome(server, visitor.name, friend.name)
    async with AsyncExitStack() as stack:
        preview = server.env.preview(
            server.channel, viewers=server.members, layout="channel", port=port
        )
        page_patches.follow_new_messages(preview)
        page_patches.mend_scripts(preview)
        page_patches.accept_input_during_news(preview)
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise Refusal("demo-cannot-listen", port=str(port), why=str(error)) from None
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        stack.callback(tasks.create_task(_keep_time(server, page)).cancel)
        yield page


async def _welcome(server: DemoServer, visitor: str, friend: str) -> None:
    keeps_lists = policy_of(server.script.game).keeps_lists
    lines = [
        Phrase("demo-welcome", visitor=visitor),
        Phrase("demo-first-simultaneous" if keeps_lists else "demo-first-in-turn"),
        Phrase("demo-as-gm"),
        Phrase("demo-in-character"),
        Phrase("demo-switch", friend=friend),
    ]
    with server.env.time_context():
        await server.client.get_partial_messageable(server.channel.id).send(server.say.lines(lines))


async def _keep_time(server: DemoServer, page: Preview) -> None:
    posted = server.env.backend.messages[server.channel.id]
    then, relayed = time.monotonic(), set[int]()
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        now = time.monotonic()
        # Unlike `advance_time`, this cannot collide with something that the visitor is doing.
        server.env.backend.advance_clock(now - then)
        then, before = now, set(posted)
        await server.tick()
        page_patches.relay_direct_messages(server, relayed)
        if set(posted) != before:
            with suppress(simcord.SetupError):  # The visitor has just ended the preview.
                await page.refresh()
