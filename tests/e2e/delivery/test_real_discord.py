"""Discord as its documentation describes it: see `discord_behaviour.py`."""

from datetime import timedelta

import pytest

from bot.runtime.runtime import Runtime
from tests.e2e.discord_behaviour import PRIVATE_THREAD
from tests.e2e.harness import DAY, HOUR, labels_of, skirmish, text_of

MINUTE = timedelta(minutes=1)


async def turned_away(person, world, command, **options):
    result = await person.actor.slash(world.channel, command, **options)
    assert not result.acknowledged


@pytest.mark.parametrize("down", [".", "^/interactions/"])
async def test_no_deadline_is_missed_while_answers_fail(battle, down):
    await battle.bob("order", text="research crafts")
    await battle.wait(22 * HOUR)
    battle.discord.down = down
    await turned_away(battle.alice, battle, "order", text="research crafts")
    await battle.wait(3 * HOUR)
    battle.discord.down = None
    await battle.tick()
    assert (battle.game().turn, battle.seat("Rome").missed) == (4, 0)
    assert battle.game().deadline == battle.now + 2 * HOUR
    assert battle.pinged("put back") == {battle.alice.id, battle.bob.id}

    assert "Added" in await battle.alice("order", text="research crafts")
    await battle.wait(battle.game().deadline - battle.now)
    await battle.wait(battle.game().deadline - battle.now)
    assert battle.game().turn == 5 and battle.seat("Rome").missed == 0


async def test_an_outage_that_nobody_met_holds_the_deadline_but_a_blip_does_not(battle):
    await battle.bob("order", text="research crafts")
    await battle.wait(DAY - 10 * MINUTE)
    battle.discord.down = "."
    await battle.wait(HOUR)
    battle.discord.down = None
    await battle.restart()
    await battle.tick()
    assert (battle.game().turn, battle.game().deadline) == (4, battle.now + HOUR)

    await battle.wait(HOUR - MINUTE / 6)
    battle.discord.down = "."
    await battle.wait(MINUTE / 3)
    battle.discord.down = None
    await battle.tick()
    assert battle.game().turn == 5


async def test_private_reports_wait_for_discord_and_give_up_only_on_closed_dms(world):
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=2)
    await world.begin(position=skirmish(), fog="private")
    assert not world.alice.dms and not world.bob.dms
    world.discord.down = f"^/channels/{world.alice.actor.user.dm_channel.id}/"
    for _ in range(9):
        await world.wait(10 * MINUTE)
    world.discord.down = None
    await world.wait(10 * MINUTE)
    assert len(world.alice.dms) == len(world.bob.dms) == 1
    assert not world.posts("direct messages")

    await world.restart()
    opened = sum(request.path == "/users/@me/channels" for request in world.env.http_requests)
    world.discord.closed_dms = {world.alice.id, world.gm.id}
    await world.gm("gm settings", review="on")
    await world.alice("order", text="convert 2 wealth culture")
    await world.finish_turn()
    assert "Publish" in labels_of((await world.gm.click(world.last("to review"), "Review")).message)
    await world.gm("gm publish")
    assert world.pinged("own report of turn 4") == {world.alice.id}
    own = await world.alice.click(world.last("own report of turn 4"), "My report")
    assert own.text == (await world.alice("game history", turn=4)).text
    assert len(world.bob.dms) == 2 and world.discord.refused[50007] == 2
    # Only the GM's is new: the players' were stored.
    assert sum(r.path == "/users/@me/channels" for r in world.env.http_requests) == opened + 1


