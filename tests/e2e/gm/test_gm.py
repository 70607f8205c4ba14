import hashlib
import json

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from tests.e2e.harness import DAY, HOUR, skirmish, text_of


def rolls(world):
    with world.open_game() as game:
        return {roll.id: roll.result for roll in game.history[game.tip].record.rolls}


async def explore(world):
    """Both explore a cell. Gives the barbarian total that Rome did not roll."""
    await world.alice("order", text="move 1 B1")
    await world.bob("order", text="move 1 D1")
    await world.finish_turn()
    return "7" if sum(map(int, rolls(world)["barbarians B1"].split("+"))) > 8 else "12"


async def override(world, result, roll="barbarians B1"):
    return await world.gm.confirm("gm override", roll=roll, result=result, reason="cocked die")


async def check_export(world):
    if world.game().status != "over":
        await world.gm.confirm("gm end")
    export = read_export(json.dumps(await world.export()).encode())
    verify(export)
    return export


async def test_an_override_is_previewed_confirmed_and_changes_one_roll(battle):
    gm, result = battle.gm, await explore(battle)
    before, old_report = rolls(battle), battle.last("Now open")
    assert "barbarians B1" in await gm.complete("gm override", "roll", "barb")
    assert "12" in await gm.complete("gm override", "result", roll="barbarians B1")
    preview = await gm("gm override", roll="Barbarians b1", result=result, reason="cocked die")
    assert "B1" in preview and "→" in preview and preview.message.attachments
    assert rolls(battle) == before and battle.last().id == old_report.id

    await gm.click(preview, "Confirm")
    after = rolls(battle)
    assert sum(map(int, after.pop("barbarians B1").split("+"))) == int(result)
    assert after.items() <= before.items() and "barbarians D1" in after
    told = f"{before['barbarians B1']} → **{rolls(battle)['barbarians B1']}**. Reason: cocked die"
    assert told in battle.last("overrode").content
    marked = battle.last("Superseded")
    assert marked.id == old_report.id and not marked.components and marked.embeds
    assert "corrected by the GM" in battle.last().content
    assert "cocked die" in await battle.carol("gm log")
    export = await check_export(battle)
    assert [step.abandoned for step in export.steps] == [False, True, False]


async def test_initiative_and_duels_can_be_overridden(battle):
    await explore(battle)
    reverse = ", ".join(reversed(rolls(battle)["initiative"].split(", ")))
    await override(battle, reverse, "initiative")
    await override(battle, "1+1")
    loser = {"attacker": "defender", "defender": "attacker"}[rolls(battle)["duel B1"]]
    await override(battle, loser, "duel B1")
    assert (rolls(battle)["initiative"], rolls(battle)["duel B1"]) == (reverse, loser)
    await check_export(battle)


@pytest.mark.parametrize(
    ("roll", "result", "explanation"),
    [
        ("barbarians B1", "13", "gives 2 to 12"),
        ("barbarians B1", "7+1", "gives 2 to 12"),
        ("initiative", "Rome, Rome", "cannot be"),
        ("barbarian B1", "7", "Did you mean `barbarians B1`"),
    ],
)
async def test_an_impossible_override_is_refused(battle, roll, result, explanation):
    await explore(battle)
    assert explanation in await battle.gm("gm override", roll=roll, result=result, reason="r")


async def test_next_turns_orders_are_kept_checked_again_and_given_time(battle):
    if await explore(battle) == "12":
        await override(battle, "12")
    await battle.alice("order", text="claim wealth; war Gaul")
    await battle.bob("order", text="research crafts")
    await battle.wait(23 * HOUR)
    await override(battle, "7")
    assert battle.seat("Rome").orders == ["claim wealth", "war Gaul"]
    assert "`claim wealth` will be refused" in text_of(battle.alice.dms[-1])
    assert not battle.bob.dms and not battle.posts("claim")
    assert battle.game().deadline == battle.now + 12 * HOUR


