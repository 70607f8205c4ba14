"""The operator's guide states the limits and settings that the code has."""

import re
from datetime import timedelta
from pathlib import Path
from pkgutil import resolve_name

from bot.cli.settings import Settings
from bot.games import limits

GUIDE = (Path(__file__).parents[2] / "docs" / "operating.md").read_text("utf-8")
ROWS = re.findall(r"^\| (.+) \| ([\d,]+) \| `([\w.]+)` \|$", GUIDE, re.MULTILINE)


def test_each_stated_limit_is_the_codes():
    for what, stated, constant in ROWS:
        value = resolve_name(constant)
        if isinstance(value, timedelta):
            value /= timedelta(**{what.split()[-1]: 1})
        assert value == int(stated.replace(",", "")), what


def test_every_limit_of_the_bot_and_every_setting_is_stated():
    constants = {f"{limits.__name__}.{name}" for name in vars(limits) if name.isupper()}
    assert constants <= {constant for _, _, constant in ROWS}
    assert not [name for name in Settings.model_fields if f"`{name.upper()}`" not in GUIDE]
