"""The commands that are the same in every game."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from bot.chat.commands.options import languages
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, Wording, command, phrased
from bot.chat.tree.text_box import Box
from bot.games import preferences
from bot.games.club import spectators
from bot.games.open_game import OpenGame
from bot.games.orders import order_lists
from bot.games.orders.suggested_orders import Reasons
from bot.games.policies.base import Receipt
from bot.reports import status
from bot.reports.message import Message
from bot.reports.player import briefing, help, panel, questions, readiness, suggestions
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from engines.core.catalogue import installed
from engines.core.phrases import Phrase, Refusal


async def show_panel(
    ctx: InteractionContext,
    *lead: Phrase,
    path: str = "",
    page: int = 0,
    just_moved: bool = False,
    suggested: Reasons | None = None,
) -> None:
    def render(game: OpenGame, say: Voice) -> Message:
        if lead and panel.has_passed(game, ctx.caller.step):
            return panel.turn_passed(game, say, lead)
        seat = game.own_seat(ctx.caller)
        return panel.panel(game, say, seat, lead, path, page, just_moved, suggested)

    await ctx.show(render)


async def show_receipt(
    ctx: InteractionContext, receipt: Receipt, path: str = "", notes: Sequence[Phrase] = ()
) -> None:
    lead = [*panel.receipt_lines(receipt), *notes]
    if questions.choices_in(receipt):
        await ctx.show(lambda game, say: questions.ask(game, say, receipt, lead))
    else:
        await show_panel(ctx, *lead, path=path, just_moved=receipt.played)


async def _orders(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await ctx.read(lambda game, say: suggestions.order_text(game, say, ctx.caller, typed))


@command("order", box=Box(order_lists.open_seat, prose=False))
async def order(
    ctx: InteractionContext, text: Annotated[str, Option(_orders, is_parsed=True)]
) -> None:
    await show_receipt(ctx, await ctx.change(order_lists.give, text))


@command("orders")
async def orders(ctx: InteractionContext) -> None:
    await show_panel(ctx)


@command("ready")
async def ready(ctx: InteractionContext) -> None:
    await show_readiness(ctx, await ctx.change(order_lists.set_ready))


async def show_readiness(ctx: InteractionContext, lines: Sequence[Phrase]) -> None:
    await ctx.show(lambda game, say: readiness.answer(game, say, game.own_seat(ctx.caller), lines))


@command("map")
async def show_map(ctx: InteractionContext, area: str | None = None) -> None:
    await ctx.show(
        lambda game, say: panel.own_map(game, say, spectators.viewer(game, ctx.caller), area)
    )


@command("briefing")
async def show_briefing(ctx: InteractionContext) -> None:
    since = await ctx.change(order_lists.mark_briefed)
    await ctx.show(lambda game, say: briefing.briefing(game, say, game.own_seat(ctx.caller), since))


@command("odds")
async def odds(ctx: InteractionContext, target: str | None = None) -> None:
    await ctx.show(lambda game, say: briefing.odds(game, say, game.viewer(ctx.caller), target))


async def _pages(ctx: InteractionContext) -> tuple[Voice, list[help.Page], bool]:
    """Those of this channel's game, with its own numbers, or else of every game."""

    def of_this_game(game: OpenGame, say: Voice) -> tuple[Voice, list[help.Page], bool]:
        view = None if game.row.head is None else game.view(game.viewer(ctx.caller))
        return say, help.pages(say.language, [(game.engine, view)]), True

    try:
        return await ctx.read(of_this_game)
    except Refusal:
        say = await ctx.load_voice()
        games = [(engine.standard(), None) for engine in installed().values()]
        return say, await ctx.runtime.executors.commands(help.pages, say.language, games), False


async def _topics(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    _, pages, _ = await _pages(ctx)
    found = await ctx.runtime.executors.commands(help.search, pages, typed) if typed else pages
    return best(((page.title, page.word) for page in found), "")


@command("help")
async def show_help(
    ctx: InteractionContext, topic: Annotated[str | None, Option(_topics)] = None
) -> None:
    say, pages, in_game = await _pages(ctx)
    await ctx.reply(
        await ctx.runtime.executors.commands(help.help_message, say, pages, topic, in_game)
    )


def _own_languages() -> Mapping[str, Wording]:
    return {preferences.AUTOMATIC: phrased("choice-language-auto"), **languages()}


def _reminders() -> Mapping[str, Wording]:
    return {way: phrased(f"choice-reminders-{way}") for way in preferences.REMINDERS}


@command("settings")
async def settings(
    ctx: InteractionContext,
    reminders: Annotated[str | None, Option(choices=_reminders)] = None,
    language: Annotated[str | None, Option(choices=_own_languages)] = None,
    digest: str | None = None,
    quiet: str | None = None,
    zone: str | None = None,
) -> None:
    runtime, caller = ctx.runtime, ctx.caller
    times = {"zone": zone, "quiet": quiet, "digest": digest}
    chosen = await runtime.executors.commands(
        lambda: runtime.service.prefer(caller, language, reminders, **times)
    )
    ctx.changed_settings = True
    await ctx.reply(await runtime.executors.commands(status.own_settings, chosen, caller.language))
