"""What must hold of any position. A fault's path is its place in a position file."""

from collections import Counter

from engines.core.phrases import Invalid, Term
from engines.core.seats import Seat
from engines.core.spelling import fold
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import FRONT, RESERVE, SEATS, SIDES, name_pile, name_troop
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.state import State


def verify(state: State, rules: Rules) -> None:
    """Raises `Invalid`."""
    if fold(state.sides[0].name) == fold(state.sides[1].name):
        raise Invalid([SIDES[1], "name"], "position-same-names")
    if sum(side.shame for side in state.sides) > rules.shame_markers:
        seat = int(state.sides[1].shame > 0)
        raise Invalid([SIDES[seat], "shame"], "position-shame", limit=rules.shame_markers)
    used = state.used_tiles
    if len(set(used)) < len(used) or len(used) >= len(rules.tiles):
        raise Invalid(["used_tiles"], "position-used-tiles")
    if len(state.winners) > state.over or (state.over and state.battle):
        raise Invalid(["winners"], "position-ending")
    if state.battle:
        _battle(state.battle, rules)
    for seat in SEATS:
        _cards(state, seat, rules)
        _hand(state, seat, rules)
        _piles(state, seat, rules)


def _battle(battle: Battle, rules: Rules) -> None:
    choosing_army = battle.stage == "army"
    if (battle.army is None) != choosing_army:
        raise Invalid(["battle", "army"], "position-army")
    if not len(set(battle.tile)) == len(battle.tile) == (0 if choosing_army else 4):
        raise Invalid(["battle", "tile"], "position-tile")
    if not _lines_fit(battle, rules):
        raise Invalid(["battle"], "position-played")
    if battle.stage == "turn" and battle.leader(rules) != battle.mover:
        raise Invalid(["battle", "mover"], "position-not-leading")


def _lines_fit(battle: Battle, rules: Rules) -> bool:
    attacking, defending = len(battle.lines[battle.attacker]), len(battle.lines[battle.defender])
    attacker_moves, level = battle.mover == battle.attacker, battle.level
    if not battle.joined:
        return attacker_moves and (attacking, defending) == (1, 0)
    if not defending or attacking - defending not in (0, 1):
        return False
    if battle.stage != "turn":
        return defending <= rules.rounds and attacker_moves == level
    in_time = level if rules.tile_turns == "each_round" else attacker_moves != level
    return in_time and 1 < attacking <= rules.rounds + 1


def _cards(state: State, seat: Seat, rules: Rules) -> None:
    side, where = state.sides[seat], SIDES[seat]
    line = state.battle.lines[seat] if state.battle else ()
    troops = Counter(side.hand + side.lost + side.discarded + side.deserted)
    troops.update(troop for pile in side.piles.values() for troop in pile)
    troops.update(played.troop for played in line)
    deck = Counter(rules.deck)
    for troop in (troops - deck) + (deck - troops):
        counts = {"count": troops[troop], "copies": deck[troop]}
        raise Invalid([where], "position-troop-count", troop=name_troop(troop), **counts)
    heroes = Counter([*side.heroes, *side.fallen, side.hero, *(played.hero for played in line)])
    for hero in rules.heroes_of(seat):
        if heroes[hero] != 1:
            raise Invalid([where], "position-hero-count", hero=Term(hero), count=heroes[hero])
    favours = sum(played.favours for played in line)
    if side.favours + favours > rules.favours:
        raise Invalid([where, "favours"], "position-favours", limit=rules.favours)
    if favours and not any(played.hero for played in line):
        raise Invalid([where, "played"], "position-favour-without-hero")


def _hand(state: State, seat: Seat, rules: Rules) -> None:
    side, battle = state.sides[seat], state.battle
    line = battle.lines[seat] if battle else ()
    joined = battle is not None and battle.joined
    size = rules.rounds + 1 - len(line) if joined else 0
    if len(side.hand) != size:
        raise Invalid([SIDES[seat], "hand"], "position-hand-size", count=size)
    if bool(side.hero) + sum(bool(played.hero) for played in line) > joined:
        raise Invalid([SIDES[seat], "hero"], "position-heroes-out")


def _piles(state: State, seat: Seat, rules: Rules) -> None:
    piles, battle, where = state.sides[seat].piles, state.battle, [SIDES[seat], "piles"]
    if RESERVE not in piles or (piles.keys().isdisjoint(FRONT) and not state.over):
        raise Invalid(where, "position-no-army")
    if state.over or (battle and battle.joined):
        return
    least = rules.rounds + (seat == battle.defender) if battle else rules.broken_at + 1
    for pile, troops in piles.items():
        if len(troops) < least:
            counts = {"count": len(troops), "least": least}
            raise Invalid([*where, pile], "position-small-pile", pile=name_pile(pile), **counts)
