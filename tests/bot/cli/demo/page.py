"""Using simcord's page as a visitor does."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import expect

PATIENCE = 30_000


def messages(tab, holding=""):
    return tab.locator("#channel-message-list > article", has_text=holding)


async def arrives(tab, text):
    await expect(messages(tab, text).last).to_be_attached(timeout=PATIENCE)


async def draft_command(tab, command, **options):
    await tab.locator("#channel-composer-input").fill(f"/{command}")
    name = tab.get_by_text(f"/{command}", exact=True)
    await tab.locator("#command-picker-listbox").get_by_role("option").filter(has=name).click()
    for option, value in options.items():
        field = tab.locator(f'.command-option-input[data-option="{option}"]')
        if not await field.count():  # An optional one has to be asked for.
            await tab.locator(".command-ghost").click()
            await tab.get_by_role("option").filter(has_text=option).first.click()
        await field.fill(value)


async def type_command(tab, command, **options):
    await draft_command(tab, command, **options)
    await tab.locator("#send-message").click()


@asynccontextmanager
async def held_up(tab, path, holding=""):
    """Keep the page's requests from the server for a while. Gives a wait for the first."""
    asked, released = asyncio.Event(), asyncio.Event()

    async def hold(route):
        if holding in (route.request.post_data or ""):
            asked.set()
            await released.wait()
        await route.continue_()

    await tab.route(f"**{path}", hold)
    try:
        yield lambda: asyncio.wait_for(asked.wait(), PATIENCE / 1000)
    finally:
        released.set()
