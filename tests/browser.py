"""A real browser: the Chromium on the PATH, driven by Playwright."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 400, "height": 850}

needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="there is no chromium on the PATH"
)


@asynccontextmanager
async def open_tab(viewport=PHONE, **options):
    """Any error in the page's scripts fails the test."""
    assert CHROMIUM
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        tab, errors = await browser.new_page(viewport=viewport, **options), []
        tab.on("pageerror", errors.append)
        yield tab
        await browser.close()
    assert not errors
