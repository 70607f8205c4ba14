"""Buttons, selects and the text box. Each is routed by the verb in its tag."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.commands.gm import show_secrets
from bot.chat.commands.player import show_briefing, show_map, show_panel, show_receipt
from bot.chat.context import Visit
from bot.games import limits
from bot.games.gm import actions, previews
from bot.games.open_game import Table
from bot.games.play import handovers, lobby, offers, order_lists
from bot.games.schedule import clock
from bot.reports import turn_report
from bot.reports.message import Tag, clip
from bot.reports.player import menus, panel
from bot.reports.text.voice import Voice
from bot.runtime.runtime import Office
from engines.core.phrases import Phrase, Refusal, Typed


@dataclass(frozen=True)
class Touch:
    argument: str
    value: str
    """What was chosen in a select, or typed in the text box."""

    @property
    def page(self) -> int | None:
        number = self.value.removeprefix(menus.PAGE)
        return int(number) if number != self.value and number.isdecimal() else None


Handler = Callable[[Visit, Touch], Awaitable[None]]


@dataclass(frozen=True)
class Verb:
    handler: Handler
    in_place: bool = True
    """Whether its answer replaces the private message that it is on."""
    lasting: bool = False
    """Whether it still works once its turn is over."""
    quiet_in_public: bool = False
    """Whether on a public message it needs no answer but that message's own change."""
    opens_box: bool = False
    """A text box can only be the first answer to an interaction, so this is not deferred."""


_VERBS: dict[str, Verb] = {}


def verb(name: str, **manner: bool) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _VERBS[name] = Verb(handler, **manner)
        return handler

    return register


async def on_touch(office: Office, interaction: discord.Interaction) -> None:
    data: Any = interaction.data or {}
    tag = Tag.read(data.get("custom_id", ""))
    if tag is None:
        return
    visit, known = Visit(office, interaction, tag), _VERBS.get(tag.verb, _UNKNOWN)

    async def work() -> None:
        if not known.lasting:
            await visit.read(lambda table, _: order_lists.require_same_turn(table, visit.caller))
        await known.handler(visit, Touch(tag.argument, _value(data)))

    in_place = known.in_place and (visit.is_private or known.quiet_in_public)
    await visit.answer(work, in_place, defer=not known.opens_box)


async def _refuse(visit: Visit, touch: Touch) -> None:
    raise Refusal("button-is-unknown")


_UNKNOWN = Verb(_refuse, in_place=False, lasting=True)


def _value(data: Any) -> str:
    for row in data.get("components", ()):
        return str((row.get("component") or row["components"][0]).get("value") or "")
    return str(next(iter(data.get("values", ())), ""))


def _number(text: str) -> int:
    if not text.isdecimal():
        raise Refusal("button-is-unknown")
    return int(text)


@verb("join", lasting=True)
async def join(visit: Visit, touch: Touch) -> None:
    await visit.tell(await visit.change(lobby.join, None))


@verb("take", lasting=True)
async def take(visit: Visit, touch: Touch) -> None:
    seat = _number(touch.argument)
    await visit.tell(await visit.change(lambda t, c: handovers.take_seat(t, c, t.chairs[seat])))


@verb("resume")
async def resume(visit: Visit, touch: Touch) -> None:
    await visit.tell(await visit.change(clock.resume))


@verb("panel")
@verb("again", lasting=True)
async def open_panel(visit: Visit, touch: Touch) -> None:
    await show_panel(visit)


@verb("briefing", in_place=False)
async def briefing(visit: Visit, touch: Touch) -> None:
    await show_briefing(visit)


@verb("map", in_place=False)
async def own_map(visit: Visit, touch: Touch) -> None:
    await show_map(visit)


@verb("history", lasting=True)
async def history(visit: Visit, touch: Touch) -> None:
    turn = _number(touch.argument)
    await visit.show(lambda t, say: turn_report.history(t, say, t.viewer(visit.caller), turn))


@verb("ready")
async def ready(visit: Visit, touch: Touch) -> None:
    lines = await visit.change(order_lists.set_ready, True)
    await (show_panel(visit, *lines) if visit.is_private else visit.tell(*lines))


