"""The plainest kind of notice, `Words`, as a message."""

from dataclasses import replace

from bot.games.open_game import OpenGame
from bot.games.stored.notices import Choices, Words
from bot.reports import parts
from bot.reports.message import Button, Controls, Message, Option, Select, Tag
from bot.reports.text.voice import Voice


def message_of(game: OpenGame, say: Voice, words: Words) -> Message:
    step = game.public_step(words.step)
    buttons = [
        Button(say.plain(a.label), Tag(game.row.id, step, a.verb, a.argument), a.style)
        for a in words.actions
    ]
    rows: list[Controls] = [buttons] if buttons else []
    if words.choices:
        rows.append(_select(say.plain, words.choices, Tag(game.row.id, step, words.choices.verb)))
    message = Message(
        say.lines(words.lines),
        say.lines(words.details),
        rows=rows,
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


def _select(say: Voice, choices: Choices, tag: Tag) -> Select:
    options = [
        Option(say(each.label), each.value, say(each.note) if each.note else None, each.chosen)
        for each in choices.entries
    ]
    return Select(say(choices.label), tag, options)
