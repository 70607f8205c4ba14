"""Buttons, selects and the text box. Each is routed by the verb in its tag."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.commands.gm import show_secrets
from bot.chat.commands.player import show_briefing, show_map, show_panel, show_receipt
from bot.chat.context import InteractionContext
from bot.games import limits
from bot.games.gm import actions, previews
from bot.games.open_game import OpenGame
from bot.games.play import handovers, lobby, offers, order_lists
from bot.games.schedule import clock
from bot.reports import turn_report
from bot.reports.message import Tag, clip
from bot.reports.player import menus, panel
from bot.reports.text.voice import Voice
from bot.runtime.runtime import Runtime
from engines.core.phrases import Phrase, Refusal, Typed


@dataclass(frozen=True)
class ComponentInput:
    argument: str
    value: str
    """What was chosen in a select, or typed in the text box."""

    @property
    def page(self) -> int | None:
        number = self.value.removeprefix(menus.PAGE)
        return int(number) if number != self.value and number.isdecimal() else None


Handler = Callable[[InteractionContext, ComponentInput], Awaitable[None]]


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


async def on_component(runtime: Runtime, interaction: discord.Interaction) -> None:
    data: Any = interaction.data or {}
    tag = Tag.read(data.get("custom_id", ""))
    if tag is None:
        return
    ctx, known = InteractionContext(runtime, interaction, tag), _VERBS.get(tag.verb, _UNKNOWN)

    async def work() -> None:
        if not known.lasting:
            await ctx.read(lambda game, _: order_lists.require_same_turn(game, ctx.caller))
        await known.handler(ctx, ComponentInput(tag.argument, _value(data)))

    in_place = known.in_place and (ctx.is_private or known.quiet_in_public)
    await ctx.answer(work, in_place, defer=not known.opens_box)


async def _refuse(ctx: InteractionContext, component: ComponentInput) -> None:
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
async def join(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(lobby.join, None))


@verb("take", lasting=True)
async def take(ctx: InteractionContext, component: ComponentInput) -> None:
    seat = _number(component.argument)
    await ctx.tell(await ctx.change(lambda t, c: handovers.take_seat(t, c, t.seats[seat])))


@verb("resume")
async def resume(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(clock.resume))


@verb("panel")
@verb("again", lasting=True)
async def open_panel(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx)


@verb("briefing", in_place=False)
async def briefing(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_briefing(ctx)


@verb("map", in_place=False)
async def own_map(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_map(ctx)


@verb("history", lasting=True)
async def history(ctx: InteractionContext, component: ComponentInput) -> None:
    turn = _number(component.argument)
    await ctx.show(lambda t, say: turn_report.history(t, say, t.viewer(ctx.caller), turn))


@verb("ready")
async def ready(ctx: InteractionContext, component: ComponentInput) -> None:
    lines = await ctx.change(order_lists.set_ready, True)
    await (show_panel(ctx, *lines) if ctx.is_private else ctx.tell(*lines))


@verb("not-ready")
async def not_ready(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, *await ctx.change(order_lists.set_ready, False))


@verb("pick", quiet_in_public=True)
async def pick(ctx: InteractionContext, component: ComponentInput) -> None:
    _, wanted, path = component.argument.split(":", 2)
    if component.page is not None:
        await show_panel(ctx, path=path, page=component.page)
        return
    choice, texts = await ctx.read(
        lambda t, _: menus.chosen(t, ctx.caller, path, wanted or component.value)
    )
    if not texts:
        await show_panel(ctx, path=choice.path)
        return
    receipt = await ctx.change(order_lists.give, "\n".join(texts))
    if ctx.is_private or receipt.refused:
        await show_receipt(ctx, receipt, choice.path if receipt.accepted else path)


@verb("remove")
async def remove(ctx: InteractionContext, component: ComponentInput) -> None:
    if component.page is None:
        await show_panel(ctx, await ctx.change(order_lists.remove, component.value))
    else:
        await show_panel(ctx, page=component.page)


@verb("clear")
async def clear(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(order_lists.clear))


@verb("arrange")
async def arrange(ctx: InteractionContext, component: ComponentInput) -> None:
    def render(game: OpenGame, say: Voice) -> Any:
        seat = game.own_seat(ctx.caller)
        chosen = component.value and component.page is None
        place = order_lists.place_of(seat, component.value) if chosen else None
        return panel.arranging(game, say, seat, place, component.page)

    await ctx.show(render)


@verb("move")
async def move(ctx: InteractionContext, component: ComponentInput) -> None:
    _, place, item = component.argument.split(":", 2)
    to = _number(place)
    await ctx.change(order_lists.move, item, to)
    await ctx.show(lambda t, say: panel.arranging(t, say, t.own_seat(ctx.caller), to))


@verb("edit", opens_box=True)
async def edit(ctx: InteractionContext, component: ComponentInput) -> None:
    def form(game: OpenGame, say: Voice) -> tuple[str, str, str, Tag]:
        seat = order_lists.open_seat(game, ctx.caller)
        text = "\n".join(say.plain(Typed(order)) for order in seat.orders)
        if len(text) > limits.ORDER_TEXT:
            raise Refusal("list-too-long-to-edit")
        tag = Tag(game.row.id, game.head, "rewrite", order_lists.mark(*seat.orders))
        return say.plain(Phrase("edit-title")), say.plain(Phrase("edit-label")), text, tag

    title, label, text, tag = await ctx.read(form)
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
    await ctx.interaction.response.send_modal(modal)


@verb("rewrite", lasting=True)
async def rewrite(ctx: InteractionContext, component: ComponentInput) -> None:
    try:
        receipt = await ctx.change(order_lists.rewrite, component.value, component.argument)
    except Refusal as refusal:
        typed = [Typed(line) for line in component.value.splitlines() if line.strip()]
        raise Refusal("not-saved", why=refusal.phrase, typed=typed) from None
    await show_receipt(ctx, receipt)


@verb("show")
async def show_offer(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(offers.show, component.argument))


@verb("accept")
async def accept(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_receipt(ctx, await ctx.change(offers.accept, component.argument))


@verb("review")
async def review(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_secrets(ctx)


@verb("publish", lasting=True)
async def publish(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(actions.publish, None))


@verb("confirm", lasting=True)
async def confirm(ctx: InteractionContext, component: ComponentInput) -> None:
    new_secret = ctx.runtime.service.new_secret
    await ctx.tell(await ctx.change(previews.confirm, component.argument, new_secret))


@verb("cancel", lasting=True)
async def cancel(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(previews.cancel, component.argument))
