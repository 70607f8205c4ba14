import re

import pytest
from markdown_it import MarkdownIt

from tests.e2e.harness import text_of

HOSTILE = [
    "@everyone <@&1> <@1>",
    "**x __y ||z ~~w `v",
    "[x](https://evil.example)",
    "<script>alert(1)</script>",
    "a\n# b\u202e\x00 discord.gg/x",
    "' OR 1=1 -- {$x} %s \\",
]


@pytest.mark.parametrize("text", HOSTILE)
async def test_names_and_reasons_stay_harmless_text(world, text):
    gm, alice = world.gm, world.alice
    await world.begin(name=text, players={alice: text, world.bob: "Gaul"})
    answers = [await alice("order", text=text.replace("\n", " "))]
    await world.finish_turn()
    [own] = set(await gm.complete("gm replace", "seat")) - {"Gaul"}
    assert "Added" in await world.bob("order", text=f"war {own}")
    await gm("gm announce", text=text)
    answers += [await gm("gm rollback", turn=1, reason=text)]
    await gm.click(answers[-1], "Confirm")
    for command in "game status", "game list", "gm log", "briefing", "orders":
        answers.append(await alice(command))
    await gm.confirm("gm end", reason=text)

    for message in (*world.posts(), *(m for answer in answers for m in answer.messages)):
        shown = text_of(message)
        assert not re.search("[\u202e\x00]|\n# ", shown)
        assert not re.search(r"@everyone|<@&?1>|https://|discord\.gg", shown)
        html = MarkdownIt("commonmark").render(re.sub(r"<(@\d+|#\d+|t:\d+:.)>", "", shown))
        assert not re.search("<(a|script|h1|em)\\b", html), shown
    assert b"<script>alert" not in world.file(world.last("chronicle"), "chronicle")
