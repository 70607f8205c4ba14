"""Civilization by touch, and in Russian."""

import re

import pytest

from tests.e2e.harness import DAY, labels_of, skirmish, text_of


async def test_each_reader_gets_their_own_language(world):
    await world.begin(position=skirmish(), language="ru")
    world.alice.locale = "ru"
    assert labels_of(world.last()) == ["Моя сводка", "Мои приказы", "Моя карта", "Готов"]
    answer = await world.alice("order", text="Изучить железное оружие; построить армию А1")
    assert "Добавлено: `изучить Железное оружие`" in answer
    assert world.seat("Rome").orders == ["research iron_weapons", "build army A1"]
    assert "Added `research crafts`" in await world.bob("order", text="изучить ремёсла")
    await world.bob("settings", language="ru")
    assert "Ещё ждём: Rome" in await world.bob("ready")
    await world.alice("ready")
    commands = ("briefing", "orders", "help", "game status", "game history", "game list", "odds")
    answers = [await world.alice(command) for command in commands]
    for text in (text_of(world.last()), *(answer.text for answer in answers)):
        words = re.sub(r"`[^`]*`|<[^>]*>|@\W?\w+|Rome|Roma|Gaul|Paris|SHA", "", text)
        assert not re.findall("[A-Za-z]{3,}", words), text


async def test_commands_have_russian_names(world):
    [payload] = [r.json for r in world.env.http_requests if r.method == "PUT"]

    def untranslated(item):
        missing = [] if "ru" in item.get("description_localizations", {}) else [item["name"]]
        if item["name"] not in ("civ", "age", "troy"):
            missing += [] if "ru" in item.get("name_localizations", {}) else [item["name"]]
        return missing + [name for o in item.get("options", ()) for name in untranslated(o)]

    assert [name for command in payload for name in untranslated(command)] == []


async def test_help_finds_orders_technologies_and_rules_with_this_games_numbers(world):
    assert "Age of War" in await world.alice("help")
    assert "siege" in await world.alice("help", topic="siege")
    await world.begin(rules=("rules.yaml", b"prices: {army: {wealth: 7}}"))
    assert "7 wealth" in await world.alice("help", topic="build army")
    assert "strength" in await world.alice("help", topic="Gunpowdr")
    assert "barbarian" in (await world.alice("help", topic="варвары")).text.lower()
    assert "space program" in await world.alice("help", topic="technologies")
    assert "gunpowder" in await world.alice.complete("help", "topic", "gun")
    assert "nothing on" in await world.alice("help", topic="zzzzqq")


async def test_standing_orders_come_back_as_orders_and_the_caretaker_follows(world):
    cells = skirmish()["cells"] | {cell: {"owner": "Rome"} for cell in ("B1", "C1", "D1")}
    await world.begin(position=skirmish(cells=cells))
    await world.alice("civ standing march", units="1", to="D1")
    assert [order.split()[0] for order in world.seat("Rome").orders] == ["march", "move"]
    await world.finish_turn()
    await world.bob("ready")
    await world.wait(DAY)
    panel = await world.alice("orders")
    assert "`move 1 D1`" in panel
    with world.open_game() as game:
        assert [unit.cell for unit in game.state.units if unit[:2] == (0, 1)] == ["C1"]
    await world.alice.click(await world.alice.click(panel, "2. move"), "1. march")
    await world.finish_turn()
    assert world.seat("Rome").orders == []


async def test_a_briefing_tells_what_is_new_and_ready_warns_of_waste(battle):
    await battle.alice("order", text="move 1 B1; treaty Gaul trade")
    await battle.bob("order", text="treaty Rome trade")
    for _ in range(3):
        await battle.finish_turn()
    briefing = await battle.alice.click(battle.last(), "My briefing")
    assert len(briefing.messages) == 1 and "open trade" in briefing and "Turn 4" in briefing
    assert "Turn 4" not in await battle.alice("briefing")
    assert "science" in await battle.alice("ready")


async def test_a_players_map_shows_plans_and_zooms(battle):
    plain = battle.file((await battle.alice("map")).message)
    await battle.alice("order", text="move 1 B1")
    assert battle.file((await battle.alice("map")).message) != plain
    assert battle.file((await battle.alice("map", area="A1-B2")).message) != plain
    assert not (await battle.alice("map", area="Atlantis")).message.attachments


@pytest.mark.parametrize("way", ["text box", "gm"])
async def test_a_standing_order_takes_effect_at_once_however_it_is_given(battle, way):
    if way == "gm":
        await battle.gm("gm order", seat="Rome", text="march 1 C1")
    else:
        box = await battle.alice.click(await battle.alice("orders"), "Edit as text")
        panel = await battle.alice.submit(box, "march 1 C1")
    assert battle.seat("Rome").orders == ["march 1 C1", "move 1 C1"]
    if way == "text box":
        await battle.alice.submit(await battle.alice.click(panel, "Edit as text"), "march 1 C1")
        assert battle.seat("Rome").orders == ["march 1 C1"]


async def test_a_queue_that_holds_a_known_technology_is_listed_once(battle):
    await battle.alice("order", text="research crafts")
    await battle.finish_turn()
    await battle.alice("order", text="queue crafts, currency")
    assert sum(text.startswith("queue") for text in battle.seat("Rome").orders) == 1


async def test_a_whole_ordinary_turn_is_played_by_touch(world):
    position = skirmish()
    position["nations"]["Rome"] |= {"culture": 2, "treasures": 1, "units": {1: "army B1"}}
    await world.begin(position=position)
    panel = await world.alice.click(world.last(), "My orders")
    for label in "as wealth", "Assimilate B1", "Research currency", "Build an army", "A2":
        panel = await world.alice.click(panel, label)
    verbs = [order.split()[0] for order in world.seat("Rome").orders]
    assert verbs == ["claim", "assimilate", "research", "build", "move"]
    await world.bob("ready")
    await world.alice.click(await world.alice("orders"), "Ready")
    assert "assimilates B1" in text_of(world.last("Now open: Turn 5"))