async def test_rejected_content_is_cut_down_until_the_game_goes_on(battle):
    async def report_of_next_turn(*blocked):
        battle.discord.blocked_words, before = blocked, len(battle.posts())
        await battle.finish_turn()
        assert battle.game().pending_report is None
        return battle.posts()[before:]

    await battle.bob("order", text="research crafts")
    [report] = await report_of_next_turn("Gaul")
    assert "№2" in text_of(report) and "crafts" in text_of(report) and report.attachments
    assert "Discord rejected" in report.content and "Ready" in labels_of(report)

    [report] = await report_of_next_turn("Now open")
    assert "Deadline" in report.content and "Ready" in labels_of(report)
    assert battle.pinged("Discord rejected") == {battle.alice.id, battle.bob.id}

    assert not await report_of_next_turn("content")
    assert "goes on without it" in battle.gm.dms[-1].content
    [report] = await report_of_next_turn()
    assert "Now open: Turn 8" in report.content and "rejected" not in report.content

    path = f"/channels/{battle.channel.id}/messages"
    battle.env.inject_error("POST", path, status=413, code=40005, times=1)
    [report] = await report_of_next_turn()
    assert "too large" in report.content and "Gaul" in text_of(report) and not report.attachments


async def test_a_move_whose_edit_is_throttled_is_posted_anew(world):
    await world.begin("age-of-war")
    old = world.last("Turn 1")
    world.discord.throttles_old_edits = True
    await world.wait(2 * HOUR)
    mover = world.alice if world.seat("Rome").awaited else world.bob
    await mover("order", text=next(iter(await mover.complete("order", "text"))))
    [new] = world.posts("Turn 1")
    assert world.discord.refused[30046] == 1 and new.id != old.id and text_of(new) != text_of(old)


async def test_a_kicked_bot_stops_trying_and_its_games_wait_for_its_return(battle):
    deadline, guild = battle.game().deadline, battle.env.backend.get_guild(battle.guild.id)
    left = deadline - battle.now
    battle.discord.removed_from = {guild.id}
    battle.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await battle.env.settle()
    for _ in range(3):
        await battle.wait(DAY)
    assert battle.discord.refused[50001] == 1
    assert [dm.content for dm in battle.gm.dms if "invite me again" not in dm.content] == []
    assert (len(battle.gm.dms), battle.game().turn, battle.seat("Rome").missed) == (1, 4, 0)

    battle.discord.removed_from = set()
    await battle.restart()
    await battle.tick()
    await battle.alice.click(battle.last("I was removed"), "Resume")
    assert battle.game().deadline == battle.now + left


async def test_a_channel_that_refuses_for_a_week_is_left_alone(battle):
    path = f"/channels/{battle.channel.id}/messages"
    battle.env.inject_error("POST", path, status=403, code=50013, times=None)
    await battle.finish_turn()
    for _ in range(7):
        await battle.wait(DAY)
    before = len(battle.env.http_requests)
    await battle.wait(30 * DAY)
    assert len(battle.env.http_requests) == before and len(battle.gm.dms) == 2
    assert "have stopped" in await battle.alice("game status")
    battle.env.backend.faults.clear()
    await battle.gm("gm resume")
    assert battle.posts("Now open: Turn 5")


async def test_a_private_thread_takes_a_game_only_once_the_bot_is_in_it(battle):
    backend, home = battle.env.backend, battle.channel
    thread = backend.create_thread(home.id, "ours", battle.gm.id, type=PRIVATE_THREAD)
    backend.add_thread_member(thread.id, battle.gm.id)
    await battle.env.settle()
    [private] = home.threads
    assert "Mention me" in await battle.gm("gm move", channel=private)
    assert "Mention me" in await battle.gm("game create", at=private, game="civilization")
    backend.add_thread_member(thread.id, backend.bot_user.id)
    assert "is open" in await battle.gm("game create", at=private, game="civilization")
    assert battle.posts("open for players", private)


async def test_in_a_burst_an_answer_does_not_wait_for_names(battle, monkeypatch):
    await battle.restart()
    await battle.alice("orders")
    with monkeypatch.context() as burst:
        burst.setattr(Runtime, "is_idle", False)
        shown = await battle.carol("game status")
    assert "@\u200balice" in shown and "👤" in shown and "bob" not in shown


async def test_people_who_are_not_pinged_are_named_even_after_a_restart(battle):
    await battle.restart()
    shown = await battle.carol("game status")
    assert all(f"@\u200b{name}" in shown for name in ("alice", "bob", "gm"))
    assert "@\u200bgm" in await battle.carol("gm pause")
