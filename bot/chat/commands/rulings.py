"""Petitions, and the GM's rulings, events and narration."""

from collections.abc import Sequence
from typing import Annotated

from discord.app_commands import Range

from bot.chat.commands.gm import EDITS, propose
from bot.chat.commands.options import SEATS, examples
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, command
from bot.chat.tree.text_box import Box
from bot.games.gm import events, rulings, scheduled
from bot.games.press import petitions
from bot.reports.player.suggestions import Pair, best
from bot.reports.press import desk, waiting

CHANCE = examples("2d6>=6", "2d6>=7", "2d6>=8", "2d6>=9", "2d6>=10", "1d6>=4", "50%")


@command("petition", box=Box(petitions.petitioning_seat))
async def petition(ctx: InteractionContext, text: str) -> None:
    await show_petition(ctx, await ctx.change(petitions.submit, text))


async def show_petition(ctx: InteractionContext, number: int) -> None:
    await ctx.show(lambda game, say: waiting.petition(game, say, game.own_seat(ctx.caller), number))


@command("gm petitions")
async def open_desk(ctx: InteractionContext) -> None:
    await show_desk(ctx, 0)


async def show_desk(ctx: InteractionContext, page: int) -> None:
    await ctx.change(petitions.open_desk)
    await ctx.show(lambda game, say: desk.petitions_page(game, say, ctx.caller, page))


async def _petitions(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await ctx.read(lambda game, _: best(desk.petition_choices(game, ctx.caller), typed))


@command("gm rule")
async def rule(
    ctx: InteractionContext,
    petition: Annotated[str, Option(_petitions)],
    answer: str,
    success: Annotated[str, EDITS] = "",
    failure: Annotated[str, EDITS] = "",
    cost: Annotated[str, EDITS] = "",
    chance: Annotated[str, CHANCE] = "",
    public: bool = False,
) -> None:
    typed = petition, answer, success, failure, cost, chance
    await propose(
        ctx, await ctx.read(lambda game, _: rulings.read(game, ctx.caller, *typed, public))
    )


@command("gm event", box=Box(events.read, may_be_empty=True))
async def event(
    ctx: InteractionContext,
    title: str,
    text: str,
    effects: Annotated[str, EDITS] = "",
    to: Annotated[str | None, SEATS] = None,
    turn: Range[int, 1, 100_000] | None = None,
) -> None:
    typed = title, text, effects, to, turn
    await propose(ctx, await ctx.read(lambda game, _: events.read(game, ctx.caller, *typed)))


@command("gm events")
async def list_events(ctx: InteractionContext) -> None:
    await ctx.change(scheduled.open_list)
    await ctx.show(desk.scheduled_events)


@command("gm narrate", box=Box(scheduled.require_may_narrate))
async def narrate(ctx: InteractionContext, text: str) -> None:
    await ctx.tell(await ctx.change(scheduled.narrate, text))
