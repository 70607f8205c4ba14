from types import SimpleNamespace

import discord
import pytest
import yaml

from bot.games import limits
from tests.e2e.harness import DAY, HOUR, skirmish, text_of


async def test_a_game_is_created_joined_and_started(world):
    created = await world.gm("game create", game="civilization", name="Friday", deadline="2d")
    assert created.text.count(":f>") == 3
    assert f"<t:{int((world.now + 2 * DAY).timestamp())}:f>" in created
    assert "SHA-256" in text_of(world.last("Friday"))
    assert "You play **alice**" in await world.alice.click(world.last("Friday"), "Join")
    await world.bob("game join", name="  Новый   Свет ")
    await world.gm("game add-computer", count=2, level="easy")
    await world.gm("game start")

    report = world.last("Friday begins")
    assert world.file(report).startswith(b"\x89PNG") and report.attachments[0].description
    assert world.pinged("Friday begins") == {world.alice.id, world.bob.id}
    status = await world.carol("game status")
    assert "Waiting for alice, Новый Свет" in status and "Time left: 2 days" in status
    assert "Friday (Civilization)" in await world.carol("game list")


async def test_the_lobby_explains_each_refusal(world):
    gm, alice, bob = world.gm, world.alice, world.bob
    assert "no game in this channel" in await alice("game join")
    await gm("game create", game="hector-achilles")
    assert "already has a game" in await alice("game create", game="civilization")
    assert "not started" in await alice("map")
    assert "not joined" in await alice("order", text="swap")
    await alice("game join", name="Greeks")
    assert "already play Greeks" in await alice("game join", name="Others")
    assert "is taken" in await bob("game join", name="GREEKS")
    assert "semicolon" in await bob("game join", name="a;b")
    assert "at most 32" in await bob("game join", name="x" * 33)
    assert "visible" in await bob("game join", name="\u200b\u202e")
    assert "at least 2" in await gm("game start")
    assert "room for only 1" in await gm("game add-computer", count=2)
    assert "Only the GM" in await alice("game start")
    await bob("game join")
    assert "full" in await world.carol("game join")
    await alice("game leave")
    await world.carol("game join", name="Greeks")
    assert "has begun" in await gm("game start")
    assert "already running" in await gm("game start")
    assert "no seat is free" in await alice("game join")
    assert "start with `/troy`" in await bob("civ research", tech="currency")


@pytest.mark.parametrize(
    ("options", "explanation"),
    [
        ({"deadline": "daily 20:00 CST"}, "America/Chicago"),
        ({"deadline": "soon"}, "soon"),
        ({"name": "x" * 81}, "the most is 80"),
        ({"game": "age-of-war", "fog": "off"}, "no option `fog`"),
        ({"rules": ("rules.yaml", b"turns: 5\nturns: 6\n")}, "ine 2"),
        ({"rules": ("rules.yaml", b"#" * (2**20 + 1))}, "too large"),
    ],
)
async def test_a_bad_game_is_not_created(world, options, explanation):
    assert explanation in await world.gm("game create", **{"game": "civilization", **options})
    assert "no games" in await world.gm("game list")


async def test_permissions_are_checked_first(world):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    bare = world.guild.create_text_channel("bare", overwrites={world.guild.default_role: denied})
    assert "Embed Links, Attach Files" in await world.gm("game create", at=bare, game="age-of-war")


async def test_house_rules_are_announced_and_kept(world):
    await world.begin(rules=("rules.yaml", "\ufeffTurns: '2'\r\n".encode("utf-16-le")))
    assert "turns" in text_of(world.last("House rules"))
    await world.restart()
    await world.finish_turn()
    await world.finish_turn()
    assert world.posts("The game is over")


async def test_a_position_of_one_nation_makes_no_game(world):
    file = ("position.yaml", b"{turn: 2, map: [P], nations: {Rome: {}}}")
    assert "too few players" in await world.gm("game create", game="civilization", rules=file)


async def test_a_position_brings_its_own_seats(world):
    file = ("position.yaml", yaml.safe_dump(skirmish(), sort_keys=False).encode())
    await world.gm("game create", game="civilization", rules=file)
    assert list(await world.alice.complete("game join", "name")) == ["Rome", "Gaul"]
    assert "Did you mean `Gaul`" in await world.alice("game join", name="Gual")
    await world.alice("game join", name="gaul")
    assert "Nobody plays Rome" in await world.gm("game start")
    await world.gm("game add-computer")
    await world.gm("game start")
    assert "31 wealth" in await world.alice("orders")


