"""The panel says only what is true, and no change to a list is lost."""

from tests.e2e.harness import Answer, components_of, labels_of, skirmish


def rich(**rome):
    position = skirmish()
    position["nations"]["Rome"] |= {"wealth": 60, "production": 9, "food": 9, "science": 4} | rome
    return position


async def pick_several(person, answer, *labels):
    for part in components_of(answer.message):
        values = [o["value"] for o in part.get("options", ()) if o["label"].endswith(labels)]
        if len(values) == len(labels):
            select = person.actor.select
            return Answer(
                await person._act(select, answer.message, values, custom_id=part["custom_id"])
            )
    raise AssertionError(labels)


async def test_warnings_come_before_ready_with_their_mends_and_ready_ends_one_turn(world):
    alice = world.alice
    await world.begin(position=rich(techs=["irrigation"]))
    panel = await alice("order", text="build 6 armies A1; move 2-7 B1")
    assert "6 armies at A1" in panel
    assert "2 armies will starve" in panel and "Nothing pressing" not in panel
    panel = await alice.click(panel, "fewer")
    assert world.seat("Rome").orders == ["build 4 armies A1", "move 2-5 B1"]
    assert "starve" not in panel

    panel = await pick_several(
        alice, await alice.click(panel, "🔬 Research"), " crafts", " currency"
    )
    assert world.seat("Rome").orders[2:] == ["research currency", "research crafts"]
    panel = await alice.click(panel, "1. build")
    assert "will be refused" in panel
    panel = await alice.click(panel, "Remove what will be refused")
    assert world.seat("Rome").orders == ["research currency", "research crafts"]

    await world.bob("ready")
    closed = await alice.click(panel, "Ready")
    assert "turn 4 is closed" in closed and "You are ready" not in closed
    assert labels_of(closed.message) == ["Orders for turn 5"]
    panel = await alice.click(closed, "Orders for turn 5")
    assert "No orders yet" in panel and "Undo" not in labels_of(panel.message)

    assert "nothing on “marmalade”" in await alice("help", topic="marmalade")
    assert "no page on “upkeep”. It is mentioned in" in await alice("help", topic="upkeep")
    await world.gm.confirm("gm end")
    assert "is over" in await alice("odds")
    assert "Try" not in await alice("briefing")


async def test_a_list_loses_nothing_and_keeps_nothing_twice(world):
    alice = world.alice
    await world.begin(position=rich())

    def listed():
        return world.seat("Rome").orders

    receipt = await alice("order", text="war Gaul; treaty Gaul trade; war Gaul; move 1 A2")
    assert "Added `treaty Gaul trade`, `war Gaul`, `move 1 A2`" in receipt
    panel = await alice("order", text="treaty Gaul trade give; march 1 D1")
    assert listed() == ["war Gaul", "treaty Gaul trade give", "march 1 D1", "move 1 D1"]
    await alice.click(panel, "3. march")
    panel = await alice("order", text="queue crafts; build army A1; move 2 B1")
    assert "research crafts" in listed() and "move 1 D1" not in listed()
    panel = await pick_several(alice, panel, "queue crafts", "war Gaul", "trade give")
    assert listed() == ["build army A1", "move 2 B1"]

    box = await alice.click(panel, "Edit as text")
    panel = await alice.submit(box, "research crafts\nzzzz qqqq A1\nmove 2 A2")
    assert "`build army A1` stays" in panel
    assert listed() == ["research crafts", "build army A1", "move 2 A2"]
    box = await alice.click(panel, "Edit as text")
    panel = await alice.submit(box, "build army A1\nmove 2 A9\nresearch crafts")
    assert listed() == ["build army A1", "move 2 A2", "research crafts"]

    panel = await alice.click(panel, "Clear")
    await world.restart()
    panel = await alice.click(panel, "Undo")
    assert listed() == ["build army A1", "move 2 A2", "research crafts"]
    await alice.click(panel, "Undo")
    assert listed() == ["research crafts", "build army A1", "move 2 A2"]

    await alice("game leave")
    await world.carol("game join")
    assert "Undo" not in labels_of((await world.carol("orders")).message)


async def test_suggested_orders_keep_ones_own_and_can_be_undone_or_switched_off(world):
    alice = world.alice
    await world.begin(position=rich())
    panel = await alice.click(await alice("order", text="move 1 A2"), "Suggest orders")
    own, *added = world.seat("Rome").orders
    assert own == "move 1 A2" and any(text.startswith("research") for text in added)
    assert "💡 **" in panel and "refused" not in panel
    panel = await alice.click(panel, "Undo")
    assert world.seat("Rome").orders == ["move 1 A2"]

    assert "Suggest orders button: off" in await world.gm("gm settings", suggestions=False)
    assert "switched off" in await alice.click(panel, "Suggest orders")
    assert "Suggest orders" not in labels_of((await alice("orders")).message)


async def test_clear_can_be_undone_in_a_game_taken_in_turns(world):
    await world.begin("age-of-war")
    waiting = world.bob if world.seat("Rome").awaited else world.alice
    name = "Gaul" if waiting is world.bob else "Rome"
    panel = await waiting("order", text="queue Azuchi")
    kept = world.seat(name).orders
    panel = await waiting.click(panel, "Clear")
    assert kept and world.seat(name).orders == []
    assert "Suggest orders" not in labels_of(panel.message)
    await waiting.click(panel, "Undo")
    assert world.seat(name).orders == kept
