"""The stored form of a state."""

import dataclasses
import json
from copy import deepcopy

import pytest

from bot.games.stored.upgrade import read_state
from engines.core.phrases import Code, Refusal
from tests.engines.civilization.positions import CIV

STORED = {
    "turn": 3,
    "fog": "private",
    "width": 1,
    "height": 1,
    "tiles": {"A1": {"terrain": "plains", "owner": 0, "city": "Rome"}},
    "units": [[0, 1, "army", "A1"]],
    "nations": [{"name": "Rome", "government": "despotism", "works": [["library", "A1", 1]]}],
    "stocks": [{"wealth": 3, "next_unit": 2}],
    "seen": [],
    "memories": [{"A1": {"tile": {"terrain": "sea"}, "units": [[0, 1, "fleet", "A1"]]}}],
    "over": False,
    "winners": [],
}


def read(stored):
    return read_state(CIV, json.dumps(stored), CIV.version)


def test_its_parts_are_written_without_their_defaults():
    padded = deepcopy(STORED)
    padded["tiles"]["A1"] |= {"armies": 0, "radioactive": False, "rare": None}
    padded["nations"][0] |= {"techs": [], "statuses": {}}
    assert json.loads(read(padded).model_dump_json()) == STORED


@pytest.mark.parametrize(
    ("tile", "refusal", "key"),
    [
        ({"terrain": "sea", "moat": 1}, "stored-unknown-key", "tiles.A1.moat"),
        ({"terrain": "sea", "owner": "x"}, "stored-is-damaged", "tiles.A1.owner"),
        ({}, "stored-is-damaged", "tiles.A1.terrain"),
    ],
)
def test_a_fault_in_a_part_is_named(tile, refusal, key):
    with pytest.raises(Refusal) as raised:
        read(STORED | {"tiles": {"A1": tile}})
    assert (raised.value.key, raised.value.phrase.args["key"]) == (refusal, Code(key))


def test_a_program_may_treat_its_parts_as_dataclasses():
    state = read(STORED)
    assert dataclasses.replace(state.stocks[0], wealth=9).wealth == 9
    assert dataclasses.asdict(state.memories[0]["A1"])["tile"]["terrain"] == "sea"
