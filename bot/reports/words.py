"""The plainest kind of notice, `Words`, as a message."""

from dataclasses import replace

from bot.games.open_game import OpenGame
from bot.games.stored.notices import Words
from bot.reports import parts
from bot.reports.message import Button, Message, Tag
from bot.reports.text.voice import Voice


def message_of(game: OpenGame, say: Voice, words: Words) -> Message:
    step = game.public_step(words.step)
    buttons = [
        Button(say.plain(a.label), Tag(game.row.id, step, a.verb, a.argument), a.style)
        for a in words.actions
    ]
    message = Message(
        say.lines(words.lines),
        say.lines(words.details),
        rows=[buttons] if buttons else [],
        ping=words.ping,
        quiet=words.quiet,
    )
    if not (words.prose or words.title):
        return message
    return replace(
        message,
        title=say(words.title),
        card=say.prose(words.prose),
        foot=message.card,
        colour=parts.seat_colour(words.seat),
    )
