import yaml

from tests.e2e.harness import HOUR, skirmish, text_of


async def test_a_gm_runs_a_lobby_until_it_starts_by_itself(world):
    gm, alice, bob, carol = world.gm, world.alice, world.bob, world.carol
    dave = world.person("dave")
    await gm("game create", game="civilization", pitch="A *quiet* war", access="invitation")
    assert "by invitation" in await alice("game join")
    await gm("game invite", member=alice.actor)
    await alice("game join", name="Gaul")
    assert "Only" in await alice("game lobby", access="open")
    await gm("game lobby", access="open", seats=2, fog="private", pitch="A loud war")
    await bob("game join", name="Huns")
    [lobby] = world.posts("is open for players")
    assert all(part in text_of(lobby) for part in ("A loud war", "private", "Huns", "no turns"))

    assert "number 1 on the waiting list" in await carol("game join")
    await gm("gm replace", seat="Huns")
    assert world.pinged("first on the waiting list") == {carol.id}
    assert "removed you" in await bob("game join")
    assert "waiting list is asked first" in await dave("game join")
    await carol.click(world.last("first on the waiting list"), "Pass")

    position = ("position.yaml", yaml.safe_dump(skirmish(), sort_keys=False).encode())
    await gm("game lobby", rules=position, auto_start=True)
    assert world.seat("Gaul").user_id == alice.id and world.game().status == "lobby"
    joined = await dave("game join")
    assert "You play **Rome**" in joined and world.game().status == "running"
    assert int(world.game().salt) > lobby.id
    assert "already" in await gm("game lobby", fog="off")


async def test_a_latecomer_waits_for_a_seat_or_takes_a_computers(world):
    carol, dave, erin = world.carol, world.person("dave"), world.person("erin")
    await world.begin(computers=1)
    assert "You play **Babylon**" in await carol.click(await carol("game join"), "Babylon")
    assert "number 1" in await dave("game join")
    await world.bob("game leave")
    assert world.pinged("first on the waiting list") == {dave.id}
    offer = world.last("is open to anyone")
    assert "waiting list is asked first" in await erin.click(offer, "Take")
    await world.wait(13 * HOUR)
    assert "You play **Gaul**" in await erin.click(offer, "Take")
