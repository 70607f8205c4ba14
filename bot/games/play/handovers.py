"""A seat that changes hands once the game has begun."""

from bot.games.club import roles
from bot.games.club.league.participation import keep_attendance
from bot.games.club.lobby import admission, seats, waiting
from bot.games.club.people import deputies
from bot.games.club.roles import Role
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.play.attendance import mark_present
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal

MISSES_BEFORE_VACANCY = 2


def vacate_if_abandoned(game: OpenGame, seat: SeatRow) -> None:
    if seat.missed >= MISSES_BEFORE_VACANCY and seat.user_id and game.row.status in IN_PLAY:
        if seat.owner:
            deputies.hand_back(game, seat)
            return
        why = Phrase("seat-missed", player=Person(seat.user_id), turns=seat.missed)
        _announce_vacancy(game, seat, why)


def vacant_seats(game: OpenGame) -> list[SeatRow]:
    return [seat for seat in game.seats if seat.vacant and not game.is_out(seat)]


def computer_seats(game: OpenGame) -> list[SeatRow]:
    """Those that a latecomer may take over."""
    computers = (seat for seat in game.seats if seat.level and not seat.vacant)
    return [seat for seat in computers if game.settings.takeovers and not game.is_out(seat)]


def seat_ever_held(game: OpenGame, user_id: int) -> SeatRow | None:
    return next((seat for seat in game.seats if user_id in (seat.user_id, *seat.former)), None)


def give_up_seat(game: OpenGame, caller: Caller) -> Phrase:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    if seat.owner:
        deputies.hand_back(game, seat)
        return Phrase("you-handed-back")
    _vacate(game, seat)
    _announce_vacancy(game, seat, Phrase("seat-left", player=Person(caller.user_id)))
    return Phrase("you-left")


def join_late(game: OpenGame, caller: Caller, name: str | None) -> Phrase:
    """A free seat, or a computer's that they name, or else a place on the waiting list."""
    mine = game.seat_of(caller.user_id)
    vacant = [seat for seat in vacant_seats(game) if mine in (None, seat)]
    vacant.sort(key=lambda seat: caller.user_id not in seat.former)
    if mine and not vacant:
        raise Refusal("already-joined", name=mine.name)
    if computer := seats.named(computer_seats(game), name):
        return take_seat(game, caller, computer)
    if not vacant:
        return waiting.join(game, caller, Phrase("no-seat-offered"))
    seat = seats.pick(vacant, name)
    if kept := _kept_from(game, caller.user_id, seat):
        return waiting.join(game, caller, kept)
    return take_seat(game, caller, seat)


def _kept_from(game: OpenGame, user_id: int, seat: SeatRow) -> Phrase | None:
    if not seat.vacant or user_id in (seat.user_id, *seat.former):
        return None
    return waiting.kept_from(game, user_id, len(vacant_seats(game)))


def take_seat(game: OpenGame, caller: Caller, seat: SeatRow) -> Phrase:
    game.require(*IN_PLAY)
    game.require_not_out(seat)
    if not seat.vacant and seat not in computer_seats(game):
        raise Refusal("seat-not-offered", name=seat.name)
    if seat.user_id != caller.user_id:
        admission.require_welcome(game, caller.user_id, seat)
        if kept := _kept_from(game, caller.user_id, seat):
            return waiting.join(game, caller, kept)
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
    if user_id is None and seat.owner:
        game.announce(game.log(caller, "keep-out", player=Person(seat.user_id or 0)))
        deputies.hand_back(game, seat)
    elif user_id is None:
        _vacate(game, seat)
        _announce_vacancy(game, seat, game.log(caller, "vacate", name=seat.name))
    else:
        notes = _seat(game, seat, user_id)
        replaced = game.log(caller, "replace", name=seat.name, player=Person(user_id))
        game.announce(replaced, *notes, ping=[user_id])
    return Phrase("done")


def _seat(game: OpenGame, seat: SeatRow, user_id: int) -> list[Phrase]:
    """Gives what else the channel should know of it."""
    admission.require_no_secrets(game, user_id, seat)
    roles.take(game, user_id, Role.WAITING)
    roles.take(game, user_id, Role.REMOVED)
    _vacate(game, seat)
    seat.user_id, seat.level, seat.vacant = user_id, None, False
    seat.barred = [user for user in seat.barred if user != user_id]
    return [*admission.secrets_note(game, user_id), *clock.time_for_newcomer(game, seat)]


def _vacate(game: OpenGame, seat: SeatRow) -> None:
    keep_attendance(game, seat)
    seat.owner = seat.holiday_since = None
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
        take = Action(verb="take", label=Phrase("button-take"), argument=str(seat.number))
        game.announce(
            why,
            Phrase("seat-offered", name=seat.name),
            ping=[seat.user_id] if seat.user_id else [],
            actions=[take],
        )
        waiting.ask(game, take)
    if game.row.pause == clock.Pause.ABSENCE and not any(c.user_id for c in game.seats):
        game.announce(Phrase("resumed-with-nobody", deadline=clock.unpause(game)))
