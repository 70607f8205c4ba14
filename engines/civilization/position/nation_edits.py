"""The forms of `/gm edit` that change a nation."""

from dataclasses import dataclass
from typing import Annotated

from engines.civilization.model.events import Edited
from engines.civilization.model.state import Party, Unit
from engines.civilization.model.terms import RESOURCES, UNIT_KINDS
from engines.civilization.orders.params import (
    CellField,
    NationField,
    PartyField,
    TechField,
    UnitField,
)
from engines.civilization.position.editor import Edit, Editor
from engines.civilization.position.schema import MAX_COUNT
from engines.civilization.position.validate import check_name
from engines.core.edits import Change, ChangeParam
from engines.core.params import Name, Number, Word
from engines.core.phrases import Refusal, Term
from engines.core.spelling import fold

MOST = 10_000
RELATIONS = {"war": "at_war", "alliance": "allies", "trade": "trade"}


@dataclass(frozen=True)
class SetStock(Edit):
    syntax = "set {nation} {stock} {amount}"
    nation: NationField
    stock: Annotated[str, Word([*RESOURCES, "treasures", "victories", "bombs"])]
    amount: Annotated[Change, ChangeParam()]

    def apply(self, editor: Editor) -> None:
        seat, purse = self.nation, editor.purses[self.nation]
        old = editor.board.nations[seat].bombs if self.stock == "bombs" else purse[self.stock]
        if editor.as_cost and self.amount.applied(old) < 0:
            raise Refusal("edit-cost-too-high", name=editor.names[seat], stock=Term(self.stock))
        new, most = max(self.amount.applied(old), 0), MAX_COUNT if self.stock in RESOURCES else MOST
        if new > most:
            raise Refusal("number-expected", text=str(new), low=0, high=most)
        if self.stock == "bombs":
            editor.board.amend(seat, bombs=new)
            editor.announce(seat, self.stock, str(new))
        else:
            purse[self.stock] = new
            editor.news.tell(Edited(key=self.stock, seat=seat))
            editor.news.whisper(Edited(key=self.stock, seat=seat, value=str(new)), seat)


@dataclass(frozen=True)
class SetGovernment(Edit):
    syntax = "set {nation} government {government}"
    nation: NationField
    government: Annotated[str, Word(lambda rules: rules.governments)]

    def apply(self, editor: Editor) -> None:
        editor.board.amend(self.nation, government=self.government)
        editor.announce(self.nation, "government", self.government)


@dataclass(frozen=True)
class Rename(Edit):
    syntax = "rename {nation} {name}"
    nation: NationField
    name: Annotated[str, Name()]

    def apply(self, editor: Editor) -> None:
        check_name(self.name)
        names = editor.names
        old = names.pop(self.nation)
        if fold(self.name) in map(fold, names):
            raise Refusal("position-twice", text=self.name)
        editor.board.amend(self.nation, name=self.name)
        editor.rename_cities(old, self.name)
        editor.announce(self.nation, "name", self.name)


@dataclass(frozen=True)
class AddTech(Edit):
    syntax = "add {nation} {tech}"
    nation: NationField
    tech: TechField

    def apply(self, editor: Editor) -> None:
        editor.board.learn(self.nation, self.tech)
        editor.announce(self.nation, "techs", f"+ {self.tech}")


@dataclass(frozen=True)
class RemoveTech(Edit):
    syntax = "remove {nation} {tech}"
    nation: NationField
    tech: TechField

    def apply(self, editor: Editor) -> None:
        techs = editor.board.nations[self.nation].techs
        editor.board.amend(self.nation, techs=tuple(tech for tech in techs if tech != self.tech))
        editor.announce(self.nation, "techs", f"− {self.tech}")


@dataclass(frozen=True)
class AddStatus(Edit):
    syntax = "add {nation} {status} {turn}"
    nation: NationField
    status: Annotated[str, Word(lambda rules: rules.statuses)]
    turn: Annotated[int | None, Number(1, 1000)] = None

    def apply(self, editor: Editor) -> None:
        now, statuses = editor.state.turn, editor.board.nations[self.nation].statuses
        until = self.turn or editor.rules.lasts_until(self.status, now)
        if until < now:
            raise Refusal("number-expected", text=str(until), low=now, high=1000)
        editor.board.amend(self.nation, statuses={**statuses, self.status: until})
        editor.announce(self.nation, "statuses", f"+ {self.status} {until}")


@dataclass(frozen=True)
class RemoveStatus(Edit):
    syntax = "remove {nation} {status}"
    nation: NationField
    status: Annotated[str, Word(lambda rules: rules.statuses)]

    def apply(self, editor: Editor) -> None:
        editor.board.drop_statuses(self.nation, [self.status])
        editor.announce(self.nation, "statuses", f"− {self.status}")


@dataclass(frozen=True)
class AddUnit(Edit):
    syntax = "add {nation} {kind} {cell}"
    nation: NationField
    kind: Annotated[str, Word(UNIT_KINDS)]
    cell: CellField

    def apply(self, editor: Editor) -> None:
        purse = editor.purses[self.nation]
        editor.add_unit(Unit(self.nation, purse["next_unit"], self.kind, self.cell))
        purse["next_unit"] += 1


@dataclass(frozen=True)
class RemoveUnit(Edit):
    syntax = "remove {nation} {unit}"
    nation: NationField
    unit: UnitField

    def apply(self, editor: Editor) -> None:
        editor.remove_unit(editor.unit(self.nation, self.unit))


@dataclass(frozen=True)
class PlaceUnit(Edit):
    syntax = "place {nation} {unit} {cell}"
    nation: NationField
    unit: UnitField
    cell: CellField

    def apply(self, editor: Editor) -> None:
        unit = editor.unit(self.nation, self.unit)
        editor.remove_unit(unit)
        editor.add_unit(unit._replace(cell=self.cell))


def _party(editor: Editor, party: Party) -> str:
    return editor.names[party] if isinstance(party, int) else editor.on_map(party)


@dataclass(frozen=True)
class AddRelation(Edit):
    syntax = "add {nation} {relation} {party} {terms}"
    nation: NationField
    relation: Annotated[str, Word(RELATIONS)]
    party: PartyField
    terms: Annotated[str | None, Word(["give", "take"])] = None

    def apply(self, editor: Editor) -> None:
        board, other = editor.board, _party(editor, self.party)
        if self.terms and (self.relation == "war" or isinstance(self.party, str)):
            raise Refusal("edit-no-terms")
        if self.relation == "war":
            board.declare_war(self.nation, self.party)
        else:
            board.make_treaty(self.nation, self.party, self.relation, self.terms)
        value = f"+ {other} {self.terms or ''}".strip()
        editor.announce(self.nation, RELATIONS[self.relation], value)


@dataclass(frozen=True)
class RemoveRelation(Edit):
    syntax = "remove {nation} {relation} {party}"
    nation: NationField
    relation: Annotated[str, Word(RELATIONS)]
    party: PartyField

    def apply(self, editor: Editor) -> None:
        if self.relation == "war":
            editor.board.set_war(self.nation, self.party, False)
        else:
            editor.board.end_treaty(self.nation, self.party, self.relation)
        editor.announce(self.nation, RELATIONS[self.relation], f"− {_party(editor, self.party)}")
