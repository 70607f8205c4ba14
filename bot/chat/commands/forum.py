"""`/forum`: seats that are played from a forum, and moving a game to or from one."""

from typing import Annotated

import discord

from bot.chat.commands.options import SEAT, check_home
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import command
from bot.chat.tree.text_box import Box
from bot.games import limits
from bot.games.forum import game_file, moving, pasted, seats
from bot.games.open_game import OpenGame
from bot.reports.forum import attachments
from bot.reports.forum.receipt import receipt
from bot.reports.message import File, Message
from engines.core.phrases import Phrase


@command("forum seat")
async def add_seat(ctx: InteractionContext, name: Annotated[str, SEAT]) -> None:
    await ctx.tell(await ctx.change(seats.add, name))


@command("forum post", box=Box(lambda game, caller, seat, **_: seats.find(game, caller, seat)))
async def paste_post(
    ctx: InteractionContext, seat: Annotated[str, SEAT], text: str, private: bool = False
) -> None:
    taken = await ctx.change(pasted.take_as_final, seat, text, private)
    await ctx.show(lambda game, say: Message(card=say.lines(receipt(game, taken))))


@command("forum sheet")
async def sheet(ctx: InteractionContext, seat: Annotated[str, SEAT]) -> None:
    number = await ctx.change(seats.look_at_sheet, seat)
    for message in await ctx.read(lambda game, say: attachments.messages(game, say, number)):
        await ctx.reply(message)


@command("forum move-out")
async def move_out(ctx: InteractionContext) -> None:
    runtime, say = ctx.runtime, await ctx.load_voice()
    service, caller, now = runtime.service, ctx.caller, runtime.now()

    def work() -> tuple[int, bytes]:
        game_id = service.game_in(caller)
        service.apply(game_id, now, lambda game: moving.move_out(game, caller))
        with service.reading(game_id, now) as game:
            return game_id, game_file.write(game)

    ctx.changed_game, data = await runtime.executors.heavy(work)
    await ctx.reply(Message(say(Phrase("moving-file")), files=[File("game.turnkeeper", data)]))


@command("forum move-in")
async def move_in(ctx: InteractionContext, file: discord.Attachment) -> None:
    interaction, runtime = ctx.interaction, ctx.runtime
    archive_minutes = await check_home(interaction.channel, interaction.app_permissions)
    if file.size > limits.MOVING_FILE:
        raise game_file.too_large()
    service, caller, now = runtime.service, ctx.caller, runtime.now()
    moved = await runtime.executors.heavy(game_file.read, await file.read(), now)

    def work() -> OpenGame:
        with service.database.writing() as session:
            game = moving.move_in(session, caller, now, moved, service.new_secret())
            game.row.archive_minutes = archive_minutes
            return game

    ctx.changed_game = (await runtime.executors.commands(work)).row.id
    await ctx.tell(Phrase("moving-arrived"))
