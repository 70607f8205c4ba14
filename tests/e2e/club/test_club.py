"""What lasts between games: /me, the archive, rematches and the league."""

import json

import discord

from tests.e2e.harness import DAY, HOUR, skirmish, text_of
from tests.hosted import verified


async def test_me_lists_ones_own_games_everywhere_with_the_awaited_first(battle):
    world, alice = battle, battle.alice
    await world.bob("letter", to="Rome", text="Peace?")
    guild = world.env.create_guild()
    guild.add_member(alice.actor.user)
    far, host = guild.create_text_channel("far"), world.person("host", guild)
    await host("game create", at=far, game="civilization", name="Unseen")
    second = world.guild.create_text_channel("second")
    await alice("game create", at=second, game="civilization", name="Later")

    mine = await alice("me")
    assert "One game is waiting" in mine and "Unseen" not in mine and "Gaul" not in mine
    assert mine.text.index("turn 4 awaits you") < mine.text.index("Later")
    assert "24 hours left" in mine and "one unread letter" in mine
    assert f"/channels/{world.guild.id}/{world.channel.id}" in mine
    user = alice.actor.user
    assert "turn 4 awaits you" in text_of((await user.slash("me")).response)
    await alice("ready")
    assert "No game is waiting" in await alice("me")
    assert "no game" in await world.carol("me")
    alice.locale = "ru"
    assert "вы готовы" in await alice("me")


async def test_a_finished_game_is_rated_archived_and_played_again(battle):
    world, gm, alice, bob = battle, battle.gm, battle.alice, battle.bob
    assert "No game has been counted" in await alice("league")
    await world.finish_turn()
    await alice("ready")
    await world.wait(DAY + HOUR)
    await gm.confirm("gm end", winners="Rome")
    assert verified(json.loads(world.file(world.last("chronicle of"), "export.json")))
    assert "Rome" in text_of(world.last()).splitlines()[-1]

    async def table(**options):
        return (await bob("league", **options)).message.attachments[0].description

    assert "1, alice, 1138, 1, 1, 100%; 2, bob, 927, 1, 0, 50%" in await table()
    assert "alice, 1138" in await table(game="civilization")
    assert "No game has been counted" in await bob("league", game="age-of-war")
    assert "Games: 1. Wins: 0. Reliability: 50% (1 of 2 on time)" in await bob("profile")
    assert "no game" in await alice("me")

    await gm.confirm("gm rollback", turn=5, reason="Too soon")
    assert "No game has been counted" in await bob("league")
    assert "awaits you" in await alice("me")
    await gm.confirm("gm end", winners="Gaul")
    assert "1, bob, 1138, 1, 1, 50%; 2, alice, 927, 1, 0, 100%" in await table()

    assert "Only a game's players" in await world.carol("game rematch")
    await gm("game rematch")
    call = world.last("calls a rematch")
    assert world.pinged("calls a rematch") == {alice.id, bob.id}
    assert "waiting list" in await world.carol.click(call, "Confirm")
    assert "You play **Gaul**" in await bob.click(call, "Confirm")
    assert "reliability: 50%" in text_of(world.last("is open for players"))
    assert "not confirmed yet: Rome" in await gm("game start")
    await alice.click(call, "Confirm")
    assert "has begun" in await gm("game start")
    assert world.game(2).position == world.game(1).position
    assert world.game(2).secrets[0] not in world.game(1).secrets

    assert "#1" in await world.carol("game list", finished=True)
    assert list(await world.carol.complete("game export", "game")) == ["2", "1"]
    assert verified(json.loads(world.file((await world.carol("game export", game="1")).message)))
    assert "ended the game" in await world.carol("gm log", game="1")
    old = await world.carol("game history", game="1")
    assert "Turn 4" in old
    hidden = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    closed = world.guild.create_text_channel("closed", overwrites=hidden)
    key = world.guild.create_role("admin", permissions=discord.Permissions(administrator=True))
    await world.person("admin", roles=[key])("game create", at=closed, game="age-of-war")
    assert "has no game" in await alice("gm log", game="3")
    assert "3" not in await alice.complete("gm log", "game")

    third = world.guild.create_text_channel("third")
    await gm("game create", at=third, game="age-of-war")
    await gm("game lobby", at=third, reliability=80)
    assert "yours is 50%" in await bob("game join", at=third)
    assert "You play" in await alice("game join", at=third)

    guild = world.env.create_guild()
    far, stranger = guild.create_text_channel("far"), world.person("stranger", guild)
    assert "has no game" in await stranger("game export", at=far, game="1")


async def test_a_spectator_sees_everything_and_never_gets_a_seat(world):
    gm, carol = world.gm, world.carol
    await world.begin(position=skirmish(), fog="private")

    async def seen():
        return (await carol("map")).message.attachments[0].description

    blind = await seen()
    assert "cannot be a spectator" in await gm("game spectator", member=world.bob.actor)
    assert "Only" in await carol("game spectator", member=carol.actor)
    await gm("game spectator", member=carol.actor)
    assert world.last("can never take a seat") and await seen() != blind
    await world.finish_turn()
    assert "Turn 4" in await carol("game history")
    await gm("game spectator", member=carol.actor, remove=True)
    assert "Paris" not in await seen()
    await world.bob("game leave")
    assert "can never take a seat" in await carol("game join")
    assert "can never take a seat" in await gm("gm replace", seat="Gaul", player=carol.actor)
