"""The real `turnkeeper` command in a process of its own, pointed at a stand-in."""

import asyncio
import os
import sys
import time
from itertools import count
from pathlib import Path

from tests.stand_in.payloads import TOKEN

TURNKEEPER = Path(sys.executable).with_name("turnkeeper")
_NOT_INHERITED = ("DISCORD_", "DATABASE_URL", "SHARD", "PYTHONDONTWRITEBYTECODE")
"""Without bytecode, every start compiles the libraries again, which takes most of its time."""


def environment(api_url, **settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
    return inherited | {"DISCORD_TOKEN": TOKEN, "DISCORD_API_URL": api_url} | settings


async def until(condition, what="", seconds=90):
    """The limit is only there to end a hang."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"gave up waiting {what or condition}"
        await asyncio.sleep(0.03)
    return result


class Process:
    def __init__(self, child, log_file):
        self.child, self._log_file = child, log_file

    @property
    def output(self):
        return self._log_file.read_text("utf-8")

    async def exit_code(self):
        return await asyncio.wait_for(self.child.wait(), 90)

    async def stop(self, signal):
        self.child.send_signal(signal)
        return await self.exit_code()


class Host:
    """A folder in which to run the command. On leaving it, whatever still runs is killed."""

    def __init__(self, stand_in, folder):
        self._stand_in, self.folder = stand_in, folder
        self._processes, self._numbers = [], count()

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, *_):
        for process in self._processes:
            if process.child.returncode is None:
                process.child.kill()
            await process.child.wait()
            print(process.output)

    async def start(self, *arguments, **settings):
        log_file = self.folder / f"{next(self._numbers)}.log"
        with log_file.open("w") as log:
            child = await asyncio.create_subprocess_exec(
                TURNKEEPER,
                *arguments,
                cwd=self.folder,
                env=environment(self._stand_in.url, **settings),
                stdout=log,
                stderr=log,
            )
        self._processes.append(Process(child, log_file))
        return self._processes[-1]

    async def run_bot(self, *arguments, shards=(0,), **settings):
        """Returns once these `shards` are on the gateway."""
        process, gateway = await self.start("run", *arguments, **settings), self._stand_in.gateway
        await until(lambda: gateway.connected >= {*shards} or process.child.returncode is not None)
        assert process.child.returncode is None, process.output
        return process
