"""One submission, resolved: the referee turns up the cards that its draft could not see."""

from engines.core.engine import Outcome
from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import Battle, PlayedCard
from engines.hector_achilles.model.cards import FRONT, RESERVE, Troop, without
from engines.hector_achilles.model.state import State
from engines.hector_achilles.model.view import look
from engines.hector_achilles.rules.aftermath import settle
from engines.hector_achilles.rules.decks import Table
from engines.hector_achilles.rules.draft import Act, Draft


def resolve(table: Table, draft: Draft, army_if_free: str | None) -> Outcome[State]:
    """Carries out a draft, and then whatever needs nobody's decision."""
    _carry_out(table, draft)
    if table.battle.stage == "army" and army_if_free:
        _meet(table, army_if_free)
    if table.battle.stage == "troop":
        _play_last_troop(table, draft.seat)
    if table.battle.stage == "score":
        settle(table, retreater=draft.seat if draft.did("retreat") else None)
    return Outcome(table.state, table.events)


def _carry_out(table: Table, draft: Draft) -> None:
    seat = draft.seat
    table.lay(draft.field)
    for act, event in zip(draft.acts, draft.told, strict=True):
        table.events += [event] if event else []
        side = table.state.sides[seat]
        match act:
            case Act("attack", str(pile)):
                _attack(table, seat, pile)
            case Act("army", str(army)):
                _meet(table, army)
            case Act("fate", str(colour)):
                _join(table, colour)
            case Act("discard", Troop() as troop):
                _discard(table, seat, troop)
            case Act("swap"):
                hero, *deck = *side.heroes, side.hero
                table.change(seat, hero=hero, heroes=tuple(deck))
                table.whisper(events.HeroDrawn, seat, hero=hero)
            case Act("deploy"):
                table.change(seat, hero=None)
            case Act("favour"):
                table.change(seat, favours=side.favours - 1)
            case Act("play", Troop() as troop):
                table.change(seat, hand=without(side.hand, troop))


def _play_last_troop(table: Table, seat: Seat) -> None:
    """Only the size of a hand is public, so two equal troops are still asked about."""
    if len(hand := table.state.sides[seat].hand) == 1:
        draft = Draft.begin(look(table.state, seat, table.rules))
        _carry_out(table, draft.take(Act("play", hand[0])))


def _attack(table: Table, seat: Seat, pile: str) -> None:
    battle = Battle(attacker=seat, mover=seat, stage="army", lines=((), ()))
    table.lay(battle)
    vanguard = _turn_up(table, seat, pile)
    if vanguard.strength <= len(FRONT):
        _meet(table, FRONT[vanguard.strength - 1])


def _meet(table: Table, army: str) -> None:
    battle = table.battle.but(army=army, tile=_draw_tile(table), stage="fate")
    table.lay(battle)
    attacking, defending = table.fighting(battle.attacker), table.fighting(battle.defender)
    table.events.append(
        events.ArmiesMet(seat=battle.attacker, attacking=attacking, defending=defending)
    )


def _draw_tile(table: Table) -> tuple[str, ...]:
    tiles, used = table.rules.tiles, table.state.used_tiles
    unused = [name for name in sorted(tiles) if name not in used]
    name = unused[table.dice.pick("fate tile", [" ".join(tiles[name]) for name in unused])]
    table.state = table.state.but(used_tiles=(*used, name) if len(unused) > 1 else ())
    return tiles[name]


def _join(table: Table, colour: str) -> None:
    attacker, defender = table.battle.attacker, table.battle.defender
    battle = table.battle.pointing(colour, attacker).but(stage="action")
    table.lay(battle)
    table.events.append(events.TileLaid(seat=attacker, own=colour, theirs=battle.fate(defender)))
    _draw_hand(table, attacker)
    _turn_up(table, defender, table.fighting(defender))
    _draw_hand(table, defender)


def _turn_up(table: Table, seat: Seat, pile: str) -> Troop:
    (vanguard,) = table.draw(seat, pile, 1)
    table.lay(table.battle.with_line(seat, (PlayedCard(troop=vanguard),)))
    table.events.append(events.VanguardTurned(seat=seat, pile=pile, troop=vanguard))
    return vanguard


def _draw_hand(table: Table, seat: Seat) -> None:
    hand = table.draw(seat, table.fighting(seat), table.rules.rounds)
    heroes = table.state.sides[seat].heroes
    hero = heroes[0] if heroes else None
    table.change(seat, hand=hand, hero=hero, heroes=heroes[1:])
    table.whisper(events.HandDrawn, seat, troops=sorted(hand), hero=hero)


def _discard(table: Table, seat: Seat, troop: Troop) -> None:
    side, pile = table.state.sides[seat], table.fighting(seat)
    (drawn,) = table.draw(seat, pile if side.piles[pile] else RESERVE, 1)
    hand = (*without(side.hand, troop), drawn)
    table.change(seat, hand=hand, discarded=(*side.discarded, troop))
    table.whisper(events.TroopDrawn, seat, discarded=troop, troop=drawn)
