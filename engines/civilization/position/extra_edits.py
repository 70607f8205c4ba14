"""The forms of `/gm edit` for bonus points, statuses with effects, wonders and world events."""

import re
from dataclasses import dataclass
from typing import Annotated

from engines.civilization.model.events import StatusGiven
from engines.civilization.model.ruleset import EFFECTS
from engines.civilization.model.state import Effect, Omen, Work
from engines.civilization.model.terms import canonical
from engines.civilization.orders.params import CellField, NationField
from engines.civilization.orders.wonder import WonderName
from engines.civilization.position.editor import Edit, Editor
from engines.civilization.position.schema import MAX_COUNT, MAX_STATUSES
from engines.core.edits import Change, ChangeParam
from engines.core.params import Context, Number, Param, Word
from engines.core.phrases import MAX_QUOTE, Refusal

Effects = tuple[tuple[str, int], ...]


class StatusName(Word):
    """One of the ruleset's, or else a new word."""

    def __init__(self) -> None:
        super().__init__(lambda rules: rules.statuses)

    def read(self, text: str, context: Context) -> str | None:
        new = re.fullmatch(r"[^\W\d_]\w{0,31}", word := canonical(text)) and " " not in text
        return super().read(text, context) or (word if new else None)

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("edit-status-name", text=text[:MAX_QUOTE])


class EffectList(Param[Effects]):
    """As in `city_wealth -1, army_strength +2`."""

    max_words = 4 * len(EFFECTS)
    _name = Word(EFFECTS)
    _pair = re.compile(r"([^\d+−-][^\d+−]*?) ([+−-][0-9]{1,3})(?:,? |,|$)")

    def read(self, text: str, context: Context) -> Effects | None:
        if self._pair.sub("", text):
            return None
        found = {}
        for typed, amount in self._pair.findall(text):
            if (name := self._name.read(typed, context)) is None:
                return None
            found[name] = int(amount.replace("−", "-"))
        return tuple((name, found[name]) for name in EFFECTS if found.get(name))

    def complaint(self, text: str, context: Context) -> Refusal:
        for typed, _ in self._pair.findall(text):
            if self._name.read(typed, context) is None:
                return self._name.complaint(typed, context)
        return Refusal("edit-effects-expected", text=text[:MAX_QUOTE])


@dataclass(frozen=True)
class SetBonus(Edit):
    syntax = "set {nation} bonus {amount}"
    nation: NationField
    amount: Annotated[Change, ChangeParam()]

    def apply(self, editor: Editor) -> None:
        if self.amount.percent:
            raise Refusal("edit-bonus-percent")
        bonus = self.amount.applied(editor.board.nations[self.nation].bonus)
        editor.board.amend(self.nation, bonus=min(max(bonus, -MAX_COUNT), MAX_COUNT))
        editor.announce(self.nation, "bonus", str(bonus))


@dataclass(frozen=True)
class GiveStatus(Edit):
    """`turns` counts those after this one. It replaces any status of that name."""

    syntax = "status {nation} {status} {turns} {effects}"
    nation: NationField
    status: Annotated[str, StatusName()]
    turns: Annotated[int | None, Number(0, 200)] = None
    effects: Annotated[Effects | None, EffectList()] = None

    def apply(self, editor: Editor) -> None:
        board, seat, now = editor.board, self.nation, editor.state.turn
        usual = editor.rules.lasts_until(self.status, now)
        until, effects = usual if self.turns is None else now + self.turns, self.effects or ()
        board.drop_statuses(seat, [self.status])
        nation = board.nations[seat]
        if len(nation.statuses) >= MAX_STATUSES:
            raise Refusal("too-many-items", limit=MAX_STATUSES)
        board.amend(
            seat,
            statuses={**nation.statuses, self.status: until},
            effects=(*nation.effects, *(Effect(self.status, *effect) for effect in effects)),
        )
        editor.news.tell(StatusGiven(seat=seat, status=self.status, until=until, effects=effects))


@dataclass(frozen=True)
class EndStatus(Edit):
    syntax = "remove {nation} status {status}"
    nation: NationField
    status: Annotated[str, StatusName()]

    def apply(self, editor: Editor) -> None:
        nations = (*editor.state.nations, *editor.board.nations)
        if not any(self.status in nation.statuses for nation in nations):
            raise Refusal("edit-no-such-status", text=self.status)
        if self.status in editor.board.nations[self.nation].statuses:
            editor.board.drop_statuses(self.nation, [self.status])
            editor.announce(self.nation, "statuses", f"− {self.status}")


@dataclass(frozen=True)
class SetWonder(Edit):
    syntax = "set {cell} wonder {wonder}"
    cell: CellField
    wonder: Annotated[str, WonderName()]

    def apply(self, editor: Editor) -> None:
        tile = editor.board.tiles[editor.on_map(self.cell)]
        if not tile.city or tile.owner is None:
            raise Refusal("position-wonder-no-city", cell=self.cell)
        editor.change_cell(self.cell, "wonder", self.wonder, wonder=self.wonder)


@dataclass(frozen=True)
class SetWork(Edit):
    """With 0 stages, the work is called off without a refund."""

    syntax = "set {nation} building {wonder} {cell} {stages}"
    nation: NationField
    wonder: Annotated[str, WonderName()]
    cell: CellField
    stages: Annotated[int, Number(0, 20)]

    def apply(self, editor: Editor) -> None:
        board, most = editor.board, editor.rules.wonders[self.wonder].stages
        if self.stages > most:
            raise Refusal("number-expected", text=str(self.stages), low=0, high=most)
        works = [work for work in board.nations[self.nation].works if work.wonder != self.wonder]
        if self.stages:
            works.append(Work(self.wonder, editor.on_map(self.cell), self.stages))
        board.amend(self.nation, works=tuple(works))
        editor.announce(self.nation, "building", f"{self.wonder} {self.cell} {self.stages}/{most}")


@dataclass(frozen=True)
class SetCapital(Edit):
    syntax = "set {cell} capital"
    cell: CellField

    def apply(self, editor: Editor) -> None:
        editor.change_cell(self.cell, "capital", "+", capital=True)


@dataclass(frozen=True)
class SetOmen(Edit):
    """There is one omen at a time, so another event's is replaced."""

    syntax = "set {nation} omen {event}"
    nation: NationField
    event: Annotated[str, Word(lambda rules: rules.world_events)]

    def apply(self, editor: Editor) -> None:
        others = editor.omen.seats if editor.omen and editor.omen.event == self.event else ()
        editor.omen = Omen(self.event, tuple(sorted({*others, self.nation})))
        editor.announce(self.nation, "omen", f"+ {self.event}")


@dataclass(frozen=True)
class RemoveOmen(Edit):
    syntax = "remove {nation} omen"
    nation: NationField

    def apply(self, editor: Editor) -> None:
        if (omen := editor.omen) and self.nation in omen.seats:
            seats = tuple(seat for seat in omen.seats if seat != self.nation)
            editor.omen = Omen(omen.event, seats) if seats else None
            editor.announce(self.nation, "omen", f"− {omen.event}")
