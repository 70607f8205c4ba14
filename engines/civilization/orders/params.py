"""The fields that this game's orders have."""

from typing import Annotated, TypeAlias

from engines.civilization.model.grid import Cell, read_cell
from engines.civilization.model.state import Party
from engines.core.params import Context, Number, Param, SeatName, Word
from engines.core.phrases import MAX_QUOTE, Refusal
from engines.core.seats import Seat


class CellName(Param[Cell]):
    def read(self, text: str, context: Context) -> Cell | None:
        return read_cell(text)

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("cell-expected", text=text[:MAX_QUOTE])


class PartyName(Param[Party]):
    """A nation's name, or a polis's cell."""

    max_words = SeatName.max_words
    _nation = SeatName()

    def read(self, text: str, context: Context) -> Party | None:
        return read_cell(text) or self._nation.read(text, context)

    def write(self, value: Party, context: Context) -> str:
        return value if isinstance(value, str) else context.names[value]

    def complaint(self, text: str, context: Context) -> Refusal:
        return self._nation.complaint(text, context)


UNIT = Number(1)

CellField: TypeAlias = Annotated[Cell, CellName()]
UnitField: TypeAlias = Annotated[int, UNIT]
NationField: TypeAlias = Annotated[Seat, SeatName()]
PartyField: TypeAlias = Annotated[Party, PartyName()]
TechField: TypeAlias = Annotated[str, Word(lambda rules: rules.technologies)]
