"""A rehearsed turn comes out as it would have, with less to do at the deadline."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sqlmodel import select

from bot.games import upkeep
from bot.games.orders import order_lists
from bot.runtime import bursts, deliveries, executors
from bot.runtime.bursts import Bursts
from bot.runtime.executors import Executors
from bot.store.tables import PreparedResult, Step
from engines.civilization import ENGINE
from tests.e2e.harness import skirmish
from tests.stand_in.games import ALICE, Games, place

NOW = datetime(2026, 1, 1, tzinfo=UTC)
DEADLINE = NOW + timedelta(days=1)
THE_TURN = ["resolve", "summary", "picture"]


async def test_a_shared_deadline_is_rehearsed_once_and_a_changed_list_counts(
    either_url, monkeypatch
):
    monkeypatch.setattr(executors, "BURST", 3)
    calls, clock, pools, started = [], [NOW], Executors(), []
    pools.start_workers = lambda: started.append(True) or ThreadPoolExecutor(1)
    for name in "picture", "caretaker", "resolve", "summary":
        method = getattr(ENGINE, name)
        monkeypatch.setattr(ENGINE, name, lambda *a, m=method, n=name: calls.append(n) or m(*a))

    def report(game_id):
        calls.clear()
        message = deliveries.advance(games.service, game_id, DEADLINE).rendered.messages[-1]
        return message.text, message.card, message.foot, message.files

    with closing(Games(either_url, lambda: clock[0])) as games:
        games.service.new_secret = lambda: "the same in every game"
        for number in 1, 2, 3:
            games.begin(place(number), file=json.dumps(skirmish()).encode())
            games.do(games.caller(place(number), ALICE), order_lists.give, "build army A1")
        planner = Bursts(games.service, pools, games.now)
        await planner.get_ready(lambda: True)
        assert not (calls or started or planner.next_deadline)

        clock[0] = DEADLINE - timedelta(minutes=5)
        for number in 1, 2, 3:
            games.service.advance(number, clock[0])  # The reminder.
        for _ in range(2):
            await planner.get_ready(lambda: True)
        assert sorted(calls) == sorted(["caretaker", *THE_TURN] * 3) and len(started) == 1
        assert games.game(1).steps == 1 and planner.next_deadline == DEADLINE
        games.forget_outbox()

        games.do(games.caller(place(2), ALICE), order_lists.give, "move 1 B1")
        with games.database.writing() as session:
            for result in session.exec(select(PreparedResult).where(PreparedResult.game_id == 3)):
                session.delete(result)
        rehearsed = report(1)
        assert calls == []
        assert report(2) != rehearsed and calls == THE_TURN
        assert report(3) == rehearsed and calls == ["caretaker", *THE_TURN]
        with games.database.reading() as session:
            seals = session.exec(select(Step.seal).where(Step.serial == 1).order_by(Step.game_id))
            first, changed, unrehearsed = seals
        assert first == unrehearsed != changed

        clock[0] = DEADLINE + 2 * bursts.AHEAD
        await planner.get_ready(lambda: True)
        with games.database.reading() as session:
            assert not session.exec(select(PreparedResult)).all()


def test_a_start_forgets_what_another_version_may_have_rehearsed(either_url):
    with closing(Games(either_url, lambda: NOW)) as games:
        games.begin(place(1), file=json.dumps(skirmish()).encode())
        bursts.rehearse(games.service, 1, NOW)
        for is_kept in True, False:
            with games.database.reading() as session:
                assert bool(session.exec(select(PreparedResult)).all()) == is_kept
            upkeep.recover(games.service, NOW)
