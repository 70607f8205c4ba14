"""A message that was rejected or cannot be written, cut down so that its game can go on."""

import re
from dataclasses import replace

from bot.games.delivery_errors import LeftOut
from bot.games.open_game import OpenGame
from bot.reports import parts
from bot.reports.message import TEXT_LIMIT, Message, Select, clip, length
from bot.reports.outbox.notices import RenderedNotice, voice_of
from bot.reports.text.voice import Voice
from bot.store.tables import OutboxItem
from engines.core.phrases import Person, Phrase


def reduce(game: OpenGame, item: OutboxItem, rendered: RenderedNotice) -> RenderedNotice:
    """Only the item's next message is cut down, as that is the one that was rejected."""
    messages, part = list(rendered.messages), len(item.sent)
    if not item.left_out or part >= len(messages):
        return rendered
    say, message = voice_of(game, item), messages[part]
    if LeftOut.FILES in item.left_out:
        message = replace(message, files=())
    if LeftOut.NAMES in item.left_out:
        message = _without_names(game, say, message)
    if LeftOut.DETAILS in item.left_out:
        message = replace(message, title="", card="", foot="")
    if LeftOut.WORDS in item.left_out:
        message = _without_words(game, say, item, message)
    if LeftOut.BUTTONS in item.left_out:
        message = replace(message, rows=())
    why = "too-large" if item.left_out == [LeftOut.FILES] else "rejected"
    note = say(Phrase(f"reduced-{why}"))
    text = clip(message.text, TEXT_LIMIT - length(note) - 1)
    messages[part] = replace(message, text=f"{text}\n{note}".strip())
    return replace(rendered, messages=messages)


def placeholder(game: OpenGame, item: OutboxItem) -> RenderedNotice:
    """In place of whatever is left of an item that cannot be put into words."""
    lines = [Phrase("message-unwritten", game=str(game.row.id)), *_clock(game, item)]
    message = Message(Voice(game.row.language).lines(lines))
    return RenderedNotice([message] * (len(item.sent) + 1))


def _without_names(game: OpenGame, say: Voice, message: Message) -> Message:
    """Players chose these, and they are in nearly every message. Seats get their numbers."""
    masks = {say(name): f"№{number}" for number, name in enumerate(game.names, 1)}
    masks |= {say(game.row.name): "…"} if game.row.name else {}
    names = "|".join(map(re.escape, sorted(masks, key=len, reverse=True)))

    # Mentions and times are matched first, so that they stay whole.
    pattern = re.compile(rf"<[@#t][^<> ]*>|(?<!\w)(?:{names})(?!\w)")

    def masked(text: str) -> str:
        return pattern.sub(lambda found: masks.get(found[0], found[0]), text)

    return replace(
        message,
        text=masked(message.text),
        title=masked(message.title),
        card=masked(message.card),
        foot=masked(message.foot),
        files=[replace(file, alt=None) for file in message.files],
    )


def _without_words(game: OpenGame, say: Voice, item: OutboxItem, message: Message) -> Message:
    """Nothing is left that a player or a GM wrote."""
    lines = _clock(game, item)
    if message.ping:
        lines.append(Phrase("to-players", players=[Person(user) for user in message.ping]))
    rows = [row for row in message.rows if not isinstance(row, Select)]
    return replace(message, text=say.lines(lines), rows=rows)


def _clock(game: OpenGame, item: OutboxItem) -> list[Phrase]:
    return [parts.clock_line(game)] if game.row.pending_report == item.id else []
