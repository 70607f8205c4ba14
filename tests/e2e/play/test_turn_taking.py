"""Games in which one seat moves at a time, and a game from another package."""

import json
from random import Random

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from engines.core.referee import write_list
from tests.e2e.harness import DAY, components_of, labels_of, text_of


def mover(world):
    """The person awaited, and the other."""
    first = world.seat("Rome").awaited
    return (world.alice, world.bob) if first else (world.bob, world.alice)


def best_move(world, person):
    with world.open_game() as game:
        view = game.view(game.seat_of(person.id).number)
        orders = game.engine.computer(view, Random(1), game.engine.levels[0])
        return "; ".join(write_list(game.engine, game.names, orders))


async def test_an_age_of_war_turn_is_one_message_edited_as_it_goes(world):
    await world.begin("age-of-war")
    (player, other), turn, deadline = mover(world), world.game().turn, world.game().deadline
    message, count = world.last(), len(world.posts())
    assert "%" in " ".join(labels_of(message)) and world.pinged("Turn 1") == {player.id}
    assert "not your move" in await other.click(message, "Drop a die")
    assert "no need for `/ready`" in await player("ready")

    await world.wait(DAY / 2)
    await player.click(message, "Drop a die")
    assert "drops a die" in text_of(world.last()) and len(world.posts()) == count
    assert world.game().deadline == deadline
    while world.game().turn == turn:
        await player.click(world.last(), "Drop a die")
    finished, opened = world.posts()[-2:]
    assert finished.id == message.id and not finished.components
    assert world.pinged("Turn 2") == {other.id} and opened.attachments
    assert world.game().deadline == world.now + DAY


async def test_a_button_of_an_earlier_move_does_nothing(world):
    await world.begin("age-of-war")
    player, _ = mover(world)
    panel = await player("orders")
    await player("age drop")
    steps = world.game().steps
    assert "earlier move" in await player.click(panel, "Drop a die")
    assert world.game().steps == steps


async def test_a_table_of_queued_players_moves_at_once(world):
    await world.begin("age-of-war", computers=2, players={world.alice: "Rome", world.bob: "Gaul"})
    player, other = mover(world)
    assert "turn" in (await other("age drop")).text.lower()
    await other("age queue", castles="odani, gifu")
    assert not world.posts("Odani, Gifu")
    turn = world.game().turn
    assert "lays siege to **Inuyama**" in await player("age siege", castle="inuyama")
    assert world.game().turn == turn + 4 and mover(world)[0] is player
    assert world.posts("lays siege to **Odani**")


@pytest.mark.parametrize("game", ["age-of-war", "hector-achilles"])
async def test_the_caretaker_moves_for_an_absentee_until_all_are_absent(world, game):
    await world.begin(game)
    absent, other = mover(world)
    await world.wait(DAY * 0.8)
    assert world.pinged("still waiting") == {absent.id}
    await world.wait(DAY * 0.2)
    assert world.posts("so the caretaker played") and mover(world)[0] is other
    await world.wait(DAY)
    assert world.game().status == "paused"
    assert "Move made" in await other("order", text=best_move(world, other))
    assert world.game().status == "running"


async def test_a_battle_is_one_message_and_a_hand_is_played_by_touch(world):
    await world.begin("hector-achilles")
    battle, pings = world.last(), 0
    while world.game().turn == 1:
        player, _ = mover(world)
        panel = await player.click(world.last(), "My hand")
        assert panel.message.ephemeral and panel.message.attachments
        steps = world.game().steps
        while world.game().steps == steps:
            part = components_of(panel.message)[0]
            panel = await player.click(panel, part.get("label") or part["options"][0]["label"])
        pings = max(pings, len(world.posts("Your move")))
    assert [message.id for message in world.posts("Battle 1")] == [battle.id]
    assert pings == 1


@pytest.mark.parametrize(
    ("game", "edit"),
    [("age-of-war", "give Edo Rome"), ("hector-achilles", "shame Rome 2")],
)
async def test_a_corrected_game_is_played_out_and_verified(world, game, edit):
    gm = world.gm
    await world.begin(game, players={world.alice: "Rome"}, computers=1)
    await gm.confirm("gm edit", text=edit)
    assert world.posts("edited the position")
    while world.game().turn < 3:
        await world.alice("order", text=best_move(world, world.alice))
    await gm.confirm("gm rollback", turn=2, reason="again")
    assert world.posts("Superseded")
    await gm("gm replace", seat="Rome")
    while world.game().status != "over":
        with world.service.changing(1, world.now) as opened:
            opened.seats[0].vacant = False
        await world.tick()
    assert world.posts("The game is over") and world.posts("chronicle")
    verify(read_export(json.dumps(await world.export()).encode()))


async def test_the_dice_of_a_turn_can_be_overridden(world):
    await world.begin("age-of-war")
    player, _ = mover(world)
    await player("age drop")
    [roll] = await world.gm.complete("gm override", "roll")
    assert "Name a face" in await world.gm("gm override", roll=roll, result="D D", reason="r")
    await world.gm.confirm("gm override", roll=roll, result="d d d a a c", reason="fell off")
    assert "👑 👑 👑 🏹 🏹 🐎" in text_of(world.last()) and world.last().components
    assert len(world.posts("Superseded")) == 1


async def test_a_secret_shuffle_stays_secret_when_it_is_overridden(world):
    await world.begin("hector-achilles")
    roll = next(name for name in await world.gm.complete("gm override", "roll") if "hero" in name)
    hero = list(await world.gm.complete("gm override", "result", roll=roll))[1]
    await world.gm.confirm("gm override", roll=roll, result=hero, reason="misdeal")
    assert world.posts("not everyone may see")
    public = [*map(text_of, world.posts()), json.dumps((await world.export())["steps"])]
    assert not [text for text in public if hero.lower() in text.lower()]


async def test_a_game_from_another_package_needs_no_change_to_the_bot(tiny_game, world):
    await world.begin("pearls", computers=1)
    assert "3" in await world.alice.complete("pearls dive", "depth")
    for command in "orders", "briefing", "map", "help", "odds", "game history":
        assert (await world.alice(command)).text.strip()
    panel = await world.alice.click(await world.alice("orders"), "Suggest orders")
    assert "What the computer would do" in panel and "`dive " in panel
    panel = await world.alice.click(panel, "Suggest orders")
    assert "nothing to add" in panel
    await world.alice.click(panel, "Undo")
    while world.game().status != "over":
        assert "Added `dive 3`" in await world.alice("pearls dive", depth="3")
        await world.finish_turn()
    assert world.posts("The game is over") and world.posts("chronicle")
    verify(read_export(json.dumps(await world.export()).encode()))


async def test_a_paused_game_tells_a_gm_nothing_of_a_hand(world):
    await world.begin("hector-achilles")
    await world.gm("gm pause")
    answers = [await world.gm("gm order", seat="Rome", text=text) for text in ("attack 1", "swap")]
    assert [answer.text for answer in answers] == ["The game is paused."] * 2
