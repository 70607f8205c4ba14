"""A `Message` as the arguments that discord.py takes."""

import hashlib
import io
from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from bot.reports.message import Controls, Message, Select, clip
from engines.core.displays import MAX_ALT

CARD_COLOUR = 0xC9A227


def to_send(message: Message) -> dict[str, Any]:
    arguments = _common(message) | {"files": _files(message), "silent": message.quiet}
    return arguments | {"view": _view(message.rows)} if message.rows else arguments


def to_edit(message: Message) -> dict[str, Any]:
    view = _view(message.rows) if message.rows else None
    return _common(message) | {"attachments": _files(message), "view": view}


def _common(message: Message) -> dict[str, Any]:
    users = [discord.Object(user) for user in message.ping]
    return {
        "content": message.text or None,
        "embeds": _embeds(message),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
    }


def _embeds(message: Message) -> list[discord.Embed]:
    colour = CARD_COLOUR if message.colour is None else message.colour
    return [
        discord.Embed(title=clip(title, 256) or None, description=text or None, colour=colour)
        for title, text in ((message.title, message.card), ("", message.foot))
        if title or text
    ]


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(
            io.BytesIO(file.data), file.name, description=file.alt and clip(file.alt, MAX_ALT)
        )
        for file in message.files
    ]


def _view(rows: Iterable[Controls]) -> ui.View:
    view = ui.View(timeout=None)
    for index, row in enumerate(rows):
        for item in _items(row):
            item.row = index
            view.add_item(item)
    view.stop()  # A stopped view is not kept in memory. Clicks are routed by their tags.
    return view


def _items(row: Controls) -> list[ui.Item[ui.View]]:
    if not isinstance(row, Select):
        return [
            ui.Button(
                label=clip(button.label, 80),
                custom_id=str(button.tag),
                style=discord.ButtonStyle[button.style],
                disabled=button.disabled,
            )
            for button in row
        ]
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.value,
            description=clip(option.note, 100) if option.note else None,
            default=option.chosen,
        )
        for option in row.options
    ]
    return [
        ui.Select(
            custom_id=str(row.tag),
            placeholder=clip(row.placeholder, 150),
            options=options,
            max_values=len(options) if row.several else 1,
        )
    ]


def fingerprint(message: Message | discord.Message) -> str:
    """The same for our message and Discord's copy of it, whatever Discord trims."""
    if isinstance(message, Message):
        texts = [message.text, message.card, message.foot]
    else:
        texts = [message.content, *(embed.description or "" for embed in message.embeds)]
    return hashlib.sha256("".join("".join(texts).split()).encode()).hexdigest()[:32]
