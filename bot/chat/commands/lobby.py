"""`/game`: running a lobby, rematches and spectators."""

from typing import Annotated

import discord
from discord.app_commands import Range

from bot.chat import archive
from bot.chat.commands.game import PRESET, engine_options, read_rules
from bot.chat.commands.options import ACCESS, check_home, person
from bot.chat.context import InteractionContext
from bot.chat.seating import start_if_full
from bot.chat.tree.slash import command
from bot.games.club import spectators
from bot.games.club.lobby import settings
from engines.core.phrases import Phrase


@command("game lobby", more=engine_options)
async def change_lobby(
    ctx: InteractionContext,
    pitch: str | None = None,
    name: str | None = None,
    access: Annotated[str | None, ACCESS] = None,
    reliability: Range[int, 0, 100] | None = None,
    seats: Range[int, 1, 100] | None = None,
    auto_start: bool | None = None,
    takeovers: bool | None = None,
    preset: Annotated[str | None, PRESET] = None,
    rules: discord.Attachment | None = None,
    **options: str | int,
) -> None:
    await ctx.read(lambda game, _: game.require_gm(ctx.caller))
    given = {
        "access": access,
        "least_reliability": reliability,
        "seats": seats,
        "auto_start": auto_start,
        "takeovers": takeovers,
    }
    chosen = {key: value for key, value in given.items() if value is not None}
    changes = settings.Changes(name, pitch, chosen, preset, options, await read_rules(rules))
    await ctx.tell(*await ctx.change(settings.change, changes))
    await start_if_full(ctx)


@command("game invite")
async def invite(ctx: InteractionContext, member: discord.User, remove: bool = False) -> None:
    person(member)
    await ctx.tell(await ctx.change(settings.keep_out if remove else settings.invite, member.id))


@command("game spectator")
async def spectator(ctx: InteractionContext, member: discord.User, remove: bool = False) -> None:
    person(member)
    await ctx.tell(await ctx.change(spectators.dismiss if remove else spectators.admit, member.id))


@command("game rematch")
async def rematch(
    ctx: InteractionContext, game: Annotated[str | None, archive.ANY_GAME] = None
) -> None:
    interaction, runtime = ctx.interaction, ctx.runtime
    old = await archive.find(ctx, game) if game else await ctx.read(lambda found, _: found.row)
    archive_minutes = await check_home(interaction.channel, interaction.app_permissions)
    ctx.changed_game = await runtime.executors.commands(
        runtime.service.rematch, ctx.caller, runtime.now(), old.id, archive_minutes
    )
    await ctx.tell(Phrase("rematch-opened"))