async def test_only_a_gm_or_a_server_manager_may_use_gm_commands(battle):
    commands = {
        "gm override": {"roll": "initiative", "result": "Gaul", "reason": "r"},
        "gm edit": {"text": "set Rome wealth 9"},
        "gm rollback": {"turn": 4, "reason": "r"},
        "gm deadline": {"when": "6h"},
        "gm replace": {"seat": "Gaul"},
        "gm order": {"seat": "Gaul", "text": "disband 1"},
        "gm announce": {"text": "hello"},
        "gm appoint": {"member": battle.alice.actor},
        "gm move": {},
        **{
            f"gm {name}": {}
            for name in ("resolve", "publish", "pause", "resume", "inspect", "settings", "end")
        },
    }
    before = len(battle.posts())
    for command, options in commands.items():
        assert "Only the GM" in await battle.alice(command, **options), command
    assert await battle.alice.complete("gm edit", "text") == {}
    assert len(battle.posts()) == before
    role = battle.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
    assert "Done" in await battle.person("dave", roles=[role])("gm pause")


async def test_no_command_reaches_a_game_on_another_server(battle):
    other = battle.env.create_guild()
    channel = other.create_text_channel("war")
    gm = type(battle.gm)(battle, other.add_member(battle.gm.actor.user))
    assert "no games" in await gm("game list", at=channel)
    assert "which game" in await gm("gm move", at=channel, game="1")
    assert battle.game().channel_id == battle.channel.id


async def test_a_game_in_a_hidden_channel_is_not_listed(world):
    hidden = {world.alice.actor: discord.PermissionOverwrite(view_channel=False)}
    channel = world.guild.create_text_channel("secret", overwrites=hidden)
    await world.gm("game create", at=channel, game="age-of-war", name="Cabal")
    assert "Cabal" in await world.bob("game list")
    assert "Cabal" not in await world.alice("game list")


async def test_a_game_in_an_archived_thread_is_listed_to_its_own_people_alone(world):
    thread = world.env.backend.create_thread(world.channel.id, "ours", world.gm.id)
    await world.env.settle()
    [home] = world.channel.threads
    await world.gm("game create", at=home, game="age-of-war", name="Cabal")
    await world.bob("game join", at=home)
    assert "Cabal" in await world.alice("game list")
    await world.client.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    assert "Cabal" in await world.gm("game list") and "Cabal" in await world.bob("game list")
    assert "Cabal" not in await world.alice("game list")


async def test_a_server_has_a_limit_of_games(world, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_SERVER", 1)
    await world.gm("game create", game="age-of-war")
    second = world.guild.create_text_channel("second")
    assert "which is the most" in await world.gm("game create", at=second, game="age-of-war")
    await world.gm.confirm("gm end")
    assert "is open" in await world.gm("game create", at=second, game="age-of-war")


async def test_a_person_has_a_limit_of_commands(world):
    for _ in range(limits.COMMANDS_PER_MINUTE):
        world.client.runtime.command_limit.count(world.alice.id, world.now)
    assert "in a minute" in await world.alice("game list")
    assert "no games" in await world.bob("game list")
    await world.wait(HOUR)
    assert "no games" in await world.alice("game list")


async def test_commands_are_synced_only_when_they_change(world):
    def syncs():
        return sum(request.method == "PUT" for request in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    world.client.tree.remove_command("odds")
    with world.env.time_context():
        await world.client.setup_hook()
    assert syncs() == 2


async def test_a_file_that_cannot_be_fetched_makes_no_game_and_says_so(world, monkeypatch):
    async def gone(_):
        raise discord.NotFound(SimpleNamespace(status=404, reason=""), "asset not found")

    monkeypatch.setattr(discord.Attachment, "read", gone)
    answer = await world.gm("game create", game="civilization", rules=("rules.yaml", b"turns: 9"))
    assert "nothing was changed" in answer and "no games" in await world.gm("game list")


@pytest.mark.parametrize("turn", [1, 4])
async def test_the_first_steps_are_told_only_in_the_first_turn(world, turn):
    await world.begin(position=skirmish(turn=turn))
    assert bool(world.posts("/civ start")) == (turn == 1)


async def test_a_russian_year_is_followed_by_no_second_full_stop(world):
    await world.begin(language="ru")
    report = world.last("до н. э.")
    assert ".." not in text_of(report) + report.attachments[0].description
