"""`/letters`."""

from bot.games.open_game import Caller, OpenGame
from bot.games.press import mailbox
from bot.games.press.letters import Page
from bot.games.press.mailbox import Letter
from bot.games.press.narrative import excerpt
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, Button, Controls, Message, Option, Select
from bot.reports.outbox.words import message_of
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE, Seat


def page(game: OpenGame, say: Voice, shown: Page) -> Message:
    rows: list[Controls]
    if shown.reader == REFEREE:
        lines, rows = [Phrase("letters-of-all")], [_turning(game, say, shown, "all-letters")]
    else:
        lines, rows = [Phrase("letters-of", name=game.names[shown.reader])], _rows(game, say, shown)
        if unread := len(game.seats[shown.reader].unread):
            lines.append(Phrase("letters-unread-more", count=unread))
    if not shown.letters:
        lines.append(Phrase("letters-none"))
    told = (_letter(game, say, letter, letter.number in shown.unread) for letter in shown.letters)
    return Message(say.lines(lines), parts.paragraphs(*told), rows=[row for row in rows if row])


def one(game: OpenGame, say: Voice, caller: Caller, number: int) -> Message:
    letter = mailbox.letter_numbered(game, game.own_seat(caller).number, number)
    return message_of(game, say, mailbox.as_words(game, letter))


def muted(game: OpenGame, say: Voice, sender: Seat) -> Message:
    line = Phrase("letter-muted", name=mailbox.name_of(game, sender))
    return Message(say(line), rows=[[_unmute(game, say, sender)]])


def _letter(game: OpenGame, say: Voice, letter: Letter, is_new: bool) -> str:
    heading = mailbox.heading(game, letter)
    heading = Phrase("letter-is-new", heading=heading) if is_new else heading
    return f"{say(heading)}\n{say.quotation(letter.text)}"


def _rows(game: OpenGame, say: Voice, shown: Page) -> list[Controls]:
    received = [letter for letter in reversed(shown.letters) if not letter.is_own]
    reply = [_reply(game, say, letter) for letter in received[:1]]
    options = [
        Option(
            say.plain(mailbox.heading(game, letter)),
            str(letter.number),
            excerpt(letter.text) or None,
        )
        for letter in received
    ]
    unmute = [_unmute(game, say, sender) for sender in game.seats[shown.reader].muted]
    choose = Select(say.plain(Phrase("select-letter")), parts.tag(game, "letter"), options)
    return [
        [*reply, *_turning(game, say, shown, "letters")],
        choose if options else [],
        unmute[:BUTTONS_LIMIT],
        unmute[BUTTONS_LIMIT : 2 * BUTTONS_LIMIT],
    ]


def _reply(game: OpenGame, say: Voice, letter: Letter) -> Button:
    label = Phrase("button-reply-to", name=mailbox.name_of(game, letter.sender))
    return parts.button(game, say, label, "reply", str(letter.number), "primary")


def _unmute(game: OpenGame, say: Voice, sender: Seat) -> Button:
    label = Phrase("button-unmute", name=mailbox.name_of(game, sender))
    return parts.button(game, say, label, "unmute", str(sender))


def _turning(game: OpenGame, say: Voice, shown: Page, verb: str) -> list[Button]:
    other = "" if shown.other is None else shown.other
    pages = [("earlier", shown.number + 1)] if shown.has_earlier else []
    pages += [("later", shown.number - 1)] if shown.number else []
    return [
        parts.button(game, say, Phrase(f"button-letters-{way}"), verb, f"{number}:{other}")
        for way, number in pages
    ]
