from bot.games import limits
from tests.e2e.harness import components_of, labels_of, skirmish, text_of


async def test_orders_are_added_understood_and_priced(battle):
    answer = await battle.alice("order", text="  RESEARCH  Iron Weapons ;build army a1")
    assert "1\\. `research iron_weapons`" in answer and "2\\. `build army A1`" in answer
    assert "4 wealth" in answer
    await battle.alice("civ move", units="1, 2", to="b1")
    assert battle.seat("Rome").orders == ["research iron_weapons", "build army A1", "move 1,2 B1"]


async def test_a_wrong_order_is_told_why_and_not_stored(world):
    nations = {"Rome": {"wealth": 2, "production": 3, "food": 1}, "Gaul": {}}
    await world.begin(position=skirmish(nations=nations))
    answer = await world.alice("civ build-army", cell="A1")
    assert "costs 3 wealth and you will have 2" in answer
    assert "`convert 2 production wealth` gives 1 more" in answer
    assert "Did you mean `currency`" in await world.alice("civ research", tech="curency")
    answer = await world.alice("order", text="war Gual; convert 2 production wealth")
    assert "Did you mean `Gaul`" in answer
    assert world.seat("Rome").orders == ["convert 2 production wealth"]


async def test_autocomplete_offers_what_can_be_done_with_prices(battle):
    alice = battle.alice
    assert "3 wealth" in (await alice.complete("civ build-army", "cell"))["A1"]
    assert list(await alice.complete("civ research", "tech", "iron")) == ["iron_weapons"]
    assert "banking" not in await alice.complete("civ research", "tech")
    assert "B1" in await alice.complete("civ move", "to", "B", units="1")
    assert "war Gaul; build army A1" in await alice.complete("order", "text", "war Gaul; bui")
    await alice("order", text="build army A1")
    assert await alice.complete("civ build-army", "cell") == {}
    assert await battle.carol.complete("civ build-army", "cell") == {}


async def test_a_list_can_be_reordered_trimmed_and_cleared(battle):
    alice = battle.alice
    await alice("order", text="research currency; build army A1; move 2 B1")
    panel = await alice.click(await alice("orders"), "Reorder")
    panel = await alice.click(await alice.click(panel, "3. move"), "First")
    assert battle.seat("Rome").orders == ["move 2 B1", "research currency", "build army A1"]
    assert "will be refused" in panel
    stale = await alice("orders")
    panel = await alice.click(await alice.click(panel, "Done"), "1. move")
    assert battle.seat("Rome").orders == ["research currency", "build army A1"]
    assert "list has changed" in await alice.click(stale, "2. research")
    await alice.click(panel, "Clear")
    assert battle.seat("Rome").orders == []


async def test_the_whole_list_is_edited_in_one_box(battle):
    alice = battle.alice
    await alice("order", text="research currency; build army A1")
    box = await alice.click(await alice("orders"), "Edit as text")
    assert "research currency\\nbuild army A1" in repr(box.result.modal)
    answer = await alice.submit(box, "build army A1\nfly away\nresearch crafts")
    assert "fly away" in answer
    assert battle.seat("Rome").orders == ["build army A1", "research crafts"]

    box = await alice.click(await alice("orders"), "Edit as text")
    await alice("order", text="move 1 B1")
    assert "You wrote: `war Gaul`" in await alice.submit(box, "war Gaul")
    assert len(battle.seat("Rome").orders) == 3


async def test_ready_toggles_and_the_last_one_resolves_the_turn(battle):
    assert "Still awaited: Gaul" in await battle.alice("ready")
    assert "no longer ready" in await battle.alice("ready")
    await battle.bob("ready")
    assert battle.game().turn == 4
    await battle.alice("order", text="move 1 B1")
    await battle.alice.click(battle.last("begins"), "Ready")

    report = battle.last("Turn 4 · 2000 BC")
    assert "B1: 2d6 = " in text_of(report) and "Standings" in text_of(report)
    assert f"<t:{int(battle.game().deadline.timestamp())}:f>" in report.content
    assert labels_of(report) == ["My briefing", "My orders", "My map", "Ready"]
    assert battle.pinged("Turn 4 · 2000 BC") == {battle.alice.id, battle.bob.id}
    assert "B1: 2d6 = " in await battle.carol("game history", turn=4)
    assert "from 0 to 4" in await battle.carol("game history", turn=9)


async def test_a_button_from_an_old_turn_or_another_game_only_explains(battle):
    old_report = battle.last("begins")
    await battle.finish_turn()
    assert "is over or was taken back" in await battle.alice.click(old_report, "Ready")
    assert not battle.seat("Rome").ready
    last_report = battle.last("Now open")
    await battle.gm.confirm("gm end")
    await battle.begin()
    assert "no longer in this channel" in await battle.alice.click(last_report, "Ready")
    assert "Waiting for Rome, Gaul" in await battle.alice("game status")


async def test_a_restart_loses_nothing_and_buttons_outlive_it(battle):
    panel = await battle.alice("order", text="research currency")
    await battle.bob("ready")
    await battle.restart()
    await battle.alice.click(panel, "Ready")
    assert "**Rome** learns currency" in text_of(battle.last("Now open"))


async def test_a_long_list_has_a_limit_and_is_split_not_cut(battle):
    for first in 100, 200:
        texts = [f"if food at least {n} then war Gaul" for n in range(first, first + 100)]
        answer = await battle.alice("order", text=";".join(texts))
    assert len(answer.messages) == 1 and "and 193 more" in answer
    whole = await battle.alice.click(await battle.alice("orders"), "Reorder")
    assert all(f"{place}\\. `if" in whole for place in range(1, limits.ORDERS_PER_TURN + 1))
    assert "at most 200 orders" in await battle.alice("order", text="move 1 A2")
    assert "the most is 4,000" in await battle.alice("order", text="x" * 4001)
    [removal] = [p for p in components_of(answer.message) if "remove" in p["custom_id"]]
    assert len(removal["options"]) == 25
    await battle.alice.click(await battle.alice.click(answer, "More… (page"), "25. if")
    assert len(battle.seat("Rome").orders) == limits.ORDERS_PER_TURN - 1


async def test_an_offer_is_secret_until_shown_and_accepted_with_a_button(battle):
    alice, bob = battle.alice, battle.bob
    panel = await alice("order", text="treaty Gaul trade take")
    assert not bob.dms and "Rome" not in " ".join(labels_of((await bob("orders")).message))
    assert "has been shown" in await alice.click(panel, "Show Gaul")
    assert "**Rome** offers" in await bob("briefing")
    await bob.click(bob.dms[-1], "Accept")
    assert battle.seat("Gaul").orders == ["treaty Rome trade give"]
    assert "already been dealt with" in await bob.click(bob.dms[-1], "Accept")
    await battle.finish_turn()
    assert "trade" in text_of(battle.last("Now open"))
