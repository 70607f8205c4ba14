from bot.games.play.results import Result, result_of
from tests.e2e.harness import DAY, labels_of, text_of
from tests.e2e.press.test_rulings import checked


async def test_the_players_overrule_a_gm_who_plays_and_then_concede(world):
    gm, alice, bob = world.gm, world.alice, world.bob
    await world.begin("age-of-war", players={gm: "Oda", alice: "Mori", bob: "Takeda"})
    await gm("gm deadline", when="300d")
    await gm("gm pause")
    await alice("vote", motion="resume")
    ballot = world.last("calls a vote")
    assert "no seat" in await world.carol.click(ballot, "Yes")
    assert "against" in await gm.click(ballot, "No") and world.game().status == "paused"
    await world.restart()
    assert "has passed" in await bob.click(ballot, "Yes")
    assert world.game().status == "running" and world.game().deadline <= world.now + DAY
    [ballot] = world.posts("calls a vote")
    assert "Against: Oda" in ballot.content and not labels_of(ballot)
    stalling = {
        "gm pause": {},
        "gm deadline": {"when": "30d"},
        "gm settings": {"deadline": "30d"},
        "game extend": {},
    }
    for command, options in stalling.items():
        assert "voted to keep the game moving" in await gm(command, **options)

    for person in alice, bob:
        await person("vote", motion="gm", to=f"<@{world.carol.id}>")
        await person("vote", motion="pause")
    assert world.game().gms == [world.carol.id] and "voted for this pause" in await gm(
        "game resume"
    )

    await alice("vote", motion="draw")
    await bob("vote", motion="draw")
    assert "has failed" in await gm.click(world.last("a draw"), "No")
    assert "Say who wins" in await gm("vote", motion="concede")
    for person in gm, alice, bob:
        assert world.game().status != "over"
        await person("vote", motion="concede", to="Mori")
    assert "conceded the game" in text_of(world.last()) and "**Mori** wins" in text_of(world.last())
    assert "conceded the game" in await bob("game status")
    checked(await world.export())
    with world.open_game() as game:
        assert result_of(game) == Result("concede", (1,))


async def test_of_two_players_one_overrules_the_gm_but_cannot_unseat_them(world):
    await world.begin("age-of-war", players={world.gm: "Oda", world.alice: "Mori"})
    await world.alice("vote", motion="gm", to="Mori")
    await world.gm("gm pause")
    assert "has passed" in await world.alice("vote", motion="resume")
    assert world.game().gms == [world.gm.id]
