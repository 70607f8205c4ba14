from datetime import timedelta

from tests.e2e.harness import labels_of, skirmish


async def test_every_door_reads_leniently_and_asks_with_buttons(world):
    rome = {"wealth": 40, "production": 5, "food": 5, "units": {1: "army A1", 2: "army A1"}}
    await world.begin(position=skirmish(nations={"Rome": rome, "Gaul": {"wealth": 9}}))
    alice = world.alice

    def orders(name="Rome"):
        return world.seat(name).orders

    gaul = world.seat("Gaul").user_id
    await alice("order", text=f"Строю армию в Риме. Trade with <@{gaul}>!")
    assert orders() == ["build army A1", "treaty Gaul trade"]
    assert "sounds undecided" in await alice("order", text="maybe declare war on Gaul")

    asked = await alice("order", text="move an army east")
    assert labels_of(asked.message) == ["move 1 B1", "move 2 B1", "move 3 B1", "Back"]
    await world.restart()
    await alice.click(asked, "move 2 B1")
    await alice("civ move", units="army 1", to="south")
    assert orders()[2:] == ["move 2 B1", "move 1 A2"]

    shown = await alice.complete("order", "text", "ally with the Gauls")
    assert shown == {"ally with the Gauls": "ally with the Gauls · treaty Gaul alliance"}
    assert "war Gaul" in await alice.complete("order", "text", "attack Gaul")

    box = await alice.click(await alice("orders"), "Edit as text")
    asked = await alice.submit(box, "1) buy 1 science 2) give 5 gold to Gaul\nattack Gaul")
    await alice.click(asked, "war Gaul")
    assert orders()[:2] == ["convert 4 wealth science", "give Gaul 5 wealth"]
    assert orders()[-1] == "war Gaul"


async def test_the_answer_to_a_question_plays_the_whole_move(world):
    await world.begin("age-of-war")
    player = world.alice if world.seat("Rome").awaited else world.bob
    head = world.game().head
    asked = await player("order", text="Queue Edo and Gifu. Reroll.")
    assert world.game().head == head
    await player.click(asked, "queue Edo, Gifu, drop")
    assert world.game().head > head


async def test_a_gm_is_asked_too_and_one_moment_leaves_the_calendar_alone(world):
    await world.begin(position=skirmish(), deadline="daily 20:00 UTC")
    asked = await world.gm("gm order", seat="Gaul", text="attack Rome")
    await world.gm.click(asked, "war Rome")
    assert world.seat("Gaul").orders == ["war Rome"]

    before = world.game().deadline
    await world.gm("gm deadline", when="+6h")
    assert world.game().deadline == before + timedelta(hours=6)
    asked = await world.gm("gm deadline", when="Sunday midnight UTC")
    assert "night after it" in asked
    sunday, monday = labels_of(asked.message)
    assert (sunday[:3], monday[:3], monday[-5:]) == ("Sun", "Mon", "00:00")
    await world.gm.click(asked, monday)
    assert f"{world.game().deadline:%a %H:%M}" == "Mon 00:00"
    assert world.game().schedule == "daily 20:00 UTC"
    await world.gm("gm deadline", when="every friday 8pm")
    assert world.game().schedule == "fri 20:00 UTC"
    asked = await world.gm("gm deadline", when="every saturday at 9")
    await world.gm.click(asked, labels_of(asked.message)[1])
    assert world.game().schedule == "sat 21:00 UTC"
