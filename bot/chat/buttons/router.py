"""Routes a button, a select or a text box to the handler of the verb in its tag."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.context import InteractionContext
from bot.games.orders import order_lists
from bot.reports.message import Tag
from bot.reports.player import menus
from bot.runtime.runtime import Runtime
from engines.core.phrases import Refusal


@dataclass(frozen=True)
class ComponentInput:
    argument: str
    value: str
    """What was chosen in a select, or typed in the text box."""
    values: Sequence[str] = ()
    """All that was chosen in a select, except for its entry that turns the page."""

    @property
    def page(self) -> int | None:
        if self.values:
            return None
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


VERBS: dict[str, Verb] = {}


def verb(name: str, **manner: bool) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        if name in VERBS:
            raise ValueError(f"two handlers have the verb {name!r}")
        VERBS[name] = Verb(handler, **manner)
        return handler

    return register


async def on_component(runtime: Runtime, interaction: discord.Interaction) -> None:
    data: Any = interaction.data or {}
    tag = Tag.read(data.get("custom_id", ""))
    if tag is None:
        return
    ctx, known = InteractionContext(runtime, interaction, tag), VERBS.get(tag.verb, _UNKNOWN)

    async def work() -> None:
        if not known.lasting:
            await ctx.read(lambda game, _: order_lists.require_same_turn(game, ctx.caller))
        values = [v for v in map(str, data.get("values", ())) if not v.startswith(menus.PAGE)]
        await known.handler(ctx, ComponentInput(tag.argument, _value(data), values))

    in_place = known.in_place and (ctx.is_private or known.quiet_in_public)
    await ctx.answer(work, in_place, defer=not known.opens_box)


async def _refuse(ctx: InteractionContext, component: ComponentInput) -> None:
    raise Refusal("button-is-unknown")


_UNKNOWN = Verb(_refuse, in_place=False, lasting=True)


def _value(data: Any) -> str:
    for row in data.get("components", ()):
        return str((row.get("component") or row["components"][0]).get("value") or "")
    return str(next(iter(data.get("values", ())), ""))


def number(text: str) -> int:
    if not text.isdecimal():
        raise Refusal("button-is-unknown")
    return int(text)
