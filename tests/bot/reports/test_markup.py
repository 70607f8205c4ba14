"""In every markup a name stays text, and a message keeps its own marks. Real parsers judge."""

from datetime import UTC, datetime
from html.parser import HTMLParser

import bbcode
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.reports.text import markup
from bot.reports.text.voice import Voice
from engines.core.phrases import Code, Person, Phrase
from engines.core.spelling import one_line

COMMONMARK = MarkdownIt().enable("strikethrough")
AS_HTML = {
    "markdown": (markup.MARKDOWN, COMMONMARK.renderInline),
    "bbcode": (markup.BBCODE, bbcode.Parser(replace_cosmetic=False).format),
    "html": (markup.HTML, str),
}
PIECES = [
    "[b]",
    "[/b]",
    "[url=x]",
    "**",
    "_",
    "`",
    "~~",
    "<i>",
    "&amp;",
    "\\",
    "http://a.bc",
    "Рим",
]
names = st.lists(st.sampled_from([*PIECES, " "]), max_size=6).map(lambda p: f"a{''.join(p)}z")


class Shown(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data.replace("\u200b", "")


@pytest.mark.parametrize("kind", AS_HTML)
@given(name=names)
@example(name="a[/b][url=http://a.bc]**<i>z")
def test_a_name_stays_text_inside_a_messages_own_bold(kind, name):
    written, render = AS_HTML[kind]
    shown = Shown(render(Voice(markup=written)(Phrase("from-game", game=name, channel="7"))))
    assert (shown.tags, shown.text) == (["strong"], f"{one_line(name)} in #7")


def test_each_markup_has_its_own_code_times_and_people():
    args = [Code("<a>"), datetime(2026, 1, 1, tzinfo=UTC), Person(5)]
    discord = "`<a>`, <t:1767225600:f> (<t:1767225600:R>), <@5>"
    assert Voice(markup=markup.DISCORD)(args) == discord
    for written, code in (markup.HTML, "<code>&lt;a&gt;</code>"), (markup.PLAIN, "<a>"):
        text = Voice(markup=written)(args)
        assert text.startswith(f"{code}, 2026-01-01 00:00 UTC, ") and "<@" not in text
