"""Private letters between seats. Nothing about them ever reaches the channel."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games import limits
from bot.games.gm import looks
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.press import mailbox, profiles
from bot.games.press.entries import require_allowance, write
from bot.games.press.mailbox import ANONYMOUS, Letter
from bot.games.stored.notices import Words
from bot.store.tables import SeatRow
from engines.core.phrases import Arg, Phrase, Prose, Refusal
from engines.core.seats import REFEREE, Seat

MODES = ("private", "published", "off")
PAGE = 6


@dataclass(frozen=True)
class Address:
    to: Sequence[Seat]
    anonymous: bool = False
    to_anonymous: bool = False
    """It answers an anonymous letter, so its writer may not know who gets it."""


def address(game: OpenGame, caller: Caller, to: str, anonymous: bool = False) -> Address:
    seat = writing_seat(game, caller)
    others = [other.number for other in profiles.seats_called(game, to) if other is not seat]
    if not others:
        raise Refusal("letter-to-yourself")
    return Address(others, anonymous)


def reply_address(game: OpenGame, caller: Caller, number: int, to_all: bool = False) -> Address:
    """Whoever was anonymous in a correspondence stays so."""
    seat = writing_seat(game, caller)
    letter = mailbox.letter_numbered(game, seat.number, number)
    facts, sender = letter.entry.facts, letter.entry.seat
    if letter.is_own:
        return Address(facts["to"], facts["anonymous"], facts["to_anonymous"])
    assert sender is not None
    if to_all and not facts["anonymous"]:
        return Address(sorted({sender, *facts["to"]} - {seat.number}))
    return Address([sender], facts["to_anonymous"], facts["anonymous"])


def writing_seat(game: OpenGame, caller: Caller) -> SeatRow:
    seat = game.own_seat(caller)
    if game.settings.letters == "off":
        raise Refusal("letters-are-off")
    game.require(*IN_PLAY)
    require_allowance(game, caller, "letter")
    return seat


def send(
    game: OpenGame, caller: Caller, text: str, to: str, anonymous: bool = False
) -> list[Phrase]:
    return _send(game, caller, text, address(game, caller, to, anonymous))


def reply(
    game: OpenGame, caller: Caller, text: str, number: int, to_all: bool = False
) -> list[Phrase]:
    to, seat = reply_address(game, caller, number, to_all), game.own_seat(caller)
    mailbox.mark_read(seat, [mailbox.letter_numbered(game, seat.number, number)])
    return _send(game, caller, text, to)


def _send(game: OpenGame, caller: Caller, text: str, to: Address) -> list[Phrase]:
    for letter in store(game, caller, text, to):
        if user_id := game.seats[letter.reader].user_id:
            game.send_secretly(user_id, mailbox.as_words(game, letter))
    known = [ANONYMOUS] if to.to_anonymous else to.to
    names = [mailbox.name_of(game, seat) for seat in known]
    lines = [Phrase("letter-sent", to=names, anonymous=to.anonymous)]
    if unread := [game.names[n] for n in known if n != ANONYMOUS and not game.seats[n].user_id]:
        lines.append(Phrase("letter-to-computer", names=unread))
    if game.settings.letters == "published":
        lines.append(Phrase("letters-published"))
    return lines


def store(game: OpenGame, caller: Caller, text: str, to: Address) -> list[Letter]:
    """Gives the copies of those who have not muted the sender. The sender is never told."""
    seat = game.own_seat(caller)
    facts: dict[str, Arg] = {
        **profiles.signature(seat),
        "text": Prose(limits.clean_prose(text)),
        "to": list(to.to),
        "anonymous": to.anonymous,
        "to_anonymous": to.to_anonymous,
    }
    published = game.settings.letters == "published"
    write(game, caller, "letter", facts, seat.number, (seat.number, *to.to), published)
    copies = [mailbox.letters_of(game, reader)[-1] for reader in to.to]
    wanted = [copy for copy in copies if copy.sender not in game.seats[copy.reader].muted]
    for copy in wanted:
        reader = game.seats[copy.reader]
        reader.unread = [*reader.unread, copy.number]
    return wanted


@dataclass(frozen=True)
class Page:
    """Of a correspondence. Page 0 has the latest letters."""

    reader: Seat
    other: Seat | None
    number: int
    letters: Sequence[Letter]
    has_earlier: bool
    unread: Sequence[int] = ()


def read(game: OpenGame, caller: Caller, other: Seat | None, page: int = 0) -> Page:
    """A GM without a seat has no letters, so can only mean everybody's."""
    if game.is_gm(caller) and not game.seat_of(caller.user_id):
        return read_as_gm(game, caller, other, page)
    seat = game.own_seat(caller)
    letters = mailbox.letters_of(game, seat.number)
    wanted = [each for each in letters if other is not None or each.sender not in seat.muted]
    shown = _page(game, seat.number, wanted, other, page, seat.unread)
    mailbox.mark_read(seat, shown.letters)
    return shown


