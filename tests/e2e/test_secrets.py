"""Two games that differ only in one side's secrets look the same to all others, byte for byte."""

import asyncio
import re
import tempfile
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.tables import Game
from engines.civilization import ENGINE as CIVILIZATION
from engines.core.house_rules import load_setup
from engines.core.seats import PUBLIC
from engines.core.selfplay import play
from engines.hector_achilles import ENGINE as TROY
from tests.e2e.harness import components_of, open_world, text_of
from tests.engines.hector_achilles.test_secrecy import redeal

LOOKS = ("map", "game status", "game history", "game export", "gm log", "help", "odds")


def seen(world, message):
    files = [world.env.backend.cdn.get(file.url) for file in message.attachments]
    alts = [file.description for file in message.attachments]
    # Each world has a database of its own, so only simcord's ids can differ by chance.
    parts = [{k: v for k, v in part.items() if k != "id"} for part in components_of(message)]
    return text_of(message), parts, files, alts


async def witness(engine, state, secret_orders, probes, completions):
    """Alice keeps the secrets. Gives all that Bob, who plays, and Carol, who watches, can get."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with open_world(f"sqlite:///{folder}/game.db", patch) as world:
            await world.gm("game create", game=engine.name)
            for person, name in zip(
                (world.alice, world.bob), engine.progress(state).names, strict=True
            ):
                await person("game join", name=name)
            with world.service.database.writing() as session:
                session.get_one(Game, 1).position = state.model_dump_json()
            await world.gm("game start")
            if secret_orders:
                await world.alice("order", text=secret_orders)
            answers = [await person(look) for person in (world.bob, world.carol) for look in LOOKS]
            answers += [await world.bob(look) for look in ("orders", "briefing")]
            shown = [await world.bob.complete(*option) for option in completions]
            answers += [await world.bob("order", text=probe) for probe in probes]
            messages = [*world.posts(), *world.bob.dms, *(m for a in answers for m in a.messages)]
            return shown + [seen(world, message) for message in messages]


def moment(engine, seed, step):
    steps = play(engine, [engine.levels[0]] * 2, str(seed))
    return [played.outcome.state for played, _ in zip(steps, range(step + 1), strict=False)][-1]


@settings(max_examples=4)
@given(st.integers(0, 99), st.integers(2, 25))
def test_a_hand_a_hero_and_a_piles_order_reach_nobody_else(seed, step):
    engine = TROY.standard()
    state = moment(engine, seed, step)
    twin = redeal(state, 0, Random(seed))
    assert twin != state
    probes = [
        "play red 9",
        "discard red 1 play red 1; swap; swap",
        "favour hero; favour hero; swap",
    ]
    completions = [("order", "text"), ("troy play", "troop"), ("troy discard", "troop")]
    one, other = (asyncio.run(witness(engine, s, "", probes, completions)) for s in (state, twin))
    assert one == other


def hide_things(engine, state, rng):
    """Other stocks, and other land wherever neither Bob nor the public has looked."""
    known = {*engine.view(state, 1).tiles, *engine.view(state, PUBLIC).tiles}
    tiles = {
        cell: replace(tile, terrain=rng.choice("FMD"))
        if cell not in known and not (tile.sea or tile.city)
        else tile
        for cell, tile in state.tiles.items()
    }
    rich = replace(
        state.stocks[0], wealth=rng.randint(40, 99), science=9, culture=rng.randint(9, 30)
    )
    return state.model_copy(update={"tiles": tiles, "stocks": (rich, state.stocks[1])})


@pytest.mark.parametrize("fog", ["shared", "private"])
@settings(max_examples=2)
@given(seed=st.integers(0, 99), turn=st.integers(2, 6))
def test_stocks_orders_and_fog_reach_nobody_else(fog, seed, turn):
    engine = load_setup(CIVILIZATION, None, {"fog": fog}).engine
    state = moment(engine, seed, turn)
    twin = hide_things(engine, state, Random(seed))
    assert twin.tiles != state.tiles
    cells = list(state.tiles)[seed % 7 :: 7]
    verbs = ("revolt", "clean", "found", "move 1", "war", "levy")
    probes = [";".join(f"{verb} {cell}" for verb in verbs for cell in cells), "unrest Player 1 1"]
    completions = [
        ("order", "text"),
        ("civ move", "to"),
        ("civ war", "party"),
        ("civ unrest", "cell"),
    ]
    one = asyncio.run(witness(engine, state, "war Player 2", probes, completions))
    other = asyncio.run(witness(engine, twin, "give Player 2 30 wealth", probes, completions))
    assert one == other


async def test_under_private_fog_each_player_gets_their_own_account(world):
    await world.begin(fog="private")
    await world.finish_turn()
    with world.open_game() as game:
        home = next(cell for cell, tile in game.state.tiles.items() if tile.owner == 0)
    await world.alice("order", text=f"build army {home}")
    await world.finish_turn()
    named = re.compile(rf"\b{home}\b")
    assert named.search(text_of(world.alice.dms[-1])) and world.alice.dms[-1].attachments
    assert not [m for m in (*world.posts(), *world.bob.dms) if named.search(text_of(m))]
