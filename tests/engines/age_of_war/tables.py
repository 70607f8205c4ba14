"""Positions and steps for the tests, written as a GM would write them."""

from bot.reports.text.voice import Voice
from engines.age_of_war import AgeOfWar
from engines.core.dice import Dice
from engines.core.house_rules import load_setup
from engines.core.referee import check_list, resolve_step

ENGINE = AgeOfWar.standard()
CASTLES = ENGINE.rules.castle_names


def position(dice="D A C 3 2 1 1", aki=(), ben=(), engine=ENGINE, **more):
    data = {"players": {"Aki": list(aki), "Ben": list(ben)}, "dice": dice} | more
    return engine.read_position(data).state


def all_but(*castles):
    return [castle for castle in CASTLES if castle not in castles]


def step(state, order, *rolls, engine=ENGINE):
    """The attacker's order, and the rolls that follow it."""
    fixed = {f"roll of {len(roll.split())}": roll for roll in rolls}
    return resolve_step(engine, state, {state.attacker: [order]}, Dice("secret", "1", fixed))


def refusal(state, *orders, seat=0):
    """The key of the last order's refusal, which must be fit to show in both languages."""
    why = check_list(ENGINE, ENGINE.view(state, seat), orders).lines[-1].refusal
    assert why is None or (said([why.phrase]) and said([why.phrase], "ru"))
    return why and why.key


def kinds(outcome):
    return [event.kind for event in outcome.events]


def said(phrases, language="en", engine=ENGINE):
    voice = Voice(language, engine, ("Aki", "Ben")).plain
    return [voice(phrase) for phrase in phrases]


def house(text):
    return load_setup(AgeOfWar, text.encode()).engine
