"""`/gm`: what a game master can do."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread, Range, Transform

from bot.chat import archive
from bot.chat.commands.options import (
    DEADLINE,
    LANGUAGE,
    LETTERS,
    SEAT,
    SEATS,
    Home,
    check_home,
    person,
)
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, command
from bot.chat.tree.text_box import Box
from bot.games import limits
from bot.games.gm import actions, looks, previews
from bot.games.gm.corrections import Edit, End, OverrideRoll, Rollback
from bot.games.open_game import Caller, OpenGame
from bot.games.play import lobby
from bot.games.schedule import clock
from bot.games.schedule.days_and_times import UnclearTime
from bot.reports import gm_views, status
from bot.reports.message import Message
from bot.reports.player import panel, questions, suggestions
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal
from engines.core.spelling import one_line


async def propose(ctx: InteractionContext, correction: previews.Correction) -> None:
    preview = await ctx.change(previews.propose, correction)
    if isinstance(preview, Refusal):
        raise preview
    await ctx.show(lambda game, say: gm_views.preview(game, say, preview))


async def _rolls(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    pairs = await ctx.read(lambda t, say: best(suggestions.rolls(t, say, ctx.caller), typed))
    await _log_look(ctx, [name for _, name in pairs])
    return pairs


async def _results(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    roll = str(ctx.interaction.namespace.roll or "")
    pairs = await ctx.read(
        lambda t, say: best(suggestions.results(t, say, ctx.caller, roll), typed)
    )
    await _log_look(ctx, [roll] if pairs else [])
    return pairs


async def _log_look(ctx: InteractionContext, rolls: Sequence[str]) -> None:
    """Before the suggestions are sent, so that none is seen without its entry."""
    if await ctx.read(lambda game, _: looks.needs_look_at_rolls(game, ctx.caller, rolls)):
        await ctx.change(looks.look_at_rolls, rolls)


@command("gm override")
async def override(
    ctx: InteractionContext,
    roll: Annotated[str, Option(_rolls)],
    result: Annotated[str, Option(_results)],
    reason: str,
) -> None:
    result = limits.clean_text(result, limits.EDIT_TEXT)
    await propose(
        ctx, OverrideRoll(roll=one_line(roll), result=result, reason=limits.clean_reason(reason))
    )


async def _edits(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await ctx.read(lambda game, _: suggestions.edits(game, ctx.caller, typed))


EDITS = Option(_edits)


def _require_gm(game: OpenGame, caller: Caller, **options: object) -> None:
    game.require_gm(caller)


@command("gm edit", box=Box(_require_gm, prose=False))
async def edit(
    ctx: InteractionContext,
    text: Annotated[str, EDITS],
    reason: str = "",
    private: bool = False,
) -> None:
    await propose(
        ctx,
        Edit(text=limits.clean_edits(text), reason=limits.clean_reason(reason), private=private),
    )


@command("gm rollback")
async def rollback(ctx: InteractionContext, turn: Range[int, 0, 100_000], reason: str) -> None:
    await propose(ctx, Rollback(turn=turn, reason=limits.clean_reason(reason)))


@command("gm end")
async def end(
    ctx: InteractionContext, reason: str = "", winners: Annotated[str, SEATS] = ""
) -> None:
    await propose(ctx, End(reason=limits.clean_reason(reason), winners=winners))


@command("gm resolve")
async def resolve(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(actions.resolve))


@command("gm publish")
async def publish(ctx: InteractionContext, narration: str | None = None) -> None:
    await ctx.tell(await ctx.change(actions.publish, narration))


@command("gm pause")
async def pause(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(clock.pause))


@command("gm resume")
async def resume(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(actions.resume))


@command("gm deadline")
async def deadline(ctx: InteractionContext, when: str) -> None:
    try:
        await ctx.tell(*await ctx.change(actions.set_deadline, when))
    except UnclearTime as question:
        await ctx.show(partial(questions.ask_deadline, question=question))


@command("gm replace")
async def replace(
    ctx: InteractionContext, seat: Annotated[str, SEAT], player: discord.User | None = None
) -> None:
    await ctx.tell(await ctx.change(lobby.replace, seat, person(player)))


@command("gm order", box=Box(_require_gm, prose=False))
async def order(ctx: InteractionContext, seat: Annotated[str, SEAT], text: str) -> None:
    receipt = await ctx.change(actions.order, seat, text)
    lead = panel.receipt_lines(receipt)
    await ctx.show(lambda game, say: questions.ask(game, say, receipt, lead, for_seat=seat))


@command("gm inspect")
async def show_secrets(ctx: InteractionContext, seat: Annotated[str | None, SEAT] = None) -> None:
    def render(game: OpenGame, say: Voice) -> Message:
        if game.row.under_review is not None and seat is None:
            return gm_views.review(game, say)
        return gm_views.inspection(game, say, seat)

    await ctx.change(looks.inspect, seat)
    await ctx.show(render)


@command("gm announce", box=Box(_require_gm))
async def announce(ctx: InteractionContext, text: str) -> None:
    await ctx.tell(await ctx.change(actions.announce, text))


@command("gm log")
async def log(
    ctx: InteractionContext, game: Annotated[str | None, archive.ANY_GAME] = None
) -> None:
    await archive.turn_to(ctx, game)
    await ctx.show(status.gm_log)


@command("gm settings")
async def settings(
    ctx: InteractionContext,
    review: str | None = None,
    deadline: Annotated[str | None, DEADLINE] = None,
    reminder: str | None = None,
    extensions: Range[int, 0, 100] | None = None,
    extension: str | None = None,
    away: Range[int, 0, 100] | None = None,
    language: Annotated[str | None, LANGUAGE] = None,
    letters: Annotated[str | None, LETTERS] = None,
    suggestions: bool | None = None,
) -> None:
    given = {
        "review": review,
        "deadline": deadline,
        "reminder": reminder,
        "extensions": extensions,
        "extension": extension,
        "away": away,
        "language": language,
        "letters": letters,
        "suggestions": suggestions,
    }
    await ctx.change(actions.change_settings, {k: v for k, v in given.items() if v is not None})
    await ctx.show(status.game_settings)


@command("gm appoint")
async def appoint(ctx: InteractionContext, member: discord.User, remove: bool = False) -> None:
    person(member)
    await ctx.tell(await ctx.change(actions.appoint, member.id, remove))


async def _own_games(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    runtime, caller, say = ctx.runtime, ctx.caller, await ctx.load_voice()

    def titles() -> Sequence[Pair]:
        games = runtime.service.unfinished(caller)
        mine = (game for game in games if caller.manages_server or caller.user_id in game.gms)
        return best(
            ((f"{status.game_title(g, say.language)} #{g.id}", str(g.id)) for g in mine), typed
        )

    return await runtime.executors.commands(titles)


@command("gm move")
async def move(
    ctx: InteractionContext,
    channel: Transform[AppCommandChannel | AppCommandThread, Home] | None = None,
    game: Annotated[str | None, Option(_own_games)] = None,
) -> None:
    interaction, runtime = ctx.interaction, ctx.runtime
    ctx.caller = await runtime.executors.commands(runtime.service.game_to_move, ctx.caller, game)
    await ctx.read(lambda game, _: game.require_gm(ctx.caller))
    if channel is None or channel.id == interaction.channel_id:
        target = interaction.channel_id or 0
        archive_minutes = await check_home(interaction.channel, interaction.app_permissions)
    else:
        target, archive_minutes = channel.id, await _check_other_home(interaction, channel)
    await ctx.tell(await ctx.change(actions.move, target, archive_minutes))


async def _check_other_home(
    interaction: discord.Interaction, named: AppCommandChannel | AppCommandThread
) -> int | None:
    guild = interaction.guild
    try:
        channel = guild and (named.resolve() or await guild.fetch_channel(named.id))
    except (discord.HTTPException, discord.InvalidData):
        if named.type == discord.ChannelType.private_thread:
            raise Refusal("thread-is-private") from None
        channel = None
    if not guild or not isinstance(channel, discord.TextChannel | discord.Thread):
        raise Refusal("channel-is-unfit")
    if not named.permissions.view_channel:
        raise Refusal("channel-is-unfit")
    return await check_home(channel, channel.permissions_for(guild.me))
