"""Speaking in character: posts, letters, notes and rolls."""

from typing import Annotated

from bot.chat.commands.options import SEAT, SEATS, examples
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import command
from bot.chat.tree.text_box import Box
from bot.games.open_game import Caller, OpenGame
from bot.games.press import letters, notes, posts, profiles, rolls
from bot.reports.press import correspondence

DICE = examples("1d6", "2d6", "3d6", "1d20", "1d100")


@command("post", box=Box(posts.require_may_post))
async def post(ctx: InteractionContext, text: str) -> None:
    await ctx.tell(await ctx.change(posts.post, text))


@command("letter", box=Box(letters.address))
async def letter(
    ctx: InteractionContext, to: Annotated[str, SEATS], text: str, anonymous: bool = False
) -> None:
    await ctx.tell(*await ctx.change(letters.send, text, to, anonymous))


@command("letters")
async def read_letters(ctx: InteractionContext, with_: Annotated[str | None, SEAT] = None) -> None:
    def read(game: OpenGame, caller: Caller) -> letters.Page:
        other = profiles.seat_called(game, with_).number if with_ else None
        return letters.read(game, caller, other)

    await show_letters(ctx, await ctx.change(read))


async def show_letters(ctx: InteractionContext, page: letters.Page) -> None:
    await ctx.show(lambda game, say: correspondence.page(game, say, page))


async def _rewrite_notes(ctx: InteractionContext, text: str) -> None:
    await ctx.tell(await ctx.change(notes.rewrite, text))


@command("notes", box=Box(notes.read, content=notes.read, saves=_rewrite_notes, may_be_empty=True))
async def add_note(ctx: InteractionContext, text: str) -> None:
    await ctx.tell(await ctx.change(notes.append, text))


@command("roll")
async def roll(
    ctx: InteractionContext, dice: Annotated[str, DICE], reason: str | None = None
) -> None:
    await ctx.tell(await ctx.change(rolls.roll, dice, reason))
