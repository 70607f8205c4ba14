"""People keep playing, and the bot keeps being killed and started again."""

import asyncio
import os
import random
import signal
import sys
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from bot.cli.host.workers import cores
from bot.games.open_game import Status
from engines.core.referee import write_list
from tests.soak import audit
from tests.soak.role_play import RolePlay
from tests.stand_in.games import PLAYERS, Games, distinct_order, place
from tests.stand_in.process import environment, until
from tests.stand_in.server import open_stand_in

ROOT = Path(__file__).parents[2]
HOUR = 3600
PLANS = (
    *({"options": {"fog": fog}} for fog in ("off", "shared", "private")),
    {"engine": "age-of-war"},
    {"engine": "hector-achilles"},
)
"""A game of each is always going on. With private fog, reports also go out as direct messages."""
TROUBLE = (" ERROR ", "worker process")
HAS_WORKERS = sys.platform == "linux" and cores() > 1
KILLS = ("as a report arrives", "at random", "at random", "while starting", "in a burst")


class Launcher:
    def __init__(self, process):
        self._process, self._pid = process, None

    async def start(self, ahead, burst=False):
        self._process.stdin.write(f"{ahead} {burst}\n".encode())
        self._pid = int(await self._process.stdout.readline())

    def workers(self):
        """Their process ids, where the system tells."""
        lists = Path(f"/proc/{self._pid}/task").glob("*/children")
        children = [pid for path in lists for pid in _read(path).split()]
        return [pid for pid in children if _is_worker(pid)]

    async def stop(self, number):
        pid, self._pid = self._pid, None
        if pid is None:
            return None
        with suppress(ProcessLookupError):
            os.kill(pid, number)
        return int(await self._process.stdout.readline())


def _read(path):
    try:
        return Path(path).read_text()
    except OSError:  # It has just ended.
        return ""


def _is_worker(pid):
    return "spawn_main" in _read(f"/proc/{pid}/cmdline")


@asynccontextmanager
async def open_launcher(stand_in, url, log_file):
    with log_file.open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.soak.launcher"),
            cwd=log_file.parent,
            env=environment(stand_in.url, DATABASE_URL=url, PYTHONPATH=str(ROOT)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
        )
    launcher = Launcher(process)
    try:
        yield launcher
    finally:
        await launcher.stop(signal.SIGKILL)
        process.stdin.close()
        await process.wait()


