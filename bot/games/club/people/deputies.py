"""Someone who holds a seat while its player is on holiday."""

from bot.games import preferences
from bot.games.club.league.participation import keep_attendance
from bot.games.club.lobby import admission
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.schedule import clock
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal


def may_stand_in(game: OpenGame, seat: SeatRow, user_id: int) -> bool:
    try:
        _require_fit(game, seat, user_id)
    except Refusal:
        return False
    return True


def _require_fit(game: OpenGame, seat: SeatRow, user_id: int) -> None:
    admission.require_no_secrets(game, user_id, seat)
    admission.require_not_removed(game, user_id)


def accept(game: OpenGame, caller: Caller, number: int) -> Phrase:
    """It needs their consent, since they can have no other seat afterwards."""
    game.require(*IN_PLAY)
    seat = game.seats[number] if number < len(game.seats) else None
    if not (seat and seat.user_id and seat.holiday_since) or seat.vacant:
        raise Refusal("deputy-not-needed")
    owner = seat.user_id
    if preferences.of(game.session, owner).deputy != caller.user_id:
        raise Refusal("deputy-is-another")
    _require_fit(game, seat, caller.user_id)
    _hand_to(game, seat, caller.user_id)
    seat.owner = owner
    people = {"deputy": Person(caller.user_id), "player": Person(owner)}
    game.announce(
        Phrase("deputy-holds", name=seat.name, **people),
        *admission.secrets_note(game, caller.user_id),
        *([] if seat.present else clock.time_for_newcomer(game, seat)),
    )
    return Phrase("you-joined-late", name=seat.name)


def hand_back(game: OpenGame, seat: SeatRow) -> None:
    """Whether its owner is still on holiday is for the next look at the holidays."""
    if seat.owner and seat.user_id:
        people = {"deputy": Person(seat.user_id), "player": Person(seat.owner)}
        game.announce(Phrase("deputy-hands-back", name=seat.name, **people))
        _hand_to(game, seat, seat.owner)
        seat.owner, game.row.holiday_due = None, game.now


def _hand_to(game: OpenGame, seat: SeatRow, user_id: int) -> None:
    """Unlike a substitute, each goes on with the other's orders and allowances."""
    keep_attendance(game, seat)
    if seat.user_id:
        seat.former = [*seat.former, seat.user_id]
    seat.user_id, seat.missed, seat.briefed = user_id, 0, -1
    seat.holiday_since, seat.away, seat.away_in_turn = None, 0, None
