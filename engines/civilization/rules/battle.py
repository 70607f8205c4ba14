"""Who fights, how strong each is, and the duels."""

from collections.abc import Mapping, Sequence

from engines.civilization.model.board import Board
from engines.civilization.model.events import Battle, Duel, Fighter
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import BARBARIANS, Party, Unit
from engines.civilization.rules.turn import Turn
from engines.core import work
from engines.core.seats import Seat

Morale = Mapping[tuple[Seat, int], int]
"""Each unit's inspiration less unrest, by its seat and number."""

SIDES = ("attacker", "defender")


def strength(
    board: Board, party: Party, kind: str, cell: Cell, attacking: bool, morale: int = 0
) -> int:
    """Of a unit that fights in `cell`, with its bonuses for the terrain and a city there."""
    tile = board.tiles[cell]
    cover = 0 if attacking or tile.sea else board.rules.terrains[tile.terrain].defence
    if party == BARBARIANS:
        return board.rules.barbarian_strength + cover
    abilities = board.abilities(party)
    own = max((abilities.army_strength if kind == "army" else abilities.fleet_strength) + morale, 0)
    if tile.city:
        own = max(own + (abilities.city_attack if attacking else abilities.city_defence), 0)
    return own + cover


def chance(attacker: int, defender: int) -> float:
    """That the first strength wins a duel."""
    return attacker / (attacker + defender) if attacker or defender else 0.5


def garrison(board: Board, cell: Cell) -> list[Fighter]:
    """The armies of a polis, and barbarians."""
    tile = board.tiles[cell]
    return [
        Fighter(party, number + 1, "army", strength(board, party, "army", cell, False))
        for party, count in ((cell, tile.armies), (BARBARIANS, tile.barbarians))
        for number in range(count)
    ]


def fighters(
    board: Board, units: Sequence[Unit], cell: Cell, attacking: bool, morale: Morale
) -> list[Fighter]:
    return [
        Fighter(
            seat,
            number,
            kind,
            strength(board, seat, kind, cell, attacking, morale.get((seat, number), 0)),
        )
        for seat, number, kind, _ in units
    ]


def defenders(
    board: Board, seat: Seat, cell: Cell, initiative: Sequence[Seat], morale: Morale
) -> list[Fighter]:
    """Who would meet a nation's attack on a cell, in their usual order."""
    enemies = board.enemies(seat, cell)
    parties = {
        party
        for party in board.present(cell)
        if party in enemies
        or (
            party != seat
            and not board.allied(seat, party)
            and any(board.allied(party, enemy) for enemy in enemies)
        )
    }
    units = [unit for unit in board.stacks.get(cell, ()) if unit.seat in parties]
    units.sort(key=lambda unit: (initiative.index(unit.seat), unit.number))
    locals_ = [fighter for fighter in garrison(board, cell) if fighter.party in parties]
    return locals_ + fighters(board, units, cell, False, morale)


def fight(turn: Turn, group: Sequence[Unit], cell: Cell) -> bool:
    """A group attacks the enemies in a cell. False if there is no battle, for want of fleets."""
    board, seat = turn.board, group[0].seat
    attack = fighters(board, sorted(group), cell, True, turn.morale)
    defence = defenders(board, seat, cell, turn.initiative, turn.morale)
    kind = "fleet" if board.tiles[cell].sea else "army"
    lines = [
        _line_up(turn, cell, [f for f in side if f.kind == kind]) for side in (attack, defence)
    ]
    if not any(lines):
        return False
    for party in {fighter.party for fighter in defence}:
        turn.attack(seat, party)
    duels, front, won = _duel(turn, cell, *lines)
    drowned = [fighter for fighter in (defence if won else attack) if fighter.kind != kind]
    for fighter in drowned:
        _destroy(turn, cell, fighter, front)
    battle = Battle(
        seat=seat,
        cell=cell,
        attackers=tuple(lines[0]),
        defenders=tuple(lines[1]),
        duels=tuple(duels),
        drowned=tuple(drowned),
        won=won,
    )
    turn.news.tell(battle, cell)
    return True


def _line_up(turn: Turn, cell: Cell, side: list[Fighter]) -> list[Fighter]:
    if len({fighter.strength for fighter in side}) < 2:
        return side
    nations, places = turn.board.nations, range(len(side))
    labels = [
        f"{nations[party].name if isinstance(party, int) else party} {number}"
        for party, number, _, _ in side
    ]
    presets = {
        "strongest": sorted(places, key=lambda place: -side[place].strength),
        "weakest": sorted(places, key=lambda place: side[place].strength),
    }
    order = turn.dice.shuffle(f"lineup {cell}", labels, presets)
    turn.news.show_roll(turn.dice.rolls[-1], cell)
    return [side[place] for place in order]


def _duel(
    turn: Turn, cell: Cell, attack: Sequence[Fighter], defence: Sequence[Fighter]
) -> tuple[list[Duel], Fighter, bool]:
    """The duels, the fighter left in front, and whether it is an attacker."""
    duels: list[Duel] = []
    fallen_attackers = fallen_defenders = 0
    while fallen_attackers < len(attack) and fallen_defenders < len(defence):
        attacker, defender = attack[fallen_attackers], defence[fallen_defenders]
        weights = attacker.strength, defender.strength
        won = turn.dice.pick(f"duel {cell}", SIDES, weights if any(weights) else None) == 0
        turn.news.show_roll(turn.dice.rolls[-1], cell)
        duels.append(Duel(attacker, defender, won))
        if won:
            _destroy(turn, cell, defender, attacker)
            fallen_defenders += 1
        else:
            _destroy(turn, cell, attacker, defender)
            fallen_attackers += 1
    if fallen_attackers < len(attack):
        return duels, attack[fallen_attackers], True
    return duels, defence[fallen_defenders], False


def _destroy(turn: Turn, cell: Cell, loser: Fighter, winner: Fighter) -> None:
    work.give_way()
    board, tile = turn.board, turn.board.tiles[cell]
    if isinstance(loser.party, int):
        board.remove(board.roster(loser.party)[loser.number])
    elif loser.party == BARBARIANS:
        board.change(cell, barbarians=tile.barbarians - 1)
    else:
        board.change(cell, armies=tile.armies - 1)
    if isinstance(winner.party, int):
        turn.purses[winner.party]["victories"] += 1
