"""Players who are present, absent or away."""

from bot.games.open_game import IN_PLAY, Caller, Table, users_in
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.store.tables import Chair
from engines.core.phrases import Person, Phrase, Refusal


def absentees(table: Table) -> list[Chair]:
    return [chair for chair in clock.waited_for(table) if not chair.present]


def everyone_is_absent(table: Table) -> bool:
    """Those who are not awaited count as absent if they missed their own last turn."""
    absent, out = {chair.seat for chair in absentees(table)}, table.progress.out
    return bool(absent) and all(
        chair.seat in absent or (not chair.awaited and chair.missed > 0)
        for chair in table.chairs
        if clock.plays(chair) and chair.seat not in out and not clock.is_away(table, chair)
    )


def pause_for_absence(table: Table) -> None:
    users = users_in(table.chairs)
    clock.stop(table, clock.Pause.ABSENCE)
    table.announce(
        Phrase("paused-for-absence", players=[Person(user) for user in users]),
        ping=users,
        actions=[Action(verb="resume", label=Phrase("button-resume"))],
    )


def mark_present(table: Table, chair: Chair) -> None:
    """Its player has done something, so is neither missing nor away."""
    if chair.offered or clock.is_away(table, chair):
        table.announce(Phrase("player-returned", name=chair.name))
    chair.present, chair.missed, chair.away, chair.away_in_turn = True, 0, 0, None
    chair.offered, chair.level = False, None
    if table.game.pause == clock.Pause.ABSENCE:
        table.announce(Phrase("resumed-by-return", name=chair.name, deadline=clock.unpause(table)))


def go_away(table: Table, caller: Caller, turns: int) -> Phrase:
    chair = table.own_chair(caller)
    table.require(*IN_PLAY)
    table.require_not_out(chair)
    if turns == 0:
        was_present = chair.present
        mark_present(table, chair)
        chair.present = was_present
        return Phrase("welcome-back")
    left = max(table.settings.away - chair.away_used, 0)
    if turns > left:
        raise Refusal("away-too-long", left=left)
    chair.away = turns
    table.announce(Phrase("player-away", name=chair.name, turns=turns))
    return Phrase("away-set", turns=turns)
