"""A seat that changes hands once the game has begun."""

from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play.attendance import mark_present
from bot.games.schedule import clock
from bot.games.stored.log import LOOKS
from bot.games.stored.notices import Action
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal

MISSES_BEFORE_VACANCY = 2


def vacate_if_abandoned(game: OpenGame, seat: SeatRow) -> None:
    if seat.missed >= MISSES_BEFORE_VACANCY and seat.user_id and game.row.status in IN_PLAY:
        why = Phrase("seat-missed", player=Person(seat.user_id), turns=seat.missed)
        _announce_vacancy(game, seat, why)


def vacant_seats(game: OpenGame) -> list[SeatRow]:
    return [seat for seat in game.seats if seat.vacant and not game.is_out(seat)]


def seat_ever_held(game: OpenGame, user_id: int) -> SeatRow | None:
    return next((seat for seat in game.seats if user_id in (seat.user_id, *seat.former)), None)


def give_up_seat(game: OpenGame, caller: Caller) -> Phrase:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    _vacate(game, seat)
    _announce_vacancy(game, seat, Phrase("seat-left", player=Person(caller.user_id)))
    return Phrase("you-left")


def take_seat(game: OpenGame, caller: Caller, seat: SeatRow) -> Phrase:
    game.require(*IN_PLAY)
    game.require_not_out(seat)
    if not seat.vacant:
        raise Refusal("seat-not-offered", name=seat.name)
    if caller.user_id in seat.barred:
        raise Refusal("seat-barred")
    if seat.user_id != caller.user_id:
        notes = _seat(game, seat, caller.user_id)
        game.announce(Phrase("seat-taken", name=seat.name, player=Person(caller.user_id)), *notes)
    mark_present(game, seat)
    seat.present = False
    return Phrase("you-joined-late", name=seat.name)


def replace(game: OpenGame, caller: Caller, name: str, user_id: int | None) -> Phrase:
    game.require_gm(caller)
    game.require(*IN_PLAY)
    seat = game.seat_named(name)
    if seat.user_id and seat.user_id != user_id:
        seat.barred = [*seat.barred, seat.user_id]
    if user_id is None:
        _vacate(game, seat)
        _announce_vacancy(game, seat, game.log(caller, "vacate", name=seat.name))
    else:
        notes = _seat(game, seat, user_id)
        replaced = game.log(caller, "replace", name=seat.name, player=Person(user_id))
        game.announce(replaced, *notes, ping=[user_id])
    return Phrase("done")


def _seat(game: OpenGame, seat: SeatRow, user_id: int) -> list[Phrase]:
    """Gives what else the channel should know of it."""
    # Whoever has sat in one seat knows its secrets, and so never gets another.
    for other in game.seats:
        if user_id == other.user_id or (other is not seat and user_id in other.former):
            raise Refusal("second-seat", player=Person(user_id), name=other.name)
    _vacate(game, seat)
    seat.user_id, seat.level, seat.vacant = user_id, None, False
    seat.barred = [user for user in seat.barred if user != user_id]
    row, deadline, notes = game.row, game.row.deadline, []
    if user_id in row.gms or any(act.kind in LOOKS for act in game.entries.find(user_id=user_id)):
        notes.append(Phrase("newcomer-saw-secrets", player=Person(user_id)))
    if seat.awaited and row.under_review is None:
        clock.leave_fair_time(game)
    if row.status == Status.RUNNING and row.deadline and row.deadline != deadline:
        notes.append(Phrase("deadline-set", deadline=row.deadline))
    return notes


def _vacate(game: OpenGame, seat: SeatRow) -> None:
    if seat.user_id:
        seat.former = [*seat.former, seat.user_id]
    seat.user_id, seat.since = None, game.row.steps
    seat.orders, seat.ready, seat.present = [], False, False
    seat.missed = seat.away = seat.away_used = seat.extensions_used = 0
    seat.away_in_turn, seat.briefed = None, -1


def _announce_vacancy(game: OpenGame, seat: SeatRow, why: Phrase) -> None:
    """A seat that is out is marked too, as a correction may bring it back."""
    seat.vacant, seat.level = True, game.engine.levels[0]
    if game.is_out(seat):
        game.announce(why)
    else:
        game.announce(
            why,
            Phrase("seat-offered", name=seat.name),
            ping=[seat.user_id] if seat.user_id else [],
            actions=[Action(verb="take", label=Phrase("button-take"), argument=str(seat.number))],
        )
    if game.row.pause == clock.Pause.ABSENCE and not any(c.user_id for c in game.seats):
        game.announce(Phrase("resumed-with-nobody", deadline=clock.unpause(game)))
