"""`/gm edit`: reading the GM's text, and completing it."""

from collections.abc import Iterable, Iterator, Sequence

from engines.civilization.orders.params import CellName, PartyName
from engines.civilization.position import cell_edits, nation_edits
from engines.civilization.position.editor import Edit, Editor
from engines.civilization.state import State
from engines.civilization.view import CivView
from engines.core.edits import read_edits
from engines.core.engine import Outcome
from engines.core.grammar import Part, parts
from engines.core.params import Context, Name, SeatName, Word
from engines.core.phrases import Refusal
from engines.core.spelling import fold

EDITS: Sequence[type[Edit]] = [
    form
    for module in (nation_edits, cell_edits)
    for form in Edit.__subclasses__()
    if form.__module__ == module.__name__
]
"""Every `Edit` of these modules, in the order in which they are tried and suggested."""


def edit(state: State, text: str, context: Context) -> Outcome[State]:
    if state.over:
        raise Refusal("civ-game-over")
    editor = Editor(context.rules, state)
    for change in read_edits(EDITS, text, context, lambda: editor.names):
        change.apply(editor)
    return editor.finish()


def suggest_edits(view: CivView, text: str) -> list[str]:
    """Each way to finish the word being typed, or to add the next."""
    typed = fold(text) + (" " if text.endswith(" ") and text.strip() else "")
    found = (done for form in EDITS for done in _complete(view, "", parts(form), typed))
    return list(dict.fromkeys(found))


def _complete(view: CivView, start: str, rest: Sequence[Part], typed: str) -> Iterator[str]:
    for word in _words(view, rest[0]) if rest else ():
        longer = f"{start} {word}".lstrip()
        folded = fold(longer)
        if len(rest) > 1 and f"{typed} ".startswith(f"{folded} "):
            yield from _complete(view, longer, rest[1:], typed)
        elif folded.startswith(typed):
            yield longer


def _words(view: CivView, part: Part) -> Iterable[str]:
    match part.param:
        case Word():
            return part.param.words(view.rules).values()
        case SeatName():
            return view.progress.names
        case PartyName():
            return [*view.progress.names, *(cell for cell, t in view.tiles.items() if t.polis)]
        case CellName():
            return view.grid.cells
        case Name():
            return ()
    if part.field == "unit":
        return map(str, sorted({unit.number for stack in view.units.values() for unit in stack}))
    return map(str, range(view.turn, view.rules.turns + 1) if part.field == "turn" else range(11))
