"""Phase 1: every list is checked and paid for."""

from collections.abc import Mapping, Sequence

from engines.civilization.model.events import InitiativeRolled, UnitRaised
from engines.civilization.model.grid import Cell
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.turn import Turn
from engines.core.orders import Order
from engines.core.phrases import Refusal
from engines.core.seats import Seat


def roll_initiative(turn: Turn) -> None:
    nations = turn.board.nations
    seats = [seat for seat, nation in enumerate(nations) if not nation.out]
    order = turn.dice.shuffle("initiative", [nations[seat].name for seat in seats])
    turn.initiative = [seats[place] for place in order]
    turn.news.tell(InitiativeRolled(order=tuple(turn.initiative)))


def check(ledger: Ledger, orders: Sequence[Order]) -> dict[int, Refusal]:
    """Enter a list. Gives its refusals."""
    refused = {}
    for place, order in enumerate(orders):
        try:
            ledger.enter(order)
        except Refusal as refusal:
            refused[place] = refusal.with_traceback(None)
    return refused


def home(turn: Turn, ledgers: Mapping[Seat, Ledger]) -> None:
    """Carry over to the real board what each nation's list did to its own."""
    touched = []
    for seat in turn.initiative:
        ledgers[seat].close()
        touched += _merge(turn, ledgers[seat])
    for cell in touched:
        if turn.at_start.tiles[cell].polis and not turn.board.tiles[cell].polis:
            turn.board.dissolve(cell)
    for cell in touched:
        turn.settle(cell)


def _merge(turn: Turn, ledger: Ledger) -> list[Cell]:
    """Gives the cells that it changed."""
    board, seat = turn.board, ledger.seat
    board.nations[seat] = ledger.nation
    turn.purses[seat] = ledger.purse
    turn.plans[seat] = ledger.plans
    before, after = board.roster(seat), ledger.units
    gone = [unit for number, unit in before.items() if number not in after]
    raised = [unit for number, unit in after.items() if number not in before]
    for unit in gone:
        board.remove(unit)
    for unit in raised:
        board.add(unit)
    for cell, changes in ledger.changes:
        board.change(cell, **changes)
    for number, strength in ledger.plans.inspiration.items():
        turn.morale[seat, number] += strength
    for event, place in ledger.deeds:
        turn.news.tell(event, place, seat)
        if isinstance(event, UnitRaised):
            turn.passed[seat].add(event.unit.cell)
    for status in ledger.statuses:
        turn.earn(seat, status)
    return [cell for cell, _ in ledger.changes] + [unit.cell for unit in gone + raised]
