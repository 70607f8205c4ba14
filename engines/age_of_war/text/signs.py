"""How dice, lines and prizes are written in messages."""

from collections.abc import Iterable

from engines.age_of_war.model.lines import Face, Line
from engines.age_of_war.model.state import Board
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


def prize(board: Board, castle: str, seat: Seat) -> list[Phrase]:
    """What taking the castle would do for the seat."""
    after, clan = board.with_owner(castle, seat), board.rules.castles[castle].clan
    parts = [Phrase("prize-points", points=after.tally(seat).score - board.tally(seat).score)]
    if castle in board.owners:
        parts.append(Phrase("prize-stolen", name=board.state.names[board.owners[castle]]))
    if clan in after.united:
        parts.append(Phrase("prize-clan", clan=Term(clan)))
    if board.ends_game(castle):
        parts.append(Phrase("prize-ending", wins=seat in after.winners))
    return parts


def prospect(board: Board, castle: str, seat: Seat, chance: float) -> Phrase:
    return Phrase("prospect", chance=percent(chance), prize=prize(board, castle, seat))
