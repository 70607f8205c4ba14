"""The bookkeeping of delivery: what is next, what may have arrived, and when to try again."""

from datetime import UTC, datetime, timedelta

from sqlmodel import Session, col, func, select, update

from bot.games.open_game import OpenGame
from bot.games.schedule import clock
from bot.store.rows import find_row, find_rows, first_row
from bot.store.shards import Shards
from bot.store.tables import OutboxItem, PostedSlot

LEASE = timedelta(minutes=2)
"""How long a claim keeps other processes away. It is longer than any request may take."""
NEVER = datetime(9000, 1, 1, tzinfo=UTC)
"""The due time of an item that waits for a GM, or for the bot's return to its server."""

Queue = tuple[int, int]
"""A game, and the recipient of some of its outbox items."""


def due_queues(
    session: Session, now: datetime, shards: Shards, game_id: int | None = None
) -> list[Queue]:
    """Each game and recipient whose oldest item may be tried now."""
    oldest = select(func.min(OutboxItem.id)).group_by(
        col(OutboxItem.game_id), col(OutboxItem.recipient)
    )
    oldest = oldest.where(OutboxItem.recipient >= 0)  # A forum player's wait for their sheet.
    if game_id is not None:
        oldest = oldest.where(OutboxItem.game_id == game_id)
    query = select(OutboxItem.game_id, OutboxItem.recipient).where(
        col(OutboxItem.id).in_(oldest), OutboxItem.due_at <= now, shards.hold(OutboxItem.guild_id)
    )
    return list(session.exec(query.order_by(col(OutboxItem.id))))


def next_item(session: Session, game_id: int, recipient: int, now: datetime) -> OutboxItem | None:
    """Only to be read."""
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


def bring_forward(session: Session, now: datetime, shards: Shards) -> None:
    """After the clock was set back, waits that it had set would last too long."""
    waiting = update(OutboxItem).where(
        col(OutboxItem.due_at) > now,
        col(OutboxItem.due_at) < NEVER,
        shards.hold(OutboxItem.guild_id),
    )
    session.exec(waiting.values(due_at=now))


def record_part(game: OpenGame, item: OutboxItem, message_id: int) -> None:
    row = game.row
    if message_id not in item.sent:
        item.sent = [*item.sent, message_id]
    item.claimed, item.sending, item.due_at, item.attempts = False, [], game.now, 0
    item.left_out = []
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


def retry_now(game: OpenGame, moved: bool = False) -> None:
    for item in find_rows(game.session, OutboxItem, "id", game_id=game.row.id, recipient=0):
        if not item.claimed:
            item.due_at = game.now
            if moved:
                item.sent, item.sending, item.left_out, item.attempts = [], [], [], 0
    if moved:
        game.row.delivery_error = None
