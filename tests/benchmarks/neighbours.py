"""How long an ordinary game's answers take beside the costliest games, and alone."""

import asyncio
import json
import time
from contextlib import closing, suppress
from itertools import cycle, product
from math import ceil

from bot.games.orders import order_lists
from bot.games.play import lobby
from engines.age_of_war import ENGINE as AGE_OF_WAR
from engines.core.phrases import Refusal
from tests import costly_games
from tests.benchmarks.burst import INTERACTIONS, running_bots
from tests.benchmarks.population import NATIONS, player
from tests.stand_in.games import ALICE, BOB, GM, Games, place

ORDINARY_GAMES = 20
ANSWERS = 400
ANSWERS_PER_SECOND = 10
ONSET_ANSWERS = 50
"""Those while all the costly games begin at once, and none is known as costly, count apart."""


def _civilization(games, where, position, order=None):
    """The first player's list is as costly as the bot allows."""
    games.begin(where, file=json.dumps(position).encode())
    with suppress(Refusal):
        for number in range(60 if order else 0):
            games.do(games.caller(where, ALICE), order_lists.give, order(number))


def _computers(games, where, rules):
    gm = games.caller(where, GM)
    games.service.create(gm, games.now(), lobby.Plan("age-of-war", file=json.dumps(rules).encode()))
    games.do(gm, lobby.add_computers, 2, None)


def _costly_games(url):
    """Each place, with what its people ask for over and over."""
    routes, maze, armies, endless, intricate = (place(1000 + n) for n in range(5))
    with closing(Games(url)) as games:
        _civilization(games, routes, costly_games.long_routes(), costly_games.long_move)
        _civilization(games, maze, costly_games.maze(), costly_games.long_march)
        _civilization(games, armies, costly_games.great_armies())
        _computers(games, endless, costly_games.ENDLESS_SIEGE)
        _computers(
            games, intricate, costly_games.intricate_castles(AGE_OF_WAR.standard_as_written())
        )
    looks = [("orders", {}), ("map", {}), ("briefing", {}), ("game export", {})]
    typing = [("civ move", {"units": "", "focused": "units"}), INTERACTIONS[-1]]
    play_on = [("game start", {}), ("gm resume", {}), ("game export", {})]
    return [
        (routes, ALICE, [("order", {"text": costly_games.long_move(99)}), *looks]),
        (routes, ALICE, typing),
        (maze, ALICE, [("order", {"text": costly_games.long_march(99)}), ("odds", {}), *looks]),
        (maze, ALICE, typing),
        (armies, BOB, [("odds", {}), ("odds", {"target": "B1"}), *looks]),
        (armies, BOB, typing),
        (endless, GM, play_on),
        (intricate, GM, play_on),
    ]


async def _keep_busy(stand_in, where, user, requests):
    """Each as soon as the last is answered, but no faster than the bot's limit on one person."""
    for command, options in cycle(requests):
        await asyncio.gather(stand_in.ask(where, user, command, **options), asyncio.sleep(0.9))


async def _answer_times(stand_in, answers):
    async def timed(tick):
        number = tick % ORDINARY_GAMES + 1
        command, options = INTERACTIONS[tick // ORDINARY_GAMES % len(INTERACTIONS)]
        sent = time.monotonic()
        await stand_in.ask(place(number), player(number, 0), command, **options)
        return time.monotonic() - sent

    start, asked = time.monotonic(), []
    for tick in range(answers):
        await asyncio.sleep(start + tick / ANSWERS_PER_SECOND - time.monotonic())
        asked.append(asyncio.create_task(timed(tick)))
    return sorted(await asyncio.gather(*asked))


async def measure(database, folder, answers=ANSWERS):
    costly = await asyncio.to_thread(_costly_games, database.url)
    async with running_bots(database, folder) as (stand_in, bots):
        # The first answers read files. Everyone gives a command, so that their names are known.
        await _answer_times(stand_in, ORDINARY_GAMES * len(INTERACTIONS))
        for number, seat in product(range(1, ORDINARY_GAMES + 1), range(NATIONS)):
            await stand_in.ask(place(number), player(number, seat), "settings")
        alone = await _answer_times(stand_in, answers)
        busy = [asyncio.create_task(_keep_busy(stand_in, *each)) for each in costly]
        onset = await _answer_times(stand_in, ONSET_ANSWERS)
        beside = await _answer_times(stand_in, answers)
        stopped = [task.exception() for task in busy if task.done()]
        for task in busy:
            task.cancel()
    assert not stopped, stopped
    alone_p99, beside_p99 = (each[ceil(len(each) * 0.99) - 1] for each in (alone, beside))
    return {
        "neighbour_ratio": beside_p99 / alone_p99,
        "neighbour_onset_max_ms": onset[-1] * 1000,
        "neighbour_alone_p99_ms": alone_p99 * 1000,
        "neighbour_beside_p99_ms": beside_p99 * 1000,
        "neighbour_alone_median_ms": alone[len(alone) // 2] * 1000,
        "neighbour_beside_median_ms": beside[len(beside) // 2] * 1000,
        "neighbour_logged_errors": bots[0].output.count(" ERROR "),
    }
