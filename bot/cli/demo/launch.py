"""`turnkeeper demo`: choose the game, and run until it is over or the person stops it."""

import asyncio
import secrets
import signal
from collections.abc import Coroutine
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bot.cli.terminal import Terminal, read_bytes
from engines.core.catalogue import engine_named, installed
from engines.core.documents import Document, read_document
from engines.core.house_rules import game_of, read_setup
from engines.core.phrases import Refusal
from engines.core.presets import recommended


def launch(
    terminal: Terminal,
    game_name: str | None,
    seed: int | None,
    rules: Path | None,
    preset: str | None,
    port: int,
    out: Path | None,
) -> None:
    """With `out` the game plays itself; without, it waits in the browser.

    There, unless it is given rules, it opens on the preset that the game recommends.
    """
    if find_spec("simcord") is None:
        raise Refusal("demo-needs-extra")
    from bot.cli.demo.browser import host
    from bot.cli.demo.headless import play_through
    from bot.cli.demo.server import DemoOptions

    data = read_bytes(rules) if rules else None
    document = None if data is None else read_document(data)
    if game_name:
        game = engine_named(game_name)
    else:
        game = game_of(document) if document else next(iter(installed().values()))
    terminal.engine = game.standard()
    if preset is None and document is None and out is None:
        preset = recommended(game.presets())
    preset = read_setup(game, document or Document({}, {}), preset=preset).preset
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    script = DemoOptions(game, seed, terminal.language, data, preset)
    if out is None:
        asyncio.run(_until_stopped(host(script, port)))
    elif not asyncio.run(_until_stopped(play_through(script, out))):
        raise Refusal("demo-interrupted")


async def _until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """Whether it came to its own end. Ctrl-C and SIGTERM cancel it, so that it cleans up."""
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    with suppress(NotImplementedError):  # On Windows, asyncio itself turns Ctrl-C into this.
        for number in signal.SIGINT, signal.SIGTERM:
            loop.add_signal_handler(number, stop)
    try:
        await task
    except asyncio.CancelledError:
        return False
    return True
