"""Every look at a secret is logged, and nothing else is."""

import discord

from bot.games.stored.log import LOOKS
from tests.e2e.gm.test_gm import explore
from tests.e2e.harness import skirmish


def looks(world):
    with world.open_game() as game:
        return [(e.kind, e.user_id) for e in game.log_entries() if e.kind in LOOKS]


async def test_hidden_cards_are_suggested_only_on_record(world):
    gm = world.gm
    await world.begin("hector-achilles", players={gm: "Rome", world.bob: "Gaul"})
    role = world.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
    dave = world.person("dave", roles=[role])
    assert await dave.complete("gm override", "roll", "no such roll") == {} and not looks(world)
    assert await dave.complete("gm override", "result", roll="heroes trojans")
    assert await dave.complete("gm override", "roll")
    assert looks(world) == [("look", dave.id)] and not world.posts("looked")
    assert "listing hidden rolls" in await world.bob("gm log")

    await gm("game leave")
    assert await gm.complete("gm override", "roll") == {}
    assert await gm.complete("gm override", "result", roll="heroes trojans") == {}
    assert "heroes" not in await gm("gm override", roll="hxroxs", result="Paris", reason="r")
    # A slip after a guess must not tell whether the guess was right.
    guesses = [f"move trojans {colour} 1 reserve lost; shame Gual 1" for colour in ("red", "blue")]
    assert len({(await gm("gm edit", text=guess)).text for guess in guesses}) == 1
    assert len(looks(world)) == 1
    await gm("gm edit", text="move trojans red 1 hand lost")
    assert world.posts("who played **Rome** and may return")


async def test_slips_and_public_changes_are_no_look(world):
    gm = world.gm
    await world.begin(position=skirmish(), players={world.alice: "Rome", world.bob: "Gaul"})
    await gm("gm appoint", member=world.alice.actor)
    alice, result = world.alice, await explore(world)
    for text in (
        "sett Rome wealth 9",
        "set Gual wealth 9",
        "set Z9 terrain sea",
        "set Rome wealth +0",
    ):
        assert not (await alice("gm edit", text=text)).message.components
    await alice("gm order", seat="Gaul", text="mvoe 1")
    previews = [
        await alice("gm edit", text="set Rome wealth 1; set Gaul government monarchy"),
        await alice("gm override", roll="barbarians B1", result=result, reason="r"),
        await alice("gm rollback", turn=4, reason="r"),
        await gm("gm edit", text="set Gaul government monarchy"),
    ]
    assert all(preview.message.components for preview in previews) and not looks(world)
    assert "Only changes that you may see" in previews[2] and "31" not in previews[2]

    await alice("gm edit", text="set Gaul wealth +0")
    await gm("gm edit", text="set Gaul wealth 1")
    await gm("gm settings", review="1h")
    await world.finish_turn()
    assert looks(world) == [("look-as-player", alice.id), ("look", gm.id), ("look-sent", gm.id)]


async def test_an_edit_that_lifts_the_fog_is_a_look(world):
    await world.begin(
        position=skirmish(fog="private"), players={world.gm: "Rome", world.bob: "Gaul"}
    )
    await world.gm("gm edit", text="add Rome army D1")
    assert world.posts("by previewing")


async def test_a_game_without_secrets_has_no_looks_at_its_dice(world):
    await world.begin("age-of-war", players={world.gm: "Rome", world.bob: "Gaul"})
    preview = await world.gm("gm override", roll="opening roll", result="d d d d d d d", reason="r")
    await world.gm("gm edit", text="give Nowhere Rome")
    assert preview.message.components and not looks(world)