class Soak:
    def __init__(self, stand_in, games, launcher, seed):
        self.stand_in, self.games, self.launcher = stand_in, games, launcher
        self.rng, self.tally = random.Random(seed), Counter()
        self.matches, self._playing = [], {}

    async def live_and_die(self, kill):
        self._replace_finished_games()
        if kill == "while starting":
            await self.launcher.start(self.stand_in.ahead)
            await asyncio.sleep(self.rng.uniform(0, 0.6))
            await self._kill()
        else:
            await self._start(burst=kill == "in a burst")
            deaths = {"at random": self._any_moment, "in a burst": self._burst}
            await self._play_until(deaths.get(kill, self._report_arrives))
        self.tally[f"kills {kill}"] += 1
        if "report" in kill or self.rng.random() < 0.3:
            self.stand_in.ahead += HOUR
            self.tally["restarts an hour later"] += 1

    async def settle(self):
        """One last life, in which nobody plays and all that is owed is delivered."""
        await self._start()
        with suppress(AssertionError):  # The audit names what is left.
            await until(lambda: not self.games.service.due(self.games.now()))
            await until(lambda: not self.games.outbox())
        assert await self.launcher.stop(signal.SIGTERM) == 0

    def _replace_finished_games(self):
        for slot, plan in enumerate(PLANS):
            match = self._playing.get(slot)
            if match is None or self.games.game(match.game_id).status == Status.OVER:
                where = place(len(self.matches))
                game_id = self.games.begin(where, **plan)
                self._playing[slot] = audit.Match(game_id, where, "engine" not in plan)
                self.matches.append(self._playing[slot])

    async def _start(self, burst=False):
        sessions = self.stand_in.gateway.sessions
        before = len(sessions)
        await self.launcher.start(self.stand_in.ahead, burst)
        await until(lambda: len(sessions) > before, "for the bot to connect")

    async def _kill(self):
        workers = self.launcher.workers()
        code = await self.launcher.stop(signal.SIGKILL)
        assert code == -signal.SIGKILL, f"the bot had ended by itself, with code {code}"
        self.tally["workers left by a kill"] += len(workers)
        await until(lambda: not any(map(_is_worker, workers)), "for its workers to end")

    async def _burst(self):
        """Every turn of Civilization falls due, and the bot dies once a worker has resolved one."""
        for match in self._playing.values():
            if match.keeps_lists:
                self.games.run_out_of_time(match.game_id)
        await self._report_arrives(lambda: self.launcher.workers() or not HAS_WORKERS)

    async def _any_moment(self):
        await asyncio.sleep(self.rng.uniform(0, 3))
        await self._kill()

    def _is_under_way(self):
        """So that even a short soak has something to lose in each kind of game."""
        ordered = any(order.accepted for match in self.matches for order in match.given)
        return ordered and any(move.accepted for match in self.matches for move in match.moves)

    async def _report_arrives(self, is_time=lambda: True):
        """Discord has the message, and the bot will never hear so."""
        killed = []

        async def kill(message):
            if message.text.startswith(audit.HEADING) and self._is_under_way() and is_time():
                self.stand_in.on_post = None
                await self._kill()
                killed.append(message)

        self.stand_in.on_post = kill
        await until(lambda: killed, "for a report")

    async def _play_until(self, death):
        async with asyncio.TaskGroup() as group:
            people = [
                group.create_task(part)
                for match in self._playing.values()
                for part in self._parts(match)
            ]
            await death()
            for person in people:
                person.cancel()

    def _parts(self, match):
        yield self._speak(RolePlay(self.stand_in, self.games, match))
        if match.keeps_lists:
            yield from (self._play(match, seat, user_id) for seat, user_id in enumerate(PLAYERS))
        else:
            yield self._move_in_turn(match)

    async def _speak(self, role_play):
        deeds = [role_play.write_letter, role_play.get_ruling, role_play.vote_down_a_draw]
        while True:
            await self.rng.choice(deeds)()
            await asyncio.sleep(self.rng.uniform(0, 0.6))

    async def _move_in_turn(self, match):
        while True:
            with self.games.open_game(match.game_id) as game:
                if game.row.status == Status.OVER:
                    return
                engine, seat = game.engine, self.rng.choice(sorted(game.progress.awaited))
                orders = engine.computer(game.view(seat), self.rng, engine.levels[0])
                move = audit.Move(seat, write_list(engine, game.names, orders), game.row.steps)
                user_id, text = game.seats[seat].user_id, "; ".join(move.orders)
            match.moves.append(move)
            move.interaction = await self.stand_in.send(match.place, user_id, "order", text=text)
            await move.interaction.text()
            await asyncio.sleep(self.rng.uniform(0, 0.6))

    async def _play(self, match, seat, user_id):
        while True:
            await asyncio.sleep(self.rng.uniform(0, 0.2))
            choice = self.rng.random()
            if choice < 0.6:
                await self._order(match, seat, user_id)
            elif choice < 0.95:
                await self.stand_in.ask(match.place, user_id, "ready")
            else:
                self.games.run_out_of_time(match.game_id)

    async def _order(self, match, seat, user_id):
        stand_in = self.stand_in
        order = audit.Given(seat, distinct_order(len(match.given)), match.open_turn(stand_in))
        match.given.append(order)
        try:
            order.interaction = await stand_in.send(match.place, user_id, "order", text=order.text)
            await order.interaction.text()
        finally:
            order.last_turn = match.open_turn(stand_in)
        if order.refused:  # Or the bot would spend its short life on refusals.
            await asyncio.sleep(0.5)


async def soak(kills, url, folder, seed=0, progress=lambda done: None):
    """Gives what happened, in figures, and the faults found."""
    log_file = folder / "bot.log"
    async with open_stand_in() as stand_in, open_launcher(stand_in, url, log_file) as launcher:
        with closing(Games(url, stand_in.now)) as games:
            run = Soak(stand_in, games, launcher, seed)
            for done in range(kills):
                await run.live_and_die(KILLS[done % len(KILLS)])
                progress(done + 1)
            await run.settle()
            faults = list(audit.faults(stand_in, games, run.matches))
            for match in run.matches:
                audit.end_and_verify(games, match)
    faults += [
        line
        for line in log_file.read_text("utf-8").splitlines()
        if any(sign in line for sign in TROUBLE)
    ]
    orders = [order for match in run.matches for order in match.given]
    deeds = Counter(deed.kind for match in run.matches for deed in match.deeds if deed.accepted)
    figures = {
        "games": len(run.matches),
        "orders accepted": sum(order.accepted for order in orders),
        "orders refused": sum(order.refused for order in orders),
        "orders cut off by a kill": sum(not order.answer for order in orders),
        "turns reported": sum(len(m.reports(stand_in)) for m in run.matches if m.keeps_lists),
        "moves made in turn": sum(move.accepted for match in run.matches for move in match.moves),
        "letters": deeds["letter"],
        "rulings": deeds["ruling"],
        "votes": deeds["vote-closed"],
        "messages": sum(map(len, stand_in.channels.values())),
    }
    return dict(run.tally) | figures, faults
