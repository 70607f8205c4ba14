"""The user ids of people on a forum. They are negative, and Discord's never are."""

FORUM_GM = -1000
FIRST_LOBBY_ID = -1001
"""Seats are renumbered until the start, so until then their players count down from here."""


def is_on_forum(user_id: int | None) -> bool:
    return user_id is not None and user_id < 0


def forum_id(seat: int) -> int:
    return -1 - seat


def forum_seat(user_id: int) -> int:
    return -1 - user_id
