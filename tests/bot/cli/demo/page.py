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
        await tab.locator(f'.command-option-input[data-option="{option}"]').fill(value)
    await tab.keyboard.press("Enter")
