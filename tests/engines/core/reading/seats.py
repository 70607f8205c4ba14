"""A seat's view of each game, to type orders in."""

from functools import cache
from pathlib import Path

from engines.core.catalogue import engine_named
from engines.core.dice import Dice
from engines.core.documents import read_document
from engines.core.house_rules import read_position_file

CASES = Path(__file__).with_name("cases")


@cache
def seated(game):
    kind = engine_named(game)
    if game == "civilization":
        document = read_document((CASES / "position.yaml").read_bytes())
        engine, position = read_position_file(kind, document)
        return engine, engine.view(position.state, 0)
    engine = kind.standard()
    return engine, engine.view(engine.begin(["Ann", "Bob"], Dice("typed", "0")).state, 0)
