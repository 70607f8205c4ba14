"""Confirming an erasure. It is always of whoever presses."""

from bot.chat.buttons.router import ComponentInput, verb
from bot.chat.context import InteractionContext
from bot.games.privacy.erasure import erase_person
from bot.reports import privacy
from engines.core.phrases import Phrase


@verb("erase-me", lasting=True)
async def erase(ctx: InteractionContext, component: ComponentInput) -> None:
    runtime, caller, user = ctx.runtime, ctx.caller, ctx.interaction.user
    runtime.search_limit.count(caller.user_id, caller.received)
    await ctx.load_voice()  # Their choice of language is about to go.
    names = [caller.name, user.name, user.global_name or ""]
    ctx.changed_settings = True
    erased = await runtime.executors.commands(
        erase_person, runtime.service, runtime.now(), caller.user_id, names
    )
    await ctx.tell(*privacy.receipt(erased))
    for game_id in erased.game_ids:
        await runtime.sender.deliver_game(game_id)


@verb("keep-me", lasting=True)
async def keep(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.load_voice()
    await ctx.tell(Phrase("cancelled"))
