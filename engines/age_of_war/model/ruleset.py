"""The ruleset: dice, clans and castles. Its limits keep the solver quick and the table legible."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from engines.age_of_war.model.lines import FACES, Face, Line, read_line
from engines.age_of_war.rules.solver import chance_to_fill
from engines.core.faults import known
from engines.core.forms import FileModel
from engines.core.phrases import MAX_QUOTE, Invalid
from engines.core.spelling import fold

PLAYERS = range(2, 7)
MAX_DICE = 9
MAX_SIDES = 12
MAX_KINDS_OF_FACE = 6
MAX_CASTLES = 24
MAX_LINES = 5
MAX_STEAL_LINES = 1
MAX_NAME = 24

Path = Sequence[str | int]


def _listed(value: Any) -> Any:
    """A list, or the same on one line: `DD / A / 4`."""
    if isinstance(value, str | int):
        value = re.findall(r"[^\s,/]+", str(value))
    return [str(item).strip().upper() for item in value] if isinstance(value, list) else value


def _lines(value: Any) -> Any:
    value = _listed(value)
    return [read_line(text) or text for text in value] if isinstance(value, list) else value


Faces = Annotated[tuple[Face, ...], BeforeValidator(_listed)]
Lines = Annotated[tuple[Line, ...], BeforeValidator(_lines)]
Points = Annotated[int, Field(ge=0, le=99)]


class Castle(FileModel):
    clan: str
    points: Points
    lines: Annotated[Lines, Field(min_length=1, max_length=MAX_LINES)]
    steal_lines: Annotated[Lines, Field(max_length=MAX_STEAL_LINES)] | None = None
    """In place of the ruleset's own."""


class Rules(FileModel):
    dice: Annotated[int, Field(ge=1, le=MAX_DICE)]
    faces: Annotated[Faces, Field(min_length=2, max_length=MAX_SIDES)]
    steal_lines: Annotated[Lines, Field(max_length=MAX_STEAL_LINES)]
    clans: Annotated[dict[str, Points], Field(max_length=MAX_CASTLES)]
    castles: Annotated[dict[str, Castle], Field(min_length=1, max_length=MAX_CASTLES)]

    @cached_property
    def clan_castles(self) -> Mapping[str, tuple[str, ...]]:
        """Each clan that has castles. The order does not depend on how the ruleset was stored."""
        castles = sorted(self.castles, key=lambda name: (-self.castles[name].points, name))
        members = {
            clan: tuple(name for name in castles if self.castles[name].clan == clan)
            for clan in sorted(self.clans, key=lambda clan: (-self.clans[clan], clan))
        }
        return {clan: names for clan, names in members.items() if names}

    @cached_property
    def castle_names(self) -> tuple[str, ...]:
        return tuple(name for names in self.clan_castles.values() for name in names)

    def lines(self, name: str, stolen: bool = False) -> tuple[Line, ...]:
        castle = self.castles[name]
        extra = self.steal_lines if castle.steal_lines is None else castle.steal_lines
        return castle.lines + extra if stolen else castle.lines

    def fresh_chance(self, name: str, stolen: bool = False) -> float:
        """The chance of taking a castle in a turn that has not been rolled yet."""
        return chance_to_fill(self.faces, self.lines(name, stolen), self.dice)

    def fewest_dice(self, lines: Iterable[Line]) -> int:
        most = max((int(face) for face in self.faces if face.isdigit()), default=1)
        return sum(-(-int(line) // most) if line.isdigit() else len(line) for line in lines)

    @field_validator("castles")
    @classmethod
    def _match_clans(cls, castles: dict[str, Castle], info: ValidationInfo) -> dict[str, Castle]:
        if "clans" not in info.data:
            return castles
        clans = info.data["clans"]
        return {
            name: castle.model_copy(
                update={"clan": known(["castles", name, "clan"], castle.clan, clans)}
            )
            for name, castle in castles.items()
        }

    @model_validator(mode="after")
    def _check(self) -> Self:
        for place, face in enumerate(self.faces):
            if face not in FACES:
                raise Invalid(["faces", place], "face-unknown", text=face[:MAX_QUOTE])
        if len(set(self.faces)) > MAX_KINDS_OF_FACE:
            raise Invalid(["faces"], "rules-many-faces", limit=MAX_KINDS_OF_FACE)
        _check_names("clans", self.clans)
        _check_names("castles", self.castles)
        self._check_lines(["steal_lines"], self.steal_lines)
        for name, castle in self.castles.items():
            self._check_lines(["castles", name, "lines"], castle.lines)
            self._check_lines(["castles", name, "steal_lines"], castle.steal_lines or ())
            if (needed := self.fewest_dice(castle.lines)) > self.dice:
                path = ["castles", name, "lines"]
                raise Invalid(path, "rules-impregnable", castle=name, needed=needed, dice=self.dice)
        return self

    def _check_lines(self, path: Path, lines: Sequence[Line]) -> None:
        has_infantry = any(face.isdigit() for face in self.faces)
        for place, line in enumerate(lines):
            if read_line(line) != line:
                raise Invalid([*path, place], "line-unknown", text=line[:MAX_QUOTE])
            if not (has_infantry if line.isdigit() else set(line) <= set(self.faces)):
                raise Invalid([*path, place], "rules-no-such-face", line=line)


def _check_names(key: str, names: Iterable[str]) -> None:
    """Orders must be able to tell a name from every other name, and from a line."""
    seen = set()
    for name in names:
        wordlike = re.fullmatch(r"[^\W_][\w'’.-]*( [\w'’.-]+){0,3}", name)
        if not wordlike or len(name) > MAX_NAME or read_line(fold(name).replace(" ", "")):
            raise Invalid([key, name], "rules-bad-name", text=name[:MAX_QUOTE], limit=MAX_NAME)
        if fold(name) in seen:
            raise Invalid([key, name], "name-twice", name=name)
        seen.add(fold(name))
