"""The same game through the real client on SQLite and on PostgreSQL."""

import pytest

from tests.e2e.harness import DAY, skirmish


@pytest.fixture
def database_url(either_url):
    return either_url


async def test_the_last_turns_of_a_game_and_the_start_of_the_next(world):
    await world.begin(position=skirmish(turn=18))
    await world.alice("settings", reminders="dm")
    assert "Added" in await world.alice("order", text="build army A1")
    await world.finish_turn()
    await world.restart()
    await world.alice("ready")
    await world.wait(DAY)
    assert world.game().turn == 20
    await world.gm("gm resolve")

    game = world.game()
    assert (game.status, game.steps) == ("over", 4)
    assert len(world.posts("**Civilization · ")) == 3
    assert world.posts(game.secrets[0])
    assert "build army A1" in str(await world.export())
    assert "is open" in await world.gm("game create", game="civilization")
