"""Positions written as YAML, for tests."""

from pathlib import Path

import yaml

from bot.reports.text.voice import Voice
from engines.civilization import ENGINE
from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.referee import resolve_step

CIV = ENGINE.standard()
CASES = [
    case
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
    for case in yaml.load_all(path.read_text("utf-8"), yaml.CSafeLoader)
]


def with_rules(**changes):
    return ENGINE(ENGINE.rules_type.model_validate(CIV.rules.model_dump() | changes))


def position(data):
    return CIV.read_position(yaml.safe_load(data) if isinstance(data, str) else data)


def resolved(data):
    """The outcome of a position, and its rolls."""
    start = position(data)
    dice = Dice(start.seed, str(start.state.turn), start.rolls)
    return resolve_step(CIV, start.state, start.orders, dice), dice.rolls


def voice(state, language="en"):
    return Voice(language, CIV, CIV.progress(state).names).plain


def story(outcome, viewer, language="en"):
    lines = CIV.story(CIV.view(outcome.state, viewer), seen_by(viewer, outcome.events))
    return voice(outcome.state, language).lines(lines)
