"""A letter from the outbox, put into words."""

import gzip
from dataclasses import dataclass, replace
from typing import Literal

from bot.games import preferences
from bot.games.export.file import export
from bot.games.open_game import Status, Table
from bot.games.stored.notices import NOTICE, Chronicle, Report, Superseded, Words, turn_slot
from bot.reports import parts
from bot.reports.gm_views import review
from bot.reports.message import Button, File, Post, Tag, split
from bot.reports.text.voice import Voice
from bot.reports.turn_report import report
from bot.store.rows import row
from bot.store.tables import Letter, Posted
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE

FILE_LIMIT = 9 * 2**20


@dataclass(frozen=True)
class Parcel:
    """The messages of one letter, and what becomes of those posted in its slot before."""

    posts: list[Post]
    slot: str | None = None
    earlier: tuple[int, ...] = ()
    earlier_channel: int = 0
    handling: Literal["keep", "edit", "delete", "mark"] = "keep"
    elsewhere: bool = False


def pack(table: Table, letter: Letter) -> Parcel:
    language = None
    if letter.recipient:
        preference = preferences.of(table.session, letter.recipient)
        language = preference.language or preference.client_language
    say = parts.voice_for(table, language)
    match notice := NOTICE.validate_json(letter.notice):
        case Words() if letter.recipient and not _may_be_told(table, notice, letter.recipient):
            return Parcel([])
        case Words():
            return _words(table, say, notice)
        case Report() if letter.recipient:
            return _private_report(table, say, notice, letter.recipient)
        case Report() if table.engine.simultaneous:
            return Parcel(split(report(table, say, notice)), turn_slot(notice.turn))
        case Report():
            parcel = _slotted(table, turn_slot(notice.turn), report(table, say, notice))
            same_channel = parcel.earlier_channel == table.game.channel_id
            return replace(parcel, handling="edit") if same_channel else parcel
        case Superseded():
            title = table.engine.title(notice.turn) if notice.turn else table.title
            mark = Post(say(Phrase("superseded", title=title)))
            return replace(_slotted(table, turn_slot(notice.turn), mark), handling="mark")
        case Chronicle():
            return Parcel(_chronicle(table, say))


def _slotted(table: Table, slot: str, post: Post) -> Parcel:
    posted = row(table.session, Posted, game_id=table.game.id, slot=slot)
    if posted is None:
        return Parcel(split(post), slot)
    return Parcel(split(post), slot, tuple(posted.message_ids), posted.channel_id)


def _may_be_told(table: Table, words: Words, recipient: int) -> bool:
    """Seats change hands while letters wait."""
    return words.elsewhere or recipient in table.game.gms or table.chair_of(recipient) is not None


def _words(table: Table, say: Voice, words: Words) -> Parcel:
    game = table.game
    if words.only_until is not None and (
        words.only_until < game.opening or game.status != Status.RUNNING
    ):
        return Parcel([])
    buttons = [
        Button(say.plain(a.label), Tag(game.id, words.step, a.verb, a.argument), "primary")
        for a in words.actions
    ]
    post = Post(
        say.lines(words.lines),
        say.lines(words.details),
        rows=[buttons] if buttons else [],
        ping=words.ping,
        quiet=words.quiet,
    )
    if words.replaces:
        return replace(_slotted(table, words.replaces, post), handling="delete")
    return Parcel(split(post), elsewhere=words.elsewhere)


def _private_report(table: Table, say: Voice, notice: Report, recipient: int) -> Parcel:
    """The recipient's right to it is checked again."""
    game, chair = table.game, table.chair_of(recipient)
    reviews = chair is None and recipient in game.gms and game.under_review is not None
    if chair and chair.seat == notice.viewer:
        post = report(table, say, notice)
    elif reviews and notice.viewer == REFEREE:
        post = review(table, say)
    else:
        return Parcel([])
    source = Phrase("from-game", game=table.title, channel=str(game.channel_id))
    return Parcel(split(replace(post, text=f"{say(source)}\n{post.text}")))


def export_file(table: Table) -> File:
    data = export(table).to_bytes()
    if len(data) > FILE_LIMIT:
        return File("export.json.gz", gzip.compress(data, mtime=0))
    return File("export.json", data)


def _chronicle(table: Table, say: Voice) -> list[Post]:
    from bot.reports.chronicle import chronicle  # Jinja is loaded only when a game ends.

    if table.game.status != Status.OVER:
        return []
    page = File("chronicle.html", chronicle(export(table), FILE_LIMIT).encode())
    return [Post(say(Phrase("chronicle-is-here")), files=[page])]
