"""`/vote`."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.chat.commands.options import SEAT
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, Wording, command, phrased
from bot.games.press import motions, profiles, votes
from engines.core.phrases import Refusal


def _motions() -> Mapping[str, Wording]:
    return {kind: phrased(f"choice-motion-{kind}") for kind in motions.KINDS}


@command("vote")
async def vote(
    ctx: InteractionContext,
    motion: Annotated[str, Option(choices=_motions)],
    to: Annotated[str | None, SEAT] = None,
) -> None:
    if (user_id := profiles.mentioned(to or "")) and _is_bot(ctx, user_id):
        raise Refusal("is-a-bot")
    await ctx.tell(await ctx.change(votes.propose, motion, to))


def _is_bot(ctx: InteractionContext, user_id: int) -> bool:
    data: Any = ctx.interaction.data or {}
    user = data.get("resolved", {}).get("users", {}).get(str(user_id), {})
    me = ctx.interaction.client.user
    return bool(user.get("bot") or (me and me.id == user_id))
