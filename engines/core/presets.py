"""Named sets of rules: `presets/GAME/NAME.yaml`, each laid over the game's standard ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from engines.core.documents import Document, read_document
from engines.core.faults import located
from engines.core.forms import Form
from engines.core.params import unknown
from engines.core.spelling import fold
from engines.core.texts import Descriptions, Titles

CLASSIC = "classic"
"""The standard ruleset, which every game has. Its file, if it has one, only describes it."""


class Heading(Form):
    """The keys of a preset's file that are not rules."""

    title: Titles = Field(default_factory=dict)
    about: Descriptions = Field(default_factory=dict)
    recommended: bool = False


@dataclass(frozen=True)
class Preset:
    name: str
    heading: Heading = field(default_factory=Heading)
    changes: Document = field(default_factory=lambda: Document({}, {}))


@cache
def load_presets(config: Path, game: str) -> Mapping[str, Preset]:
    """`classic` first, then the others by name."""
    files = sorted((config / "presets" / game).glob("*.yaml"))
    return {CLASSIC: Preset(CLASSIC)} | {file.stem: _read(file) for file in files}


def preset_named(presets: Mapping[str, Preset], text: str) -> Preset:
    """By its name, or by its title in any language."""
    for preset in presets.values():
        if fold(text) in map(fold, (preset.name, *preset.heading.title.values())):
            return preset
    raise unknown(text, presets, presets)


def recommended(presets: Mapping[str, Preset]) -> str:
    return next((name for name, each in presets.items() if each.heading.recommended), CLASSIC)


def _read(file: Path) -> Preset:
    document = read_document(file.read_bytes())
    rules: dict[str, Any] = dict(document.data)
    described = {key: rules.pop(key) for key in Heading.model_fields if key in rules}
    with located(document):
        heading = Heading.model_validate(described)
    return Preset(file.stem, heading, Document(rules, document.lines))
