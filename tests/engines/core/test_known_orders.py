"""An order that has been read before is read as if it had not."""

import pytest

from engines.core import known_orders, work
from engines.core.phrases import Refusal
from engines.core.referee import read_list
from tests.engines.civilization.positions import CIV, with_rules


def read(text, names=("Rome", "Gaul"), engine=CIV):
    return read_list(engine, names, [text])[0].order


def test_names_are_those_of_the_game_at_hand():
    assert read("move 1 C2") is read("move 1 C2", ["Ur", "Kish"])
    assert read("war Gaul").party == 1
    assert read("war Gaul", ["Gaul", "Rome"]).party == 0
    assert read("war Gaul", ["Ur", "Kish"]) is None


def test_words_are_those_of_the_ruleset_at_hand():
    technologies = CIV.rules.model_dump()["technologies"]
    extended = with_rules(technologies=technologies | {"kites": technologies["monarchy"]})
    assert read("research kites", engine=extended).tech == "kites"
    assert read("research kites") is None


def test_a_known_order_counts_as_work():
    assert read("move 1,2,3 C2")
    with pytest.raises(Refusal), work.limited(5, Refusal("list-too-costly")):
        read("move 1,2,3 C2")


def test_only_so_many_are_kept(monkeypatch):
    monkeypatch.setattr(known_orders, "MOST_KNOWN", 3)
    assert [read(f"move {n} Z26").units for n in range(1, 9)] == [(n,) for n in range(1, 9)]
    assert len(known_orders._known) <= 3
