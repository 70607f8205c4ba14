"""Rome's side of a small position, for the tests of advice and standing orders."""

import yaml

from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.referee import check_list, resolve_step, write_list
from tests.engines.civilization.positions import CIV, position, voice

LAND = """
turn: 3
fog: "off"
map: [P P P P P P, P P P P P P, P P P P P P]
"""
CAPITALS = {"A1": {"owner": "Rome", "city": "Roma"}, "F3": {"owner": "Gaul", "city": "Lutetia"}}


class Seated:
    def __init__(self, rome="{}", gaul="{}", cells="{}", state=None, **more):
        nations = {"Rome": yaml.safe_load(rome), "Gaul": yaml.safe_load(gaul)}
        nations |= more.pop("others", {})
        data = {"nations": nations, "cells": CAPITALS | yaml.safe_load(cells)}
        self.state = state or position(yaml.safe_load(LAND) | data | more).state
        self.events = []

    @property
    def view(self):
        return CIV.view(self.state, 0)

    def read(self, *texts):
        """They must all hold."""
        checked = check_list(CIV, self.view, texts)
        assert [line.refusal for line in checked.lines if line.refusal] == []
        return checked.orders

    def write(self, orders):
        return write_list(CIV, self.view.progress.names, orders)

    def say(self, arg, language="en"):
        return voice(self.state, language)(arg)

    def tell(self, lines):
        assert all(self.say(line, "ru") for line in lines)
        return voice(self.state).lines(lines)

    def follow(self, *texts):
        context = CIV.context(self.view.progress.names)
        given = self.write(CIV.follow(self.view, [CIV.grammar.read(t, context) for t in texts]))
        self.read(*given)
        return given

    def play(self, *texts, gaul=(), **rolls):
        """Barbarians are peaceful unless a cell's roll is given."""
        fixed = {f"barbarians {cell}": str(rolls.pop(cell, 7)) for cell in self.state.tiles}
        outcome = resolve_step(CIV, self.state, {0: texts, 1: gaul}, Dice("test", "1", fixed))
        assert not outcome.refused
        self.state, self.events = outcome.state, seen_by(0, outcome.events)
