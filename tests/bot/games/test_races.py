"""Things that happen at the same moment, in real threads, on both databases."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from functools import partial
from threading import Barrier

import pytest

from bot.chat.sending.sender import DiscordSender
from bot.games import upkeep
from bot.games.gm import actions
from bot.games.orders import order_lists
from bot.games.play import lobby
from bot.games.schedule import clock
from bot.runtime.executors import Executors
from engines.core.phrases import Refusal
from tests.stand_in.client import logged_in
from tests.stand_in.games import ALICE, BOB, FIRST_TURN, GM, Games, distinct_order, place
from tests.stand_in.server import open_stand_in

ROUNDS = [place(number) for number in range(6)]


@pytest.fixture
def processes(either_url):
    """Each has its own connections and locks, so only the database keeps them apart."""
    with closing(Games(either_url)) as one, closing(Games(either_url)) as other:
        yield one, other


def autocomplete(*actions):
    """Gives each one's result, or the key of its refusal."""
    start = Barrier(len(actions))

    def run(action):
        start.wait()
        try:
            return action()
        except Refusal as refusal:
            return refusal.phrase.key

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def command(games, where, user_id, use_case, *arguments):
    return partial(games.do, games.caller(where, user_id), use_case, *arguments)


def test_the_deadline_the_last_ready_and_the_gm_resolve_one_turn(processes):
    one, other = processes
    for where in ROUNDS:
        game_id = one.begin(where)
        command(one, where, ALICE, order_lists.set_ready)()
        one.run_out_of_time(game_id)
        autocomplete(
            partial(one.service.advance, game_id, one.now()),
            partial(other.service.advance, game_id, one.now()),
            command(one, where, BOB, order_lists.set_ready),
            command(other, where, GM, actions.resolve),
        )
        with one.open_game(game_id) as game:
            assert (game.row.turn, game.row.steps) == (FIRST_TURN + 1, 2)
            assert game.row.status == "running"
            assert not any(seat.ready for seat in game.seats)
    reports = [item for item in one.outbox() if '"kind":"report"' in item.notice]
    assert len([report for report in reports if not report.recipient]) == len(ROUNDS)


def test_an_order_that_races_the_resolution_is_in_that_turn_or_refused(processes):
    one, other = processes
    orders = [distinct_order(number) for number in range(4)]
    for where in ROUNDS:
        game_id = one.begin(where)
        one.run_out_of_time(game_id)
        *answers, _ = autocomplete(
            *(command(other, where, ALICE, order_lists.give, order) for order in orders),
            partial(one.service.advance, game_id, one.now()),
        )
        one.service.advance(game_id, one.now())  # It passes over a game that is locked.
        accepted = [o for o, a in zip(orders, answers, strict=True) if a != "turn-just-changed"]
        stored = one.orders(game_id, 0)
        assert (sorted(stored[FIRST_TURN]), stored[FIRST_TURN + 1]) == (accepted, [])


def test_an_order_that_waited_while_the_report_was_posted_is_refused(processes):
    one, other = processes
    game_id = one.begin(place(0))
    late = command(other, place(0), ALICE, order_lists.give, distinct_order(0))
    command(one, place(0), GM, actions.resolve)()
    with one.service.changing(game_id, one.now()) as game:
        clock.mark_shown(game, one.now())
    assert autocomplete(late) == ["turn-just-changed"]
    assert one.orders(game_id, 0)[FIRST_TURN + 1] == []


def test_orders_at_once_are_all_kept(processes):
    game_id, orders = processes[0].begin(place(0)), [distinct_order(n) for n in range(8)]
    autocomplete(
        *(
            command(processes[number % 2], place(0), ALICE, order_lists.give, order)
            for number, order in enumerate(orders)
        )
    )
    assert sorted(processes[0].orders(game_id, 0)[FIRST_TURN]) == sorted(orders)


def test_two_creates_in_one_channel_make_one_game(processes):
    for where in ROUNDS:
        results = autocomplete(*(partial(games.create, where) for games in processes))
        assert results.count("channel-has-a-game") == 1
        [game] = processes[0].service.unfinished(processes[0].caller(where, GM))
        assert game.id in results


def test_two_people_cannot_take_one_seat(processes):
    one, other = processes
    for where in ROUNDS:
        game_id = one.create(where)
        results = autocomplete(
            command(one, where, ALICE, lobby.join, "Rome"),
            command(other, where, BOB, lobby.join, "Rome"),
        )
        [winner] = [u for u, r in zip((ALICE, BOB), results, strict=True) if not isinstance(r, str)]
        with one.open_game(game_id) as game:
            assert [seat.user_id for seat in game.seats] == [winner, None]


def test_the_first_command_after_an_outage_does_not_forestall_the_grace(sqlite_url):
    with closing(Games(sqlite_url)) as games:
        game_id = games.begin(place(0))
        games.service.heartbeat(games.now())
        back = games.now() + timedelta(days=2)
        games.now = lambda: back
        command(games, place(0), ALICE, order_lists.give, distinct_order(0))()
        upkeep.recover(games.service, back)
        game = games.game(game_id)
    assert game.turn == FIRST_TURN and game.deadline > back


async def test_two_senders_on_one_lane_post_each_letter_once(processes):
    one, here = processes[0], place(0)
    game_id = one.begin(here)
    for number in range(12):
        command(one, here, GM, actions.announce, f"News {number}.")()
    async with open_stand_in() as stand_in, logged_in(stand_in) as client:
        senders = [
            DiscordSender(client, games.service, Executors(), games.now) for games in processes
        ]
        for _ in range(12):
            await asyncio.gather(*(sender.deliver((game_id, 0)) for sender in senders))
    texts = stand_in.texts(here.channel)
    assert [f"News {number}" in text for number, text in enumerate(texts)] == [True] * 12
    # Requests are counted, because the stand-in would drop a repeated nonce.
    assert sum(request.method == "POST" for request in stand_in.requests) == 12
    assert not one.outbox()
