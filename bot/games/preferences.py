"""What a person has chosen in `/settings`. It holds in every game."""

from sqlmodel import Session

from bot.store.database import insert_if_missing
from bot.store.rows import find_row
from bot.store.tables import Preference

REMINDERS = ("ping", "dm")
AUTOMATIC = "auto"


def of(session: Session, user_id: int) -> Preference:
    return find_row(session, Preference, user_id=user_id) or Preference(user_id=user_id)


def change(
    session: Session, user_id: int, language: str | None, reminders: str | None
) -> Preference:
    preference = _stored(session, user_id)
    if language:
        preference.language = None if language == AUTOMATIC else language
    preference.reminders = reminders or preference.reminders
    return preference


def note_client_language(session: Session, user_id: int, language: str | None) -> None:
    """Discord names a person's language only in their commands, and direct messages need it."""
    if language and language != of(session, user_id).client_language:
        _stored(session, user_id).client_language = language


def note_dm_channel(session: Session, user_id: int, channel_id: int | None) -> None:
    """Discord limits how fast a bot opens direct messages, so each is opened only once."""
    _stored(session, user_id).dm_channel = channel_id


def _stored(session: Session, user_id: int) -> Preference:
    insert_if_missing(session, Preference(user_id=user_id))
    return session.get_one(Preference, user_id)
