"""The commands that are the same in every game."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from bot.chat.commands.options import languages
from bot.chat.context import Visit
from bot.chat.slash import Option, Wording, command, phrased
from bot.games import preferences
from bot.games.open_game import Table
from bot.games.play import order_lists
from bot.games.play.order_lists import Receipt
from bot.reports import status
from bot.reports.message import Post
from bot.reports.player import briefing, help, panel, suggestions
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from engines.core.catalogue import installed
from engines.core.phrases import Phrase, Refusal


async def show_panel(
    visit: Visit, *lead: Phrase, path: str = "", page: int = 0, just_moved: bool = False
) -> None:
    def render(table: Table, say: Voice) -> Post:
        return panel.panel(table, say, table.own_chair(visit.caller), lead, path, page, just_moved)

    await visit.show(render)


async def show_receipt(visit: Visit, receipt: Receipt, path: str = "") -> None:
    await show_panel(visit, *panel.receipt_lines(receipt), path=path, just_moved=receipt.played)


async def _orders(visit: Visit, typed: str) -> Sequence[Pair]:
    return await visit.read(
        lambda table, say: suggestions.order_text(table, say, visit.caller, typed)
    )


@command("order")
async def order(visit: Visit, text: Annotated[str, Option(_orders)]) -> None:
    await show_receipt(visit, await visit.change(order_lists.give, text))


@command("orders")
async def orders(visit: Visit) -> None:
    await show_panel(visit)


@command("ready")
async def ready(visit: Visit) -> None:
    await visit.tell(*await visit.change(order_lists.set_ready))


@command("map")
async def show_map(visit: Visit, area: str | None = None) -> None:
    await visit.show(lambda table, say: panel.own_map(table, say, table.viewer(visit.caller), area))


@command("briefing")
async def show_briefing(visit: Visit) -> None:
    since = await visit.change(order_lists.mark_briefed)
    await visit.show(
        lambda table, say: briefing.briefing(table, say, table.own_chair(visit.caller), since)
    )


@command("odds")
async def odds(visit: Visit, target: str | None = None) -> None:
    await visit.show(
        lambda table, say: briefing.odds(table, say, table.viewer(visit.caller), target)
    )


async def _pages(visit: Visit) -> tuple[Voice, list[help.Page], bool]:
    """Those of this channel's game, with its own numbers, or else of every game."""

    def of_this_game(table: Table, say: Voice) -> tuple[Voice, list[help.Page], bool]:
        view = None if table.game.head is None else table.view(table.viewer(visit.caller))
        return say, help.pages(say.language, [(table.engine, view)]), True

    try:
        return await visit.read(of_this_game)
    except Refusal:
        say = await visit.load_voice()
        games = [(engine.standard(), None) for engine in installed().values()]
        return say, await visit.office.workshop.promptly(help.pages, say.language, games), False


async def _topics(visit: Visit, typed: str) -> Sequence[Pair]:
    _, pages, _ = await _pages(visit)
    found = await visit.office.workshop.promptly(help.search, pages, typed) if typed else pages
    return best(((page.title, page.word) for page in found), "")


@command("help")
async def show_help(visit: Visit, topic: Annotated[str | None, Option(_topics)] = None) -> None:
    say, pages, in_game = await _pages(visit)
    await visit.reply(
        await visit.office.workshop.promptly(help.help_post, say, pages, topic, in_game)
    )


def _own_languages() -> Mapping[str, Wording]:
    return {preferences.AUTOMATIC: phrased("choice-language-auto"), **languages()}


def _reminders() -> Mapping[str, Wording]:
    return {way: phrased(f"choice-reminders-{way}") for way in preferences.REMINDERS}


@command("settings")
async def settings(
    visit: Visit,
    reminders: Annotated[str | None, Option(choices=_reminders)] = None,
    language: Annotated[str | None, Option(choices=_own_languages)] = None,
) -> None:
    office, caller = visit.office, visit.caller
    chosen = await office.workshop.promptly(office.keeper.prefer, caller, language, reminders)
    visit.changed_settings = True
    await visit.reply(await office.workshop.promptly(status.own_settings, chosen, caller.language))