async def test_a_stale_or_used_preview_is_refused(battle):
    gm, result = battle.gm, await explore(battle)
    preview = await gm("gm override", roll="barbarians B1", result=result, reason="late")
    await battle.finish_turn()
    assert "out of date" in await gm.click(preview, "Confirm")
    first, second = await gm("gm end"), await gm("gm end")
    assert "out of date" in await gm.click(first, "Confirm")
    assert "Nothing was changed" in await gm.click(second, "Cancel")
    assert battle.game().status == "running" and not battle.posts("overrode")


async def test_an_edit_is_validated_announced_and_keeps_stocks_secret(battle):
    gm = battle.gm
    assert await gm.complete("gm edit", "text", "set Rome")
    assert not (await gm("gm edit", text="set A1 terrain sea")).message.components
    preview = await gm("gm edit", text="set Gaul wealth 77", reason="a lost caravan")
    assert "31 → **77**" in preview
    await gm.click(preview, "Confirm")
    told = battle.last("edited the position").content
    assert "Gaul" in told and "a lost caravan" in told and "77" not in told.split("<t:")[0]
    assert "77 wealth" in await battle.bob("orders")
    assert "77" not in json.dumps([step.get("events") for step in (await battle.export())["steps"]])
    await battle.alice.click(battle.last("begins"), "Ready")
    assert battle.seat("Rome").ready
    await check_export(battle)


async def test_a_renaming_reaches_the_orders_already_given(battle):
    await battle.alice("order", text="war Gaul")
    await battle.gm.confirm("gm edit", text="rename Gaul New France")
    assert battle.seat("Rome").orders == ["war New France"]
    assert "New France" in await battle.bob("orders")


async def test_an_override_keeps_the_edits_made_since(battle):
    result = await explore(battle)
    await battle.gm.confirm("gm edit", text="set Gaul wealth 77")
    await override(battle, result)
    assert "77 wealth" in await battle.bob("orders")
    await check_export(battle)


async def test_a_rollback_restores_drafts_with_new_dice(battle):
    await explore(battle)
    first_dice = battle.game().branch
    await battle.finish_turn()
    panel = await battle.alice("order", text="war Gaul")
    assert "from 4 to 6" in await battle.gm("gm rollback", turn=7, reason="r")
    await battle.gm.confirm("gm rollback", turn=4, reason="a rules slip")
    assert (battle.game().turn, battle.game().deadline) == (4, battle.now + DAY)
    assert battle.seat("Rome").orders == ["move 1 B1"] and not battle.seat("Rome").ready
    assert len(battle.posts("Superseded")) == 2
    assert "taken back" in await battle.alice.click(panel, "Ready")
    await battle.finish_turn()
    export = await check_export(battle)
    old, new = (step for step in export.steps if (step.kind, step.turn) == ("turn", 4))
    assert old.orders == new.orders and old.dice != new.dice and old.abandoned
    assert f"|{first_dice + 1}." in new.dice


async def test_the_secret_is_revealed_at_the_end_and_renewed_by_a_rollback(world):
    await world.begin(position=skirmish(turn=20))
    secret = world.game().secrets[0]
    assert hashlib.sha256(secret.encode()).hexdigest() in text_of(world.last("is open"))
    await world.alice("order", text="research crafts")
    early = await world.export()
    assert secret not in json.dumps(early) and "state" not in early["steps"][0]
    await world.finish_turn()
    assert "**Gaul** wins" in text_of(world.last())
    assert world.posts(secret)
    assert b"<html" in world.file(world.last("chronicle"), "chronicle.html")
    assert "over" in await world.alice("order", text="war Gaul")

    await world.gm.confirm("gm rollback", turn=20, reason="one more try")
    renewed = world.game().secrets[1]
    assert world.posts(hashlib.sha256(renewed.encode()).hexdigest()) and not world.posts(renewed)
    assert renewed not in json.dumps(await world.export())
    await world.finish_turn()
    export = await check_export(world)
    assert [step.secret for step in export.steps if step.kind == "turn"] == [0, 1]


