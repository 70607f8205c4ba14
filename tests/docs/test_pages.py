import re
from pathlib import Path

import pytest

from bot.chat.commands import all_commands
from tests.docs.reference import PAGE, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m tests.docs.reference"


@each_page
def test_links_and_source_paths_lead_somewhere(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    paths = re.findall(r"`((?:bot|config|engines|examples|tests)/[a-z0-9_./-]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def sections(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_a_link_to_a_section_names_one_of_its_pages_headings(page):
    links = re.findall(r"\]\(([\w/-]+\.md)?#([^)]+)\)", page.read_text("utf-8"))
    named = [(page.parent / (file or page.name), section) for file, section in links]
    assert [(to.name, section) for to, section in named if section not in sections(to)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_command_named_in_a_page_or_an_english_message_exists():
    paths = {command.path[:2] for command in all_commands()}
    groups = {path[0] for path in paths if len(path) > 1}
    files = [*PAGES, *(ROOT / "config" / "locales" / "en").rglob("*.ftl")]
    for file in files:
        for first, second in re.findall(r"`/([a-z]+)(?: ([a-z-]+))?[` ]", file.read_text("utf-8")):
            if first in groups:
                assert not second or (first, second) in paths, (file.name, first, second)
