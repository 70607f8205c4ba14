"""A text box for any command whose `text` is left out, and for buttons that ask for words.

The command's other options wait in the database, and so does a text that was refused.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.chat.context import InteractionContext
from bot.games import limits
from bot.games.open_game import OpenGame
from bot.games.press import drafts
from bot.reports import parts
from bot.reports.message import Message, Tag, clip
from bot.reports.text.voice import Voice
from engines.core.config import DEFAULT_LANGUAGE
from engines.core.phrases import Phrase, Refusal

Handler = Callable[..., Awaitable[None]]


@dataclass(frozen=True)
class Box:
    """Its title is the message `box-NAME`, and its label `box-NAME-label`."""

    check: Callable[..., object]
    """Called with the game, the caller and the options, so that nobody types in vain."""
    content: Callable[..., str] | None = None
    """What it opens with."""
    saves: Handler | None = None
    """What takes its text, if not the command's own handler."""
    may_be_empty: bool = False
    prose: bool = True
    """Whether a text given with the command itself is kept too, if it is refused."""


@dataclass(frozen=True)
class Form:
    title: str
    label: str
    tag: Tag
    text: str
    required: bool = False
    field: str = "text"


async def show_form(ctx: InteractionContext, form: Form) -> None:
    modal = discord.ui.Modal(title=clip(form.title, 45), custom_id=str(form.tag))
    modal.add_item(
        discord.ui.TextInput(
            label=clip(form.label, 45),
            custom_id=form.field,
            style=discord.TextStyle.paragraph,
            default=form.text or None,
            required=form.required,
            max_length=limits.PROSE,
        )
    )
    modal.stop()
    await ctx.interaction.response.send_modal(modal)


_BOXES: dict[str, tuple[Box, Handler]] = {}


def declare(name: str, box: Box, handler: Handler) -> None:
    _BOXES[name] = box, handler


def has_box(name: str) -> bool:
    return name in _BOXES


async def run(ctx: InteractionContext, name: str, options: dict[str, Any]) -> None:
    """A command that has a box."""
    box, handler = _BOXES[name]
    if "text" not in options:
        await open_box(ctx, name, options)
    elif box.prose:
        await _handle(ctx, name, handler, options.pop("text"), options)
    else:
        await handler(ctx, **options)


async def open_box(ctx: InteractionContext, name: str, options: Mapping[str, Any]) -> None:
    box, _ = _BOXES[name]

    def form(game: OpenGame, say: Voice) -> Form:
        box.check(game, ctx.caller, **options)
        text = drafts.refused_text(game, ctx.caller, name)
        text = text or (box.content(game, ctx.caller) if box.content else "")
        tag = parts.tag(game, "write", drafts.key_of(name, options))
        key = f"box-{name.replace(' ', '-')}"
        title, label = say.plain(Phrase(key)), say.plain(Phrase(f"{key}-label"))
        return Form(title, label, tag, text, required=not box.may_be_empty)

    shown = await ctx.read(form)
    if options:
        await ctx.change(drafts.keep, name, options)
    await show_form(ctx, shown)


async def reopen(ctx: InteractionContext, key: str) -> None:
    await open_box(ctx, *await _recall(ctx, key))


async def submit(ctx: InteractionContext, key: str, text: str) -> None:
    try:
        name, options = await _recall(ctx, key)
    except Refusal as refusal:
        await ctx.reply(_returned(await ctx.load_voice(), refusal.phrase, text))
        return
    box, handler = _BOXES[name]
    await _handle(ctx, name, box.saves or handler, text, options)


async def _recall(ctx: InteractionContext, key: str) -> tuple[str, dict[str, Any]]:
    name, _, options_mark = key.partition(":")
    draft = await ctx.read(lambda game, _: drafts.find(game, ctx.caller, key))
    if name not in _BOXES or (options_mark and draft is None):
        raise Refusal("box-is-old")
    return name, dict(draft.options) if draft else {}


async def _handle(
    ctx: InteractionContext, name: str, handler: Handler, text: str, options: dict[str, Any]
) -> None:
    try:
        await handler(ctx, text=text, **options)
    except Refusal as refusal:
        await _give_back(ctx, name, refusal.phrase, text, options)
    except discord.HTTPException:
        raise
    except Exception:
        if not ctx.changed_game:
            await ctx.reply(
                _returned(
                    Voice(ctx.caller.language or DEFAULT_LANGUAGE), Phrase("text-not-saved"), text
                )
            )
        raise
    else:
        if await ctx.read(lambda game, _: drafts.refused_text(game, ctx.caller, name)):
            await ctx.change(drafts.forget_texts, name)


async def _give_back(
    ctx: InteractionContext, name: str, why: Phrase, text: str, options: dict[str, Any]
) -> None:
    def with_button(game: OpenGame, say: Voice) -> Message:
        key = drafts.key_of(name, options)
        again = parts.button(game, say, Phrase("button-write-again"), "write-again", key)
        return replace(_returned(say, why, text), rows=[[again]])

    try:
        await ctx.change(drafts.keep, name, options, text)
        message = await ctx.read(with_button)
    except Refusal:  # There is no game to keep it in.
        message = _returned(await ctx.load_voice(), why, text)
    await ctx.reply(message)


def _returned(say: Voice, why: Phrase, text: str) -> Message:
    lines = [why, Phrase("text-is-kept")] if text.strip() else [why]
    return Message(say.lines(lines), "\n".join(map(say, text.splitlines())))
