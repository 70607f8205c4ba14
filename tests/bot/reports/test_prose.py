import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.games.limits import clean_prose
from bot.reports.text.markup import BBCODE, DISCORD, HTML, MARKDOWN, PLAIN
from bot.reports.text.voice import Voice
from engines.core.phrases import Prose

LETTER = "**Hear** me, _lords_ of **the *far* north**.\n\n> No *peace*\n> without land\nSo be it."
WRITTEN = {
    DISCORD: "**Hear** me, *lords* of **the *far* north**.\n\n"
    "> No *peace*\n> without land\nSo be it.",
    BBCODE: "[b]Hear[/b] me, [i]lords[/i] of [b]the [i]far[/i] north[/b].\n\n"
    "[quote]No [i]peace[/i]\nwithout land[/quote]\nSo be it.",
    HTML: '<div class="paragraph"><strong>Hear</strong> me, <em>lords</em> of '
    '<strong>the <em>far</em> north</strong>.</div><div class="paragraph">'
    "<blockquote>No <em>peace</em><br>without land</blockquote>So be it.</div>",
    PLAIN: "Hear me, lords of the far north.\n\n> No peace\n> without land\nSo be it.",
}
PIECES = [
    *("*", "**", "_", "\n", "\n\n", "> ", ">>> ", " ", "\\", "a", "# ", "-# ", "`", "```", "||"),
    *("@everyone", "<@1>", "<t:1:R>", "[x](https://e.com)", "<script>", "[url=x]", "[/quote]"),
]
HOSTILE = st.lists(st.sampled_from(PIECES), max_size=25).map(
    lambda p: clean_prose("".join(p) + "z")
)


@pytest.mark.parametrize("markup", WRITTEN, ids=lambda markup: type(markup).__name__)
def test_bold_italics_paragraphs_and_quotations_are_kept(markup):
    assert Voice(markup=markup).prose(LETTER) == WRITTEN[markup]


@given(HOSTILE)
def test_nothing_else_is_markup(text):
    page = MarkdownIt().render(Voice(markup=MARKDOWN).prose(text))
    assert set(re.findall(r"<(\w+)", page)) <= {"p", "strong", "em", "blockquote"}
    page = Voice(markup=HTML).prose(text)
    assert set(re.findall(r"<(\w+)", page)) <= {"div", "br", "strong", "em", "blockquote"}
    tags = re.findall(r"\[(/?\w+)", Voice(markup=BBCODE).prose(text))
    assert sorted(tags) == sorted(t for o in tags if o in ("b", "i", "quote") for t in (o, f"/{o}"))
    bare = re.sub(r"\\.", "", Voice().prose(text))
    assert not re.search(r"@\w|://|[<\[`|]|^(> )?[#-]", bare, re.MULTILINE)


@given(HOSTILE)
def test_within_the_bots_words_no_line_of_it_stands_alone(text):
    assert all(line.startswith("> ") for line in Voice()(Prose(text)).split("\n")[1:])


def test_deep_nesting_loses_no_word():
    assert "deep" in Voice().prose("> " * 500 + "*" * 1400 + "deep" + "*" * 1400)
