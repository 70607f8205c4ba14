"""A step is sealed by one encoder and verified by another, so they must agree to the byte."""

import json

from hypothesis import example, given
from hypothesis import strategies as st
from pydantic_core import to_json

from bot.games.stored.seals import content_of_json, step_content

DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@given(DATA)
@example([1e16, 1e-7, 0.00001, -0.0, 2**70, "\x7f\b\x1f\u2028/", {"😀": 1, "\uffff": 2, "a": 3}])
def test_both_encoders_write_the_same(data):
    record = to_json({"kind": "turn", "by": "Ann", "events": [data]}, inf_nan_mode="null").decode()
    state = to_json(data, inf_nan_mode="null").decode()
    assert content_of_json(record, state) == step_content(json.loads(record), json.loads(state))
