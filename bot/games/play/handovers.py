"""A seat that changes hands once the game has begun."""

from bot.games.open_game import IN_PLAY, Caller, Status, Table
from bot.games.play.attendance import mark_present
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.store.tables import Chair
from engines.core.phrases import Person, Phrase, Refusal

MISSES_BEFORE_OFFER = 2


def offer_if_abandoned(table: Table, chair: Chair) -> None:
    if chair.missed >= MISSES_BEFORE_OFFER and chair.user_id and table.game.status in IN_PLAY:
        why = Phrase("seat-missed", player=Person(chair.user_id), turns=chair.missed)
        _offer(table, chair, why)


def on_offer(table: Table) -> list[Chair]:
    return [chair for chair in table.chairs if chair.offered and not table.is_out(chair)]


def give_up_seat(table: Table, caller: Caller) -> Phrase:
    chair = table.own_chair(caller)
    table.require(*IN_PLAY)
    _vacate(table, chair)
    _offer(table, chair, Phrase("seat-left", player=Person(caller.user_id)))
    return Phrase("you-left")


def take_seat(table: Table, caller: Caller, chair: Chair) -> Phrase:
    table.require(*IN_PLAY)
    table.require_not_out(chair)
    if not chair.offered:
        raise Refusal("seat-not-offered", name=chair.name)
    if caller.user_id in chair.barred:
        raise Refusal("seat-barred")
    if chair.user_id != caller.user_id:
        notes = _seat(table, chair, caller.user_id)
        table.announce(Phrase("seat-taken", name=chair.name, player=Person(caller.user_id)), *notes)
    mark_present(table, chair)
    chair.present = False
    return Phrase("you-joined-late", name=chair.name)


def replace(table: Table, caller: Caller, name: str, user_id: int | None) -> Phrase:
    table.require_gm(caller)
    table.require(*IN_PLAY)
    chair = table.chair_named(name)
    if chair.user_id and chair.user_id != user_id:
        chair.barred = [*chair.barred, chair.user_id]
    if user_id is None:
        _vacate(table, chair)
        _offer(table, chair, table.log(caller, "vacate", name=chair.name))
    else:
        notes = _seat(table, chair, user_id)
        replaced = table.log(caller, "replace", name=chair.name, player=Person(user_id))
        table.announce(replaced, *notes, ping=[user_id])
    return Phrase("done")


def _seat(table: Table, chair: Chair, user_id: int) -> list[Phrase]:
    """Gives what else the channel should know of it."""
    # Whoever has sat in one seat knows its secrets, and so never gets another.
    for other in table.chairs:
        if user_id == other.user_id or (other is not chair and user_id in other.former):
            raise Refusal("second-seat", player=Person(user_id), name=other.name)
    _vacate(table, chair)
    chair.user_id, chair.level, chair.offered = user_id, None, False
    chair.barred = [user for user in chair.barred if user != user_id]
    game, deadline, notes = table.game, table.game.deadline, []
    if user_id in game.gms or table.log_entries(kind="look", user_id=user_id):
        notes.append(Phrase("newcomer-saw-secrets", player=Person(user_id)))
    if chair.awaited and game.under_review is None:
        clock.leave_fair_time(table)
    if game.status == Status.RUNNING and game.deadline and game.deadline != deadline:
        notes.append(Phrase("deadline-set", deadline=game.deadline))
    return notes


def _vacate(table: Table, chair: Chair) -> None:
    if chair.user_id:
        chair.former = [*chair.former, chair.user_id]
    chair.user_id, chair.since = None, table.game.steps
    chair.orders, chair.ready, chair.present = [], False, False
    chair.missed = chair.away = chair.away_used = chair.extensions_used = 0
    chair.away_in_turn, chair.briefed = None, -1


def _offer(table: Table, chair: Chair, why: Phrase) -> None:
    """A seat that is out is marked too, as a correction may bring it back."""
    chair.offered, chair.level = True, table.engine.levels[0]
    if table.is_out(chair):
        table.announce(why)
    else:
        table.announce(
            why,
            Phrase("seat-offered", name=chair.name),
            ping=[chair.user_id] if chair.user_id else [],
            actions=[Action(verb="take", label=Phrase("button-take"), argument=str(chair.seat))],
        )
    if table.game.pause == clock.Pause.ABSENCE and not any(c.user_id for c in table.chairs):
        table.announce(Phrase("resumed-with-nobody", deadline=clock.unpause(table)))
