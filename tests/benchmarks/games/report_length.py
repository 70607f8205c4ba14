"""How many words a late turn of six nations puts in the channel, and how large its chronicle is.

Run it as `python -m tests.benchmarks.games.report_length [GAMES] [LANGUAGE]`.
"""

import asyncio
import sys
from datetime import timedelta
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

import pytest

from tests.e2e.harness import labels_of, open_world, text_of

LATE_TURNS = range(10, 20)


def words_in(message):
    """Whatever stands between spaces, buttons included."""
    return len(" ".join([text_of(message), *labels_of(message)]).split())


async def play(world, **options):
    """Each turn's public messages, in a game of six computers."""
    await world.begin(players={}, computers=6, **options)
    turns = {}
    while world.game().status != "over":
        turn, before = world.game().turn, len(world.posts())
        await world.wait(world.game().deadline - world.now + timedelta(seconds=1))
        turns[turn] = world.posts()[before:]
    return turns


async def main(games=6, language="en"):
    counts, sizes = [], []
    for seed in range(int(games)):
        with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            async with open_world(f"sqlite:///{folder}/game.db", monkeypatch) as world:
                world.service.new_secret = partial("{:064x}".format, seed)
                turns = await play(world, language=language)
                counts += [sum(map(words_in, turns[n])) for n in LATE_TURNS if n in turns]
                page = world.file(turns[max(turns)][-2], "chronicle")
                sizes.append((round(len(page) / 2**20, 2), page.count(b"<img ")))
    print(f"{len(counts)} turns: median {median(counts)} words, most {max(counts)}")
    print("chronicles, in MiB and pictures:", *sizes)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
