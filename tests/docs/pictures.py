"""`python -m tests.docs.pictures` draws `docs/images/` afresh, from a game's first war."""

import asyncio
import io
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from playwright.async_api import expect

from engines.core.referee import write_list
from tests.bot.cli.demo.page import arrives, messages
from tests.browser import open_tab
from tests.e2e.harness import open_world, text_of

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 24
POST = "We wanted only trade. Remember that, when you see our banners."


async def play_turn(world):
    """Alice and Bob order what the computer would."""
    for seat, person in enumerate((world.alice, world.bob)):
        with world.open_game() as game:
            orders = game.engine.computer(game.view(seat), Random(seat), "hard")
            text = "; ".join(write_list(game.engine, game.names, orders))
        if text:
            await person("order", text=text)
    await world.finish_turn()


async def screenshot(world, holding):
    preview = world.env.preview(world.channel, viewers=[world.alice.actor], layout="channel")
    window = {"width": 1300, "height": 1600}
    async with preview as page, open_tab(window, device_scale_factor=1.25) as tab:
        await tab.goto(page.url)
        await arrives(tab, holding)
        message = messages(tab, holding).last
        await message.get_by_alt_text("Map from").evaluate("image => image.closest('div').remove()")
        await message.evaluate("message => message.style.width = '500px'")
        await message.get_by_text("TestBot").evaluate("name => name.textContent = 'Turnkeeper'")
        await expect(message.get_by_role("button", name="Ready")).to_be_enabled()
        await tab.wait_for_timeout(1000)
        return Image.open(io.BytesIO(await message.screenshot())).convert("RGB")


def save(image, name):
    image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


async def main():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        async with open_world(f"sqlite:///{folder}/game.db", monkeypatch) as world:
            await world.begin(computers=2, name="Friday", preset="balanced", world="continents")
            while not re.search("stormed|fought", text_of(world.last("Now open"))):
                assert world.game().status == "running", "the game had no such battle"
                await world.bob("post", text=POST)
                await play_turn(world)
            report = world.last("Now open")
            drawn = Image.open(io.BytesIO(world.file(report))).convert("RGB")
            own = world.file((await world.alice("map")).message)
            words = await screenshot(world, "Now open")
    drawn.thumbnail((drawn.width, words.height), Image.Resampling.LANCZOS)
    page = Image.new("RGB", (words.width + GAP + drawn.width, words.height), words.getpixel((2, 2)))
    page.paste(words)
    page.paste(drawn, (words.width + GAP, (words.height - drawn.height) // 2))
    save(page, "report.png")
    Image.open(io.BytesIO(own)).save(IMAGES / "map.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
