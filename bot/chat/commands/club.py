"""What goes beyond one game: `/me`, `/holiday`, `/league` and `/profile`."""

from typing import Annotated

import discord
from sqlmodel import Session

from bot.chat.commands.options import GAMES, person
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import command
from bot.games import preferences
from bot.games.club.league import ratings, records
from bot.games.club.people import holidays, own_games
from bot.games.press import profiles
from bot.reports.club import league as league_views
from bot.reports.club import own_games as own_views
from bot.reports.message import Message
from engines.core.catalogue import installed
from engines.core.phrases import Phrase, Refusal


@command("me")
async def me(ctx: InteractionContext) -> None:
    say, user_id, now = await ctx.load_voice(), ctx.caller.user_id, ctx.runtime.now()

    def render(session: Session) -> Message:
        games = own_games.of(session, user_id, now)
        return own_views.overview(say, games, preferences.of(session, user_id), now)

    await ctx.reply(await ctx.query(render))


@command("holiday")
async def holiday(
    ctx: InteractionContext,
    until: str | None = None,
    from_: str | None = None,
    deputy: discord.User | None = None,
    cancel: bool = False,
) -> None:
    runtime, user_id, now = ctx.runtime, ctx.caller.user_id, ctx.runtime.now()
    service, deputy_id = runtime.service, person(deputy)
    await ctx.load_voice()

    def change() -> list[int]:
        with service.database.writing() as session:
            if cancel:
                holidays.cancel(session, user_id)
            else:
                holidays.plan(session, user_id, now, from_, until, deputy_id)
            return [game.row.id for game in own_games.of(session, user_id, now) if game.seat_name]

    game_ids = []
    if cancel or until or from_ or deputy:
        runtime.holiday_limit.count(user_id, now)
        game_ids = await runtime.executors.commands(change)
        ctx.changed_settings = True
    for game_id in game_ids:
        await runtime.executors.commands(
            service.apply, game_id, now, lambda game: holidays.follow(game, changed_by=user_id)
        )
    own = await ctx.query(preferences.of, user_id)
    how = [Phrase("holiday-how")] if holidays.is_planned(own, now) else []
    await ctx.tell(*own_views.holiday_lines(own, now), *how)
    for game_id in game_ids:
        await runtime.sender.deliver_game(game_id)


async def _updated_server(ctx: InteractionContext) -> int:
    runtime, guild_id = ctx.runtime, ctx.caller.guild_id
    if guild_id is None:
        raise Refusal("not-in-a-server")
    await runtime.executors.commands(ratings.update_server, runtime.service.database, guild_id)
    return guild_id


@command("league")
async def league(ctx: InteractionContext, game: Annotated[str, GAMES] = ratings.ALL_GAMES) -> None:
    guild_id, reader = await _updated_server(ctx), ctx.caller.user_id
    say = await ctx.load_voice(installed().get(game))
    rows = await ctx.query(records.table, guild_id, game, reader)
    names = await ctx.names.of([row.user_id for row in rows], guild_id)
    title = Phrase("game-name" if say.engine else "league-all-games")
    await ctx.reply(
        await ctx.runtime.executors.commands(league_views.league, say, title, rows, names, reader)
    )


@command("profile")
async def profile(
    ctx: InteractionContext,
    name: str | None = None,
    leader: str | None = None,
    member: discord.User | None = None,
) -> None:
    if name is not None or leader is not None:
        await ctx.tell(await ctx.change(profiles.change, name, leader))
        return
    user_id = person(member) or ctx.caller.user_id
    record = await ctx.query(records.record_of, await _updated_server(ctx), user_id)
    try:
        character = await ctx.read(lambda game, _: profiles.lines(game, user_id))
    except Refusal:  # There is no game in this channel.
        character = []
        await ctx.load_voice()
    if character and user_id == ctx.caller.user_id:
        character = [Phrase("profile-is", character=character)]
    await ctx.tell(*character, *league_views.record_lines(record))
