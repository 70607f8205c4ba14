"""The demo in a browser: simcord's page, a clock that runs, and a game that waits."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import simcord
from simcord.preview import Preview

from bot.cli.demo import page_patches
from bot.cli.demo.server import Script, Stage, open_stage
from engines.core.phrases import Phrase, Refusal

DEADLINE = "30m"
BEAT_SECONDS = 0.5


async def host(script: Script, port: int) -> None:
    async with open_stage(script) as stage, open_page(stage, port) as page:
        say = stage.say.plain
        print(say(Phrase("demo-is-open", game=Phrase("game-name"), seed=str(script.seed))))
        print(page.url)
        print(say(Phrase("demo-how-to-stop")), flush=True)
        await page.wait_closed()


@asynccontextmanager
async def open_page(stage: Stage, port: int = 0) -> AsyncIterator[Preview]:
    visitor, friend = await stage.invite("Alice"), await stage.invite("Bob")
    await stage.begin(visitor, [visitor], DEADLINE)
    await _welcome(stage, visitor.name, friend.name)
    async with AsyncExitStack() as stack:
        preview = stage.env.preview(
            stage.channel, viewers=stage.members, layout="channel", port=port
        )
        page_patches.follow_new_messages(preview)
        page_patches.hold_input_while_busy(preview)
        page_patches.accept_input_during_news(preview)
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise Refusal("demo-cannot-listen", port=str(port), why=str(error)) from None
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        stack.callback(tasks.create_task(_keep_time(stage, page)).cancel)
        yield page


async def _welcome(stage: Stage, visitor: str, friend: str) -> None:
    simultaneous = stage.script.game.simultaneous
    lines = [
        Phrase("demo-welcome", visitor=visitor),
        Phrase("demo-first-simultaneous" if simultaneous else "demo-first-in-turn"),
        Phrase("demo-as-gm"),
        Phrase("demo-switch", friend=friend),
    ]
    with stage.env.time_context():
        await stage.client.get_partial_messageable(stage.channel.id).send(stage.say.lines(lines))


async def _keep_time(stage: Stage, page: Preview) -> None:
    posted = stage.env.backend.messages[stage.channel.id]
    then, relayed = time.monotonic(), set[int]()
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        now = time.monotonic()
        # Unlike `advance_time`, this cannot collide with something that the visitor is doing.
        stage.env.backend.advance_clock(now - then)
        then, before = now, set(posted)
        await stage.tick()
        page_patches.relay_direct_messages(stage, relayed)
        if set(posted) != before:
            with suppress(simcord.SetupError):  # The visitor has just ended the preview.
                await page.refresh()
