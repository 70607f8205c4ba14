"""A seat's letters, as that seat may know them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.open_game import OpenGame
from bot.games.press import profiles
from bot.games.press.narrative import written
from bot.games.stored.notices import Action, Words
from bot.store.tables import LogEntry, SeatRow
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.seats import REFEREE, Seat

ANONYMOUS = -1
"""Stands for any seat that the reader may not know, so that muting one unmasks nobody."""


@dataclass(frozen=True)
class Letter:
    entry: LogEntry
    reader: Seat
    """The seat whose copy this is, or `REFEREE`."""
    number: int
    """Its place among the reader's own letters: any other count would tell of other people's."""

    @property
    def text(self) -> str:
        return written(self.entry.facts)

    @property
    def is_own(self) -> bool:
        return self.entry.seat == self.reader

    @property
    def sender(self) -> Seat:
        hidden = self.entry.facts["anonymous"] and not self.is_own and self.reader != REFEREE
        return ANONYMOUS if hidden or self.entry.seat is None else self.entry.seat

    @property
    def recipients(self) -> list[Seat]:
        hidden = self.entry.facts["to_anonymous"] and self.is_own
        return [ANONYMOUS] if hidden else self.entry.facts["to"]


def letters_of(game: OpenGame, reader: Seat) -> list[Letter]:
    entries = game.entries.find(kind="letter")
    own = (entry for entry in entries if reader == REFEREE or reader in (entry.audience or ()))
    return [Letter(entry, reader, number) for number, entry in enumerate(own, 1)]


def letter_numbered(game: OpenGame, reader: Seat, number: int) -> Letter:
    letters = letters_of(game, reader)
    if not 1 <= number <= len(letters):
        raise Refusal("button-is-unknown")
    return letters[number - 1]


def correspondence(letters: Sequence[Letter], other: Seat | None) -> list[Letter]:
    return [each for each in letters if other in (None, each.sender, *each.recipients)]


def name_of(game: OpenGame, seat: Seat) -> Arg:
    return Phrase("letter-anonymous") if seat == ANONYMOUS else game.names[seat]


def heading(game: OpenGame, letter: Letter) -> Phrase:
    facts, sender = letter.entry.facts, letter.sender
    by = Phrase("letter-no-sender")
    if sender != ANONYMOUS:
        by = profiles.character(game.names[sender], facts["leader"])
        by = Phrase("letter-sent-unsigned", character=by) if facts["anonymous"] else by
    to = [name_of(game, seat) for seat in letter.recipients]
    return Phrase("letter-heading", character=by, to=to, turn=letter.entry.turn)


def as_words(game: OpenGame, letter: Letter) -> Words:
    """One letter, with all that its reader can do about it."""
    verbs = {
        "reply": True,
        "reply-all": len(letter.recipients) > 1 and letter.sender not in (letter.reader, ANONYMOUS),
        "mute": not letter.is_own,
        "show-gm": not letter.is_own,
    }
    return Words(
        lines=[heading(game, letter)],
        prose=letter.text,
        seat=None if letter.sender == ANONYMOUS else letter.sender,
        step=game.head,
        actions=[
            Action(
                verb=verb,
                label=Phrase(f"button-{verb}"),
                argument=str(letter.number),
                style="primary" if verb == "reply" else "secondary",
            )
            for verb, offered in verbs.items()
            if offered
        ],
    )


def mark_read(seat: SeatRow, letters: Sequence[Letter]) -> None:
    read = {letter.number for letter in letters}
    seat.unread = [number for number in seat.unread if number not in read]
