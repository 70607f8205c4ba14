"""Players who are present, absent or away."""

from bot.games.open_game import IN_PLAY, Caller, OpenGame, users_in
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.games.stored.records import StandIn
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal


def absentees(game: OpenGame) -> list[SeatRow]:
    return [seat for seat in clock.waited_for(game) if not seat.present]


def count_turn(game: OpenGame, seat: SeatRow, stand_in: StandIn | None) -> None:
    """Once in each turn, however many moves it has."""
    turn = game.row.turn
    if stand_in is None and seat.counted_turn != turn:
        seat.turns_given, seat.counted_turn = seat.turns_given + 1, turn
    if clock.is_away(game, seat) and seat.away_in_turn != turn:
        if seat.holiday_since:
            seat.holiday_turns += 1
        else:
            seat.away, seat.away_used = seat.away - 1, seat.away_used + 1
        seat.away_in_turn = turn


def everyone_is_absent(game: OpenGame) -> bool:
    """Those who are not awaited count as absent if they missed their own last turn."""
    absent, out = {seat.number for seat in absentees(game)}, game.progress.out
    return bool(absent) and all(
        seat.number in absent or (not seat.awaited and seat.missed > 0)
        for seat in game.seats
        if clock.plays(seat) and seat.number not in out and not clock.is_away(game, seat)
    )


def pause_for_absence(game: OpenGame) -> None:
    users = users_in(game.seats)
    clock.stop(game, clock.Pause.ABSENCE)
    game.announce(
        Phrase("paused-for-absence", players=[Person(user) for user in users]),
        ping=users,
        actions=[Action(verb="resume", label=Phrase("button-resume"))],
    )


def mark_present(game: OpenGame, seat: SeatRow) -> None:
    """Its player has done something, so is neither missing nor away."""
    if seat.vacant or (clock.is_away(game, seat) and not seat.holiday_since):
        game.announce(Phrase("player-returned", name=seat.name))
    seat.present, seat.missed, seat.away, seat.away_in_turn = True, 0, 0, None
    seat.vacant, seat.level = False, None
    if game.row.pause == clock.Pause.ABSENCE:
        game.announce(Phrase("resumed-by-return", name=seat.name, deadline=clock.unpause(game)))


def go_away(game: OpenGame, caller: Caller, turns: int) -> Phrase:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    game.require_not_out(seat)
    if turns == 0:
        was_present = seat.present
        mark_present(game, seat)
        seat.present = was_present
        return Phrase("welcome-back")
    left = max(game.settings.away - seat.away_used, 0)
    if turns > left:
        raise Refusal("away-too-long", left=left)
    seat.away = turns
    game.announce(Phrase("player-away", name=seat.name, turns=turns))
    return Phrase("away-set", turns=turns)
