import re

import pytest
from playwright.async_api import expect

from bot.games.export.file import read_export
from bot.reports.chronicle import chronicle, illustrations
from engines.core.phrases import Refusal
from tests.browser import needs_chromium, open_tab
from tests.exports import HOSTILE_NAME, HOSTILE_TEXT, computer_game, eventful


def stories(page):
    return dict(re.findall(r'<article id="turn-(\d+)"(.*?)</article>', page, re.DOTALL))


def pictured(page):
    return [int(n) for n in re.findall(r'<img data-chapter="(\d+)"', page)]


def test_it_tells_the_line_that_stands_and_lists_all_that_the_gm_did():
    export = read_export(eventful()[1])
    page = chronicle(export)
    told = stories(page)
    assert list(told) == ["0", "1", "2"] and pictured(page) == [0, 1, 2]
    assert "<strong>Rome</strong> learns philosophy" in told["1"]
    assert "<strong>Rome</strong> learns crafts" not in page
    assert "The GM set <code>initiative</code>" in told["1"]
    assert "<blockquote>" in told["1"] and "Never to be" not in "".join(told.values())
    assert "The GM ended the game early" in page
    for reason in "Never to be", "a false start", "a cocked die", "time to sleep":
        assert page.count(reason) == 1
    assert export.secrets[0].secret in page and export.secrets[0].commitment in page
    assert not re.search(r"&lt;(t:|@)\d", page)


def test_an_unfinished_game_keeps_its_secrets():
    with pytest.raises(Refusal, match="chronicle-too-early"):
        chronicle(read_export(eventful()[0]))


def test_a_long_game_gives_up_pictures_and_then_stories_to_fit(monkeypatch):
    monkeypatch.setattr(illustrations, "MOST_ILLUSTRATIONS", 5)
    export = computer_game("age-of-war", 3, "ru")
    whole = chronicle(export)
    last = len(stories(whole)) - 1
    assert '<html lang="ru">' in whole and "Летопись" in whole
    assert last > 30 and len(pictured(whole)) == 5
    words = len(re.sub(r"<img.*\n", "", whole).encode())

    thinned = chronicle(export, words + 180_000)
    assert len(thinned.encode()) <= words + 180_000 and stories(thinned) == stories(whole)
    assert 1 < len(pictured(thinned)) < 5
    assert (pictured(thinned)[0], pictured(thinned)[-1]) == (0, last)

    cut = chronicle(export, words - 1000)
    assert len(cut.encode()) <= words - 1000
    assert stories(cut)["1"] != stories(whole)["1"]
    assert stories(cut).popitem() == stories(whole).popitem()
    with pytest.raises(Refusal, match="chronicle-too-large"):
        chronicle(export, 1000)


@needs_chromium
async def test_the_page_in_a_browser(tmp_path, monkeypatch):
    export = read_export(eventful()[1])
    monkeypatch.setattr(illustrations, "MOST_ILLUSTRATIONS", 2)
    file = tmp_path / "chronicle.html"
    file.write_text(chronicle(export), "utf-8")
    async with open_tab() as tab:
        requests, complaints = [], []
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("console", lambda message: complaints.append(message.text))
        await tab.goto(file.as_uri())
        story, picture = tab.locator("article:visible"), tab.locator("figure img:visible")
        await expect(story).to_have_id("turn-0")
        await expect(tab.locator("#earlier")).to_be_disabled()

        await tab.locator("#slider").press("End")
        await expect(story).to_have_id("turn-2")
        await expect(picture).to_have_attribute("data-chapter", "2")
        assert await picture.evaluate("image => image.naturalWidth") > 400
        await tab.locator("#earlier").click()
        await expect(tab.locator("#now")).to_contain_text("Turn 1")
        await expect(tab.locator("figcaption:visible")).to_contain_text("The beginning")
        await tab.keyboard.press("ArrowRight")
        await expect(story).to_have_id("turn-2")
        await tab.locator(".interventions li", has_text="a cocked die").get_by_role("link").click()
        await expect(story).to_have_id("turn-1")

        await expect(tab.locator("h1")).to_have_text(HOSTILE_NAME)
        await expect(story.locator("bdi", has_text=HOSTILE_NAME)).to_be_visible()
        narration = await story.locator("blockquote").inner_text()
        assert narration.replace("\u200b", "") == HOSTILE_TEXT.replace("**", "")
        assert await tab.locator("script, img, a:not([href^='#turn-'])").count() == 3
        assert await tab.locator("polyline.curve").count() == 2
        assert await tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
    assert not complaints
