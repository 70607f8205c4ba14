"""The forms of `/gm edit` that change a cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from engines.civilization.model.terms import LETTERS, POLIS_KINDS
from engines.civilization.orders.params import (
    CellField,
    NationField,
)
from engines.civilization.position.editor import Edit, Editor
from engines.civilization.position.schema import MAX_ARMIES
from engines.core.params import Name, Number, Word
from engines.core.phrases import Refusal


@dataclass(frozen=True)
class SetTerrain(Edit):
    syntax = "set {cell} terrain {terrain}"
    cell: CellField
    terrain: Annotated[str, Word(LETTERS)]

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, "terrain", self.terrain, terrain=self.terrain)


@dataclass(frozen=True)
class SetOwner(Edit):
    syntax = "set {cell} owner {nation}"
    cell: CellField
    nation: NationField

    def apply(self, editor: Editor) -> None:
        editor.board.amend(self.nation, out=False)
        name = editor.names[self.nation]
        editor.change_cell(self.cell, "owner", name, owner=self.nation, polis=None, armies=0)


@dataclass(frozen=True)
class SetCity(Edit):
    syntax = "set {cell} city {name}"
    cell: CellField
    name: Annotated[str | None, Name()] = None

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, "city", self.name or self.cell, city=self.name or self.cell)


@dataclass(frozen=True)
class SetRare(Edit):
    syntax = "set {cell} rare {resource}"
    cell: CellField
    resource: Annotated[str, Word(lambda rules: rules.rares.kinds)]

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, "rare", self.resource, rare=self.resource)


@dataclass(frozen=True)
class SetPolis(Edit):
    syntax = "set {cell} polis {kind}"
    cell: CellField
    kind: Annotated[str, Word(POLIS_KINDS)]

    def apply(self, editor: Editor) -> None:
        polis = {"polis": self.kind, "armies": editor.rules.polises[self.kind].armies}
        editor.board.dissolve(self.cell)
        editor.change_cell(self.cell, "polis", self.kind, owner=None, city=self.cell, **polis)


@dataclass(frozen=True)
class SetArmies(Edit):
    syntax = "set {cell} {kind} {amount}"
    cell: CellField
    kind: Annotated[str, Word(["armies", "barbarians"])]
    amount: Annotated[int, Number(0, MAX_ARMIES)]

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, self.kind, str(self.amount), **{self.kind: self.amount})


@dataclass(frozen=True)
class SetRadioactive(Edit):
    syntax = "set {cell} radioactive"
    cell: CellField

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, "radioactive", "+", radioactive=True)


_NO_CITY = {"city": None, "polis": None, "armies": 0}
_WITHOUT: dict[str, Mapping[str, object]] = {
    "owner": {"owner": None},
    "city": _NO_CITY,
    "polis": _NO_CITY,
    "rare": {"rare": None},
    "wonder": {"wonder": None},
    "capital": {"capital": False},
    "barbarians": {"barbarians": 0},
    "radioactive": {"radioactive": False},
}


@dataclass(frozen=True)
class RemoveFromCell(Edit):
    syntax = "remove {cell} {kind}"
    cell: CellField
    kind: Annotated[str, Word(_WITHOUT)]

    def apply(self, editor: Editor) -> None:
        if self.kind == "polis" and not editor.board.tiles[editor.on_map(self.cell)].polis:
            raise Refusal("no-polis-there", cell=self.cell)
        editor.change_cell(self.cell, self.kind, "−", **_WITHOUT[self.kind])
