"""Using simcord's page as a visitor does."""

from playwright.async_api import expect

PATIENCE = 30_000


def messages(tab, holding=""):
    return tab.locator("#channel-message-list > article", has_text=holding)


async def arrives(tab, text):
    await expect(messages(tab, text).last).to_be_attached(timeout=PATIENCE)


async def type_command(tab, command, **options):
    await tab.locator("#channel-composer-input").fill(f"/{command}")
    name = tab.get_by_text(f"/{command}", exact=True)
    await tab.locator("#command-picker-listbox").get_by_role("option").filter(has=name).click()
    for option, value in options.items():
        field = tab.locator(f'.command-option-input[data-option="{option}"]')
        if not await field.count():  # An optional one has to be asked for.
            await tab.locator(".command-ghost").click()
            await tab.get_by_role("option").filter(has_text=option).first.click()
        await field.fill(value)
    await tab.locator("#send-message").click()
