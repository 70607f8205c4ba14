"""Phase 3: unrest and revolts."""

from engines.civilization.model.events import Revolted
from engines.civilization.rules.turn import Turn


def intrigue(turn: Turn) -> None:
    board = turn.board
    for seat, plans in turn.plans.items():
        for unrest in plans.unrest:
            if unrest.number is not None:
                turn.morale[unrest.target, unrest.number] -= turn.rules.unrest
            elif unrest.resource is not None:
                turn.unrest[unrest.cell, unrest.resource] += turn.rules.unrest
            turn.attack(seat, unrest.target)
            turn.news.whisper(unrest, seat, unrest.target)
        for cell, owner in plans.revolts:
            succeeded = board.tiles[cell].owner == owner and not board.present(cell)
            if succeeded:
                board.change(cell, owner=seat)
                turn.passed[seat].add(cell)
            turn.attack(seat, owner)
            revolt = Revolted(seat=seat, target=owner, cell=cell, succeeded=succeeded)
            turn.news.tell(revolt, cell, seat, owner)
