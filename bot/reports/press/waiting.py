"""What waits for a player. With closed direct messages, only the briefing can tell of it."""

from bot.games.open_game import IN_PLAY, OpenGame
from bot.games.press import petitions
from bot.games.press.narrative import narrative_of
from bot.games.stored.log import entry_phrase
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, Button, Message
from bot.reports.outbox.words import message_of
from bot.reports.press import narrative
from bot.reports.text.voice import Voice
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase

MOST_TOLD = 3


def lines(game: OpenGame, seat: SeatRow) -> list[Phrase]:
    found = [Phrase("letters-unread", count=len(seat.unread))] if seat.unread else []
    states = [petition.state for petition in _open_petitions(game, seat)]
    if offered := states.count("offered"):
        found.append(Phrase("terms-await-you", count=offered))
    if waiting := states.count("waiting"):
        found.append(Phrase("petitions-await-gm", count=waiting))
    return found


def buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    found = []
    if seat.unread:
        found.append(parts.button(game, say, Phrase("button-letters"), "letters", "0:", "primary"))
    for petition in sorted(_open_petitions(game, seat), key=lambda each: each.state != "offered"):
        number = str(petition.own_number)
        label = Phrase("button-petition", state=petition.state, number=number)
        found.append(parts.button(game, say, label, "petition", number))
    return found[:BUTTONS_LIMIT]


def private_news(game: OpenGame, say: Voice, seat: SeatRow, since: int) -> str:
    """The seat's own events, rulings and reasons, of this turn or since its last briefing."""
    first = min(since, game.row.turn_start)
    own = [
        item
        for item in narrative_of(game, seat.number)
        if seat.number in (item.audience or ()) and (item.step or 0) >= first
    ]
    texts = [narrative.text_of(game, say, item) for item in own[-MOST_TOLD:]]
    older = say(Phrase("narrative-older", turn=own[0].turn)) if len(own) > MOST_TOLD else ""
    reasons = [
        entry_phrase(entry)
        for entry in game.entries.seen_by(seat.number, kind="secret-edit")
        if (entry.step or 0) >= first
    ]
    return parts.paragraphs(older, *texts, say.lines(reasons[-MOST_TOLD:]))


def petition(game: OpenGame, say: Voice, seat: SeatRow, own_number: int) -> Message:
    """An open petition as its author sees it."""
    found = petitions.own_open_petition(game, seat, own_number)
    words = petitions.offer_of(found) if found.terms else petitions.receipt(found)
    return message_of(game, say, words.model_copy(update={"step": game.head}))


def _open_petitions(game: OpenGame, seat: SeatRow) -> list[petitions.Petition]:
    return petitions.open_petitions(game, seat.number) if game.row.status in IN_PLAY else []
