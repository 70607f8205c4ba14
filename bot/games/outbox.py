"""The bookkeeping of delivery: what is next, what may have arrived, and when to try again."""

from datetime import datetime, timedelta
from enum import StrEnum

from sqlmodel import Session, col, func, select, update

from bot.games.open_game import Status, Table
from bot.games.schedule import clock
from bot.games.stored.notices import NOTICE, Words
from bot.store.rows import first, row, rows
from bot.store.shards import Shards
from bot.store.tables import Letter, Posted
from engines.core.phrases import Phrase

LEASE = timedelta(minutes=2)
"""How long a claim keeps other processes away. It is longer than any request may take."""
ATTEMPTS_BEFORE_ALARM = 6

Lane = tuple[int, int]
"""A game, and the recipient of some of its letters."""


class Trouble(StrEnum):
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    GONE = "gone"
    REJECTED = "rejected"
    UNREACHABLE = "unreachable"


_FIRST_AND_LONGEST_WAIT = {
    Trouble.FORBIDDEN: (timedelta(minutes=5), timedelta(hours=1)),
    Trouble.LOCKED: (timedelta(minutes=5), timedelta(hours=1)),
    Trouble.REJECTED: (timedelta(minutes=5), timedelta(hours=1)),
    Trouble.GONE: (timedelta(hours=1), timedelta(days=1)),
    Trouble.UNREACHABLE: (timedelta(seconds=5), timedelta(minutes=10)),
}


def due_lanes(
    session: Session, now: datetime, shards: Shards, game_id: int | None = None
) -> list[Lane]:
    """Each game and recipient whose oldest letter may be tried now."""
    oldest = select(func.min(Letter.id)).group_by(col(Letter.game_id), col(Letter.recipient))
    if game_id is not None:
        oldest = oldest.where(Letter.game_id == game_id)
    query = select(Letter.game_id, Letter.recipient).where(
        col(Letter.id).in_(oldest), Letter.due_at <= now, shards.hold(Letter.guild_id)
    )
    return list(session.exec(query.order_by(col(Letter.id))))


def next_letter(session: Session, game_id: int, recipient: int, now: datetime) -> Letter | None:
    letter = first(session, Letter, "id", game_id=game_id, recipient=recipient)
    return letter if letter and letter.due_at <= now else None


def claim(
    session: Session, letter_id: int, part: int, now: datetime, sending: str, after: int
) -> bool:
    """Note what is about to be sent, so that after a crash the channel can be searched for it."""
    letter = row(session, Letter, "skip", id=letter_id)
    if letter is None or letter.due_at > now or len(letter.sent) != part:
        return False
    letter.claimed, letter.due_at = True, now + LEASE
    if not letter.sending:
        letter.sending_after = after
    letter.sending = sorted({*letter.sending, sending})
    return True


def release_claims(session: Session, now: datetime, shards: Shards) -> None:
    claimed = update(Letter).where(col(Letter.claimed), shards.hold(Letter.guild_id))
    session.exec(claimed.values(claimed=False, due_at=now))


def record_part(table: Table, letter: Letter, message_id: int) -> None:
    game = table.game
    if message_id not in letter.sent:
        letter.sent = [*letter.sent, message_id]
    letter.claimed, letter.sending, letter.due_at, letter.attempts = False, [], table.now, 0
    if not letter.recipient:
        game.trouble = None
        if message_id > game.last_message_id:
            game.last_message_id, game.posted_at = message_id, table.now


def finish(table: Table, letter: Letter, slot: str | None, channel_id: int) -> None:
    game, session = table.game, table.session
    session.delete(letter)
    posted = row(session, Posted, game_id=game.id, slot=slot) if slot else None
    if slot and letter.sent:
        posted = posted or Posted(game_id=game.id, slot=slot)
        posted.channel_id, posted.message_ids = channel_id, letter.sent
        session.add(posted)
    elif posted:
        session.delete(posted)
    if game.unseen == letter.id:
        clock.mark_shown(table, letter.created_at)


def fail(table: Table, letter_id: int, trouble: Trouble) -> None:
    letter, game = table.session.get(Letter, letter_id), table.game
    if letter is None:
        return
    letter.attempts += 1
    lasting = trouble != Trouble.UNREACHABLE or letter.attempts >= ATTEMPTS_BEFORE_ALARM
    if letter.recipient and lasting:
        notice = NOTICE.validate_json(letter.notice)
        if isinstance(notice, Words) and notice.fallback:
            table.send(notice.fallback)
        table.session.delete(letter)
        return
    if trouble == Trouble.GONE and game.status == Status.OVER:
        table.session.delete(letter)
        return
    shortest, longest = _FIRST_AND_LONGEST_WAIT[trouble]
    letter.claimed = False
    letter.due_at = table.now + min(shortest * 2 ** min(letter.attempts - 1, 12), longest)
    if lasting and game.trouble != trouble:
        game.trouble = trouble
        for gm in game.gms:
            table.whisper(gm, trouble_phrase(trouble), Phrase("trouble-holds"), fallback=None)


def trouble_phrase(trouble: str) -> Phrase:
    return Phrase(f"trouble-{trouble}")


def retry_now(table: Table, moved: bool = False) -> None:
    for letter in rows(table.session, Letter, "id", game_id=table.game.id, recipient=0):
        if not letter.claimed:
            letter.due_at = table.now
            if moved:
                letter.sent, letter.sending, letter.attempts = [], [], 0
    if moved:
        table.game.trouble = None
