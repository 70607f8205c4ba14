import re
from pathlib import Path

from engines.core.catalogue import installed
from engines.core.dice import Dice
from engines.core.referee import resolve_step
from engines.core.seats import PUBLIC, REFEREE
from tests.tiny_game import EXAMPLE

PAGE = Path(__file__).parents[2] / "docs" / "writing-a-game.md"


def test_the_page_shows_the_examples_own_files():
    found = re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    blocks = dict(reversed(found))  # The first of each language.
    package = EXAMPLE / "pearls"
    assert blocks["python"] == (package / "__init__.py").read_text("utf-8")
    assert blocks["ftl"] == (package / "config/locales/en/pearls/game.ftl").read_text("utf-8")
    assert blocks["yaml"] == (package / "config/locales/ru/pearls/words.yaml").read_text("utf-8")
    assert blocks["toml"] in (EXAMPLE / "pyproject.toml").read_text("utf-8")


def test_an_entry_point_adds_a_game(tiny_game):
    assert installed()["pearls"] is tiny_game


def begin(engine, *lucky):
    fixed = {f"luck {name}": str(depth) for name, depth in zip("ABCD", lucky, strict=True)}
    return engine.begin("ABCD", Dice("", "", fixed)).state


def test_divers_share_a_depth_and_luck_beats_the_roll(tiny_game):
    engine = tiny_game.standard()
    orders = {0: ["dive 5"], 1: ["нырнуть 5"], 2: ["dive 3", "dive 1"], 3: ["dive 6"]}
    dice = Dice("", "", {"dive A": "1", "dive B": "4", "dive C": "3"})
    outcome = resolve_step(engine, begin(engine, 5, 1, 1, 1), orders, dice)
    assert engine.view(outcome.state, PUBLIC).pearls == (2, 0, 3, 0)
    assert {seat: list(places) for seat, places in outcome.refused.items()} == {2: [1], 3: [0]}


def test_a_lucky_depth_is_a_secret(tiny_game):
    engine = tiny_game.standard()
    one, other = begin(engine, 1, 2, 3, 4), begin(engine, 5, 2, 3, 4)
    viewers = PUBLIC, REFEREE, 0, 1, 2, 3
    assert [v for v in viewers if engine.view(one, v) != engine.view(other, v)] == [REFEREE, 0]
