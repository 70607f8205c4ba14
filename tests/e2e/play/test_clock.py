from datetime import UTC, datetime, timedelta

from bot.games.play import turns
from tests.e2e.harness import DAY, HOUR, skirmish, text_of

MINUTE = timedelta(minutes=1)


async def test_orders_count_at_the_deadline_and_a_caretaker_covers_the_absent(battle):
    await battle.alice("order", text="research crafts")
    await battle.wait(DAY - MINUTE)
    assert battle.game().turn == 4
    await battle.wait(MINUTE)
    report = text_of(battle.last("Now open"))
    assert "**Rome** learns crafts" in report
    assert "**Gaul** gave no orders, so the caretaker played" in report
    assert "**Rome** gave no orders" not in report
    await battle.tick()
    assert battle.game().turn == 5


async def test_a_calendar_survives_early_turns_and_extensions(world):
    await world.begin(position=skirmish(), deadline="daily 20:00 Europe/Moscow")
    first = world.game().deadline
    assert first == datetime(2026, 1, 2, 17, tzinfo=UTC)
    await world.wait(first - world.now - 2 * HOUR)
    await world.finish_turn()
    assert world.game().deadline == first + DAY
    await world.alice("game extend", by="2h")
    await world.alice("ready")
    await world.wait(first + DAY + 2 * HOUR - world.now)
    assert (world.game().turn, world.game().deadline) == (6, first + 2 * DAY)


async def test_reminders_go_once_to_those_awaited_as_they_chose(world):
    people = {world.alice: "Rome", world.bob: "Gaul", world.carol: "Ur", world.gm: "Troy"}
    await world.begin(players=people)
    await world.alice("ready")
    for person in world.bob, world.gm:
        assert "direct message" in await person("settings", reminders="dm")
    closed = f"/channels/{world.gm.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await world.wait(17 * HOUR)
    assert not world.posts("still waiting")
    await world.wait(HOUR)
    await world.carol("game extend", by="12h")
    await world.wait(17 * HOUR)
    assert [m.mentions[0].id for m in world.posts("still waiting")] == [world.carol.id, world.gm.id]
    assert len(world.bob.dms) == 1 and not world.alice.dms


async def test_extensions_and_absences_stay_within_the_gms_allowances(battle):
    alice, deadline = battle.alice, battle.game().deadline
    await battle.gm("gm settings", extensions=1, extension="6h", away=2)
    assert "at most 6 hours" in await alice("game extend", by="7h")
    await alice("game extend")
    assert battle.game().deadline == deadline + 6 * HOUR
    assert "no extensions left" in await alice("game extend")

    assert "may still be away: 2" in await alice("game away", turns=3)
    await alice("game away", turns=2)
    for turn in 5, 6:
        await battle.bob("ready")
        assert battle.game().turn == turn
        assert "**Rome** is away" in text_of(battle.last("Now open"))
    assert "Still awaited: Rome" in await battle.bob("ready")
    assert "may still be away: 0" in await alice("game away")


async def test_the_gm_moves_the_deadline_and_a_pause_keeps_the_time_left(battle):
    await battle.gm("gm deadline", when="in 10h")
    await battle.wait(4 * HOUR)
    await battle.gm("gm pause")
    await battle.finish_turn()
    await battle.wait(3 * DAY)
    assert battle.game().turn == 4
    assert "Time left: 6 hours" in await battle.alice("game status")
    await battle.alice("ready")
    assert "The GM paused" in await battle.alice("game resume")
    await battle.gm("gm resume")
    assert battle.game().deadline == battle.now + 6 * HOUR
    assert "?" in await battle.gm("gm deadline", when="03/04 20:00 UTC")
    assert "mon,thu" not in await battle.gm("gm deadline", when="mon,thu 8pm America/New_York")
    assert battle.game().schedule == "mon,thu 20:00 America/New_York"


async def test_a_game_does_not_need_a_gm_who_paused_it_and_vanished(battle):
    await battle.gm("gm pause")
    await battle.wait(7 * DAY)
    await battle.alice("game resume")
    assert battle.game().status == "running"


async def miss_two_turns(world):
    for _ in range(2):
        await world.alice("ready")
        await world.wait(DAY)
    return world.last("is open to anyone")


async def test_a_seat_missed_twice_is_offered_and_the_computer_plays_it(battle):
    offer = await miss_two_turns(battle)
    await battle.alice("ready")
    assert battle.game().turn == 7
    assert "second seat" in await battle.alice.click(offer, "Take this seat")
    assert "You play **Gaul**" in await battle.carol.click(offer, "Take this seat")
    assert "no longer on offer" in await battle.gm.click(offer, "Take this seat")
    assert "no seat in this game" in await battle.bob("orders")
    await battle.finish_turn(battle.alice, battle.carol)
    assert battle.pinged("Now open") == {battle.alice.id, battle.carol.id}


async def test_a_player_who_returns_gets_the_seat_back(battle):
    offer = await miss_two_turns(battle)
    await battle.bob("order", text="war Rome")
    assert "no longer on offer" in await battle.carol.click(offer, "Take this seat")
    assert "Still awaited: Gaul" in await battle.alice("ready")


