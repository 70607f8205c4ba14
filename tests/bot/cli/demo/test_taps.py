"""How many taps a late turn takes on a phone. A select counts as two."""

import re
from contextlib import asynccontextmanager
from pathlib import Path

import yaml
from playwright.async_api import expect

from bot.cli.demo.browser import open_page
from bot.cli.demo.server import DemoOptions, open_server
from engines.core.catalogue import engine_named
from tests.bot.cli.demo.page import PATIENCE, arrives, messages
from tests.browser import needs_chromium, open_tab

TURN_12 = yaml.safe_load(Path(__file__).with_name("turn_12.yaml").read_bytes())
SETTLED = "() => simcordPreview.ready && !simcordPreview.pendingAction"
FULL_TURN = (
    r"Assimilate",
    r"🔬 Research",
    r"Found (a city|cities)",
    r"stage 1 of",
    r"Build (an army|\d+ armies) at",
    "⚔️ battle",
    "to free land",
    "⚔️ Attack|⚔️ battle",
)


class Thumb:
    def __init__(self, server, tab):
        self.server, self.tab, self.taps = server, tab, 0
        self.message = messages(tab).filter(has=tab.locator(".component-button")).last

    async def _tap(self, control):
        before = await self.message.text_content()
        self.taps += 1
        await control.click(timeout=PATIENCE)
        await expect(self.message).not_to_have_text(before, timeout=PATIENCE)
        await self.tab.wait_for_function(SETTLED, timeout=PATIENCE)

    async def open_panel(self):
        await self._tap(self.message.get_by_role("button", name="My orders"))

    async def press(self, label):
        button = self.message.get_by_role("button", name=label)
        await expect(button).to_be_in_viewport(timeout=PATIENCE)
        await self._tap(button)

    async def choose(self, pattern):
        """From the first select, if it has such an option."""
        select = self.message.locator(".preview-select").first
        option = select.locator(".select-option").filter(has_text=re.compile(pattern)).first
        if await option.count():
            await expect(select).to_be_in_viewport(timeout=PATIENCE)
            await select.locator(".select-trigger").click()
            self.taps += 1
            await self._tap(option)

    async def go_back(self):
        if await self.message.get_by_role("button", name="Back").count():
            await self.press("Back")

    async def finish(self):
        """Gives the orders that were played."""
        await self.press("Ready")
        with self.server.open_game() as game:
            return game.history[game.head].record.orders[0]


@asynccontextmanager
async def playing(tab, position, preset):
    rules = yaml.safe_dump(position, sort_keys=False).encode()
    script = DemoOptions(engine_named("civilization"), 1, "en", rules, preset)
    async with open_server(script) as server, open_page(server) as page:
        await tab.goto(page.url)
        await arrives(tab, "First type /orders")
        thumb = Thumb(server, tab)
        await thumb.open_panel()
        yield thumb
        await tab.goto("about:blank")


def verbs(orders):
    return {order.split()[0] for order in orders}


@needs_chromium
async def test_a_late_turn_takes_few_taps_and_no_scrolling():
    async with open_tab() as tab:
        roomy = TURN_12 | {"rules": {"unit_limit": {"base": 8, "per_city": 1}}}
        async with playing(tab, roomy, "balanced") as thumb:
            await thumb.press("🔧 claim")
            for step in FULL_TURN:
                await thumb.choose(step)
            await thumb.go_back()
            await expect(thumb.message).not_to_contain_text(re.compile("⚠️|idle\\.|science unspent"))
            orders = await thumb.finish()
            assert verbs(orders) >= {"claim", "assimilate", "research", "found", "build", "move"}
            assert any(re.match(r"build (army|\d+ armies)", order) for order in orders)
            assert thumb.taps <= 20

        async with playing(tab, TURN_12, "balanced") as thumb:
            await thumb.press("Suggest orders")
            assert verbs(await thumb.finish()) >= {"claim", "assimilate", "move"}
            assert thumb.taps == 3

        rich = TURN_12["nations"]["Gaul"] | {"wealth": 200, "production": 60}
        position = TURN_12 | {"nations": TURN_12["nations"] | {"Gaul": rich}}
        async with playing(tab, position, "classic") as thumb:
            await thumb.choose("Build armies at")
            await thumb.choose("^40 armies")
            await thumb.go_back()
            await expect(thumb.message).to_contain_text("Raise 40 armies at")
            [order] = await thumb.finish()
            assert order.startswith("build 40 armies") and thumb.taps <= 10
