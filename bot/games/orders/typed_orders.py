"""The door for typed orders: they are read leniently once, and go on as strict text."""

from collections.abc import Sequence

from bot.games import limits
from bot.games.open_game import OpenGame
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt
from bot.store.tables import SeatRow
from engines.core import work
from engines.core.phrases import Refusal
from engines.core.reading.failures import Question
from engines.core.reading.reader import Reader, Reading, check_readings
from engines.core.referee import Line


def reader(game: OpenGame, seat: SeatRow, kept: Sequence[str], language: str | None) -> Reader:
    mentions = {each.user_id: each.number for each in game.seats if each.user_id}
    return Reader(game.engine, game.view(seat.number), kept, language, mentions, seat.orders)


def read(
    game: OpenGame, seat: SeatRow, kept: Sequence[str], text: str, language: str | None
) -> list[Reading]:
    if len(text) > limits.ORDER_TEXT:
        raise Refusal("text-too-long", limit=limits.ORDER_TEXT, length=len(text))
    with work.limited(limits.LIST_WORK, Refusal("typed-too-much")):
        return reader(game, seat, kept, language).read(text)


def lines(
    game: OpenGame, seat: SeatRow, kept: Sequence[str], readings: Sequence[Reading]
) -> list[Line]:
    """Checked as they follow `kept`."""
    limits.require_room(len(kept) + sum(len(each.texts) or 1 for each in readings))
    with work.limited(limits.LIST_WORK, Refusal("list-too-costly")):
        checked = check_readings(game.engine, game.view(seat.number), kept, readings)
    return [line for group in checked for line in group]


def check(game: OpenGame, seat: SeatRow, readings: Sequence[Reading]) -> Receipt:
    """Which of them may be added to the seat's list."""
    if not readings:
        raise Refusal("no-orders-given")
    checked = lines(game, seat, seat.orders, readings)
    receipt = policy_of(game.engine).accept(game, seat, checked)
    if len(receipt.accepted) + len(receipt.refused) == len(checked):
        return receipt
    return Receipt((), [_about_whole_move(line, checked) for line in receipt.refused])


def _about_whole_move(line: Line, move: Sequence[Line]) -> Line:
    """Where a move is played whole or not at all, an answer must give the rest of it too."""
    if not isinstance(line.refusal, Question):
        return line
    place = move.index(line)
    before, after = ([each.text for each in part] for part in (move[:place], move[place + 1 :]))
    alone = sum(each.order is None for each in move) == 1
    choices = [[*before, *texts, *after] for texts in line.refusal.choices if alone]
    return line._replace(refusal=Question(line.refusal.phrase, choices))
