"""Rules with one of everything that a GM can add, and a small position to try them in."""

import json

import yaml

from bot.reports.text.voice import Voice
from engines.civilization import ENGINE
from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.house_rules import load_setup
from engines.core.referee import resolve_step

RULES = """
terrains: {forest: {defence: 2}}
technologies:
  writing:
    {era: ancient, needs: currency, city_science: 1, about: {en: Marks in clay., ru: Клинопись.},
     title: {en: The Alphabet, ru: Письменность}}
wonders:
  pyramids:
    {price: {wealth: 4, production: 1}, points: 5, city_wealth: 2, army_strength: 1,
     title: {en: The Pyramids, ru: Пирамиды}}
  oracle: {price: {culture: 1}, stages: 1, era: medieval}
statuses:
  sick: {turns: 2, city_wealth: -5, army_strength: -3, points: -2, title: {ru: Хворь}}
world_events:
  plague: {rolls: [2, 3], status: sick, stocks: {science: -3}, title: {en: Plague, ru: Чума}}
  migration: {rolls: 12, strikes: leader, barbarians: 2}
goals:
  conquest: {capitals: 60, turns: 2}
"""
CIV = load_setup(ENGINE, RULES.encode()).engine
BASE = """
turn: 5
map: [P P P P P, P P F P P]
cells:
  A1: {owner: Rome, city: Rome}
  C1: {owner: Gaul, city: Gaul}
  E1: {owner: Inca, city: Inca}
  E2: {owner: Inca}
  D1: {owner: Gaul}
nations:
  Rome: {wealth: 20, production: 3, science: 5}
  Gaul: {wealth: 20, production: 3}
  Inca: {}
"""


def position(*changes, engine=CIV):
    data = yaml.safe_load(BASE)
    for change in map(yaml.safe_load, changes):
        for key, value in change.items():
            if key in ("cells", "nations"):
                data[key] |= {name: data[key].get(name, {}) | value[name] for name in value}
            else:
                data[key] = value
    return engine.read_position(data).state


def step(state, rolls=None, **orders):
    """Every outcome must come back unchanged from its position file and from its stored form."""
    names = CIV.progress(state).names
    lists = {names.index(name): text.split("; ") for name, text in orders.items()}
    fixed = {"world event": "7", "initiative": "Rome, Gaul"} | (rolls or {})
    outcome = resolve_step(CIV, state, lists, Dice("", "1", fixed))
    written = json.loads(json.dumps(CIV.write_position(outcome)))
    assert CIV.read_position(written).state == outcome.state
    assert CIV.state_type.model_validate_json(outcome.state.model_dump_json()) == outcome.state
    return outcome


def said(state, lines, language="en"):
    return Voice(language, CIV, CIV.progress(state).names).plain.lines(lines)


def story(outcome, language="en", viewer=None):
    view = CIV.view(outcome.state, viewer)
    return said(outcome.state, CIV.story(view, seen_by(viewer, outcome.events)), language)
