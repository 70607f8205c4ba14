"""The answer to Ready, for a player who is not looking at their panel."""

from collections.abc import Sequence

from bot.games.open_game import IN_PLAY, OpenGame
from bot.games.play import turns
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, Message
from bot.reports.player import list_controls
from bot.reports.text.voice import Voice
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase


def answer(game: OpenGame, say: Voice, seat: SeatRow, lines: Sequence[Phrase]) -> Message:
    """While the turn is open, its warnings come with the buttons that mend them."""
    is_open = game.row.status in IN_PLAY and seat.ready and not turns.is_decided(game)
    if not is_open or len(lines) == 1:
        return Message(say.lines(lines))
    advice = list_controls.shown_advice(game, seat, tips=True)
    mends = list_controls.mend_buttons(game, say, seat, advice)[: BUTTONS_LIMIT - 1]
    panel = parts.button(game, say, Phrase("button-mine"), "panel", style="primary")
    return Message(say.lines(lines), rows=[[*mends, panel]])
