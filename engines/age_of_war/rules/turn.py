"""Playing a turn, from a move up to the next real choice."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.age_of_war.model.events import (
    AttackFailed,
    CastleTaken,
    ClanUnited,
    DieDropped,
    FirstPlayerChosen,
    GameEnded,
    LineFilled,
    SiegeLaid,
)
from engines.age_of_war.model.lines import Face, arranged
from engines.age_of_war.model.ruleset import Rules
from engines.age_of_war.model.state import State, Table
from engines.age_of_war.rules.moves import Move, best_against, forced_move
from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import Event


class Plan(NamedTuple):
    move: Move
    siege: bool = False
    """Whether to go on against the move's castle, with best play, until the turn ends."""


def begin(rules: Rules, names: Sequence[str], dice: Dice) -> Outcome[State]:
    first = dice.pick("first player", names)
    state = State(
        names=tuple(names),
        castles=((),) * len(names),
        attacker=first,
        roll=opening_roll(rules, dice),
    )
    return Outcome(state, [FirstPlayerChosen(seat=first)])


def opening_roll(rules: Rules, dice: Dice) -> tuple[Face, ...]:
    return arranged(dice.faces("opening roll", rules.dice, rules.faces))


def play(table: Table, plan: Plan, dice: Dice) -> Outcome[State]:
    seat, castle = table.state.attacker, plan.move.castle
    events: list[Event] = []
    if plan.siege:
        events.append(SiegeLaid(seat=seat, castle=castle, chance=plan.move.chance))
    move: Move | None = plan.move
    while move:
        table = _set_aside(table, move, events)
        if move.takes:
            return _end_turn(_take(table, move.castle, events), dice, events)
        if not move.chance:
            return _end_turn(table, dice, [*events, AttackFailed(seat=seat)])
        table = _roll_again(table, len(table.state.roll) - move.dice, dice)
        move = best_against(table, castle) if plan.siege else forced_move(table)
        if move and not move.chance:
            return _end_turn(table, dice, [*events, AttackFailed(seat=seat, roll=table.state.roll)])
    return Outcome(table.state, events)


def _set_aside(table: Table, move: Move, events: list[Event]) -> Table:
    seat, roll = table.state.attacker, table.state.roll
    if move.line is None:
        events.append(DieDropped(seat=seat, roll=roll))
        return table
    events.append(LineFilled(seat=seat, roll=roll, castle=move.castle, line=move.line))
    return table.but(target=move.castle, filled=(*table.state.filled, move.line))


def _roll_again(table: Table, left: int, dice: Dice) -> Table:
    # Named by its size, a roll keeps its faces when the GM overrides an earlier one of the step.
    return table.but(roll=arranged(dice.faces(f"roll of {left}", left, table.rules.faces)))


def _take(table: Table, castle: str, events: list[Event]) -> Table:
    seat, clan = table.state.attacker, table.rules.castles[castle].clan
    events.append(CastleTaken(seat=seat, castle=castle, loser=table.owners.get(castle)))
    table = table.with_owner(castle, seat)
    if clan in table.united:
        events.append(ClanUnited(seat=seat, clan=clan, points=table.rules.clans[clan]))
    return table


def _end_turn(table: Table, dice: Dice, events: list[Event]) -> Outcome[State]:
    table = table.but(target=None, filled=(), roll=())
    if table.over:
        return Outcome(table.state, [*events, GameEnded(winners=table.winners)])
    table = table.but(
        turn=table.state.turn + 1,
        attacker=(table.state.attacker + 1) % len(table.seats),
        roll=opening_roll(table.rules, dice),
    )
    return Outcome(table.state, events)
