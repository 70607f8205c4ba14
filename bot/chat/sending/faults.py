"""What each of Discord's errors means for the bot."""

from contextlib import suppress
from datetime import timedelta

import aiohttp
import discord

from bot.games.delivery_errors import DeliveryError

NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
LONGEST_RETRY_AFTER = timedelta(days=1)

UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_USER, ANSWERED_TOO_LATE = 10003, 10004, 10013, 10062
EDITS_THROTTLED, DMS_TOO_FAST, TOO_LARGE = 30046, 40003, 40005
MISSING_ACCESS, DMS_CLOSED, ARCHIVED, NO_MUTUAL_SERVER, LOCKED = 50001, 50007, 50083, 50278, 160005
AUTOMOD, AUTOMOD_TITLE, HARMFUL_LINK = 200000, 200001, 240000

_BY_CODE = {
    UNKNOWN_CHANNEL: DeliveryError.GONE,
    UNKNOWN_GUILD: DeliveryError.REMOVED,
    UNKNOWN_USER: DeliveryError.FORBIDDEN,
    EDITS_THROTTLED: DeliveryError.UNREACHABLE,
    DMS_TOO_FAST: DeliveryError.UNREACHABLE,
    TOO_LARGE: DeliveryError.TOO_LARGE,
    DMS_CLOSED: DeliveryError.FORBIDDEN,
    NO_MUTUAL_SERVER: DeliveryError.FORBIDDEN,
    ARCHIVED: DeliveryError.LOCKED,
    LOCKED: DeliveryError.LOCKED,
    AUTOMOD: DeliveryError.REJECTED,
    AUTOMOD_TITLE: DeliveryError.REJECTED,
    HARMFUL_LINK: DeliveryError.REJECTED,
}
_BY_STATUS = {403: DeliveryError.FORBIDDEN, 404: DeliveryError.GONE, 413: DeliveryError.TOO_LARGE}


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether Discord or the network is at fault, rather than the request."""
    if isinstance(error, discord.HTTPException):
        return error.status in (408, 429) or error.status >= 500
    return isinstance(error, NETWORK_FAULTS)


def is_throttled(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.code == EDITS_THROTTLED
    return isinstance(error, discord.RateLimited)


def classify(error: BaseException) -> DeliveryError:
    # A token that was reset (401) is no fault of a channel, nor of a person's settings.
    if not isinstance(error, discord.HTTPException) or is_passing(error) or error.status == 401:
        return DeliveryError.UNREACHABLE
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, DeliveryError.REJECTED)


def retry_after(error: BaseException) -> timedelta:
    """How long Discord asked to be left alone, if it did."""
    if isinstance(error, discord.HTTPException):
        return as_wait(error.response.headers.get("Retry-After"))
    return as_wait(getattr(error, "retry_after", None))


def as_wait(seconds: str | float | None) -> timedelta:
    with suppress(ValueError, TypeError, OverflowError):
        return min(timedelta(seconds=max(float(seconds or 0), 0)), LONGEST_RETRY_AFTER)
    return timedelta(0)