@verb("not-ready")
async def not_ready(visit: Visit, touch: Touch) -> None:
    await show_panel(visit, *await visit.change(order_lists.set_ready, False))


@verb("pick", quiet_in_public=True)
async def pick(visit: Visit, touch: Touch) -> None:
    _, wanted, path = touch.argument.split(":", 2)
    if touch.page is not None:
        await show_panel(visit, path=path, page=touch.page)
        return
    choice, texts = await visit.read(
        lambda t, _: menus.chosen(t, visit.caller, path, wanted or touch.value)
    )
    if not texts:
        await show_panel(visit, path=choice.path)
        return
    receipt = await visit.change(order_lists.give, "\n".join(texts))
    if visit.is_private or receipt.refused:
        await show_receipt(visit, receipt, choice.path if receipt.accepted else path)


@verb("remove")
async def remove(visit: Visit, touch: Touch) -> None:
    if touch.page is None:
        await show_panel(visit, await visit.change(order_lists.remove, touch.value))
    else:
        await show_panel(visit, page=touch.page)


@verb("clear")
async def clear(visit: Visit, touch: Touch) -> None:
    await show_panel(visit, await visit.change(order_lists.clear))


@verb("arrange")
async def arrange(visit: Visit, touch: Touch) -> None:
    def render(table: Table, say: Voice) -> Any:
        chair = table.own_chair(visit.caller)
        chosen = touch.value and touch.page is None
        place = order_lists.place_of(chair, touch.value) if chosen else None
        return panel.arranging(table, say, chair, place, touch.page)

    await visit.show(render)


@verb("move")
async def move(visit: Visit, touch: Touch) -> None:
    _, place, item = touch.argument.split(":", 2)
    to = _number(place)
    await visit.change(order_lists.move, item, to)
    await visit.show(lambda t, say: panel.arranging(t, say, t.own_chair(visit.caller), to))


@verb("edit", opens_box=True)
async def edit(visit: Visit, touch: Touch) -> None:
    def form(table: Table, say: Voice) -> tuple[str, str, str, Tag]:
        chair = order_lists.open_chair(table, visit.caller)
        text = "\n".join(say.plain(Typed(order)) for order in chair.orders)
        if len(text) > limits.ORDER_TEXT:
            raise Refusal("list-too-long-to-edit")
        tag = Tag(table.game.id, table.head, "rewrite", order_lists.mark(*chair.orders))
        return say.plain(Phrase("edit-title")), say.plain(Phrase("edit-label")), text, tag

    title, label, text, tag = await visit.read(form)
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=str(tag))
    modal.add_item(
        discord.ui.TextInput(
            label=clip(label, 45),
            custom_id="orders",
            style=discord.TextStyle.paragraph,
            default=text or None,
            required=False,
            max_length=limits.ORDER_TEXT,
        )
    )
    modal.stop()
    await visit.interaction.response.send_modal(modal)


@verb("rewrite", lasting=True)
async def rewrite(visit: Visit, touch: Touch) -> None:
    try:
        receipt = await visit.change(order_lists.rewrite, touch.value, touch.argument)
    except Refusal as refusal:
        typed = [Typed(line) for line in touch.value.splitlines() if line.strip()]
        raise Refusal("not-saved", why=refusal.phrase, typed=typed) from None
    await show_receipt(visit, receipt)


@verb("show")
async def show_offer(visit: Visit, touch: Touch) -> None:
    await show_panel(visit, await visit.change(offers.show, touch.argument))


@verb("accept")
async def accept(visit: Visit, touch: Touch) -> None:
    await show_receipt(visit, await visit.change(offers.accept, touch.argument))


@verb("review")
async def review(visit: Visit, touch: Touch) -> None:
    await show_secrets(visit)


@verb("publish", lasting=True)
async def publish(visit: Visit, touch: Touch) -> None:
    await visit.tell(await visit.change(actions.publish, None))


@verb("confirm", lasting=True)
async def confirm(visit: Visit, touch: Touch) -> None:
    new_secret = visit.office.keeper.new_secret
    await visit.tell(await visit.change(previews.confirm, touch.argument, new_secret))


@verb("cancel", lasting=True)
async def cancel(visit: Visit, touch: Touch) -> None:
    await visit.tell(await visit.change(previews.cancel, touch.argument))
