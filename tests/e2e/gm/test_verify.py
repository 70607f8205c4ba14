"""A changed export never passes, and the step is named."""

import asyncio
import copy
import gzip
import json

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal
from tests.e2e.harness import open_world, skirmish


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """Steps: 0 begins, 1 is turn 19, 2 overrides it, 3 is an edit, 4 is turn 20."""

    async def play(patch):
        async with open_world(f"sqlite:///{tmp_path_factory.mktemp('db')}/game.db", patch) as world:
            await world.begin(position=skirmish(turn=19))
            await world.alice("order", text="move 1 B1; research crafts")
            await world.bob("order", text="move 1 D1")
            await world.finish_turn()
            await world.gm.confirm("gm override", roll="barbarians B1", result="6+6", reason="why")
            await world.gm.confirm("gm edit", text="set Rome science 9")
            await world.finish_turn()
            return await world.export()

    with pytest.MonkeyPatch.context() as patch:
        return asyncio.run(play(patch))


def complaint(data):
    with pytest.raises(Refusal) as caught:
        verify(read_export(data if isinstance(data, bytes) else json.dumps(data).encode()))
    return Voice().plain(caught.value.phrase)


@pytest.mark.parametrize(
    "save",
    [str.encode, lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode())],
)
def test_an_unchanged_export_passes_however_it_is_saved(exported, save):
    export = read_export(save(json.dumps(exported, indent=4)))
    verify(export)
    assert [entry.kind for entry in export.log if entry.kind != "look"] == ["override", "edit"]


@pytest.mark.parametrize(
    ("path", "value", "step", "why"),
    [
        ("steps.1.rolls.1.result", "0+0", 1, "the secret and the orders give"),
        ("steps.4.rolls", [], 4, "has 0 rolls"),
        ("steps.1.orders.0.1", "research currency", 1, "state"),
        ("steps.1.orders.0.1", "RESEARCH crafts", 1, "seal"),
        ("steps.2.orders.0.1", "research currency", 2, "more than the one roll"),
        ("steps.4.state.stocks.0.wealth", 999, 4, "state"),
        ("steps.4.events", [], 4, "events"),
        ("steps.4.dice", "1|0.9", 4, "dice"),
        ("steps.2.overrides", [], 2, "more than the one roll"),
        ("steps.2.overrides.0.reason", "other", 2, "seal"),
        ("steps.3.edit", "set Rome science 8", 3, "state"),
        ("steps.4.parent", 1, 4, "dice"),
        ("steps.1.abandoned", False, 1, "place"),
        ("steps.4.turn", "x", 4, "damaged"),
        ("secrets.0.secret", "0" * 64, 0, "commitment"),
        ("salt", "1", 0, "dice"),
        ("ruleset.turns", 21, 0, "seal"),
        ("position.turn", 18, 0, "state"),
    ],
)
def test_a_change_is_caught_at_its_step(exported, path, value, step, why):
    changed = place = copy.deepcopy(exported)
    *way, last = path.split(".")
    for key in way:
        place = place[int(key) if isinstance(place, list) else key]
    place[int(last) if isinstance(place, list) else last] = value
    said = complaint(changed)
    assert f"step {step} " in said.lower() and why in said


def test_hiding_an_intervention_from_the_log_is_caught(exported):
    quiet = [entry for entry in exported["log"] if entry["kind"] != "override"]
    assert "step 2 " in complaint(exported | {"log": quiet})


def test_a_game_cut_short_in_the_file_is_caught(exported):
    assert "step 3 " in complaint(exported | {"steps": exported["steps"][:4], "head": 3})


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a Turnkeeper export"),
        (b'{"turnkeeper": "export", "format": 3}', "Upgrade"),
    ],
    ids=["empty", "nested", "other", "newer"],
)
def test_another_file_is_named_for_what_it_is(data, why):
    assert why in complaint(data)
