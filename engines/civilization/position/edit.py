"""`/gm edit`: reading the GM's text, and completing it."""

from collections.abc import Iterable, Sequence

from engines.civilization.model.ruleset import EFFECTS
from engines.civilization.model.state import State
from engines.civilization.model.view import CivView
from engines.civilization.orders.params import CellName, PartyName
from engines.civilization.position import cell_edits, extra_edits, nation_edits
from engines.civilization.position.editor import Edit, Editor
from engines.core.edits import ALL, complete_edit, read_edits
from engines.core.engine import Outcome
from engines.core.grammar import Part
from engines.core.params import Context, Name, SeatName, Word
from engines.core.phrases import Refusal

EDITS: Sequence[type[Edit]] = [
    form
    for module in (nation_edits, cell_edits, extra_edits)
    for form in Edit.__subclasses__()
    if form.__module__ == module.__name__
]
"""Every `Edit` of these modules, in the order in which they are tried and suggested."""


def edit(state: State, text: str, context: Context, as_cost: bool = False) -> Outcome[State]:
    if state.over:
        raise Refusal("civ-game-over")
    editor = Editor(context.rules, state, as_cost)
    for change in read_edits(EDITS, text, context, lambda: editor.names, editor.playing):
        change.apply(editor)
    return editor.finish()


def suggest_edits(view: CivView, text: str) -> list[str]:
    return complete_edit(EDITS, text, lambda form, part, chosen: _words(view, part, len(chosen)))


def _words(view: CivView, part: Part, place: int) -> Iterable[str]:
    match part.param:
        case extra_edits.StatusName():
            return [*view.rules.statuses, *(name for n in view.nations for name in n.statuses)]
        case extra_edits.EffectList():
            return [f"{effect} {change}" for effect in EFFECTS for change in ("-1", "+1")]
        case Word():
            return part.param.words(view.rules).values()
        case SeatName():
            return [*view.progress.names, ALL] if place == 1 else view.progress.names
        case PartyName():
            return [*view.progress.names, *(cell for cell, t in view.tiles.items() if t.polis)]
        case CellName():
            return view.grid.cells
        case Name():
            return ()
    if part.field == "unit":
        return map(str, sorted({unit.number for stack in view.units.values() for unit in stack}))
    return map(str, range(view.turn, view.rules.turns + 1) if part.field == "turn" else range(11))
