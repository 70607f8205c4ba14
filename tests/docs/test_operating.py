"""The operator's guide states the limits and settings that the code has."""

import re
from datetime import timedelta
from pathlib import Path
from pkgutil import resolve_name

import yaml

from bot.cli.host.settings import Settings
from bot.games import limits

GUIDE = (Path(__file__).parents[2] / "docs" / "operating.md").read_text("utf-8")
STATED = dict(re.findall(r"^\| (.+) \| ([\d,]+) \|$", GUIDE, re.MULTILINE))
CONSTANTS = yaml.safe_load(Path(__file__).with_name("limits.yaml").read_text("utf-8"))


def test_each_stated_limit_is_the_codes():
    assert STATED.keys() == set(CONSTANTS.values())
    for constant, what in CONSTANTS.items():
        value = resolve_name(constant)
        if isinstance(value, timedelta):
            value /= timedelta(**{what.split()[-1]: 1})
        assert value == int(STATED[what].replace(",", "")), what


def test_every_limit_of_the_bot_and_every_setting_is_stated():
    constants = {f"{limits.__name__}.{name}" for name in vars(limits) if name.isupper()}
    assert constants <= CONSTANTS.keys()
    assert not [name for name in Settings.model_fields if f"`{name.upper()}`" not in GUIDE]
