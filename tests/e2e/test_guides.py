"""The `discord` blocks in the guides are played, each page as one game."""

import re
from pathlib import Path

import pytest

from bot.chat.context import InteractionContext

DOCS = Path(__file__).parents[2] / "docs"
NUMBERS = ("count", "turn", "turns")


@pytest.mark.parametrize("page", ["playing.md", "gm.md", "role-play.md"])
async def test_a_guides_examples_work(world, monkeypatch, page):
    refusals = []

    async def explain(ctx, why, in_place):
        refusals.append(why)
        await ctx.tell(why)

    monkeypatch.setattr(InteractionContext, "_explain", explain)
    blocks = re.findall(r"```discord\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    assert blocks
    answer = None
    for line in "".join(blocks).splitlines():
        if line.startswith("> "):
            assert line[2:] in answer, line
            continue
        name, action = line.split(": ", 1)
        person = getattr(world, name)
        if action.startswith("["):
            answer = await person.click(answer, action.strip("[]"))
        else:
            command, *pairs = re.split(r" ([a-z]+):", action[1:])
            options = dict(zip(pairs[::2], pairs[1::2], strict=True))
            options |= {key: int(options[key]) for key in NUMBERS if key in options}
            options |= {key: True for key, value in options.items() if value == "true"}
            answer = await person(command, **options)
        assert not refusals and "❌" not in answer, (line, answer)