async def test_review_shows_the_turn_to_the_gm_first(battle):
    await battle.gm("gm settings", review="6h")
    result = await explore(battle)
    assert not battle.posts("2d6") and "2d6" in text_of(battle.gm.dms[-1])
    assert "for review" in await battle.alice("order", text="war Gaul")
    assert "2d6" not in await battle.alice("game history")
    assert len((await battle.export())["steps"]) == 1
    stale = await battle.gm.click(battle.last("may review"), "Review")
    await override(battle, result)
    assert not battle.posts("overrode") and "cocked" not in await battle.alice("gm log")
    assert "out of date" in await battle.gm.click(stale, "Publish")

    await battle.gm("gm publish", narration="Dust rose in the east.")
    assert "Dust rose in the east." in text_of(battle.last("Now open: Turn 5"))
    assert battle.posts("cocked die") and "cocked die" in await battle.alice("gm log")
    assert "No turn is waiting" in await battle.gm("gm publish")
    await check_export(battle)


async def test_a_review_publishes_itself(battle):
    await battle.gm("gm settings", review="6h")
    await battle.finish_turn()
    await battle.wait(6 * HOUR)
    assert (battle.game().turn, battle.game().deadline) == (5, battle.now + DAY)


async def test_the_channel_is_told_when_a_playing_gm_looks(world):
    gm = world.gm
    await world.begin(position=skirmish(), players={gm: "Rome", world.bob: "Gaul"})
    await world.bob("order", text="move 1 D1")
    await gm("gm inspect", seat="Rome")
    assert not world.posts("looked at secrets")
    assert "move 1 D1" in await gm("gm inspect")
    assert world.posts("by inspecting")
    await gm("gm edit", text="set Gaul wealth 9")
    assert world.posts("by previewing")

    await gm("gm settings", review="on")
    await world.finish_turn(gm, world.bob)
    assert not gm.dms and await gm.complete("gm override", "roll") == {}
    await gm.click(world.last("may review"), "Review")
    assert world.posts("by reviewing")
    assert "barbarians D1" in await gm.complete("gm override", "roll")


async def test_a_gm_who_only_referees_looks_in_silence_but_on_record(battle):
    answer = await battle.gm("gm inspect")
    assert b"wealth: 31" in battle.file(answer.message, "position.yaml")
    assert not battle.posts("looked") and "looked at secrets" in await battle.alice("gm log")


async def test_the_gm_orders_announces_appoints_and_resolves(battle):
    gm, carol = battle.gm, battle.carol
    await gm("gm order", seat="gaul", text="research crafts")
    assert battle.posts("gave an order for **Gaul**") and not battle.posts("crafts")
    assert "research crafts" in battle.bob.dms[-1].content
    await gm("gm announce", text="Happy new year")
    assert battle.pinged("Happy new year") == {battle.alice.id, battle.bob.id}
    await gm("gm appoint", member=carol.actor)
    await carol("gm resolve")
    assert "**Gaul** learns crafts" in text_of(battle.last("Now open: Turn 5"))
    assert not battle.seat("Rome").missed
    await carol("gm appoint", member=gm.actor, remove=True)
    assert "Only the GM" in await gm("gm pause")
    assert "needs a GM" in await carol("gm appoint", member=carol.actor, remove=True)


async def test_a_preview_shows_a_playing_gm_no_more_of_the_map_than_before(world):
    await world.begin(players={world.gm: "Rome", world.bob: "Gaul"}, fog="private")
    own = (await world.gm("map")).message.attachments[0].description
    preview = await world.gm("gm edit", text="set Rome wealth 9")
    assert preview.message.attachments[0].description == own


async def test_a_new_language_is_announced_by_its_name(world):
    await world.gm("game create", game="civilization")
    await world.gm("gm settings", language="ru")
    assert world.posts("Язык: Русский.")
