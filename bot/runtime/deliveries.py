"""The desk work of delivery: the next letter of a lane in words, and the record of its sending.

Every function blocks. None knows of Discord, so a worker process need not load it.
"""

import logging
from dataclasses import dataclass
from datetime import datetime

from bot.games import outbox
from bot.games.open_game import Table
from bot.games.outbox import Lane, Trouble
from bot.games.service import Keeper
from bot.reports.notices import Parcel, pack
from bot.store.rows import row
from bot.store.tables import Letter

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Errand:
    letter: Letter
    parcel: Parcel
    channel_id: int
    last_message_id: int

    def nonce(self, part: int) -> str:
        """The time sets apart the letters of two databases that post in one channel."""
        return f"{int(self.letter.created_at.timestamp()):x}-{self.letter.id:x}-{part:x}"


def due(keeper: Keeper, now: datetime, game_id: int | None = None) -> list[Lane]:
    with keeper.database.reading() as session:
        return outbox.due_lanes(session, now, keeper.shards, game_id)


def advance(keeper: Keeper, game_id: int, now: datetime) -> Errand | None:
    """A turn and its report are one job, so that the step is not loaded again to be told."""
    advanced = keeper.advance(game_id, now)
    return prepare(keeper, (game_id, 0), now, advanced) if advanced else None


def prepare(keeper: Keeper, lane: Lane, now: datetime, known: Table | None = None) -> Errand | None:
    with keeper.reading(lane[0], now, known) as table:
        letter, game = outbox.next_letter(table.session, *lane, now), table.game
        if letter is None:
            return None
        try:
            return Errand(letter, pack(table, letter), game.channel_id, game.last_message_id)
        except Exception:
            log.exception("game %s step %s: a letter cannot be written", game.id, game.head)
    fail(keeper, letter, Trouble.REJECTED, now)
    return None


def claim(keeper: Keeper, letter: Letter, part: int, mark: str, after: int, now: datetime) -> bool:
    with keeper.database.writing() as session:
        return outbox.claim(session, letter.id, part, now, mark, after)


def record(
    keeper: Keeper, errand: Errand, message_id: int | None, last: bool, now: datetime
) -> None:
    with keeper.delivering(errand.letter.game_id, now) as table:
        letter = row(table.session, Letter, id=errand.letter.id)
        if letter and message_id:
            outbox.record_part(table, letter, message_id)
        if letter and last:
            outbox.finish(table, letter, errand.parcel.slot, errand.channel_id)


def fail(keeper: Keeper, letter: Letter, trouble: Trouble, now: datetime) -> None:
    with keeper.delivering(letter.game_id, now) as table:
        outbox.fail(table, letter.id, trouble)
