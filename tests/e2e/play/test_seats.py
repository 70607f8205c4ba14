"""Seats that change hands or are knocked out, and what their players leave behind."""

import pytest

from tests.e2e.harness import DAY, HOUR, labels_of, skirmish, text_of
from tests.e2e.play.test_turn_taking import best_move, mover


async def three_nations(world):
    position = skirmish()
    position["cells"]["C2"] = {"owner": "Nubia", "city": "Meroe"}
    position["nations"]["Nubia"] = {}
    players = {world.alice: "Rome", world.bob: "Gaul", world.carol: "Nubia"}
    await world.begin(position=position, players=players)


async def knock_out_nubia(world):
    await world.gm.confirm("gm edit", text="remove C2 city; remove C2 owner")
    await world.gm("gm resolve")
    assert "· out" in await world.gm("game status")


async def test_a_direct_message_that_waited_does_not_follow_a_replaced_player(battle):
    battle.env.inject_error("POST", "/users/@me/channels", status=503)
    await battle.gm("gm order", seat="Gaul", text="research crafts")
    await battle.gm("gm replace", seat="Gaul", player=battle.carol.actor)
    await battle.wait(HOUR)
    assert not battle.bob.dms and not battle.posts("private news")


async def test_a_replaced_players_panel_does_nothing(battle):
    panel = await battle.bob("order", text="research crafts")
    await battle.gm("gm replace", seat="Gaul", player=battle.carol.actor)
    await battle.carol("order", text="war Rome")
    for label in "Ready", "Clear", "Edit as text", "1. research":
        assert "no seat" in await battle.bob.click(panel, label)
    assert battle.seat("Gaul").orders == ["war Rome"]


async def test_a_newcomers_extra_time_is_announced(battle):
    await battle.bob("game leave")
    await battle.wait(23 * HOUR)
    await battle.carol("game join")
    assert f"<t:{int((battle.now + 12 * HOUR).timestamp())}:f>" in battle.last("takes over").content


async def test_one_who_left_joins_their_own_seat_again(battle):
    await battle.alice("game leave")
    await battle.bob("game leave")
    assert "You play **Gaul**" in await battle.bob("game join")


async def test_a_game_that_all_have_left_ends_by_itself(world):
    await world.begin(position=skirmish(turn=19), players={world.alice: "Rome"}, computers=1)
    await world.wait(DAY)
    assert world.game().status == "paused"
    await world.alice("game leave")
    for _ in range(2):
        await world.wait(DAY)
    assert world.game().status == "over"


async def test_a_seat_that_is_out_is_not_on_offer_until_it_is_brought_back(world):
    await three_nations(world)
    await world.carol("game leave")
    offer, dave = world.last("open to anyone"), world.person("dave")
    await knock_out_nubia(world)
    assert "out of the game" in await dave.click(offer, "Take")
    assert "no seat is free" in await dave("game join")
    await world.gm.confirm("gm rollback", turn=4, reason="r")
    assert "You play **Nubia**" in await dave("game join")


async def test_a_player_who_is_out_cannot_hold_up_the_others(world):
    await three_nations(world)
    await knock_out_nubia(world)
    for command in "game extend", "game away", "ready":
        assert "out of the game" in await world.carol(command)
    panel = await world.carol("orders")
    assert "out of the game" in panel and not labels_of(panel.message)
    await world.carol("game leave")
    assert not world.posts("open to anyone")
    await world.gm.confirm("gm rollback", turn=4, reason="r")
    assert "You play **Nubia**" in await world.person("dave")("game join")


async def test_clearing_a_queue_in_a_pause_takes_its_move_back(world):
    await world.begin("age-of-war")
    player, _ = mover(world)
    await world.gm("gm pause")
    await player.click(await player("age queue", castles="odani"), "Clear")
    await world.gm("gm resume")
    assert world.game().steps == 1 and "Odani**" not in text_of(world.last("Turn 1"))


async def test_resuming_a_running_game_says_that_it_runs(battle):
    assert "already running" in await battle.alice("game resume")


@pytest.mark.parametrize("game", ["age-of-war", "hector-achilles"])
async def test_one_who_resumes_out_of_turn_is_no_longer_counted_absent(world, game):
    await world.begin(game)
    first, _ = mover(world)
    await world.wait(DAY)
    await world.wait(DAY)
    await first.click(world.last("paused"), "Resume")
    await world.wait(DAY)
    assert world.game().status == "running" and mover(world)[0] is first


@pytest.mark.parametrize("gone", ["away", "missing"])
async def test_an_order_out_of_turn_brings_a_player_back(world, gone):
    await world.begin("hector-achilles")
    absent, other = mover(world)
    if gone == "away":
        await absent("game away", turns=3)
    while gone == "missing" and not world.posts("open to anyone"):
        if mover(world)[0] is other:
            await other("order", text=best_move(world, other))
        else:
            await world.wait(DAY)
    await absent("order", text=best_move(world, other))
    status = (await other("game status")).text
    assert "away" not in status and "open" not in status and world.posts("player is back")


async def test_a_newcomer_is_not_blamed_for_turns_before_their_time(battle):
    await battle.bob("game leave")
    await battle.alice("ready")
    await battle.carol("game join")
    assert "You gave no orders" not in await battle.carol("briefing")
