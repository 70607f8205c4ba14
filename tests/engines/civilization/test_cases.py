"""Each document in `cases/` is a position, with what is expected of the next one."""

import json

import pytest

from engines.core.seats import REFEREE
from tests.engines.civilization.positions import CASES, CIV, position, resolved, story, voice

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])


def comparable(value, key):
    if not value:
        return None
    return sorted(value, key=str) if isinstance(value, list) and key != "map" else value


def part_of(got, want, key=""):
    """As much of `got` as `want` speaks of."""
    if isinstance(want, dict) and key not in ("units", "statuses"):
        return {name: part_of((got or {}).get(name), item, name) for name, item in want.items()}
    return comparable(bool(got) if want is True else got, key)


@each_case
def test_the_next_position_is_as_expected(case):
    outcome, _ = resolved(case)
    expect = case["expect"]
    assert part_of(CIV.write_position(outcome), expect) == part_of(expect, expect)


@each_case
def test_the_output_can_be_read_back_and_told(case):
    outcome, _ = resolved(case)
    assert position(json.loads(json.dumps(CIV.write_position(outcome)))).state == outcome.state
    refusals = [r.phrase for refused in outcome.refused.values() for r in refused.values()]
    for language in "en", "ru":
        assert "{" not in story(outcome, REFEREE, language) + voice(outcome.state, language)(
            refusals
        )
