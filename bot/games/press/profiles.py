"""A seat's name and its leader's, and finding seats by either."""

import re

from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.press.entries import require_allowance, write
from bot.store.tables import SeatRow
from engines.core.params import unknown
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.spelling import clean_name, fold

LEADER_NAME = 60


def character(name: str, leader: str) -> Phrase:
    """How a seat signs what it writes."""
    return Phrase("leader-of", leader=leader, name=name) if leader else Phrase("bold", name=name)


def check_name(game: OpenGame, text: str, own: SeatRow | None = None) -> str:
    name = clean_name(text)
    game.engine.check_name(name)
    _require_free(game, name, own)
    return name


def _require_free(game: OpenGame, name: str, own: SeatRow | None) -> None:
    """Nobody may sign as another seat or its leader."""
    others = (seat for seat in game.seats if seat is not own)
    if any(fold(name) in (fold(seat.name), fold(seat.leader)) for seat in others):
        raise Refusal("name-taken", name=name)


def set_leader(game: OpenGame, caller: Caller, seat: SeatRow, text: str) -> None:
    leader = clean_name(text, LEADER_NAME)
    _require_free(game, leader, seat)
    seat.leader = leader
    _record(game, caller, seat)


def _record(game: OpenGame, caller: Caller, seat: SeatRow) -> None:
    require_allowance(game, caller, "profile")
    write(game, caller, "profile", signature(seat), seat.number)


def change(game: OpenGame, caller: Caller, name: str | None, leader: str | None) -> Phrase:
    """With neither, it only shows the profile."""
    seat = game.own_seat(caller)
    before = character(seat.name, seat.leader)
    if name is not None or leader is not None:
        game.require(Status.LOBBY, *IN_PLAY)
    if name is not None and name != seat.name:
        if game.row.status != Status.LOBBY or game.row.position:
            raise Refusal("name-is-fixed")
        seat.name, seat.named_after = check_name(game, name, seat), None
        if leader is None:
            _record(game, caller, seat)
    if leader is not None:
        set_leader(game, caller, seat, leader)
    now = character(seat.name, seat.leader)
    if now != before:
        line = Phrase("profile-changed", before=before, now=now)
        if name is None and seat.leader:
            line = Phrase("profile-new-leader", name=seat.name, leader=seat.leader)
        game.announce(line, quiet=True)
    return Phrase("profile-is", character=now)


def lines(game: OpenGame, user_id: int) -> list[Phrase]:
    seat = game.seat_of(user_id)
    return [character(seat.name, seat.leader)] if seat else []


def seat_called(game: OpenGame, text: str) -> SeatRow:
    """By its name, its leader's, or a mention of its player."""
    if seat := _find(game, text):
        return seat
    leaders = [seat.leader for seat in game.seats if seat.leader]
    raise unknown(text.strip(), [*game.names, *leaders], game.names)


def seats_called(game: OpenGame, text: str) -> list[SeatRow]:
    """Several, with commas between. A name that holds a comma is found first."""
    pieces, found = re.split(r"([,;]|(?<=>)\s*(?=<@)|\s(?:and|и|&)\s)", text), {}
    while pieces:
        spans = range(min(len(pieces), 15), 0, -1)
        length = next((n for n in spans if n % 2 and _find(game, "".join(pieces[:n]))), 1)
        if (named := "".join(pieces[:length])).strip():
            seat = seat_called(game, named)
            found[seat.number] = seat
        del pieces[: length + 1]
    if not found:
        raise Refusal("no-seat-named", names=game.names)
    return [found[number] for number in sorted(found)]


def mentioned(text: str) -> int | None:
    match = re.fullmatch(r"<@!?([0-9]{1,18}|[0-8][0-9]{18})>", text.strip())
    return int(match[1]) if match else None


def _find(game: OpenGame, text: str) -> SeatRow | None:
    if user_id := mentioned(text):
        return game.seat_of(user_id)
    wanted = fold(text[:200])
    by_name = (seat for seat in game.seats if fold(seat.name) == wanted)
    by_leader = (seat for seat in game.seats if seat.leader and fold(seat.leader) == wanted)
    return next(by_name, None) or next(by_leader, None)


def signature(seat: SeatRow) -> dict[str, Arg]:
    """The facts by which an entry keeps the names of its day."""
    return {"name": seat.name, "leader": seat.leader}
