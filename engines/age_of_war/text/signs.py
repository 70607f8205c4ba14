"""How dice, lines and prizes are written in messages."""

from collections.abc import Iterable

from engines.age_of_war.model.lines import Face, Line
from engines.age_of_war.model.state import Table
from engines.core.phrases import Phrase, Term, percent
from engines.core.seats import Seat

_EMOJI = {"D": "👑", "A": "🏹", "C": "🐎"}
_INFANTRY = "⚔\ufe0f"
_KEYCAP = "\ufe0f\u20e3"


def dice_signs(roll: Iterable[Face]) -> str:
    return " ".join(_EMOJI.get(face, face + _KEYCAP) for face in roll)


def line_signs(*lines: Line) -> str:
    return " / ".join(
        _INFANTRY + line if line.isdigit() else "".join(_EMOJI[symbol] for symbol in line)
        for line in lines
    )


def prize(table: Table, castle: str, seat: Seat) -> list[Phrase]:
    """What taking the castle would do for the seat."""
    after, clan = table.with_owner(castle, seat), table.rules.castles[castle].clan
    parts = [Phrase("prize-points", points=after.tally(seat).score - table.tally(seat).score)]
    if castle in table.owners:
        parts.append(Phrase("prize-stolen", name=table.state.names[table.owners[castle]]))
    if clan in after.united:
        parts.append(Phrase("prize-clan", clan=Term(clan)))
    if table.ends_game(castle):
        parts.append(Phrase("prize-ending", wins=seat in after.winners))
    return parts


def prospect(table: Table, castle: str, seat: Seat, chance: float) -> Phrase:
    return Phrase("prospect", chance=percent(chance), prize=prize(table, castle, seat))
