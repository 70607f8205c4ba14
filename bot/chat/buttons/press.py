"""Text boxes, letters and posts."""

from bot.chat import archive
from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.press import show_letters
from bot.chat.context import InteractionContext
from bot.chat.tree import text_box
from bot.games.club import spectators
from bot.games.open_game import OpenGame
from bot.games.press import letters
from bot.games.press.mailbox import ANONYMOUS
from bot.reports.message import Message
from bot.reports.press import correspondence, narrative
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase


@verb("write", in_place=False, lasting=True)
async def write(ctx: InteractionContext, component: ComponentInput) -> None:
    await text_box.submit(ctx, component.argument, component.value)


@verb("write-again", in_place=False, lasting=True, opens_box=True)
async def write_again(ctx: InteractionContext, component: ComponentInput) -> None:
    await text_box.reopen(ctx, component.argument)


async def _send_reply(ctx: InteractionContext, text: str, number: int, to_all: bool) -> None:
    await ctx.tell(*await ctx.change(letters.reply, text, number, to_all))


text_box.declare("reply", text_box.Box(letters.reply_address), _send_reply)


@verb("reply", in_place=False, lasting=True, opens_box=True)
async def reply(ctx: InteractionContext, component: ComponentInput) -> None:
    await text_box.open_box(ctx, "reply", {"number": number(component.argument), "to_all": False})


@verb("reply-all", in_place=False, lasting=True, opens_box=True)
async def reply_all(ctx: InteractionContext, component: ComponentInput) -> None:
    await text_box.open_box(ctx, "reply", {"number": number(component.argument), "to_all": True})


@verb("letters", in_place=False, lasting=True)
async def turn_page(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_letters(ctx, await ctx.change(letters.read, *_other_and_page(component)))


@verb("all-letters", in_place=False, lasting=True)
async def turn_gm_page(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_letters(ctx, await ctx.change(letters.read_as_gm, *_other_and_page(component)))


def _other_and_page(component: ComponentInput) -> tuple[int | None, int]:
    page, _, other = component.argument.partition(":")
    return number(other) if other else None, number(page)


@verb("letter", in_place=False, lasting=True)
async def open_letter(ctx: InteractionContext, component: ComponentInput) -> None:
    chosen = number(component.value)
    await ctx.show(lambda game, say: correspondence.one(game, say, ctx.caller, chosen))


@verb("mute", in_place=False, lasting=True)
async def mute(ctx: InteractionContext, component: ComponentInput) -> None:
    sender = await ctx.change(letters.mute, number(component.argument))
    await ctx.show(lambda game, say: correspondence.muted(game, say, sender))


@verb("unmute", in_place=False, lasting=True)
async def unmute(ctx: InteractionContext, component: ComponentInput) -> None:
    sender = ANONYMOUS if component.argument == str(ANONYMOUS) else number(component.argument)
    await ctx.tell(await ctx.change(letters.unmute, sender))


@verb("show-gm", in_place=False, lasting=True)
async def show_to_gm(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(letters.show_to_gm, number(component.argument)))


@verb("narrative", in_place=False, lasting=True)
async def more_narrative(ctx: InteractionContext, component: ComponentInput) -> None:
    turn, _, first = component.argument.partition(":")
    await archive.follow_button(ctx)

    def render(game: OpenGame, say: Voice) -> Message:
        text, more = narrative.page(
            game, say, spectators.viewer(game, ctx.caller), number(turn), number(first)
        )
        heading = Phrase("heading", game=game.title, title=game.engine.title(number(turn)))
        return Message(say(heading), text, rows=[more] if more else [])

    await ctx.show(render)
