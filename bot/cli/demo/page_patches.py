"""What simcord's page lacks for play. These reach inside simcord, whose version is pinned."""

import asyncio
from importlib.resources import files
from typing import Any

import discord
from aiohttp import web
from simcord.preview import Preview

from bot.cli.demo.server import DemoServer
from bot.reports.message import TEXT_LIMIT, clip
from engines.core.phrases import Phrase

_MENDS = ("hold_input.js", "countdown.js")
_TIME_IS_MADE = 'const time = node("time", "discord-timestamp", rendered);'
_STAY_AT_THE_END = {
    "if (!target) return;": " if (!target.nextElementSibling)"
    ' { state.scrollIntent = { policy: "bottom" }; return reconcileScrollIntent(); }',
    # A message can grow before the page hears of its own scrolling, which is not the visitor's.
    "ui.timeline.scrollHeight - ui.timeline.clientHeight;": " state.end = ui.timeline.scrollTop;",
    "ui.timeline.clientHeight <= 1": ' || state.scrollIntent?.policy === "bottom"'
    " && ui.timeline.scrollTop >= state.end",
}
"""Pieces of the timeline's script, each with what is added after it."""


def follow_new_messages(preview: Preview) -> None:
    """Left alone, the page stays where it was, and an answer arrives out of sight."""
    publish, newest = preview._publish, dict[str, int | None]()

    def publish_at_newest(page: Any, **options: Any) -> None:
        latest = preview._initial_target(page.viewer, page.channel_id)
        if newest.get(page.id) != latest:
            newest[page.id] = page.target_id = page.window_end_id = latest
        preview._advance_presentation_time()  # Or a reloaded page counts down from an old time.
        publish(page, **options)

    preview._publish = publish_at_newest  # type: ignore[method-assign]


def mend_scripts(preview: Preview) -> None:
    """Input waits while the page is busy, and relative times count down.

    The newest message is shown by its end, where its controls are, and stays so as it grows.
    """
    serve = preview._server._static
    mends = [files(__package__).joinpath(name).read_text("utf-8") for name in _MENDS]

    async def serve_mended(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/app.js":
            response.text = "\n".join([response.text or "", *mends])
        elif request.path == "/text.js":
            marked = f"{_TIME_IS_MADE} time.dataset.style = style;"
            response.text = (response.text or "").replace(_TIME_IS_MADE, marked)
        elif request.path == "/timeline.js":
            for piece, added in _STAY_AT_THE_END.items():
                response.text = (response.text or "").replace(piece, piece + added)
        return response

    preview._server._static = serve_mended  # type: ignore[method-assign]


def accept_input_during_news(preview: Preview) -> None:
    """Left alone, the page refuses what is sent while it is renewed, or before it catches up."""
    act, refresh, one_at_a_time = preview._action, preview.refresh, asyncio.Lock()

    async def act_on_newest(context_id: str | None, body: Any) -> dict[str, Any]:
        async with one_at_a_time:
            if isinstance(body, dict):
                body["published_revision"] = preview._get_page(context_id).revision
            return await act(context_id, body)

    async def refresh_between_actions() -> None:
        async with one_at_a_time:
            await refresh()

    preview._action = act_on_newest  # type: ignore[method-assign]
    preview.refresh = refresh_between_actions  # type: ignore[method-assign]


def relay_direct_messages(server: DemoServer, relayed: set[int]) -> None:
    """The page shows one channel, so each is copied there for its reader's eyes only."""
    backend = server.env.backend
    label = server.say(Phrase("demo-direct-message"))
    for member in server.members:
        for message in backend.messages.get(member.user.dm_channel.id, {}).values():
            if message.id not in relayed:
                relayed.add(message.id)
                backend.create_message(
                    server.channel.id,
                    message.author_id,
                    clip(f"{label}\n{message.content}", TEXT_LIMIT),
                    embeds=message.embeds,
                    components=message.components,
                    attachments=message.attachments,
                    flags=discord.MessageFlags(ephemeral=True).value,
                    interaction_metadata={"user": {"id": str(member.id)}},
                    broadcast=False,
                )
