"""One submission, resolved: the referee turns up the cards that its draft could not see."""

from engines.core.engine import Outcome
from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import Battle, PlayedCard
from engines.hector_achilles.model.cards import FRONT, RESERVE, Troop, without
from engines.hector_achilles.model.state import State
from engines.hector_achilles.model.view import look
from engines.hector_achilles.rules.aftermath import settle
from engines.hector_achilles.rules.dealer import Dealer
from engines.hector_achilles.rules.draft import Act, Draft


def resolve(dealer: Dealer, draft: Draft, army_if_free: str | None) -> Outcome[State]:
    """Carries out a draft, and then whatever needs nobody's decision."""
    _carry_out(dealer, draft)
    if dealer.battle.stage == "army" and army_if_free:
        _meet(dealer, army_if_free)
    if dealer.battle.stage == "troop":
        _play_last_troop(dealer, draft.seat)
    if dealer.battle.stage == "score":
        settle(dealer, retreater=draft.seat if draft.did("retreat") else None)
    return Outcome(dealer.state, dealer.events)


def _carry_out(dealer: Dealer, draft: Draft) -> None:
    seat = draft.seat
    dealer.lay(draft.field)
    for act, event in zip(draft.acts, draft.told, strict=True):
        dealer.events += [event] if event else []
        side = dealer.state.sides[seat]
        match act:
            case Act("attack", str(pile)):
                _attack(dealer, seat, pile)
            case Act("army", str(army)):
                _meet(dealer, army)
            case Act("fate", str(colour)):
                _join(dealer, colour)
            case Act("discard", Troop() as troop):
                _discard(dealer, seat, troop)
            case Act("swap"):
                hero, *deck = *side.heroes, side.hero
                dealer.change(seat, hero=hero, heroes=tuple(deck))
                dealer.whisper(events.HeroDrawn, seat, hero=hero)
            case Act("deploy"):
                dealer.change(seat, hero=None)
            case Act("favour"):
                dealer.change(seat, favours=side.favours - 1)
            case Act("play", Troop() as troop):
                dealer.change(seat, hand=without(side.hand, troop))


def _play_last_troop(dealer: Dealer, seat: Seat) -> None:
    """Only the size of a hand is public, so two equal troops are still asked about."""
    if len(hand := dealer.state.sides[seat].hand) == 1:
        draft = Draft.begin(look(dealer.state, seat, dealer.rules))
        _carry_out(dealer, draft.take(Act("play", hand[0])))


def _attack(dealer: Dealer, seat: Seat, pile: str) -> None:
    battle = Battle(attacker=seat, mover=seat, stage="army", lines=((), ()))
    dealer.lay(battle)
    vanguard = _turn_up(dealer, seat, pile)
    if vanguard.strength <= len(FRONT):
        _meet(dealer, FRONT[vanguard.strength - 1])


def _meet(dealer: Dealer, army: str) -> None:
    battle = dealer.battle.but(army=army, tile=_draw_tile(dealer), stage="fate")
    dealer.lay(battle)
    attacking, defending = dealer.fighting(battle.attacker), dealer.fighting(battle.defender)
    dealer.events.append(
        events.ArmiesMet(seat=battle.attacker, attacking=attacking, defending=defending)
    )


def _draw_tile(dealer: Dealer) -> tuple[str, ...]:
    tiles, used = dealer.rules.tiles, dealer.state.used_tiles
    unused = [name for name in sorted(tiles) if name not in used]
    name = unused[dealer.dice.pick("fate tile", [" ".join(tiles[name]) for name in unused])]
    dealer.state = dealer.state.but(used_tiles=(*used, name) if len(unused) > 1 else ())
    return tiles[name]


def _join(dealer: Dealer, colour: str) -> None:
    attacker, defender = dealer.battle.attacker, dealer.battle.defender
    battle = dealer.battle.pointing(colour, attacker).but(stage="action")
    dealer.lay(battle)
    dealer.events.append(events.TileLaid(seat=attacker, own=colour, theirs=battle.fate(defender)))
    _draw_hand(dealer, attacker)
    _turn_up(dealer, defender, dealer.fighting(defender))
    _draw_hand(dealer, defender)


def _turn_up(dealer: Dealer, seat: Seat, pile: str) -> Troop:
    (vanguard,) = dealer.draw(seat, pile, 1)
    dealer.lay(dealer.battle.with_line(seat, (PlayedCard(troop=vanguard),)))
    dealer.events.append(events.VanguardTurned(seat=seat, pile=pile, troop=vanguard))
    return vanguard


def _draw_hand(dealer: Dealer, seat: Seat) -> None:
    hand = dealer.draw(seat, dealer.fighting(seat), dealer.rules.rounds)
    heroes = dealer.state.sides[seat].heroes
    hero = heroes[0] if heroes else None
    dealer.change(seat, hand=hand, hero=hero, heroes=heroes[1:])
    dealer.whisper(events.HandDrawn, seat, troops=sorted(hand), hero=hero)


def _discard(dealer: Dealer, seat: Seat, troop: Troop) -> None:
    side, pile = dealer.state.sides[seat], dealer.fighting(seat)
    (drawn,) = dealer.draw(seat, pile if side.piles[pile] else RESERVE, 1)
    hand = (*without(side.hand, troop), drawn)
    dealer.change(seat, hand=hand, discarded=(*side.discarded, troop))
    dealer.whisper(events.TroopDrawn, seat, discarded=troop, troop=drawn)
