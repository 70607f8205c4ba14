"""A seeded random walk over all that people can do. `WALKS=1-100 pytest ...` takes long ones."""

import json
import logging
import os

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from tests.e2e.harness import DAY
from tests.e2e.walker import Walker

FIRST, _, LAST = os.environ.get("WALKS", "").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1) if FIRST else [0]
STEPS = 150 if FIRST else 25

SHORT_GAMES = {
    "civilization": b"turns: 4",
    "age-of-war": b"dice: 9",
    "hector-achilles": b"broken_at: 8",
}


@pytest.mark.parametrize("game", SHORT_GAMES)
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_the_game_goes_on_and_verifies(world, caplog, game, seed):
    walker = Walker(world, f"{game} {seed}")
    options = {"rules": ("rules.yaml", SHORT_GAMES[game])}
    if game == "civilization":
        options["fog"] = walker.rng.choice(["private", "shared"])
    try:
        await walker.begin(game, **options)
        if game == "civilization" and seed % 2:
            await world.gm("gm settings", review="on")
        for _ in range(STEPS):
            await walker.step()
            assert not complaints(caplog) and not world.limits.faults
        world.env.backend.faults.clear()
        await end(world, walker)
        assert not complaints(caplog)
    finally:
        print("\n".join(walker.trail[-24:]))


def complaints(caplog):
    """All errors and warnings, but for the failed deliveries that the walk itself causes."""
    texts = [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING]
    return [text for text in texts if "injected" not in text and "Executing <" not in text]


async def end(world, walker):
    game = world.game()
    [gm, *_] = (person for person in walker.people if person.id in game.gms)
    if game.status != "over":
        await walker.confirm(gm, await gm("gm end"))
    await world.wait(2 * DAY)
    verify(read_export(json.dumps(await world.export()).encode()))
    files = [file.filename for post in world.posts() for file in post.attachments]
    assert game.head is None or game.status == "over" or "chronicle.html" in files
