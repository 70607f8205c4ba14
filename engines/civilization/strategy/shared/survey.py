"""The map as a nation's armies and fleets meet it in this turn."""

from collections.abc import Container, Iterable

from engines.civilization.model.grid import Cell, Grid
from engines.civilization.model.state import BARBARIANS, Party, Tile
from engines.civilization.strategy.shared.draft import Draft
from engines.core.seats import Seat


def spread(
    grid: Grid, starts: Iterable[Cell], ground: Container[Cell], limit: int
) -> dict[Cell, int]:
    """The steps over `ground` from the nearest of `starts`, up to `limit`. Nearest first."""
    steps = dict.fromkeys(starts, 0)
    edge, neighbours = list(steps), grid.neighbours
    for step in range(1, limit + 1):
        reached = []
        for here in edge:
            for cell in neighbours[here]:
                if cell not in steps and cell in ground:
                    steps[cell] = step
                    reached.append(cell)
        if not reached:
            break
        edge = reached
    return steps


class Survey:
    """It counts the wars that the list has declared. Its dicts are sets that keep their order."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        nation = draft.ledger.nation
        self.foes: set[Party] = {*nation.at_war, *draft.ledger.plans.wars}
        self._friends = {draft.seat, *nation.allies}
        cancelled = {party for party, _ in draft.ledger.plans.cancellations}
        self._hosts = {None, draft.seat, *nation.access, *self.foes} - cancelled
        self.land: set[Cell] = set()
        self.sea: set[Cell] = set()
        """What can be entered without a fight. An unseen cell is taken for land."""
        self.wild: dict[Cell, None] = {}
        """Land that nobody holds."""
        self.exposed: dict[Cell, None] = {}
        """Land that a foe holds and does not guard."""
        self.hostile: dict[Cell, None] = {}
        """Where entering means a battle."""
        for cell in draft.view.grid.cells:
            self._classify(cell, draft.board.tiles.get(cell))

    def ground(self, kind: str) -> set[Cell]:
        if kind == "fleet":
            return self.sea
        return self.land | self.sea if self._draft.ledger.abilities.fleet_range else self.land

    def _classify(self, cell: Cell, tile: Tile | None) -> None:
        board = self._draft.board
        holder = board.holder(cell) if tile else None
        if holder not in self._hosts:
            return
        manned = tile and (cell in board.stacks or tile.armies or tile.barbarians)
        strangers = [p for p in board.present(cell) if p not in self._friends] if manned else []
        if any(party == BARBARIANS or party in self.foes for party in strangers):
            self.hostile[cell] = None
        elif strangers and holder != self._draft.seat:
            return
        elif tile and tile.sea:
            self.sea.add(cell)
        else:
            self.land.add(cell)
            if holder is None:
                self.wild[cell] = None
            elif holder in self.foes:
                self.exposed[cell] = None


def threatened(draft: Draft, rivals: Iterable[Seat], levies: bool) -> list[Cell]:
    """The border cities that the armies of `rivals` can reach; with `levies`, new ones too."""
    board, grid = draft.board, draft.view.grid
    reached: set[Cell] = set()
    for rival in rivals:
        starts = [unit.cell for unit in board.roster(rival).values() if unit.kind == "army"]
        starts += board.cities(rival) if levies else []
        reached.update(spread(grid, starts, grid.neighbours, board.abilities(rival).army_range))
    own = set(board.held(draft.seat))
    return [c for c in draft.cities() if c in reached and not own.issuperset(grid.neighbours[c])]


def enemy_nations(draft: Draft) -> list[Seat]:
    foes = (*draft.ledger.nation.at_war, *draft.ledger.plans.wars)
    return [foe for foe in foes if isinstance(foe, int)]
