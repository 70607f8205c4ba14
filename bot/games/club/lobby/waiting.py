"""The waiting list. A seat that falls free is kept for the first few on it, each in turn."""

from datetime import timedelta

from bot.games.club import roles
from bot.games.club.lobby import admission
from bot.games.club.roles import Role
from bot.games.open_game import Caller, OpenGame
from bot.games.stored.notices import Action
from engines.core.phrases import Person, Phrase

MOST_ASKED = 3
LONGEST_HOLD = timedelta(hours=12)


def join(game: OpenGame, caller: Caller, why: Phrase) -> Phrase:
    user_id = caller.user_id
    held = next((seat for seat in game.seats if user_id in seat.former), None)
    if not roles.find(game, user_id, Role.WAITING):
        admission.require_welcome(game, user_id, held)
        roles.give(game, user_id, Role.WAITING)
    place = [each.user_id for each in roles.holders(game, Role.WAITING)].index(user_id) + 1
    return Phrase("waiting-joined", why=why, place=place)


def ask(game: OpenGame, take: Action) -> None:
    hold, turn_from = min(game.schedule.period / 2, LONGEST_HOLD), game.now
    asked = roles.holders(game, Role.WAITING)[:MOST_ASKED]
    lines: list[Phrase] = []
    for each in asked:
        key = "waiting-asked-next" if lines else "waiting-asked"
        lines.append(Phrase(key, player=Person(each.user_id), time=turn_from))
        each.held_until = turn_from = turn_from + hold
    if asked:
        game.announce(
            *lines,
            Phrase("waiting-then-anyone", time=turn_from),
            ping=[each.user_id for each in asked],
            actions=[
                take,
                Action(verb="decline-seat", label=Phrase("button-pass"), style="secondary"),
            ],
        )


def kept_from(game: OpenGame, user_id: int, free_seats: int) -> Phrase | None:
    """Why they get no seat yet, if all that are free are kept for people further up the list."""
    holds = []
    for each in roles.holders(game, Role.WAITING):
        if each.user_id == user_id:
            break
        if each.held_until and each.held_until > game.now:
            holds.append(each.held_until)
    if 0 < free_seats <= len(holds):
        return Phrase("seat-is-kept", time=holds[-free_seats])
    return None


def lines(game: OpenGame) -> list[Phrase]:
    people = [Person(each.user_id) for each in roles.holders(game, Role.WAITING)]
    return [Phrase("waiting-list", players=people)] if people else []
