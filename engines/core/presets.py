"""Named sets of rules: `presets/GAME/NAME.yaml`, each laid over the game's standard ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from engines.core.documents import Document, read_document
from engines.core.faults import located
from engines.core.params import unknown
from engines.core.phrases import Arg, Phrase, Term
from engines.core.spelling import fold
from engines.core.texts import Described, about_term

CLASSIC = "classic"
"""The standard ruleset, which every game has. Its file, if it has one, only describes it."""


class Heading(Described):
    """The keys of a preset's file that are not rules."""

    recommended: bool = False
    preset: str = CLASSIC
    """The one whose rules this one changes."""


@dataclass(frozen=True)
class Preset:
    name: str
    heading: Heading = field(default_factory=Heading)
    changes: Document = field(default_factory=lambda: Document({}, {}))

    @property
    def word(self) -> str:
        """Its texts' key in `Engine.words`, where it cannot clash with a word of the game."""
        return f"preset:{self.name}"

    @property
    def title(self) -> Arg:
        if self.heading.title:
            return Term(self.word)
        return Phrase("preset-classic") if self.name == CLASSIC else self.name

    @property
    def about(self) -> "Arg | None":
        return about_term(self.word) if self.heading.about else None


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
