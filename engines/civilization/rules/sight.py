"""Who sees which cells, and the view that each viewer gets."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import structs

from engines.civilization.model.board import Board, Stacks
from engines.civilization.model.grid import PLACE, Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Memory, State, Tile
from engines.civilization.model.view import CivView
from engines.civilization.rules.goals import conditions
from engines.civilization.rules.score import full_score, published_score
from engines.core.seats import REFEREE, Progress, Viewer

Sights = list[set[Cell]]
"""The cells that each nation sees."""


def sights(board: Board, passed: Sequence[Iterable[Cell]] = ()) -> Sights:
    """What each nation and its allies hold, stand in or have `passed`, and the cells around."""
    around, own = board.grid.around, []
    for seat in range(len(board.nations)):
        posts = {*board.held(seat), *(unit.cell for unit in board.roster(seat).values())}
        posts.update(passed[seat] if passed else ())
        own.append(set().union(*[around[post] for post in posts]))
    return [
        cells.union(*(own[ally] for ally in nation.allies if isinstance(ally, int)))
        for cells, nation in zip(own, board.nations, strict=True)
    ]


def recorded(state: State, board: Board, glimpsed: Sights) -> State:
    """`state`, with what has been `glimpsed` since the last one added to what is known.

    `board` is the whole of `state`.
    """
    if state.fog == "shared":
        seen = set(state.seen).union(*glimpsed)
        return state.model_copy(update={"seen": tuple(sorted(seen, key=PLACE.__getitem__))})
    if state.fog == "off":
        return state
    memories = []
    for seat, live in enumerate(sights(board)):
        memory = dict(state.memories[seat]) if state.memories else {}
        for cell in glimpsed[seat] - live:
            memory[cell] = Memory(board.tiles[cell], tuple(sorted(board.stacks.get(cell, ()))))
        kept = sorted(memory.keys() - live, key=PLACE.__getitem__)
        memories.append({cell: memory[cell] for cell in kept})
    return state.model_copy(update={"memories": tuple(memories)})


def progress_of(state: State) -> Progress:
    seats = range(len(state.nations))
    return Progress(
        turn=state.turn,
        names=tuple(nation.name for nation in state.nations),
        awaited=() if state.over else tuple(s for s in seats if not state.nations[s].out),
        out=tuple(seat for seat in seats if state.nations[seat].out),
        over=state.over,
        winners=state.winners,
    )


class Visibility:
    """Makes the views of one state, and works out only once what they have in common."""

    def __init__(self, rules: Ruleset, state: State) -> None:
        self._state = state
        self.board = Board.whole(rules, state)
        self._progress = progress_of(state)
        self._nations = tuple(
            structs.replace(nation, statuses=dict(nation.statuses)) for nation in state.nations
        )

    @cached_property
    def sights(self) -> Sights:
        return sights(self.board)

    def view(self, viewer: Viewer) -> CivView:
        state, board = self._state, self.board
        score = full_score if state.over else published_score
        scores = tuple(score(board, *each) for each in enumerate(state.stocks))
        published = scores
        if state.over:
            published = tuple(published_score(board, *each) for each in enumerate(state.stocks))
        goals = {
            name: tuple(conditions(board, goal, *each) for each in enumerate(published))
            for name, goal in board.rules.goals.items()
        }
        return replace(self.unscored(viewer), scores=scores, goals=goals)

    def unscored(self, viewer: Viewer) -> CivView:
        """Without the scores and goals, on which no order depends."""
        state = self._state
        tiles, units, remembered = self._known(viewer)
        return CivView(
            seat=viewer,
            progress=self._progress,
            rules=self.board.rules,
            grid=self.board.grid,
            fog=state.fog,
            tiles=dict(tiles),
            remembered=remembered,
            units=dict(units),
            nations=self._nations,
            scores=(),
            stocks={s: stocks for s, stocks in enumerate(state.stocks) if viewer in (s, REFEREE)},
            omen=state.omen,
        )

    def _known(self, viewer: Viewer) -> tuple[dict[Cell, Tile], Stacks, Stacks]:
        state = self._state
        if viewer == REFEREE or state.over or state.fog == "off":
            return state.tiles, self.board.stacks, {}
        if state.fog == "shared":
            return *self._shared, {}
        if viewer is None:
            return {}, {}, {}
        live, memory = self.sights[viewer], state.memories[viewer]
        tiles = {
            cell: tile if cell in live else memory[cell].tile
            for cell, tile in state.tiles.items()
            if cell in live or cell in memory
        }
        return tiles, self._stacks_in(live), {cell: past.units for cell, past in memory.items()}

    @cached_property
    def _shared(self) -> tuple[dict[Cell, Tile], Stacks]:
        if len(self._state.seen) == len(self._state.tiles):
            return self._state.tiles, self.board.stacks
        tiles = {cell: self._state.tiles[cell] for cell in self._state.seen}
        return tiles, self._stacks_in(tiles)

    def _stacks_in(self, cells: Container[Cell]) -> Stacks:
        return {cell: stack for cell, stack in self.board.stacks.items() if cell in cells}
