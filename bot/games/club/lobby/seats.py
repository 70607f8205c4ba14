"""The seats of a game that has not started."""

from functools import partial
from itertools import chain, count

from bot.games.club import roles
from bot.games.club.roles import Role
from bot.games.open_game import OpenGame
from bot.games.press import profiles
from bot.store.tables import SeatRow
from engines.core import config
from engines.core.params import unknown
from engines.core.phrases import Refusal
from engines.core.spelling import fold, load_lexicon

COMPUTER_NAMES = ("Babylon", "Carthage", "Nubia", "Persia", "Sparta", "Maurya", "Inca", "Yamato")


def add(game: OpenGame, name: str) -> SeatRow:
    seat = SeatRow(game_id=game.row.id, number=len(game.seats), name=name)
    game.session.add(seat)
    game.seats.append(seat)
    return seat


def free(game: OpenGame, seat: SeatRow) -> None:
    """A position's seat stays, empty. Any other goes."""
    if expected := expected_in(game).get(seat.name):
        roles.take(game, expected, Role.EXPECTED)
    if game.row.position:
        seat.user_id, seat.level, seat.leader = None, None, ""
    else:
        delete(game, seat)


def delete(game: OpenGame, seat: SeatRow) -> None:
    game.session.delete(seat)
    del game.seats[seat.number]
    for number, other in enumerate(game.seats):
        other.number = number


def empty(game: OpenGame) -> list[SeatRow]:
    """A position and a rematch have their seats before they have their players."""
    return [seat for seat in game.seats if not seat.user_id and not seat.level]


def expected_in(game: OpenGame) -> dict[str | None, int]:
    """For whom a rematch keeps each seat, by its name."""
    return {each.seat_name: each.user_id for each in roles.holders(game, Role.EXPECTED)}


def kept_for(game: OpenGame, user_id: int) -> SeatRow | None:
    expected = expected_in(game)
    return next((seat for seat in empty(game) if expected.get(seat.name) == user_id), None)


def unclaimed(game: OpenGame) -> list[SeatRow]:
    expected = expected_in(game)
    return [seat for seat in empty(game) if seat.name not in expected]


def most(game: OpenGame) -> int:
    limit = game.engine.players[-1]
    return len(game.seats) if game.row.position else min(game.settings.seats or limit, limit)


def room(game: OpenGame) -> int:
    return max(most(game) - len(game.seats), 0) + len(unclaimed(game))


def first_free_name(game: OpenGame, *wishes: str) -> str:
    show = partial(load_lexicon(config.ROOT, "bot").show, language=game.row.language)
    numbered = (f"{show('Player')} {number}" for number in count(1))
    names = chain(wishes, map(show, COMPUTER_NAMES), numbered)
    while True:
        try:
            return profiles.check_name(game, next(names))
        except Refusal:
            continue


def named(seats: list[SeatRow], name: str | None) -> SeatRow | None:
    return next((seat for seat in seats if name and fold(name) == fold(seat.name)), None)


def pick(seats: list[SeatRow], name: str | None) -> SeatRow:
    """With no `name`, the first."""
    if seat := (seats[0] if name is None else named(seats, name)):
        return seat
    names = [seat.name for seat in seats]
    raise unknown(name or "", names, names)
