"""Choosing a preset, in `/game create` and on the lobby's message."""

import json

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.games.open_game import Caller
from bot.games.play import lobby
from engines.civilization import ENGINE
from engines.core.phrases import Refusal
from tests.e2e.harness import components_of, text_of


def offered(message):
    (select,) = (part for part in components_of(message) if "options" in part)
    return {option["value"]: option for option in select["options"]}


def lobby_message(world):
    (message,) = world.posts("is open for players")
    return message


async def test_the_gm_changes_the_preset_and_seats_and_house_rules_stay(world):
    gm, ann = world.person("Gil"), world.person("Ann")
    presets = await gm.complete("game create", "preset", game="civilization")
    assert list(presets) == ["classic", "balanced", "short"]
    assert "Did you mean `short`" in await gm("game create", game="civilization", preset="shrot")
    rules = ("rules.yaml", "preset: balanced\nraze_wealth: 9\nturns: 10".encode("utf-16"))
    await gm("game create", game="civilization", preset="short", fog="off", rules=rules)
    await ann("game join", name="Rome")
    first = lobby_message(world)
    assert "Preset: **Short**" in text_of(first) and "raze_wealth" in text_of(first)
    assert "`turns`" not in text_of(first) and "`dates`" not in text_of(first)
    assert all(option["description"] for option in offered(first).values())
    assert [name for name, option in offered(first).items() if option.get("default")] == ["short"]

    await world.restart()
    assert "Only the GM" in await ann.click(first, "Balanced")
    await gm.click(first, "Balanced")
    second = lobby_message(world)
    assert second.id == first.id and offered(second)["balanced"].get("default")
    assert "`turns`: `10` instead of `20`" in text_of(second)
    assert world.posts("changes the rules")

    await gm("game add-computer")
    await gm("game start")
    with world.open_game() as game:
        expected = {"raze_wealth": 9, "turns": 10, "fog": "off"}
        assert (
            game.engine.rules.model_dump()
            == ENGINE.preset("balanced").rules.model_dump() | expected
        )
        assert game.names[0] == "Rome"
    assert "Preset: **Balanced**" in await ann("game status")
    started = lobby_message(world)
    assert "SHA-256" in text_of(started)
    assert [part.get("label") for part in components_of(started)] == ["Join"]
    with pytest.raises(Refusal), world.open_game() as game:
        lobby.change_preset(game, Caller(gm.id, "Gil", None, 0, world.now), "classic")


async def test_a_preset_that_the_games_file_does_not_fit_changes_nothing(world):
    gm = world.person("Gil")
    position = b"turn: 15\nmap: [P P]\nnations: {Rome: {}, Gaul: {}}"
    await gm("game create", game="civilization", rules=("late.yaml", position))
    assert "The game ends with turn 10" in await gm.click(lobby_message(world), "Short")
    assert world.game().settings["preset"] == "classic"


async def test_a_game_with_no_presets_offers_none(world):
    await world.person("Gil")("game create", game="age-of-war", preset="classic")
    message = lobby_message(world)
    assert "Preset" not in text_of(message) and len(components_of(message)) == 1


async def test_a_wonder_of_the_house_rules_is_ordered_by_its_title_and_verifies(world):
    rules = "{wonders: {henge: {price: {wealth: 2}, stages: 2, points: 7, title: Stone Ring}}}"
    position = f"""
turn: 3
map: [P P P]
cells: {{A1: {{owner: Rome, city: Roma}}, C1: {{owner: Gaul, city: Lutetia}}}}
nations: {{Rome: {{wealth: 9}}, Gaul: {{}}}}
rules: {rules}
"""
    gm = world.person("Gil")
    await gm("game create", game="civilization", rules=("start.yaml", position.encode()))
    await gm("game join", name="Rome")
    await gm("game add-computer")
    await gm("game start")
    assert "Stone Ring" in str(await gm.complete("wonder build", "wonder"))
    assert "stage 1 of 2" in await gm("wonder build", wonder="henge", cell="A1")
    assert "Added `build wonder henge A1`" in await gm("order", text="build the Stone Ring in Roma")
    assert "+7 to the score" in await gm("help", topic="stone ring")
    await world.finish_turn(gm)
    assert world.posts("Stone Ring")
    await gm.confirm("gm edit", text="status all famine 2 land_food -1")
    assert "−1 food per land cell" in text_of(world.last("famine"))
    await gm.confirm("gm end")
    verify(read_export(json.dumps(await world.export()).encode()))
