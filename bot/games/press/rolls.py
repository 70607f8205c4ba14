"""`/roll`: public rolls from the game's own secret."""

from typing import Any

from bot.games import limits
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.press.entries import require_allowance, write
from bot.games.stored.log import ERASED
from bot.games.stored.throws import Throw, public_roll
from engines.core.phrases import Arg, Code, Phrase


def roll(game: OpenGame, caller: Caller, dice: str, reason: str | None = None) -> Phrase:
    game.require(Status.LOBBY, *IN_PLAY)
    row, throw, seat = game.row, Throw.read(dice), game.seat_of(caller.user_id)
    require_allowance(game, caller, "roll")
    number = len(game.entries.find(kind="roll")) + 1
    faces = public_roll(row.secrets[-1], row.salt, number, throw)
    facts: dict[str, Arg] = {
        "number": number,
        "secret": len(row.secrets) - 1,
        "dice": str(throw),
        "faces": list(faces),
        "total": throw.total(faces),
        "reason": limits.clean_text(reason, limits.REASON) if reason else "",
    }
    entry = write(game, caller, "roll", facts, seat.number if seat else None)
    line = roll_phrase(caller.name, entry.facts)
    game.announce(line)
    return line


def roll_phrase(by: str, facts: dict[str, Any]) -> Phrase:
    return Phrase(
        "roll-made-for" if facts["reason"] else "roll-made",
        by=by or ERASED,
        number=str(facts["number"]),
        dice=Code(facts["dice"]),
        faces=facts["faces"],
        total=str(facts["total"]),
        reason=facts["reason"],
    )
