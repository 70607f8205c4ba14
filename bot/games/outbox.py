"""The bookkeeping of delivery: what is next, what may have arrived, and when to try again."""

from datetime import datetime, timedelta
from enum import StrEnum

from sqlmodel import Session, col, func, select, update

from bot.games.open_game import OpenGame, Status
from bot.games.schedule import clock
from bot.games.stored.notices import NOTICE, Words
from bot.store.rows import find_row, find_rows, first_row
from bot.store.shards import Shards
from bot.store.tables import OutboxItem, PostedSlot
from engines.core.phrases import Phrase

LEASE = timedelta(minutes=2)
"""How long a claim keeps other processes away. It is longer than any request may take."""
ATTEMPTS_BEFORE_WARNING = 6

Queue = tuple[int, int]
"""A game, and the recipient of some of its outbox items."""


class DeliveryError(StrEnum):
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    GONE = "gone"
    REJECTED = "rejected"
    UNREACHABLE = "unreachable"


_FIRST_AND_LONGEST_WAIT = {
    DeliveryError.FORBIDDEN: (timedelta(minutes=5), timedelta(hours=1)),
    DeliveryError.LOCKED: (timedelta(minutes=5), timedelta(hours=1)),
    DeliveryError.REJECTED: (timedelta(minutes=5), timedelta(hours=1)),
    DeliveryError.GONE: (timedelta(hours=1), timedelta(days=1)),
    DeliveryError.UNREACHABLE: (timedelta(seconds=5), timedelta(minutes=10)),
}


def due_queues(
    session: Session, now: datetime, shards: Shards, game_id: int | None = None
) -> list[Queue]:
    """Each game and recipient whose oldest item may be tried now."""
    oldest = select(func.min(OutboxItem.id)).group_by(
        col(OutboxItem.game_id), col(OutboxItem.recipient)
    )
    if game_id is not None:
        oldest = oldest.where(OutboxItem.game_id == game_id)
    query = select(OutboxItem.game_id, OutboxItem.recipient).where(
        col(OutboxItem.id).in_(oldest), OutboxItem.due_at <= now, shards.hold(OutboxItem.guild_id)
    )
    return list(session.exec(query.order_by(col(OutboxItem.id))))


def next_item(session: Session, game_id: int, recipient: int, now: datetime) -> OutboxItem | None:
    item = first_row(session, OutboxItem, "id", game_id=game_id, recipient=recipient)
    return item if item and item.due_at <= now else None


def claim(
    session: Session, item_id: int, part: int, now: datetime, sending: str, after: int
) -> bool:
    """Note what is about to be sent, so that after a crash the channel can be searched for it."""
    item = find_row(session, OutboxItem, "skip", id=item_id)
    if item is None or item.due_at > now or len(item.sent) != part:
        return False
    item.claimed, item.due_at = True, now + LEASE
    if not item.sending:
        item.sending_after = after
    item.sending = sorted({*item.sending, sending})
    return True


def release_claims(session: Session, now: datetime, shards: Shards) -> None:
    claimed = update(OutboxItem).where(col(OutboxItem.claimed), shards.hold(OutboxItem.guild_id))
    session.exec(claimed.values(claimed=False, due_at=now))


def record_part(game: OpenGame, item: OutboxItem, message_id: int) -> None:
    row = game.row
    if message_id not in item.sent:
        item.sent = [*item.sent, message_id]
    item.claimed, item.sending, item.due_at, item.attempts = False, [], game.now, 0
    if not item.recipient:
        row.delivery_error = None
        if message_id > row.last_message_id:
            row.last_message_id, row.posted_at = message_id, game.now


def finish(game: OpenGame, item: OutboxItem, slot: str | None, channel_id: int) -> None:
    row, session = game.row, game.session
    session.delete(item)
    posted = find_row(session, PostedSlot, game_id=row.id, slot=slot) if slot else None
    if slot and item.sent:
        posted = posted or PostedSlot(game_id=row.id, slot=slot)
        posted.channel_id, posted.message_ids = channel_id, item.sent
        session.add(posted)
    elif posted:
        session.delete(posted)
    if row.pending_report == item.id:
        clock.mark_shown(game, item.created_at)


def fail(game: OpenGame, item_id: int, delivery_error: DeliveryError) -> None:
    item, row = game.session.get(OutboxItem, item_id), game.row
    if item is None:
        return
    item.attempts += 1
    lasting = (
        delivery_error != DeliveryError.UNREACHABLE or item.attempts >= ATTEMPTS_BEFORE_WARNING
    )
    if item.recipient and lasting:
        notice = NOTICE.validate_json(item.notice)
        if isinstance(notice, Words) and notice.fallback:
            game.send(notice.fallback)
        game.session.delete(item)
        return
    if delivery_error == DeliveryError.GONE and row.status == Status.OVER:
        game.session.delete(item)
        return
    shortest, longest = _FIRST_AND_LONGEST_WAIT[delivery_error]
    item.claimed = False
    item.due_at = game.now + min(shortest * 2 ** min(item.attempts - 1, 12), longest)
    if lasting and row.delivery_error != delivery_error:
        row.delivery_error = delivery_error
        for gm in row.gms:
            game.send_privately(
                gm, error_phrase(delivery_error), Phrase("trouble-holds"), fallback=None
            )


def error_phrase(delivery_error: str) -> Phrase:
    return Phrase(f"trouble-{delivery_error}")


def retry_now(game: OpenGame, moved: bool = False) -> None:
    for item in find_rows(game.session, OutboxItem, "id", game_id=game.row.id, recipient=0):
        if not item.claimed:
            item.due_at = game.now
            if moved:
                item.sent, item.sending, item.attempts = [], [], 0
    if moved:
        game.row.delivery_error = None
