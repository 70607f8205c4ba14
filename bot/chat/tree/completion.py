"""Answering autocomplete, and reading what was picked."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.chat.context import InteractionContext
from bot.chat.tree import labels
from bot.reports.player.suggestions import Pair
from bot.runtime.runtime import Runtime
from engines.core.phrases import Refusal

log = logging.getLogger(__name__)

Completer = Callable[[InteractionContext, str], Awaitable[Sequence[Pair]]]


def shown_as(parameter: str) -> str:
    """A parameter that is named for a keyword, such as `with_`, loses its underscore."""
    return parameter.removesuffix("_")


class CompletedOption(NamedTuple):
    complete: Completer
    is_parsed: bool


class Completion:
    """A command's autocomplete. Every option that has it takes a suggestion's label too."""

    def __init__(
        self, runtime: Runtime, options: Mapping[str, CompletedOption], suggested: labels.Labels
    ) -> None:
        self._runtime, self._options, self._suggested = runtime, options, suggested

    def answerer(self, name: str) -> Any:
        async def answer(interaction: discord.Interaction, typed: str) -> list[Any]:
            ctx = InteractionContext(self._runtime, interaction)
            try:
                pairs = await ctx.suggest(lambda: self._complete(ctx, name, str(typed)))
            except Refusal:
                pairs = []
            except Exception:
                log.exception("channel %s: autocomplete failed", interaction.channel_id)
                pairs = []
            return [app_commands.Choice(name=label, value=value) for label, value in pairs]

        return answer

    async def _complete(self, ctx: InteractionContext, name: str, typed: str) -> Sequence[Pair]:
        filled = vars(ctx.interaction.namespace)
        await self.values(ctx, {k: filled.get(shown_as(k)) for k in self._options if k != name})
        field = self._field(ctx, name)
        typed = self._suggested.recall(field, typed) or typed
        pairs = labels.distinct(await self._suggest(ctx, name, typed))
        self._suggested.remember(field, pairs)
        return pairs

    async def values(self, ctx: InteractionContext, given: Mapping[str, Any]) -> dict[str, str]:
        """In the options' order, as the suggestions for one can depend on those before it."""
        values = {}
        for name, option in self._options.items():
            if (text := given.get(name)) and isinstance(text, str):
                suggest = partial(self._suggest, ctx, name)
                value = self._suggested.recall(self._field(ctx, name), text)
                values[name] = value or await labels.look_up(text, suggest, option.is_parsed)
                vars(ctx.interaction.namespace)[shown_as(name)] = values[name]
        return values

    async def _suggest(self, ctx: InteractionContext, name: str, typed: str) -> Sequence[Pair]:
        try:
            return await self._options[name].complete(ctx, typed[:200])
        except Refusal:  # The command itself will say why.
            return []

    def _field(self, ctx: InteractionContext, name: str) -> Hashable:
        return ctx.caller.user_id, ctx.caller.channel_id, self, name
