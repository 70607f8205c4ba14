"""The end of a battle, and perhaps of the war."""

from typing import Any, TypeVar

from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import greater
from engines.hector_achilles.model.cards import FRONT, RESERVE, SEATS, other
from engines.hector_achilles.rules.dealer import Dealer

T = TypeVar("T")


def settle(dealer: Dealer, retreater: Seat | None) -> None:
    winner = _score(dealer) if retreater is None else _declare(dealer, other(retreater))
    for seat in SEATS:
        _clear_field(dealer, seat, lost=winner == other(seat))
    if retreater is not None:
        _shame(dealer, retreater)
    for seat in SEATS:
        _disband(dealer, seat)
    _close(dealer, winner)


def _score(dealer: Dealer) -> Seat | None:
    shown = dealer.state.sides[0].hero, dealer.state.sides[1].hero
    achaeans, trojans = (dealer.battle.score(seat, shown[seat], dealer.rules) for seat in SEATS)
    dealer.events += [events.HeroShown(seat=s, hero=hero) for s in SEATS if (hero := shown[s])]
    return _declare(dealer, greater(achaeans, trojans), scores=(achaeans, trojans), shown=shown)


def _declare(dealer: Dealer, winner: Seat | None, **scoring: Any) -> Seat | None:
    dealer.events.append(
        events.BattleEnded(turn=dealer.state.turn, battle=dealer.battle, winner=winner, **scoring)
    )
    return winner


def _clear_field(dealer: Dealer, seat: Seat, lost: bool) -> None:
    side, line = dealer.state.sides[seat], dealer.battle.lines[seat]
    troops, hero = tuple(played.troop for played in line), dealer.battle.deployed(seat)
    favours = sum(played.favours for played in line)
    if lost:
        dealer.events.append(
            events.LossesTaken(seat=seat, troops=troops, hero=hero, favours=favours)
        )
        dealer.change(seat, lost=side.lost + troops, fallen=side.fallen + _some(hero))
        troops, hero, favours = (), None, 0
    heroes = side.heroes + _some(side.hero or hero)
    dealer.change(seat, hand=(), hero=None, heroes=heroes, favours=side.favours + favours)
    dealer.shuffle_into(seat, dealer.fighting(seat), side.hand + troops)


def _shame(dealer: Dealer, seat: Seat) -> None:
    side = dealer.state.sides[seat]
    if deserters := dealer.draw(seat, dealer.fighting(seat), side.shame):
        dealer.change(seat, deserted=side.deserted + deserters)
        dealer.events.append(events.TroopsDeserted(seat=seat, count=len(deserters)))
    if sum(each.shame for each in dealer.state.sides) < dealer.rules.shame_markers:
        dealer.change(seat, shame=side.shame + 1)
        dealer.events.append(events.ShameTaken(seat=seat, shame=side.shame + 1))


def _disband(dealer: Dealer, seat: Seat) -> None:
    for army in FRONT:
        piles = dict(dealer.state.sides[seat].piles)
        if army in piles and len(piles[army]) <= dealer.rules.broken_at:
            survivors = piles.pop(army)
            dealer.change(seat, piles=piles)
            dealer.shuffle_into(seat, RESERVE, survivors)
            dealer.events.append(events.ArmyBroke(seat=seat, army=army))


def _close(dealer: Dealer, winner: Seat | None) -> None:
    state = dealer.state.but(
        battle=None,
        attacker=dealer.battle.defender if winner is None else winner,
        ties=dealer.state.ties + 1 if winner is None else 0,
    )
    beaten = [seat for seat in SEATS if _collapses(dealer, seat)]
    if not beaten and state.ties < dealer.rules.stalemate:
        dealer.state = state.but(turn=state.turn + 1)
        return
    victor = other(beaten[0]) if len(beaten) == 1 else winner
    dealer.state = state.but(over=True, winners=_some(victor))
    dealer.events.append(events.WarEnded(winner=victor, stalemate=not beaten))


def _collapses(dealer: Dealer, seat: Seat) -> bool:
    piles = dealer.state.sides[seat].piles
    if piles.keys().isdisjoint(FRONT):
        dealer.events.append(events.SideCollapsed(seat=seat, cause="front"))
    elif len(piles[RESERVE]) <= dealer.rules.broken_at:
        dealer.events.append(events.SideCollapsed(seat=seat, cause="reserve"))
    else:
        return False
    return True


def _some(value: T | None) -> tuple[T, ...]:
    return () if value is None else (value,)
