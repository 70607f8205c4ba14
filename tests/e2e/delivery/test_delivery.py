from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from bot.chat.sending import sender
from tests.e2e.harness import DAY, HOUR, skirmish, text_of

MINUTE = timedelta(minutes=1)


def tries(world):
    path = f"/channels/{world.channel.id}/messages"
    return sum((r.method, r.path) == ("POST", path) for r in world.env.http_requests)


def fail(world, status, code=0, times=None):
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=times)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_passing_faults_are_retried_in_order(battle, status):
    fail(battle, status, times=2)
    await battle.finish_turn()
    await battle.gm("gm announce", text="after the report")
    before = tries(battle)
    await battle.tick()
    assert tries(battle) == before
    for _ in range(2):
        await battle.wait(MINUTE)
    report, announcement = battle.posts()[-2:]
    assert "Now open: Turn 5" in report.content and "after the report" in announcement.content
    assert not battle.gm.dms


@pytest.mark.parametrize(("restart", "chatter"), [(False, 0), (True, 0), (True, 4)])
async def test_a_message_that_arrived_unanswered_is_not_posted_again(
    battle, monkeypatch, restart, chatter
):
    monkeypatch.setattr(sender, "SEARCHED", 3)
    for _ in range(chatter):
        await battle.carol.actor.send(battle.channel, "any moment now")

    def lose_the_answer(method, path):
        if method == "POST" and path.endswith("/messages"):
            battle.limits.after_request = lambda method, path: None
            raise TimeoutError

    battle.limits.after_request = lose_the_answer
    await battle.finish_turn()
    await battle.carol.actor.send(battle.channel, "nice")
    if restart:
        await battle.restart()
    await battle.wait(HOUR)
    assert len(battle.posts("Now open: Turn 5")) == 1
    assert "Added" in await battle.alice("order", text="war Gaul")


@pytest.mark.parametrize(
    ("status", "code", "advice"), [(403, 50013, "Attach Files"), (403, 160005, "Unlock it")]
)
async def test_a_game_waits_for_a_channel_that_refuses_its_report(battle, status, code, advice):
    fail(battle, status, code)
    await battle.finish_turn()
    before = tries(battle)
    for _ in range(20):
        await battle.wait(MINUTE)
    assert tries(battle) - before == 2
    await battle.wait(3 * DAY)
    [told] = battle.gm.dms
    assert advice in told.content and advice in await battle.alice("game status")
    assert "cannot be posted" in await battle.alice("order", text="war Gaul")
    assert (battle.game().turn, battle.game().status) == (5, "running")

    battle.env.backend.faults.clear()
    await battle.gm("gm resume")
    assert len(battle.posts("Now open: Turn 5")) == 1
    assert battle.game().deadline == battle.now + DAY and battle.posts("report was late")


async def test_a_broken_channel_holds_up_no_other_game(battle):
    broken = battle.channel
    await battle.alice("order", text="war Gaul")
    fail(battle, 403)
    battle.channel = battle.guild.create_text_channel("second")
    await battle.begin(position=skirmish())
    await battle.alice("order", text="war Gaul")
    await battle.wait(DAY)
    assert battle.posts("Now open: Turn 5") and not battle.posts("Turn 5", broken)


async def test_a_game_is_fetched_out_of_a_deleted_channel(battle):
    await battle.alice("order", text="research crafts")
    battle.env.backend.delete_channel(battle.channel.id)
    await battle.wait(DAY)
    assert "/gm move" in battle.gm.dms[-1].content
    battle.channel = battle.guild.create_text_channel("refuge")
    await battle.gm("gm move")
    [report] = battle.posts("Now open: Turn 5")
    assert "learns crafts" in text_of(report)
    await battle.finish_turn()
    assert battle.game().turn == 6


async def test_a_game_moves_to_a_named_channel(battle):
    old, new = battle.channel, battle.guild.create_text_channel("new")
    await battle.gm("gm move", channel=new)
    assert "no game in this channel" in await battle.alice("orders")
    assert battle.posts("moved the game", old)
    battle.channel = new
    await battle.alice.click(battle.last("Now open: Turn 4"), "Ready")
    assert battle.seat("Rome").ready


@pytest.mark.parametrize("parent", ["create_text_channel", "create_forum_channel"])
async def test_a_thread_is_kept_open_through_a_long_turn(world, parent):
    channel = getattr(world.guild, parent)("games")
    world.env.backend.create_thread(channel.id, "ours", world.gm.id, auto_archive_duration=1440)
    await world.env.settle()
    [world.channel] = channel.threads
    await world.begin(position=skirmish(), deadline="7d")
    await world.alice("order", text="war Gaul")
    for _ in range(7 * 12):
        await world.wait(2 * HOUR)
        assert world.now - world.last().created_at < DAY
    assert len(world.posts("keeps the thread open")) == 1
    assert world.game().turn == 5


async def test_a_long_report_is_split_and_never_cut_off(world):
    columns = "BCDEFGHIJKLMNOPQRSTUVWXY"
    cells = {f"{column}{row}": {"owner": "Rome"} for column in columns for row in (1, 3, 5, 7, 9)}
    units = {number: f"army {cell}" for number, cell in enumerate(cells, 1)}
    orders = [f"move {n} {cell[0]}{int(cell[1]) + 1}" for n, cell in enumerate(cells, 1)]
    position = skirmish(
        map=[" ".join("P" * 26)] * 10,
        cells=cells | {"A1": {"owner": "Rome", "city": "Roma"}, "Z1": {"owner": "Gaul"}},
        nations={"Rome": {"wealth": 500, "units": units}, "Gaul": {}},
    )
    await world.begin(position=position)
    await world.alice("order", text=";".join(orders))
    before = len(world.posts())
    await world.finish_turn()
    assert world.posts()[before:][-1].attachments
    parts = (await world.alice("game history")).messages
    assert len(parts) > 1 and parts[-1].attachments
    told = "\n".join(map(text_of, parts))
    assert all(f"{order.split()[-1]}: 2d6" in told for order in orders)


async def test_a_report_goes_out_even_if_its_picture_fails(battle, monkeypatch, expected_errors):
    expected_errors.append("picture cannot be drawn")
    monkeypatch.setattr("engines.civilization.engine.Civilization.picture", lambda *_: 1 / 0)
    await battle.finish_turn()
    assert not battle.last("Now open: Turn 5").attachments


@pytest.mark.parametrize("step", ["bot.games.play.turns.advance", "bot.games.outbox.due_queues"])
async def test_a_saved_command_is_confirmed_though_the_database_then_fails(
    battle, monkeypatch, expected_errors, step
):
    def fail(*_):
        raise OperationalError("", None, OSError("disk I/O error"))

    expected_errors.append("left for the next tick")
    await battle.alice("ready")
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        assert "Everyone is ready" in await battle.bob("ready")
    await battle.tick()
    assert len(battle.posts("Now open: Turn 5")) == 1


async def test_saved_settings_are_not_denied_when_they_cannot_be_shown(
    world, monkeypatch, expected_errors
):
    expected_errors.append("a command failed")
    monkeypatch.setattr("bot.reports.status.own_settings", lambda *_: 1 / 0)
    assert "That was done" in await world.alice("settings", reminders="dm")
