"""The GM's buttons."""

from bot.chat.buttons.router import ComponentInput, verb
from bot.chat.commands.gm import show_secrets
from bot.chat.context import InteractionContext
from bot.games.gm import actions, previews
from bot.games.schedule import clock


@verb("resume")
async def resume(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(clock.resume))


@verb("review")
async def review(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_secrets(ctx)


@verb("publish", lasting=True)
async def publish(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(actions.publish, None))


@verb("confirm", lasting=True)
async def confirm(ctx: InteractionContext, component: ComponentInput) -> None:
    new_secret = ctx.runtime.service.new_secret
    await ctx.tell(await ctx.change(previews.confirm, component.argument, new_secret))


@verb("cancel", lasting=True)
async def cancel(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(previews.cancel, component.argument))
