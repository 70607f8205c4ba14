"""What simcord's page lacks for play. These reach inside simcord, whose version is pinned."""

from typing import Any

import discord
from simcord.preview import Preview

from bot.cli.demo.stage import Stage
from bot.reports.post import TEXT_LIMIT, clip
from engines.core.phrases import Phrase


def follow_new_messages(preview: Preview) -> None:
    """Left alone, the page stays where it was, and an answer arrives out of sight."""
    publish, newest = preview._publish, dict[str, int | None]()

    def publish_at_newest(page: Any, **options: Any) -> None:
        latest = preview._initial_target(page.viewer, page.channel_id)
        if newest.get(page.id) != latest:
            newest[page.id] = page.target_id = page.window_end_id = latest
        publish(page, **options)

    preview._publish = publish_at_newest  # type: ignore[method-assign]


def relay_direct_messages(stage: Stage, relayed: set[int]) -> bool:
    """The page shows one channel, so each is copied there for its reader's eyes only."""
    backend, before = stage.env.backend, len(relayed)
    label = stage.say(Phrase("demo-direct-message"))
    for member in stage.members:
        for message in backend.messages.get(member.user.dm_channel.id, {}).values():
            if message.id not in relayed:
                relayed.add(message.id)
                backend.create_message(
                    stage.channel.id,
                    message.author_id,
                    clip(f"{label}\n{message.content}", TEXT_LIMIT),
                    embeds=message.embeds,
                    components=message.components,
                    attachments=message.attachments,
                    flags=discord.MessageFlags(ephemeral=True).value,
                    interaction_metadata={"user": {"id": str(member.id)}},
                    broadcast=False,
                )
    return len(relayed) > before
