"""The GM's powers where they meet review, pauses, fog, queues and each other."""

import json

from tests.e2e.gm.test_gm import check_export, explore, override
from tests.e2e.harness import DAY, HOUR, labels_of, skirmish, text_of
from tests.e2e.play.test_turn_taking import best_move, mover


async def test_a_playing_gms_look_at_their_own_seat_shows_nobody_elses(world):
    await world.begin(position=skirmish(), players={world.gm: "Rome", world.bob: "Gaul"})
    answer = await world.gm("gm inspect", seat="Rome")
    assert [file.filename for file in answer.message.attachments] == ["turn-04.png"]
    assert "31" not in answer and not world.posts("looked at secrets")


async def test_the_channel_is_told_when_a_gm_comes_back_to_a_seat(world):
    await world.begin(position=skirmish(), players={world.gm: "Rome", world.bob: "Gaul"})
    await world.gm("game leave")
    await world.gm("gm inspect")
    await world.gm("game join")
    assert "could see secrets" in world.last("takes over").content
    await world.bob("game leave")
    await world.carol("game join")
    assert "secrets" not in world.last("takes over").content


async def test_a_turn_taken_back_in_review_is_never_told(battle):
    await battle.gm("gm settings", review="6h")
    await override(battle, await explore(battle))
    await battle.gm.confirm("gm rollback", turn=4, reason="a slip")
    assert battle.seat("Rome").orders == ["move 1 B1"] and battle.posts("cocked die")
    assert not battle.posts("B1")
    export = await battle.export()
    assert len(export["steps"]) == 4 and "B1" not in json.dumps([export["steps"], export["log"]])
    await battle.finish_turn()
    await battle.gm("gm publish")
    assert (await battle.export())["steps"][-1]["events"]
    assert (await check_export(battle)).steps[1].events


async def test_review_is_switched_in_russian_too(battle):
    await battle.gm("gm settings", review="Вкл")
    assert battle.game().settings["review"]
    await battle.gm("gm settings", review="выкл")
    assert not battle.game().settings["review"]


async def test_a_review_is_published_from_the_gms_direct_message(battle):
    await battle.gm("gm settings", review="6h")
    await battle.finish_turn()
    assert "Only GMs can see this" in battle.gm.dms[-1].content
    await battle.gm.click(battle.gm.dms[-1], "Publish")
    assert battle.posts("Now open: Turn 5")


async def test_a_pause_holds_a_review_and_outlasts_its_publishing(battle):
    await battle.gm("gm settings", review="6h")
    await battle.finish_turn()
    await battle.wait(HOUR)
    await battle.gm("gm pause")
    await battle.wait(DAY)
    assert (
        not battle.posts("Now open: Turn 5")
        and not (await battle.alice("orders")).message.components
    )
    await battle.gm("gm resume")
    assert (battle.game().status, battle.game().deadline) == ("review", battle.now + 5 * HOUR)
    await battle.gm("gm pause")
    await battle.gm("gm publish")
    assert "paused" in battle.last("Now open: Turn 5").content
    await battle.wait(HOUR)
    await battle.gm("gm resume")
    assert (battle.game().status, battle.game().deadline) == ("running", battle.now + DAY)


async def test_the_last_turn_is_reviewed_under_private_fog(world):
    await world.begin(position=skirmish(turn=20), fog="private")
    await world.gm("gm settings", review="6h")
    dms = len(world.alice.dms)
    await override(world, await explore(world))
    assert len(world.alice.dms) == dms and not world.posts(world.game().secrets[0])
    assert "wins" not in await world.alice("game status")
    await world.wait(6 * HOUR)
    assert world.posts("wins") and world.posts("chronicle") and "B1" in text_of(world.alice.dms[-1])
    await check_export(world)


async def test_of_two_gms_previews_only_the_first_confirmed_is_made(battle):
    gm, carol = battle.gm, battle.carol
    await gm("gm appoint", member=carol.actor)
    first = await gm("gm edit", text="set Rome wealth 1")
    second = await carol("gm edit", text="set Rome wealth 2")
    await carol.click(second, "Confirm")
    assert "out of date" in await gm.click(first, "Confirm")
    assert "2 wealth" in await battle.alice("orders")


async def test_those_whom_an_edit_makes_unready_are_pinged(battle):
    await battle.alice("ready")
    await battle.gm.confirm("gm edit", text="set Gaul wealth 77")
    assert battle.pinged("press Ready again") == {battle.alice.id}
    assert "Ready" in labels_of(battle.last("press Ready again"))


async def test_a_rollback_past_a_renaming_restores_orders_that_can_be_read(battle):
    await battle.gm.confirm("gm edit", text="rename Gaul Francia")
    await battle.alice("order", text="war Francia")
    await battle.gm.confirm("gm rollback", turn=4, reason="r")
    assert battle.seat("Rome").orders == ["war Gaul"]
    await battle.gm.confirm("gm edit", text="rename Gaul Francia")
    await battle.finish_turn()
    await battle.gm.confirm("gm rollback", turn=4, reason="r")
    assert battle.seat("Rome").orders == ["war Gaul"]


async def test_a_rollback_keeps_the_standing_orders_of_an_absent_player(world):
    cells = skirmish()["cells"] | {cell: {"owner": "Rome"} for cell in ("B1", "C1", "D1")}
    await world.begin(position=skirmish(cells=cells))
    await world.alice("civ standing march", units="1", to="D1")
    await world.finish_turn()
    before = world.seat("Rome").orders
    await world.gm("gm resolve")
    await world.gm.confirm("gm rollback", turn=5, reason="r")
    assert world.seat("Rome").orders == before and not world.seat("Rome").present


async def test_a_rollback_keeps_the_queues_of_those_who_wait(world):
    await world.begin("age-of-war")
    player, other = mover(world)
    await other("age queue", castles="odani")
    await player("age drop")
    preview = await world.gm("gm rollback", turn=1, reason="r")
    assert "drafts" not in preview
    await world.gm.click(preview, "Confirm")
    await player("age siege", castle="inuyama")
    assert world.posts("lays siege to **Odani**")


async def test_a_move_that_the_gm_gives_ends_a_pause_for_absence(world):
    await world.begin("age-of-war", players={world.alice: "Rome"}, computers=1)
    await world.wait(DAY)
    steps = world.game().steps
    assert "Move made" in await world.gm(
        "gm order", seat="Rome", text=best_move(world, world.alice)
    )
    assert world.game().steps > steps and world.game().status == "running"


async def test_a_gms_order_needs_an_order(battle):
    assert "no order in that" in await battle.gm("gm order", seat="Rome", text=";")


async def test_an_outage_does_not_use_up_the_time_for_review(battle):
    await battle.gm("gm settings", review="6h")
    await battle.finish_turn()
    await battle.tick()
    await battle.restart(after=DAY)
    await battle.tick()
    assert (battle.game().status, battle.game().deadline) == ("review", battle.now + 6 * HOUR)
    assert not battle.pinged("offline")


async def test_a_new_reminder_time_holds_for_the_present_turn(battle):
    await battle.gm("gm settings", reminder="1h")
    await battle.wait(22 * HOUR)
    assert not battle.posts("still waiting")
    await battle.wait(HOUR)
    assert battle.posts("still waiting")


async def test_one_who_is_given_the_move_by_an_edit_is_pinged(world):
    await world.begin("hector-achilles")
    _, other = mover(world)
    await world.gm.confirm("gm edit", text="attacker trojans")
    assert mover(world)[0] is other
    assert world.pinged("Your move") == {other.id}
