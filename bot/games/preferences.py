"""What a person has chosen in `/settings`. It holds in every game."""

from collections.abc import Collection
from datetime import UTC, tzinfo

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from bot.games.schedule.time_words import lexicon, tidy
from bot.games.schedule.zones import take_zone
from bot.store.database import insert_if_missing
from bot.store.reads import read
from bot.store.rows import find_row
from bot.store.tables import Preference
from engines.core.phrases import MAX_QUOTE, Refusal

PING, DIGEST = "ping", "digest"
REMINDERS = (PING, "dm", DIGEST)
AUTOMATIC = "auto"
_OF_ALL = select(Preference).where(col(Preference.user_id).in_(bindparam("users", expanding=True)))


def of(session: Session, user_id: int) -> Preference:
    return find_row(session, Preference, user_id=user_id) or Preference(user_id=user_id)


def of_all(session: Session, user_ids: Collection[int]) -> list[Preference]:
    """Only of those who have any stored, and only to be read."""
    return read(session, _OF_ALL, {"users": list(user_ids)})


def read_zone(text: str) -> tzinfo:
    zone, rest = take_zone(tidy(text), lexicon())
    if zone is None or rest.strip():
        raise Refusal("zone-unknown", text=text[:MAX_QUOTE])
    return zone


def zone_of(preference: Preference) -> tzinfo:
    return read_zone(preference.zone) if preference.zone else UTC


def change(
    session: Session, user_id: int, language: str | None, reminders: str | None
) -> Preference:
    preference = stored(session, user_id)
    if language:
        preference.language = None if language == AUTOMATIC else language
    preference.reminders = reminders or preference.reminders
    return preference


def note_client_language(session: Session, user_id: int, language: str | None) -> None:
    """Discord names a person's language only in their commands, and direct messages need it."""
    if language and language != of(session, user_id).client_language:
        stored(session, user_id).client_language = language


def note_dm_channel(session: Session, user_id: int, channel_id: int | None) -> None:
    """Discord limits how fast a bot opens direct messages, so each is opened only once."""
    stored(session, user_id).dm_channel = channel_id


def stored(session: Session, user_id: int) -> Preference:
    insert_if_missing(session, Preference(user_id=user_id))
    return session.get_one(Preference, user_id)