async def test_one_turn_played_between_two_misses_keeps_the_seat(battle):
    for bob_plays in False, True, False:
        await battle.finish_turn(battle.alice, *[battle.bob] * bob_plays)
        await battle.wait(DAY * (not bob_plays))
    assert battle.game().turn == 7 and not battle.posts("is open to anyone")


async def test_a_replaced_or_departed_player_leaves_nothing_behind(battle):
    panel = await battle.bob("order", text="give Rome 30 wealth")
    await battle.gm("gm replace", seat="gaul")
    assert "no seat" in await battle.bob.click(panel, "Ready")
    assert "only the GM can give it back" in await battle.bob("game join")
    await battle.alice("game leave")
    assert "second seat" in await battle.alice("game join", name="Gaul")
    assert "second seat" in await battle.gm("gm replace", seat="Rome", player=battle.bob.actor)
    await battle.gm("gm replace", seat="Gaul", player=battle.carol.actor)
    assert "No orders yet" in await battle.carol("orders")
    await battle.carol("ready")
    assert battle.pinged("Now open") == {battle.carol.id}


async def test_the_game_pauses_when_everyone_is_absent(battle):
    await battle.wait(DAY)
    await battle.wait(5 * DAY)
    [notice] = battle.posts("the game is paused")
    assert battle.game().turn == 4
    assert "Only the GM" in await battle.carol.click(notice, "Resume")
    await battle.bob.click(notice, "Resume")
    assert (battle.game().status, battle.game().deadline) == ("running", battle.now + DAY)
    await battle.wait(DAY)
    await battle.alice("order", text="research crafts")
    assert battle.game().status == "running"


async def test_a_deadline_missed_in_an_outage_is_put_back(battle):
    await battle.alice("order", text="research crafts")
    await battle.wait(19 * HOUR)
    await battle.restart(after=5 * DAY)
    await battle.tick()
    assert (battle.game().turn, battle.game().deadline) == (4, battle.now + 5 * HOUR)
    assert len(battle.posts("I was offline")) == 1
    await battle.wait(5 * HOUR)
    await battle.tick()
    assert (battle.game().turn, battle.game().deadline) == (5, battle.now + DAY)


async def test_only_a_deadline_near_an_outage_is_put_back(battle):
    deadline = battle.game().deadline
    await battle.restart(after=2 * HOUR)
    assert battle.game().deadline == deadline
    await battle.wait(20 * HOUR)
    await battle.restart(after=110 * MINUTE)
    assert battle.game().deadline == battle.now + 2 * HOUR


async def test_a_game_that_cannot_be_resolved_is_paused_and_others_go_on(
    battle, monkeypatch, expected_errors, caplog
):
    second = battle.guild.create_text_channel("second")
    await battle.carol("game create", at=second, game="civilization")
    await battle.carol("game join", at=second)
    await battle.carol("game add-computer", at=second)
    await battle.carol("game start", at=second)
    await battle.carol("order", at=second, text="start crafts")
    await battle.alice("order", text="research crafts")
    play = turns.play

    def faulty(engine, state, record, secrets):
        if ["research crafts"] in record.orders.values():
            raise ZeroDivisionError
        return play(engine, state, record, secrets)

    expected_errors.append("game 1 step 0: cannot be resolved")
    with monkeypatch.context() as patch:
        patch.setattr(turns, "play", faulty)
        await battle.wait(DAY)
        await battle.wait(HOUR)
    [notice] = battle.posts("could not resolve")
    assert battle.pinged("could not resolve") == {battle.gm.id}
    assert (battle.game(1).status, battle.game(1).turn, battle.game(2).turn) == ("paused", 4, 2)
    assert battle.seat("Rome").orders == ["research crafts"] and not battle.seat("Gaul").missed
    assert battle.game().secrets[0] not in caplog.text
    await battle.alice.click(notice, "Resume")
    await battle.finish_turn()
    assert battle.game().turn == 5


async def test_computers_play_out_a_game_in_which_no_person_is_left(world):
    position = skirmish(turn=17)
    position["cells"]["C2"] = {"owner": "Ur", "city": "Ur"}
    position["nations"] |= {"Rome": {}, "Ur": {}}
    await world.begin(position=position, players={world.alice: "Rome"}, computers=2)
    await world.alice("order", text="give Gaul A1")
    await world.alice("ready")
    assert world.game().status == "over" and world.posts("Turn 20 · ")


async def test_a_game_of_computers_alone_goes_by_its_deadlines(world):
    await world.begin(position=skirmish(), players={}, computers=2)
    await world.tick()
    assert world.game().turn == 4
    await world.wait(DAY)
    assert world.game().turn == 5


async def test_a_list_left_empty_goes_to_the_caretaker_but_is_no_miss(battle):
    await battle.alice("ready")
    await battle.bob.click(await battle.bob("order", text="war Rome"), "Clear")
    await battle.wait(DAY)
    assert battle.posts("**Gaul** gave no orders") and not battle.posts("**Rome** gave no orders")
    assert battle.seat("Gaul").missed == 0
