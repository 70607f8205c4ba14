"""How a game stands, for its GM."""

from collections.abc import Iterator

from bot.forum.playing import silent_seats
from bot.games.gm import looks
from bot.games.gm.rolls import recent_rolls
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import ending, lobby_rules
from bot.games.play.results import result_of
from bot.games.schedule import clock
from bot.reports import parts
from bot.reports.turns.result import verdict
from bot.store.tables import SeatRow
from engines.core.phrases import Code, Phrase
from engines.core.seats import PUBLIC


def status(game: OpenGame) -> Iterator[Phrase]:
    """It tells no secret, so it can be posted."""
    yield Phrase("heading", game=game.title, title=game.engine.title(game.row.turn))
    if game.row.status == Status.OVER:
        yield from verdict(result_of(game), game.names)
    elif game.row.pause == clock.Pause.MOVED:
        yield Phrase("forum-game-has-left")
    else:
        yield from waiting(game)
        for seat in game.seats:
            yield Phrase("forum-status-seat", name=seat.name, state=_state(game, seat))
    yield from parts.standings(game, game.view(PUBLIC))
    yield from lobby_rules.preset_lines(game)
    yield ending.dice_line(game)


def waiting(game: OpenGame) -> list[Phrase]:
    if game.row.status == Status.OVER:
        return []
    silent = [seat.name for seat in silent_seats(game)]
    return [Phrase("awaiting", players=silent) if silent else Phrase("forum-all-posted")]


def _state(game: OpenGame, seat: SeatRow) -> str:
    states = {
        "out": game.is_out(seat),
        "computer": bool(seat.level),
        "silent": seat in silent_seats(game),
        "posted": seat.awaited,
    }
    return next((state for state, holds in states.items() if holds), "waits")


def rolls(game: OpenGame, gm: Caller) -> list[Phrase]:
    """Those that `override` can change."""
    found = recent_rolls(game)
    looks.look_at_rolls(game, gm, [roll.id for roll in found])
    lines = [
        Phrase("roll-choice", roll=Code(roll.id), result=roll.result, die=roll.die)
        for roll in found
    ]
    return lines or [Phrase("no-known-rolls")]
