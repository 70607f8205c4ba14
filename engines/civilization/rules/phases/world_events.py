"""As a turn ends, the world event that was announced strikes, and the next is rolled."""

from engines.civilization.model.events import BarbariansCame, OmenSeen, WorldEventStruck
from engines.civilization.model.grid import PLACE
from engines.civilization.model.state import Omen
from engines.civilization.rules.score import published_score
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat

ROLLS = EVENT_ROLL, TARGET_ROLL, MIGRATION_ROLL = "world event", "world target", "migration"


def strike(turn: Turn) -> None:
    omen, turn.omen = turn.omen, None
    seats = tuple(seat for seat in omen.seats if seat in turn.initiative) if omen else ()
    if not (omen and seats):
        return
    event = turn.rules.world_events[omen.event]
    turn.news.tell(WorldEventStruck(event=omen.event, seats=seats))
    for seat in seats:
        purse = turn.purses[seat]
        for stock, change in event.stocks.items():
            purse[stock] = max(purse[stock] + change, 0)
        if event.status:
            turn.earn(seat, event.status, announce=False)
        if event.barbarians:
            _migrate(turn, seat, event.barbarians)


def foretell(turn: Turn) -> None:
    """For the end of the turn that has just opened. The game's last turn has none."""
    events = turn.rules.world_events
    due = {name: event for name, event in events.items() if event.from_turn <= turn.number}
    if not due or turn.number >= turn.rules.turns:
        return
    faces = turn.dice.throw(EVENT_ROLL, 2)
    for name, event in due.items():
        if sum(faces) in event.rolls:
            turn.omen = Omen(name, _targets(turn, event.strikes))
            turn.news.tell(OmenSeen(event=name, seats=turn.omen.seats, faces=faces))


def _targets(turn: Turn, strikes: str) -> tuple[Seat, ...]:
    seats = sorted(turn.initiative)
    if strikes == "all":
        return tuple(seats)
    if strikes == "random":
        names = [turn.board.nations[seat].name for seat in seats]
        return (seats[turn.dice.pick(TARGET_ROLL, names)],)
    scores = {seat: published_score(turn.board, seat, turn.stocks(seat)) for seat in seats}
    extreme = max(scores.values()) if strikes == "leader" else min(scores.values())
    return tuple(seat for seat in seats if scores[seat] == extreme)


def _migrate(turn: Turn, seat: Seat, armies: int) -> None:
    """Into empty free land beside the nation's, or else into an empty cell of its own."""
    board, held = turn.board, turn.board.held(seat)
    border = {near for cell in held for near in board.grid.neighbours[cell]}
    free = sorted((cell for cell in border if board.holder(cell) is None), key=PLACE.__getitem__)
    for cells in free, held:
        empty = [
            cell
            for cell in cells
            if not (board.tiles[cell].sea or board.tiles[cell].city or board.present(cell))
        ]
        if empty:
            name = f"{MIGRATION_ROLL} {board.nations[seat].name}"
            # The choices outline the nation's land, which others may not have seen.
            audience = (seat,) if turn.at_start.fog == "private" else None
            cell = empty[turn.dice.pick(name, empty, audience=audience)]
            board.change(cell, barbarians=armies)
            turn.news.tell(BarbariansCame(cell=cell, armies=armies), cell)
            return
