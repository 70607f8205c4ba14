"""A client often sends a suggestion's label instead of its value."""

import discord
import pytest

from bot.chat.commands import all_commands
from bot.chat.tree import labels
from bot.chat.tree.completion import Completion, shown_as
from engines.core.phrases import Refusal
from tests.e2e.harness import skirmish


async def noted(person, command, option, typed="", **filled):
    """A suggestion whose label is not its value."""
    offered = await person.complete(command, option, typed, **filled)
    return next((value, label) for value, label in offered.items() if label != value)


@pytest.mark.parametrize(("locale", "restart"), [("en-US", False), ("ru", True)])
async def test_labels_are_read_as_their_values(world, locale, restart):
    async def send(person, command, **options):
        if restart:
            await world.restart()
        return await person(command, **options)

    alice, gm = world.alice, world.gm
    await world.begin(position=skirmish())
    alice.locale = gm.locale = locale
    tech, label = await noted(alice, "civ research", "tech")
    await send(alice, "civ research", tech=label)
    _, label = await noted(alice, "order", "text", "move 1 B" if locale == "en-US" else "")
    await send(alice, "order", text=label)
    first, _ = world.seat("Rome").orders
    assert first == f"research {tech}"

    topic, label = await noted(alice, "help", "topic")
    assert (await send(alice, "help", topic=label)).text == (await alice("help", topic=topic)).text

    await alice("order", text="move 1 A2")
    await world.finish_turn()
    roll, label = await noted(gm, "gm override", "roll")
    results = await gm.complete("gm override", "result", roll=label)
    assert results and results == await gm.complete("gm override", "result", roll=roll)
    options = {"result": next(iter(results)), "reason": "test"}
    by_label = await send(gm, "gm override", roll=label, **options)
    assert by_label.text == (await gm("gm override", roll=roll, **options)).text


@pytest.mark.parametrize("game", ["civilization", "age-of-war", "hector-achilles"])
async def test_every_option_reads_a_label_that_it_does_not_remember(world, game, monkeypatch):
    read, values = [], Completion.values

    async def record_and_stop(self, ctx, given):
        found = await values(self, ctx, given)
        if ctx.interaction.type == discord.InteractionType.autocomplete:
            return found
        read.append(found)
        raise Refusal("done")

    await world.begin(game)
    person = world.alice if world.seat("Rome").awaited else world.bob
    await world.gm("gm appoint", member=person.actor)
    person.locale = "ru"
    monkeypatch.setattr(labels.Labels, "recall", lambda *_: None)
    monkeypatch.setattr(Completion, "values", record_and_stop)
    for command in all_commands():
        needed = [p for p in command.parameters if p.required]
        if command.engine and command.engine.name != game:
            continue
        for each in (p for p in command.parameters if p.option.complete):
            if any(p.type is not str or p.option.choices for p in needed):
                continue
            name, others = " ".join(command.path), {shown_as(p.name): "x" for p in needed}
            offered = await person.complete(name, shown_as(each.name))
            pairs = [
                (label, value)
                for value, label in offered.items()
                if labels.NOTE in label or (label != value and not each.option.is_parsed)
            ]
            # What is suggested for a field can depend on the others, which are not real here.
            for label, value in pairs[-1:] if {*others} <= {shown_as(each.name), "reason"} else ():
                await person(name, **others | {shown_as(each.name): label})
                assert read[-1][each.name] == value, (name, label)
    assert len(read) >= 2


async def test_clipped_stale_and_shared_labels():
    pairs = [("x" * 99 + "…", "long"), ("B2 · 3 turns", "B2"), ("Twin", "1"), ("Twin", "2")]

    async def suggest(typed):
        return pairs

    async def read(text):
        return await labels.look_up(text, suggest, is_parsed=False)

    assert await read(pairs[0][0]) == "long" and await read("B2 · 4 turns") == "B2"
    for unchanged in ("Twin", "B2 · 3 turns; war Gaul", "A · B", "long"):
        assert await read(unchanged) == unchanged
    memory = labels.Labels()
    memory.remember("field", labels.distinct(pairs))
    memory.remember("field", [("later · note", "later")])
    assert memory.recall("field", "B2 · 3 turns; war Gaul") == "B2; war Gaul"
    assert memory.recall("field", "Twin") is memory.recall("other", "B2 · 3 turns") is None
