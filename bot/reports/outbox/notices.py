"""An outbox item, put into words."""

import logging
from dataclasses import dataclass, replace
from typing import Literal

from bot.games import preferences
from bot.games.export.build import export
from bot.games.open_game import OpenGame, Status
from bot.games.policies import policy_of
from bot.games.stored.notices import (
    NOTICE,
    Chronicle,
    Report,
    Superseded,
    Words,
    turn_slot,
)
from bot.games.stored.people import is_on_forum
from bot.reports import parts
from bot.reports.export_files import FILE_LIMIT, export_messages
from bot.reports.gm_views import review
from bot.reports.message import File, Message, split
from bot.reports.outbox.words import message_of
from bot.reports.text.voice import Voice
from bot.reports.turns.result import result
from bot.reports.turns.turn_report import report
from bot.store.rows import find_row
from bot.store.tables import OutboxItem, PostedSlot
from engines.core.phrases import Person, Phrase
from engines.core.seats import REFEREE

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RenderedNotice:
    """The messages of one item, and what becomes of those posted in its slot before."""

    messages: list[Message]
    slot: str | None = None
    earlier: tuple[int, ...] = ()
    earlier_channel: int = 0
    handling: Literal["keep", "edit", "delete", "mark", "trim"] = "keep"
    elsewhere: bool = False


def voice_of(game: OpenGame, item: OutboxItem) -> Voice:
    language = None
    if item.recipient:
        preference = preferences.of(game.session, item.recipient)
        language = preference.language or preference.client_language
    return parts.voice_for(game, language)


def render_notice(game: OpenGame, item: OutboxItem) -> RenderedNotice:
    say = voice_of(game, item)
    rendered = _render(game, say, item)
    if not any(is_on_forum(user) for message in rendered.messages for user in message.ping):
        return rendered
    return replace(rendered, messages=_with_gms_pinged(game, say, rendered.messages))


def _with_gms_pinged(game: OpenGame, say: Voice, messages: list[Message]) -> list[Message]:
    """A ping cannot reach a forum, so the GMs are asked to carry the news there."""
    first, gms = messages[0], game.row.gms
    ping = [user for user in dict.fromkeys([*first.ping, *gms]) if not is_on_forum(user)]
    line = say(Phrase("forum-carry", gms=[Person(gm) for gm in gms]))
    asking = split(replace(first, text=f"{first.text}\n{line}"))
    return [replace(message, ping=ping) for message in (*asking, *messages[1:])]


def _render(game: OpenGame, say: Voice, item: OutboxItem) -> RenderedNotice:
    match notice := NOTICE.validate_json(item.notice):
        case Words() if item.recipient and not _may_be_told(game, notice, item.recipient):
            return RenderedNotice([])
        case Words():
            return _words(game, say, notice)
        case Report() if item.recipient:
            return _private_report(game, say, notice, item.recipient)
        case Report() if not policy_of(game.engine).edits_report:
            return RenderedNotice(split(report(game, say, notice)), turn_slot(notice.turn))
        case Report():
            return _edited(game, turn_slot(notice.turn), report(game, say, notice))
        case Superseded():
            title = game.engine.title(notice.turn) if notice.turn else game.title
            mark = Message(say(Phrase("superseded", title=title)))
            return replace(_slotted(game, turn_slot(notice.turn), mark), handling="mark")
        case Chronicle():
            return RenderedNotice(_chronicle(game, say))


def _slotted(game: OpenGame, slot: str, message: Message) -> RenderedNotice:
    posted = find_row(game.session, PostedSlot, game_id=game.row.id, slot=slot)
    if posted is None:
        return RenderedNotice(split(message), slot)
    return RenderedNotice(split(message), slot, tuple(posted.message_ids), posted.channel_id)


def _edited(game: OpenGame, slot: str, message: Message) -> RenderedNotice:
    """What was posted in a channel that the game has left stays as it is."""
    rendered = _slotted(game, slot, message)
    same_channel = rendered.earlier_channel == game.row.channel_id
    return replace(rendered, handling="edit") if same_channel else rendered


def _may_be_told(game: OpenGame, words: Words, recipient: int) -> bool:
    """Seats change hands while items wait in the outbox."""
    return words.elsewhere or recipient in game.row.gms or game.seat_of(recipient) is not None


def _words(game: OpenGame, say: Voice, words: Words) -> RenderedNotice:
    row = game.row
    if words.only_until is not None and (
        words.only_until < row.turn_start or row.status != Status.RUNNING
    ):
        return RenderedNotice([])
    message = message_of(game, say, words)
    if words.replaces:
        rendered = replace(_slotted(game, words.replaces, message), handling="delete")
        return rendered if words.lines else replace(rendered, messages=[])
    if words.trims:
        return replace(_slotted(game, words.trims, message), handling="trim")
    if words.edits:
        return _edited(game, words.edits, message)
    return RenderedNotice(split(message), elsewhere=words.elsewhere)


def _private_report(game: OpenGame, say: Voice, notice: Report, recipient: int) -> RenderedNotice:
    """The recipient's right to it is checked again."""
    row, seat = game.row, game.seat_of(recipient)
    reviews = seat is None and recipient in row.gms and row.under_review is not None
    if seat and seat.number == notice.viewer:
        message = report(game, say, notice)
    elif reviews and notice.viewer == REFEREE:
        message = review(game, say)
    else:
        return RenderedNotice([])
    source = Phrase("from-game", game=game.title, channel=str(row.channel_id))
    return RenderedNotice(split(replace(message, text=f"{say(source)}\n{message.text}")))


def _chronicle(game: OpenGame, say: Voice) -> list[Message]:
    from bot.reports.chronicle import chronicle  # Jinja is loaded only when a game ends.

    if game.row.status != Status.OVER:
        return []
    messages = []
    try:
        page = File("chronicle.html", chronicle(export(game), FILE_LIMIT).encode())
        messages.append(Message(say(Phrase("chronicle-is-here")), files=[page]))
    except Exception:
        log.exception("game %s: its chronicle cannot be made", game.row.id)
    try:
        messages += export_messages(game, say)
    except Exception:
        log.exception("game %s: its export cannot be posted", game.row.id)
    files = [file for message in messages for file in message.files]
    if len(files) == len(messages) == 2 and sum(len(file.data) for file in files) <= FILE_LIMIT:
        text = say.lines([Phrase("chronicle-is-here"), Phrase("export-is-here")])
        messages = [Message(text, files=files)]
    return [*messages, *split(result(game, say))]
