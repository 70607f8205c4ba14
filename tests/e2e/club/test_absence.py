"""Holidays, deputies, digests and quiet hours."""

import json
from datetime import timedelta

from tests.e2e.harness import DAY, HOUR, skirmish, text_of


async def test_a_holiday_covers_the_game_and_a_deputy_holds_the_seat(battle):
    world, alice, bob, carol = battle, battle.alice, battle.bob, battle.carol
    assert "before it begins" in await bob("holiday", until="2020-01-01")
    assert "longest holiday" in await bob("holiday", until=f"{world.now + 90 * DAY:%Y-%m-%d}")
    await bob("holiday", until=f"{world.now + 3 * DAY:%d %B}", deputy=alice.actor)
    await world.tick()
    assert world.last("may not hold a seat") and "you are away" in await bob("me")
    for _ in range(3):
        await alice("ready")
    assert "waits for its own" in await alice("ready")
    assert world.game().turn == 7

    await bob("holiday", deputy=carol.actor)
    await world.restart()
    await world.tick()
    asked = world.last("named as deputy")
    assert "Only the deputy" in await world.gm.click(asked, "Hold")
    assert "You play **Gaul**" in await carol.click(asked, "Hold")
    assert "your deputy plays" in await bob("me")
    await carol("ready")
    assert world.game().turn == 8

    await world.wait(4 * DAY + HOUR)
    assert world.seat("Gaul").user_id == bob.id and world.pinged("back from holiday") == {bob.id}
    assert "no turns yet" in await bob("profile")
    await alice("game leave")
    assert "second seat" in await carol("game join")


async def test_a_game_waits_while_everyone_is_on_holiday(battle):
    for person in battle.alice, battle.bob:
        await person("holiday", **{"from": "in 2h", "until": "in 5 days"})
    await battle.wait(2 * DAY)
    assert battle.game().turn == 4 and battle.game().deadline > battle.now + 3 * DAY
    await battle.bob("holiday", cancel=True)
    await battle.tick()
    assert "awaits you" in await battle.bob("me")
    assert battle.game().deadline == battle.now + DAY


async def test_reminders_come_as_a_digest_or_outside_quiet_hours(world):
    alice, bob, carol = world.alice, world.bob, world.carol

    def at(hours):
        return f"{world.now + timedelta(hours=hours + 3):%H:%M}"

    assert "cannot read" in await bob("settings", quiet="night")
    assert "no time zone" in await bob("settings", zone="Atlantis")
    assert "digest comes at" in await alice("settings", digest=at(2), zone="UTC+3")
    assert "quiet hours are" in await bob("settings", quiet=f"{at(16)}-{at(20)}", zone="UTC+3")
    await carol("settings", quiet=f"{at(16)} to {at(26)} Europe/Moscow", reminders="dm")
    await world.begin(players={alice: "Rome", bob: "Gaul", carol: "Huns"})
    second = world.guild.create_text_channel("second")
    file = ("position.json", json.dumps(skirmish()).encode())
    await alice("game create", at=second, game="civilization", name="Other", rules=file)
    await alice("game join", at=second)
    await alice("game add-computer", at=second)
    await alice("game start", at=second)

    await world.wait(15.75 * HOUR)
    [digest] = alice.dms
    assert "2 games are waiting" in text_of(digest) and "Other" in text_of(digest)
    assert len(carol.dms) == 1
    await world.wait(3 * HOUR)
    assert not world.posts("still waiting")
    await world.wait(2 * HOUR)
    assert world.pinged("still waiting") == {bob.id} and len(alice.dms) == len(carol.dms) == 1
