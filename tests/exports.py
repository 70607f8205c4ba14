"""Exports of games, each played once for all the tests that read it."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from bot.games.export.document import Export, ExportedStep
from engines.core.catalogue import engine_named
from engines.core.selfplay import play
from tests.e2e.harness import open_world

HOSTILE_NAME = "<img src=x onerror=a()>"
HOSTILE_TEXT = "</script><script>a()</script> [go](https://example.org) ![i](x.png) **b** &amp;"


@cache
def eventful():
    """The bytes of an export in mid-game, and of one after its GM ended it in turn 3."""

    async def run():
        with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            async with open_world(f"sqlite:///{folder}/game.db", monkeypatch) as world:
                return await _meddle(world)

    with ThreadPoolExecutor() as pool:  # The caller may be in an event loop of its own.
        return pool.submit(asyncio.run, run()).result()


async def _meddle(world):
    gm, alice = world.gm, world.alice
    await world.begin(players={alice: "Rome", world.bob: HOSTILE_NAME}, name=HOSTILE_NAME)
    await alice("order", text="start crafts")
    await world.finish_turn()
    await gm("gm announce", text="Never to be")
    await gm.confirm("gm rollback", turn=1, reason="a false start")
    await alice.click(await alice("orders"), "Clear")
    await alice("order", text="start philosophy")
    await gm("gm settings", review="1h")
    await world.finish_turn()
    await gm("gm publish", narration=HOSTILE_TEXT)
    with world.open_game() as game:
        first = game.history[game.head].record.rolls[0].result.split(", ")
    await gm.confirm("gm override", roll="initiative", result=first[1], reason="a cocked die")
    await gm("gm appoint", member=world.carol.actor)
    await gm("gm deadline", when="2d")
    early = await world.export()
    await world.finish_turn()
    await gm("gm publish")
    await gm.confirm("gm end", reason="time to sleep")
    return json.dumps(early).encode(), json.dumps(await world.export()).encode()


def computer_game(name, seats, language="en"):
    """With what a chronicle reads, and no more."""
    engine, steps, turn = engine_named(name).standard(), [], 1
    for serial, played in enumerate(play(engine, [engine.levels[0]] * seats, "chronicle")):
        outcome = played.outcome
        events = [{"kind": e.kind, "facts": e.model_dump(mode="json")} for e in outcome.events]
        steps.append(
            ExportedStep(
                kind="turn" if serial else "begin",
                step=serial,
                parent=serial - 1 if serial else None,
                turn=turn,
                at=datetime(2026, 1, 1, tzinfo=UTC),
                abandoned=False,
                engine_version=engine.version,
                events=events,
                state=outcome.state.model_dump(mode="json"),
            )
        )
        turn = engine.progress(outcome.state).turn
    return Export(
        turnkeeper="export",
        format=1,
        engine=name,
        name="",
        language=language,
        finished=True,
        seats=list(engine.progress(outcome.state).names),
        ruleset=engine.rules.model_dump(mode="json"),
        position=None,
        salt="",
        secrets=[],
        head=len(steps) - 1,
        steps=steps,
        log=[],
    )
