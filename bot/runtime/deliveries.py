"""The jobs of delivery: putting a queue's next item into words, and recording its sending.

Every function blocks. None knows of Discord, so a worker process need not load it.
"""

import hashlib
import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy.exc import DBAPIError

from bot.games import delivery_errors, outbox, preferences
from bot.games.delivery_errors import DeliveryError
from bot.games.open_game import OpenGame
from bot.games.outbox import Queue
from bot.games.service import GameService
from bot.reports.outbox import reduced
from bot.reports.outbox.notices import RenderedNotice, render_notice
from bot.store.rows import find_row
from bot.store.tables import OutboxItem

log = logging.getLogger(__name__)


class Place(NamedTuple):
    """Where an item went: all that is needed to record it."""

    game_id: int
    item_id: int
    slot: str | None
    channel_id: int


@dataclass(frozen=True)
class Delivery:
    item: OutboxItem
    rendered: RenderedNotice
    channel_id: int
    last_message_id: int
    dm_channel: int | None
    """Its recipient's, if it has been opened before."""

    @property
    def place(self) -> Place:
        return Place(self.item.game_id, self.item.id, self.rendered.slot, self.channel_id)

    def nonce(self, part: int) -> str:
        """Clients see it, so it is a hash: the item's id would count the private messages.

        The time sets apart the items of two databases that post in one channel.
        """
        named = f"{self.item.created_at.timestamp()} {self.item.id} {part}"
        return hashlib.sha256(named.encode()).hexdigest()[:24]


def due(service: GameService, now: datetime, game_id: int | None = None) -> list[Queue]:
    with service.database.reading() as session:
        return outbox.due_queues(session, now, service.shards, game_id)


def advance(service: GameService, game_id: int, now: datetime) -> Delivery | None:
    """A turn and its report are one job, so that the step is not loaded again to be told."""
    advanced = service.advance(game_id, now)
    return prepare(service, (game_id, 0), now, advanced) if advanced else None


def prepare(
    service: GameService, queue: Queue, now: datetime, advanced: OpenGame | None = None
) -> Delivery | None:
    with service.database.reading() as session:
        if (item := outbox.next_item(session, *queue, now)) is None:
            return None
        if advanced and item.id <= (advanced.row.pending_report or 0):
            game = advanced.reopened(session)  # No later change has added the item.
        else:
            game = service.open(session, item.game_id, now, advanced)
        row = game.row
        try:
            rendered = reduced.reduce(game, item, render_notice(game, item))
        except DBAPIError:
            raise
        except Exception:
            log.exception("game %s step %s: a message cannot be written", row.id, row.head)
            rendered = reduced.placeholder(game, item)
        is_direct = item.recipient and not rendered.elsewhere
        dm_channel = preferences.of(game.session, item.recipient).dm_channel if is_direct else None
        return Delivery(item, rendered, row.channel_id, row.last_message_id, dm_channel)


def claim(
    service: GameService, item_id: int, part: int, mark: str, after: int, now: datetime
) -> bool:
    with service.database.writing() as session:
        return outbox.claim(session, item_id, part, now, mark, after)


def record(
    service: GameService, place: Place, message_id: int | None, last: bool, now: datetime
) -> None:
    with service.delivering(place.game_id, now) as game:
        item = find_row(game.session, OutboxItem, id=place.item_id)
        if item and message_id:
            outbox.record_part(game, item, message_id)
        if item and last:
            outbox.finish(game, item, place.slot, place.channel_id)


def fail(
    service: GameService, item: OutboxItem, error: DeliveryError, now: datetime, wait: timedelta
) -> bool:
    with service.delivering(item.game_id, now) as game:
        return delivery_errors.fail(game, item.id, error, wait)


def note_dm_channel(service: GameService, user_id: int, channel_id: int | None) -> None:
    with service.database.writing() as session:
        preferences.note_dm_channel(session, user_id, channel_id)
