"""A seeded random walk over all that people can do. `WALKS=1-100 pytest ...` takes long ones."""

import json
import logging
import os
from functools import partial

import pytest

from bot.chat.buttons.router import VERBS
from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.games.press import letters
from bot.reports.press import desk
from bot.reports.turns import front_page
from engines.core.catalogue import installed
from tests.e2e.harness import DAY
from tests.e2e.routines import ROUTINES, own_commands
from tests.e2e.walker import Walker

FIRST, _, LAST = os.environ.get("WALKS", "").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1) if FIRST else [0]
STEPS = 150 if FIRST else 4
IN_TURN_ONLY = {"again"}

SHORT_GAMES = {
    "civilization": b"turns: 7",
    "age-of-war": b"dice: 9",
    "hector-achilles": b"broken_at: 8",
}


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(desk, "PAGE", 1)
    monkeypatch.setattr(letters, "PAGE", 1)
    monkeypatch.setattr(front_page, "USUAL_WORDS", 50)


@pytest.mark.parametrize("game", SHORT_GAMES)
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_the_game_goes_on_and_verifies(world, caplog, game, seed):
    """Seed 0 first goes through the routines, and must reach every command and button."""
    walker = Walker(world, f"{game} {seed}")
    options = {"rules": ("rules.yaml", SHORT_GAMES[game])}
    if game == "civilization":
        options["fog"] = walker.rng.choice(["private", "shared"])
    routines = [] if seed else ROUTINES if game == "civilization" else [own_commands]
    try:
        await (walker.begin if seed else walker.begin_in_order)(game, **options)
        if game == "civilization" and seed % 2:
            await world.gm("gm settings", review="on")
        for intervention in (*(partial(each, walker) for each in routines), *[None] * STEPS):
            await walker.step(intervention)
            assert not complaints(caplog) and not world.limits.faults
        world.env.backend.faults.clear()
        await end(world, walker)
        assert not complaints(caplog)
        missed = sorted(expected_of(walker, game) - walker.reached)
        assert seed or not missed, f"these need a routine: {missed}"
    finally:
        print("\n".join(walker.trail[-int(os.environ.get("TRAIL", 24)) :]))


def expected_of(walker, game):
    """Civilization's walk answers for all that the games share."""
    own = {f"/{command}" for command in walker.own_commands()}
    if game != "civilization":
        return own | IN_TURN_ONLY
    of_games = {engine.command for engine in installed().values()}
    shared = {f"/{name}" for name in walker.commands if name.split()[0] not in of_games}
    return own | shared | (VERBS.keys() - IN_TURN_ONLY)


def complaints(caplog):
    """All errors and warnings, but for the failed deliveries that the walk itself causes."""
    texts = [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING]
    return [text for text in texts if "injected" not in text and "Executing <" not in text]


async def end(world, walker):
    game, gm = walker.game(), walker.gm()
    if game.status != "over":
        await walker.confirm(gm, await walker.say(gm, "gm end"))
    await world.wait(2 * DAY)
    verify(read_export(json.dumps(await world.export()).encode()))
    files = [file.filename for post in world.posts() for file in post.attachments]
    assert game.head is None or game.status == "over" or "chronicle.html" in files
    await walker.say(gm, "game rematch")
