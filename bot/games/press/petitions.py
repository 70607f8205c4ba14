"""Asking the GM for what no rule covers. A petition's state is read from the log."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.games import limits
from bot.games.gm import looks
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.press import profiles
from bot.games.press.entries import require_allowance, write
from bot.games.press.narrative import excerpt, written
from bot.games.stored.notices import Action, Words
from bot.games.stored.terms import Terms
from bot.store.tables import LogEntry, SeatRow
from engines.core.phrases import Arg, Phrase, Prose, Refusal
from engines.core.seats import Seat
from engines.core.spelling import fold

_KINDS = ("petition", "terms", "withdrawn", "ruling", "rollback")


@dataclass
class Petition:
    number: int
    """On the GM's desk. It counts everybody's petitions, so no player is shown it."""
    seat: Seat
    entry: LogEntry
    state: Literal["waiting", "offered", "ruled", "withdrawn"] = "waiting"
    terms: LogEntry | None = None
    ruled_in: int = 0

    @property
    def own_number(self) -> int:
        return int(self.entry.facts["petition"])

    @property
    def text(self) -> str:
        return written(self.entry.facts)

    @property
    def is_open(self) -> bool:
        return self.state in ("waiting", "offered")


def all_petitions(game: OpenGame) -> list[Petition]:
    """A rollback puts those whose rulings it undid back on the desk."""
    found: dict[tuple[Seat | None, int], Petition] = {}
    by_ruling: dict[int, Petition] = {}
    for entry in game.entries.of_kinds(_KINDS):
        facts = entry.facts
        key = entry.seat, facts.get("petition", 0)
        if entry.kind == "petition":
            found[key] = Petition(len(found) + 1, entry.seat or 0, entry)
        elif entry.kind == "terms":
            petition = by_ruling[facts["ruling"]] = found[key]
            petition.state, petition.terms = "offered", entry
        elif entry.kind == "withdrawn":
            found[key].state = "withdrawn"
        elif entry.kind == "ruling":
            petition = by_ruling[facts["ruling"]]
            petition.state, petition.ruled_in = "ruled", entry.turn
        else:
            for petition in found.values():
                if petition.state == "ruled" and petition.ruled_in >= facts["turn"]:
                    petition.state, petition.terms = "waiting", None
    return list(found.values())


def open_petitions(game: OpenGame, seat: Seat | None = None) -> list[Petition]:
    return [each for each in all_petitions(game) if each.is_open and seat in (None, each.seat)]


def with_ruling(game: OpenGame, ruling: int) -> Petition | None:
    """The one whose latest ruling has this number."""
    found = all_petitions(game)
    return next((p for p in found if p.terms and p.terms.facts["ruling"] == ruling), None)


def petitioning_seat(game: OpenGame, caller: Caller) -> SeatRow:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    game.require_not_out(seat)
    if len(open_petitions(game, seat.number)) >= limits.OPEN_PETITIONS:
        raise Refusal("too-many-petitions", limit=limits.OPEN_PETITIONS)
    require_allowance(game, caller, "petition")
    return seat


def submit(game: OpenGame, caller: Caller, text: str) -> int:
    """Gives its number among the seat's own."""
    seat, text = petitioning_seat(game, caller), limits.clean_prose(text)
    number = len(game.entries.find(kind="petition", seat=seat.number)) + 1
    facts: dict[str, Arg] = {**profiles.signature(seat), "petition": number, "text": Prose(text)}
    write(game, caller, "petition", facts, seat.number, (seat.number,))
    petition = all_petitions(game)[-1]
    for gm in game.row.gms:
        if looks.is_impartial(game, gm):
            lines = [heading(game, petition), Phrase("petition-how-to-rule")]
            game.send_secretly(gm, Words(lines=lines, prose=text, seat=seat.number))
        elif gm != caller.user_id:
            game.send_secretly(gm, Words(lines=[Phrase("petition-waits")]))
    return number


def heading(game: OpenGame, petition: Petition) -> Phrase:
    by = profiles.character(game.names[petition.seat], petition.entry.facts["leader"])
    return Phrase(
        "petition-heading", number=str(petition.number), character=by, turn=petition.entry.turn
    )


def receipt(petition: Petition) -> Words:
    return Words(
        lines=[Phrase("petition-sent")], prose=petition.text, actions=[_withdrawal(petition)]
    )


def offer_of(petition: Petition) -> Words:
    """The GM's terms, for the player to accept or not."""
    assert petition.terms
    terms = Terms.from_facts(petition.terms.facts)
    label = Phrase("button-accept")
    return Words(
        lines=[Phrase("terms-offered", petition=excerpt(petition.text))],
        prose=written(petition.terms.facts, "answer"),
        details=[*terms.lines(), Phrase("terms-how", public=terms.public)],
        actions=[
            Action(verb="accept-terms", label=label, argument=str(terms.ruling), style="success"),
            _withdrawal(petition),
        ],
    )


def _withdrawal(petition: Petition) -> Action:
    label, number = Phrase("button-withdraw"), str(petition.own_number)
    return Action(verb="withdraw", label=label, argument=number, style="secondary")


def withdraw(game: OpenGame, caller: Caller, own_number: int) -> Phrase:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    petition = own_open_petition(game, seat, own_number)
    write(game, caller, "withdrawn", {"petition": own_number}, seat.number, (seat.number,))
    tell_gm(game, petition, Phrase("petition-was-withdrawn"))
    return Phrase("petition-withdrawn")


def own_open_petition(game: OpenGame, seat: SeatRow, own_number: int) -> Petition:
    for petition in open_petitions(game, seat.number):
        if petition.own_number == own_number:
            return petition
    raise Refusal("petition-is-closed")


def tell_gm(game: OpenGame, petition: Petition, *lines: Phrase) -> None:
    """The one who ruled, who has read the petition already."""
    if petition.terms and petition.terms.user_id in game.row.gms:
        game.send_secretly(petition.terms.user_id, Words(lines=[heading(game, petition), *lines]))


def open_desk(game: OpenGame, caller: Caller) -> None:
    """Petitions are addressed to the GMs without a seat. For anyone else, reading is a look.

    It is logged even if the desk is empty, or the log would tell that somebody has petitioned.
    """
    game.require_gm(caller)
    if not looks.is_impartial(game, caller.user_id):
        looks.look(game, caller, "petitions")
        seen = {"petitions": len(game.entries.find(kind="petition"))}
        write(game, caller, "desk-read", seen, audience=(), ever_public=False)


def known_to(game: OpenGame, caller: Caller) -> list[Petition]:
    """The open petitions that this GM may be shown without a further look."""
    game.require_gm(caller)
    if looks.is_impartial(game, caller.user_id):
        return open_petitions(game)
    reads = game.entries.find(kind="desk-read", user_id=caller.user_id)
    seen, own = reads[-1].facts["petitions"] if reads else 0, game.viewer(caller)
    return [each for each in open_petitions(game) if each.number <= seen or each.seat == own]


def named(game: OpenGame, caller: Caller, text: str) -> Petition:
    """By its number on the desk, or by its seat's name if that has only one open."""
    known = known_to(game, caller)
    if number := re.match(r"#?([0-9]{1,6})(?: ·|$)", text.strip()):
        found = [each for each in known if each.number == int(number[1])]
    else:
        found = [each for each in known if fold(game.names[each.seat]) == fold(text)]
    if len(found) != 1:
        raise Refusal("which-petition")
    return found[0]
