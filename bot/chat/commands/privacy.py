"""`/privacy`: what is kept about a person, their copy of it, and its erasure."""

from collections.abc import Mapping
from typing import Annotated

from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, Wording, command, phrased
from bot.games.privacy import traces
from bot.reports import privacy
from bot.reports.message import Message
from engines.core.phrases import Code


def _actions() -> Mapping[str, Wording]:
    return {name: phrased(f"choice-privacy-{name}") for name in ("show", "download", "erase")}


@command("privacy")
async def privacy_command(
    ctx: InteractionContext, action: Annotated[str, Option(choices=_actions)] = "show"
) -> None:
    runtime, user_id, say = ctx.runtime, ctx.caller.user_id, await ctx.load_voice()

    def messages() -> list[Message]:
        if action == "erase":
            return [privacy.question(say)]
        if action == "download":
            with runtime.service.database.reading() as session:
                return privacy.download(say, traces.copy_for(session, user_id))
        application = ctx.interaction.client.application
        owner = application and ((application.team and application.team.owner) or application.owner)
        return [privacy.notice(say, runtime.data_policy, Code(f"@{owner.name}") if owner else None)]

    if action == "download":
        runtime.search_limit.count(user_id, ctx.caller.received)
    for message in await runtime.executors.commands(messages):
        await ctx.reply(message)
