"""The end of a battle, and perhaps of the war."""

from typing import Any, TypeVar

from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import greater
from engines.hector_achilles.model.cards import FRONT, RESERVE, SEATS, other
from engines.hector_achilles.rules.decks import Table

T = TypeVar("T")


def settle(table: Table, retreater: Seat | None) -> None:
    winner = _score(table) if retreater is None else _declare(table, other(retreater))
    for seat in SEATS:
        _clear_field(table, seat, lost=winner == other(seat))
    if retreater is not None:
        _shame(table, retreater)
    for seat in SEATS:
        _disband(table, seat)
    _close(table, winner)


def _score(table: Table) -> Seat | None:
    shown = table.state.sides[0].hero, table.state.sides[1].hero
    achaeans, trojans = (table.battle.score(seat, shown[seat], table.rules) for seat in SEATS)
    table.events += [events.HeroShown(seat=s, hero=hero) for s in SEATS if (hero := shown[s])]
    return _declare(table, greater(achaeans, trojans), scores=(achaeans, trojans), shown=shown)


def _declare(table: Table, winner: Seat | None, **scoring: Any) -> Seat | None:
    table.events.append(
        events.BattleEnded(turn=table.state.turn, battle=table.battle, winner=winner, **scoring)
    )
    return winner


def _clear_field(table: Table, seat: Seat, lost: bool) -> None:
    side, line = table.state.sides[seat], table.battle.lines[seat]
    troops, hero = tuple(played.troop for played in line), table.battle.deployed(seat)
    favours = sum(played.favours for played in line)
    if lost:
        table.events.append(
            events.LossesTaken(seat=seat, troops=troops, hero=hero, favours=favours)
        )
        table.change(seat, lost=side.lost + troops, fallen=side.fallen + _some(hero))
        troops, hero, favours = (), None, 0
    heroes = side.heroes + _some(side.hero or hero)
    table.change(seat, hand=(), hero=None, heroes=heroes, favours=side.favours + favours)
    table.shuffle_into(seat, table.fighting(seat), side.hand + troops)


def _shame(table: Table, seat: Seat) -> None:
    side = table.state.sides[seat]
    if deserters := table.draw(seat, table.fighting(seat), side.shame):
        table.change(seat, deserted=side.deserted + deserters)
        table.events.append(events.TroopsDeserted(seat=seat, count=len(deserters)))
    if sum(each.shame for each in table.state.sides) < table.rules.shame_markers:
        table.change(seat, shame=side.shame + 1)
        table.events.append(events.ShameTaken(seat=seat, shame=side.shame + 1))


def _disband(table: Table, seat: Seat) -> None:
    for army in FRONT:
        piles = dict(table.state.sides[seat].piles)
        if army in piles and len(piles[army]) <= table.rules.broken_at:
            survivors = piles.pop(army)
            table.change(seat, piles=piles)
            table.shuffle_into(seat, RESERVE, survivors)
            table.events.append(events.ArmyBroke(seat=seat, army=army))


def _close(table: Table, winner: Seat | None) -> None:
    state = table.state.but(
        battle=None,
        attacker=table.battle.defender if winner is None else winner,
        ties=table.state.ties + 1 if winner is None else 0,
    )
    beaten = [seat for seat in SEATS if _collapses(table, seat)]
    if not beaten and state.ties < table.rules.stalemate:
        table.state = state.but(turn=state.turn + 1)
        return
    victor = other(beaten[0]) if len(beaten) == 1 else winner
    table.state = state.but(over=True, winners=_some(victor))
    table.events.append(events.WarEnded(winner=victor, stalemate=not beaten))


def _collapses(table: Table, seat: Seat) -> bool:
    piles = table.state.sides[seat].piles
    if piles.keys().isdisjoint(FRONT):
        table.events.append(events.SideCollapsed(seat=seat, cause="front"))
    elif len(piles[RESERVE]) <= table.rules.broken_at:
        table.events.append(events.SideCollapsed(seat=seat, cause="reserve"))
    else:
        return False
    return True


def _some(value: T | None) -> tuple[T, ...]:
    return () if value is None else (value,)
