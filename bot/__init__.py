"""Turnkeeper, the game master of play-by-post games on Discord."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import Turnkeeper


def create_bot(
    database_url: str,
    *,
    now: Callable[[], datetime] | None = None,
    shard_ids: Sequence[int] = (),
    shard_count: int | None = None,
) -> "Turnkeeper":
    """A `discord.Client` that migrates its database and syncs its commands as it starts.

    `now` defaults to `discord.utils.utcnow`. Connected to Discord, the client keeps its own time;
    elsewhere, `await client.tick()` does all that is due.
    """
    # Imported here so that the command line starts without loading Discord.
    import discord

    from bot.chat.client import ShardedTurnkeeper, Turnkeeper
    from bot.games.service import GameService
    from bot.store.database import Database
    from bot.store.shards import Shards

    clock = now or (lambda: discord.utils.utcnow())
    service = GameService(Database(database_url), Shards(tuple(shard_ids), shard_count or 1))
    if shard_count is None:
        return Turnkeeper(service, clock)
    return ShardedTurnkeeper(
        service, clock, shard_ids=list(shard_ids) or None, shard_count=shard_count
    )
