"""What a host does to the bot: a wrong clock, and a plug-in that is gone."""

from datetime import timedelta

import pytest

import bot
from bot.games import open_game
from engines.core import catalogue
from engines.core.params import unknown
from tests.e2e.harness import DAY, HOUR

YEAR = timedelta(days=365)


async def restart_with_clock_off_by(world, error):
    old = world.service.database
    await world.env.restart_bot(bot.create_bot(world.url, now=lambda: world.now + error))
    old.close()


async def test_a_wrong_clock_refuses_no_order_and_strands_no_deadline(battle):
    deadline = battle.game().deadline
    battle.client.runtime.now = lambda: battle.now - HOUR
    assert "Added" in await battle.alice("order", text="research crafts")
    await battle.tick()
    assert battle.game().deadline == deadline

    await restart_with_clock_off_by(battle, YEAR)
    await battle.tick()
    await battle.finish_turn()
    assert battle.game().deadline > battle.now + YEAR
    await battle.restart()
    await battle.tick()
    assert battle.game().deadline == battle.now + DAY and battle.posts("clock was wrong")
    assert "Added" in await battle.alice("order", text="war Gaul")
    await battle.wait(DAY)
    assert battle.game().turn == 6

    await restart_with_clock_off_by(battle, YEAR)
    await battle.gm("gm pause")
    await battle.restart()
    assert battle.game().paused_at == battle.now
    await battle.gm("gm resume")
    assert battle.game().deadline == battle.now + DAY


@pytest.fixture
def uninstall(monkeypatch):
    def engine_named(name):
        if name not in catalogue.installed():
            raise unknown(name, (), ())
        return catalogue.installed()[name]

    monkeypatch.setattr(open_game, "engine_named", engine_named)
    games = dict(catalogue.installed())

    def remove(*names):
        catalogue.installed().clear()
        catalogue.installed().update({k: v for k, v in games.items() if k not in names})

    yield remove
    remove()


async def test_a_game_whose_plug_in_is_gone_says_so_and_can_wait_or_end(world, uninstall):
    await world.begin("age-of-war")
    uninstall("age-of-war")
    for _ in range(2):
        await world.restart()
        await world.wait(2 * DAY)
    assert len(world.posts("no longer has the game")) == 1
    assert world.pinged("no longer has the game") == {world.gm.id}
    for command in ("orders", "game status", "game resume"):
        assert "no longer has the game “age-of-war”" in await world.alice(command)
    assert "age-of-war" in await world.alice("game list")

    uninstall()
    await world.restart()
    await world.tick()
    assert world.posts("installed again") and world.game().status == "running"

    uninstall("age-of-war")
    await world.restart()
    assert "Only the GM" in await world.alice("gm end")
    await world.gm.confirm("gm end")
    assert world.game().status == "over" and world.posts("ended the game")
    assert "is open" in await world.gm("game create", game="civilization")
