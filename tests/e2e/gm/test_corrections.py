"""A correction says all that it does."""

from tests.e2e.gm.test_gm import check_export, explore, override
from tests.e2e.harness import skirmish, text_of
from tests.e2e.play.test_turn_taking import best_move, mover


async def test_corrections_tell_of_edits_drafts_readiness_and_pauses(world):
    gm, alice = world.gm, world.alice
    await world.begin(position=skirmish(fog="private"))
    assert "private" in text_of(world.last("is open for players"))
    await gm.confirm("gm edit", text="set Rome wealth 50; set Rome science 9; rename Rome Latium")
    told = world.last("edited the position").content
    assert "**Rome** is now called **Latium**" in told and ".," not in told
    await alice("order", text="convert 40 wealth culture")
    await world.finish_turn()

    preview = await gm("gm rollback", turn=4, reason="r")
    await gm.click(preview, "Confirm")
    told = world.last("rolled the game back").content
    assert all("undone" in text and "Latium" in text for text in (preview.text, told))
    assert "drafts again" in told
    assert [
        dm for dm in alice.dms if "convert 40" in text_of(dm) and "no longer hold" in dm.content
    ]

    await gm("gm pause")
    await gm("gm resolve")
    assert "The pause is over" in world.last("before its deadline").content
    assert "sealed" in await alice("game status")
    await check_export(world)
    status = await alice("game status")
    assert "sealed" not in status and world.game().secrets[0] in status


async def test_an_override_shows_later_edits_and_says_who_is_no_longer_ready(battle):
    result = await explore(battle)
    await battle.gm.confirm("gm edit", text="rename Rome Latium")
    await battle.alice("ready")
    await override(battle, result)
    assert battle.pinged("still stand") == {battle.alice.id}
    assert "press Ready again" in battle.last("still stand").content
    assert "Latium" in battle.last("Now open").attachments[0].description


async def test_an_overridden_opening_roll_is_marked_in_its_own_turn(world):
    await world.begin("age-of-war")
    while world.game().turn == 1:
        await mover(world)[0]("age drop")
    await world.gm.confirm("gm override", roll="opening roll", result="d d d d d d d", reason="r")
    [marked] = world.posts("The GM set")
    assert "Turn 2" in marked.content and len(world.posts("Superseded")) == 1
    assert "The GM set" not in await world.alice("game history", turn=1)


async def test_a_rollback_shuffles_hidden_cards_and_takes_down_the_ping(world):
    def piles():
        with world.open_game() as game:
            return [
                cards for side in game.state.sides for cards in (*side.piles.values(), side.heroes)
            ]

    await world.begin("hector-achilles")
    dealt = piles()
    while not world.posts("Your move,"):
        await mover(world)[0]("order", text=best_move(world, mover(world)[0]))
    ping = world.last("Your move,")
    await world.gm.confirm("gm rollback", turn=1, reason="r")
    assert ping.id not in [post.id for post in world.posts()] and world.posts("shuffled again")
    again = piles()
    assert [*map(sorted, again)] == [*map(sorted, dealt)]
    assert all(new != old for new, old in zip(again, dealt, strict=True))

    await world.gm.confirm("gm override", roll="heroes trojans", result="Paris", reason="r")
    assert piles()[:-1] == again[:-1] and piles()[-1][0] == "paris"
    await world.gm.confirm("gm end")
    await world.gm.confirm("gm rollback", turn=1, reason="r")
    export = await check_export(world)
    assert export.steps[-1].secret == 1 and export.steps[-1].rolls