def read_as_gm(game: OpenGame, caller: Caller, other: Seat | None, page: int = 0) -> Page:
    """The look is logged even if there is no letter, or the log would tell that there is one."""
    game.require_gm(caller)
    shown = _page(game, REFEREE, mailbox.letters_of(game, REFEREE), other, page)
    looks.log_look(game, caller, "letters")
    return shown


def _page(
    game: OpenGame,
    reader: Seat,
    letters: Sequence[Letter],
    other: Seat | None,
    page: int,
    unread: Sequence[int] = (),
) -> Page:
    if game.settings.letters == "off":
        raise Refusal("letters-are-off")
    found = mailbox.correspondence(letters, other)
    end = max(len(found) - page * PAGE, 0)
    return Page(reader, other, page, found[max(end - PAGE, 0) : end], end > PAGE, unread)


def mute(game: OpenGame, caller: Caller, number: int) -> Seat:
    seat = game.own_seat(caller)
    letters = mailbox.letters_of(game, seat.number)
    sender = mailbox.letter_numbered(game, seat.number, number).sender
    seat.muted = sorted({*seat.muted, sender} - {seat.number})
    mailbox.mark_read(seat, [letter for letter in letters if letter.sender == sender])
    return sender


def unmute(game: OpenGame, caller: Caller, sender: Seat) -> Phrase:
    seat = game.own_seat(caller)
    if sender not in seat.muted:
        return Phrase("letter-not-muted")
    seat.muted = [muted for muted in seat.muted if muted != sender]
    return Phrase("letter-unmuted", name=mailbox.name_of(game, sender))


def show_to_gm(game: OpenGame, caller: Caller, number: int) -> Phrase:
    seat = game.own_seat(caller)
    letter = mailbox.letter_numbered(game, seat.number, number)
    shown = game.entries.find(kind="letter-shown", seat=seat.number)
    if all(entry.facts["number"] != number for entry in shown):
        write(game, caller, "letter-shown", {"number": number}, seat.number, (), False)
        for gm in game.row.gms:
            heading = shown_heading(game, letter, unmasked=looks.is_impartial(game, gm))
            game.send_secretly(gm, Words(lines=[heading], prose=letter.text))
    return Phrase("letter-shown-to-gm")


def shown_letters(game: OpenGame) -> list[Letter]:
    """The latest that players have shown to the GM."""
    return [
        mailbox.letter_numbered(game, entry.seat or 0, entry.facts["number"])
        for entry in game.entries.find(kind="letter-shown")[-3:]
    ]


def shown_heading(game: OpenGame, letter: Letter, unmasked: bool) -> Phrase:
    """A GM has to know who wrote an anonymous insult, but one who plays only by a logged look."""
    heading = mailbox.heading(game, Letter(letter.entry, REFEREE, 0) if unmasked else letter)
    return Phrase("letter-is-shown", name=game.names[letter.reader], heading=heading)
