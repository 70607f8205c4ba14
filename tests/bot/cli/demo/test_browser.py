import os
import re
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.async_api import expect

from bot.cli.demo.browser import open_page
from bot.cli.demo.server import DemoOptions, open_server
from engines.core.catalogue import engine_named
from engines.core.phrases import Refusal
from tests.bot.cli.demo.page import (
    PATIENCE,
    arrives,
    draft_command,
    held_up,
    messages,
    type_command,
)
from tests.browser import needs_chromium, open_tab

GROW_WHILE_SCROLLING = """message => {
    message.style.paddingTop = "2000px";
    document.querySelector("#channel-timeline").dispatchEvent(new Event("scroll"));
}"""


@needs_chromium
async def test_a_visitor_plays_and_the_page_keeps_up():
    script = DemoOptions(engine_named("civilization"), 1, "en", b"fog: private")
    async with open_server(script) as server, open_page(server) as page, open_tab() as tab:
        await tab.goto(page.url)
        await arrives(tab, "First type /orders")
        await arrives(tab, "Direct message")
        await type_command(tab, "civ start", tech="crafts")
        await arrives(tab, "Added start crafts")
        ready = messages(tab, "Added start crafts").get_by_role("button", name="Ready")
        await expect(ready).to_be_in_viewport(timeout=PATIENCE)
        await messages(tab, "Added start crafts").evaluate(GROW_WHILE_SCROLLING)
        await expect(ready).to_be_in_viewport(timeout=PATIENCE)

        # A message that was drawn long ago counts down as a new one does.
        server.env.backend.advance_clock(10 * 60)
        await page.refresh()
        countdown = messages(tab, "Now open: Turn 1").locator("time[data-style=R]").last
        await expect(countdown).to_have_text(re.compile("in (19|20) minutes"), timeout=PATIENCE)
        server.env.backend.advance_clock(10 * 60)
        await tab.goto("about:blank")
        await tab.goto(page.url)
        await expect(countdown).to_have_text(re.compile("in (9|10) minutes"), timeout=PATIENCE)

        server.env.backend.advance_clock(11 * 60)
        await arrives(tab, "Now open: Turn 2")
        await arrives(tab, "Alice learns crafts")
        await messages(tab, "Now open: Turn 2").last.get_by_role("button", name="Ready").click()
        await arrives(tab, "Now open: Turn 3")
        picture = messages(tab, "Now open: Turn 3").last.get_by_alt_text("Map from")
        await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE)

        await tab.select_option("#viewer-picker", label="Bob")
        await expect(messages(tab, "Direct message")).to_have_count(0, timeout=PATIENCE)
        await arrives(tab, "Now open: Turn 3")
        picture = messages(tab, "Now open: Turn 3").last.get_by_alt_text("Map from")
        await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE)


@needs_chromium
async def test_input_is_not_lost_while_the_page_is_busy_or_behind():
    script = DemoOptions(engine_named("civilization"), 1, "en")
    async with open_server(script) as server, open_page(server) as page, open_tab() as tab:
        await tab.goto(page.url)
        await arrives(tab, "First type /orders")
        async with held_up(tab, "/api/action", "autocomplete_command") as suggestions_asked:
            await draft_command(tab, "civ start", tech="crafts")
            await suggestions_asked()
            await expect(tab.locator("#send-message")).to_be_enabled()
            await tab.keyboard.press("Enter")
            await tab.keyboard.press("Enter")
        await arrives(tab, "Added start crafts")

        ready = messages(tab, "Added start crafts").get_by_role("button", name="Ready")
        async with held_up(tab, "/api/action", '"click"') as clicked:
            await ready.click()
            await clicked()
            await page.refresh()
        await arrives(tab, "Now open: Turn 2")
        await expect(messages(tab, "Alice used /civ")).to_have_count(1)


async def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with open_server(DemoOptions(engine_named("hector-achilles"), 1, "ru")) as server:
            with pytest.raises(Refusal, match="demo-cannot-listen"):
                async with open_page(server, taken.getsockname()[1]):
                    pass


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_stops_without_a_trace(stop, tmp_path):
    command = [sys.executable, "-c", "from bot.cli.main import app; app()", "demo"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as demo:
        try:
            address = next(line for line in demo.stdout if line.startswith("http")).strip()
            assert urlsplit(address).hostname == "127.0.0.1"
            assert b"<html" in build_opener(ProxyHandler({})).open(address, timeout=30).read()
            assert list(tmp_path.iterdir())
            demo.send_signal(stop)
            assert demo.communicate(timeout=30)[1] == "" and demo.returncode == 0
        finally:
            demo.kill()
    assert not list(tmp_path.iterdir())
