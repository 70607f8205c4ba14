"""What Discord does, by its documentation, that simcord does not."""

import re
from collections import Counter
from datetime import timedelta
from json import dumps

import discord
from simcord.backend.errors import BackendError

PRIVATE_THREAD = 12
OLD_MESSAGE = timedelta(hours=1)


class Behaviour:
    """A test sets these attributes. Each request that they stop raises Discord's own error."""

    def __init__(self):
        self.down = None
        """A pattern for the paths that answer 503, while the gateway stays up."""
        self.blocked_words = []
        """An AutoMod rule, which reads all of a message but its files."""
        self.throttles_old_edits = False
        self.closed_dms = set()
        self.removed_from = set()
        """The servers that have kicked the bot."""
        self.refused = Counter()
        """How many requests got each error code."""

    def check(self, backend, method, path, json):
        if error := self._error(backend, method, path, json):
            self.refused[error[1]] += 1
            raise BackendError(*error)

    def _error(self, backend, method, path, json):
        if self.down and re.search(self.down, path):
            return 503, 0, "Service Unavailable"
        if (guild := re.match(r"/guilds/(\d+)", path)) and int(guild[1]) in self.removed_from:
            return 404, 10004, "Unknown Guild"
        ids = re.match(r"/channels/(\d+)(?:/messages/(\d+))?", path)
        channel = backend.channels.get(int(ids[1])) if ids else None
        if channel is None:
            return None
        if channel.guild_id is None:
            closed = method == "POST" and self.closed_dms & {*channel.recipient_ids}
            return (403, 50007, "Cannot send messages to this user") if closed else None
        outside = (
            channel.type == PRIVATE_THREAD and backend.bot_user.id not in channel.thread_members
        )
        if outside or channel.guild_id in self.removed_from:
            return 403, 50001, "Missing Access"
        if json and any(word in dumps(json, ensure_ascii=False) for word in self.blocked_words):
            return 400, 200000, "Message was blocked by automatic moderation"
        if method == "PATCH" and ids[2] and self.throttles_old_edits:
            age = discord.utils.utcnow() - discord.utils.snowflake_time(int(ids[2]))
            return (429, 30046, "Too many edits of old messages") if age > OLD_MESSAGE else None
        return None
