"""Every command in every state and place, and the longest texts against Discord's limits."""

import pytest

from tests.e2e.harness import Answer, skirmish, text_of
from tests.e2e.walker import commands_of

PLAIN_VALUES = {3: "x", 4: 1}
LEFT_OUT = ("age ", "troy ", "game create", "game start", "game leave", "gm res", "gm publish")


def plain_value(option):
    choices = option.get("choices")
    return choices[0]["value"] if choices else PLAIN_VALUES.get(option["type"])


@pytest.mark.parametrize("state", ["no game", "lobby", "cancelled", "review", "over"])
async def test_every_command_and_autocomplete_answers_in_every_state(world, state):
    gm = world.gm
    if state in ("lobby", "cancelled"):
        await gm("game create", game="civilization")
        await gm("game join")
    elif state != "no game":
        await world.begin(position=skirmish(), players={gm: "Rome"}, computers=1)
    if state in ("cancelled", "over"):
        await gm.confirm("gm end")
    elif state == "review":
        await gm("gm settings", review="on")
        await gm("ready")
    for command, options in commands_of(world).items():
        if command.startswith("civ ") and command != "civ move":
            continue  # They share one handler.
        if not command.startswith(LEFT_OUT):
            for option in options:
                if option.get("autocomplete"):
                    await gm.complete(command, option["name"])
            # Without its text, a command opens a box instead of answering.
            filled = [o for o in options if o.get("required") or o["name"] == "text"]
            needed = {option["name"]: plain_value(option) for option in filled}
            if all(needed.values()):
                answer = await gm(command, **needed)
                assert "could not show" not in answer and "went wrong" not in answer, command


async def test_a_game_that_never_began_says_so(world):
    assert "GM of no other" in await world.gm("gm move")
    await world.gm("game create", game="civilization")
    await world.gm.confirm("gm end")
    assert "never began" in await world.alice("game status")
    assert "Before the start: " in await world.alice("gm log")


async def test_help_and_settings_work_in_a_direct_message(world):
    user = world.alice.actor.user
    assert "**Age of War**: roll the dice" in Answer(await user.slash("help"))
    assert "direct message" in Answer(await user.slash("settings", reminders="dm"))
    assert await user.autocomplete("help", "topic", "siege")


async def test_eight_nations_with_the_longest_names_treat_by_touch(world):
    names = {world.person(f"p{n}"): "😀" * 31 + last for n, last in enumerate("国家王朝帝民城地")}
    first, second, *_ = names
    await world.begin(players=names, name="😀" * 80)
    await world.gm("gm resolve")
    treaties = "; ".join(f"treaty {name} trade" for name in list(names.values())[1:])
    panel = await first("order", text=treaties)
    await first.click(panel, "Show")
    assert "Added `treaty" in await second.click(second.dms[-1], "Accept")
    assert len(await world.gm.complete("gm order", "seat")) == 8
    assert len(await first.complete("civ treaty", "party")) == 7
    assert await world.gm.complete("gm override", "result", roll="initiative")
    await world.gm.confirm("gm end")
    assert world.posts()[-2].attachments and not world.last().attachments


async def test_the_largest_house_rules_are_announced_whole(world):
    added = {f"a_new_technology_{n}": "{era: ancient}" for n in range(150)}
    rules = "technologies:\n" + "".join(f"  {name}: {value}\n" for name, value in added.items())
    await world.begin(rules=("rules.yaml", rules.encode()))
    told = "\n".join(map(text_of, world.posts()))
    assert len(told) > 6000 and all(name in told for name in added)
    assert "technology 149" in await world.alice("help", topic="technologies")
