"""Whatever Alice, Carol and the GM do in private, Bob and an onlooker get the same bytes.

`SECRETS=20 pytest ...` tries more seeds.
"""

import asyncio
import os
import tempfile
from random import Random

import pytest

from tests.e2e.harness import open_world, skirmish
from tests.e2e.test_secrets import seen

LOOKS = ("game status", "game history", "game export", "gm log")


async def letter(world, effects, words):
    if world.game().engine == "civilization":  # The other game has no third seat.
        await world.alice("letter", to="Egypt", text=words)
    await world.alice.open_box("letter", to="Gaul")


async def note(world, effects, words):
    await world.alice("notes", text=words)


async def petition(world, effects, words):
    await world.alice("petition", text=words)
    await world.gm("gm petitions")
    await world.gm("gm rule", petition="Rome", answer=words, cost=effects, chance="1d6>3")


async def event(world, effects, words):
    await world.gm.confirm("gm event", title=words, text=words, effects=effects, to="Rome")


async def later_event(world, effects, words):
    options = {"effects": effects, "to": "Rome", "turn": world.game().turn + 1}
    await world.gm.confirm("gm event", title=words, text=words, **options)
    await world.gm.confirm("gm event", title=words, text=words, turn=99)


async def witness(game, acts, words):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with open_world(f"sqlite:///{folder}/game.db", patch) as world:
            alice, bob, dave = world.alice, world.bob, world.person("dave")
            world.discord.closed_dms = {alice.id, world.carol.id, world.gm.id}
            effects = await begin(world, game)
            for act in acts:
                await act(world, effects, words)
            assert bool(world.game().hidden_steps) == (event in acts)
            await alice("letter", to="Gaul", text="The same in both.")
            answers = [await bob("petition", text="So is this.")]
            answers += [await person(look) for person in (bob, dave) for look in LOOKS]
            await dave("roll", dice="10d1000")
            await world.gm("gm resolve")
            answers += [await bob(look) for look in (*LOOKS, "orders", "briefing", "letters")]
            messages = [*world.posts(), *bob.dms, *(m for a in answers for m in a.messages)]
            return [seen(world, message) for message in messages]


async def begin(world, game):
    """Gives an edit that only Rome could notice."""
    if game == "civilization":
        position = skirmish()
        position["cells"]["C1"] = {"owner": "Egypt", "city": "Thebes"}
        position["nations"]["Egypt"] = {}
        players = {world.alice: "Rome", world.bob: "Gaul", world.carol: "Egypt"}
        await world.begin(position=position, players=players)
        await world.bob("ready")
        return "set Rome wealth +3"
    await world.begin(game)
    return "favours Rome +0"  # Any other card would show once it was played.


@pytest.mark.parametrize("game", ["civilization", "hector-achilles"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SECRETS", 1))))
def test_letters_notes_petitions_and_secret_events_reach_nobody_else(game, seed):
    rng, kinds = Random(f"{game} {seed}"), [letter, note, petition, event, later_event]
    acts = rng.sample(kinds, len(kinds)) + rng.choices([letter, note, event], k=2)
    fewer = rng.sample(kinds, rng.randrange(3) if seed else 0)
    one = asyncio.run(witness(game, acts, "Strike at dawn"))
    assert one == asyncio.run(witness(game, fewer, "*Peace*"))
