"""From a position file to a state, with its orders and fixed rolls."""

from collections.abc import Iterator, Mapping
from typing import Any

from engines.civilization.model.board import Board, stacked
from engines.civilization.model.drawn_map import cell_on, read_map, terrain_of
from engines.civilization.model.grid import Cell, read_cell
from engines.civilization.model.ruleset import NATIONS, Ruleset
from engines.civilization.model.state import Memory, Nation, Party, State, Stocks, Tile, Unit
from engines.civilization.model.terms import UNIT_KINDS, canonical
from engines.civilization.position import extras
from engines.civilization.position.city_names import read_city
from engines.civilization.position.schema import CellForm, MemoryForm, NationForm, PositionForm
from engines.civilization.position.validate import check_name, validate
from engines.civilization.rules.phases.world_events import ROLLS
from engines.civilization.rules.score import leaders
from engines.civilization.rules.sight import recorded, sights
from engines.core.dice import roll_id
from engines.core.documents import KeyPath
from engines.core.engine import Position
from engines.core.faults import known
from engines.core.phrases import MAX_QUOTE, Invalid, Refusal, invalid_at
from engines.core.seats import Seat
from engines.core.spelling import clean_name, fold

_CELL_ROLLS = ("barbarians", "duel", "lineup", "patron")


def read_position(rules: Ruleset, data: Mapping[str, Any]) -> Position[State]:
    form = PositionForm.model_validate(dict(data))
    reader = _Reader(rules, form)
    orders = {reader.seat(("orders", name), name): texts for name, texts in form.orders.items()}
    return Position(reader.state(), orders, dict(reader.rolls()), form.seed)


class _Reader:
    def __init__(self, rules: Ruleset, form: PositionForm) -> None:
        self.rules = rules
        self.form = form
        self.names = self._names()
        self.grid, self.terrains = read_map(form.map)

    def state(self) -> State:
        form, board = self.form, self._board()
        if form.turn > self.rules.turns:
            raise Invalid(("turn",), "position-too-late", turns=self.rules.turns)
        nations = list(form.nations.items())
        stocks = tuple(self._stocks(name, nation) for name, nation in nations)
        winners = tuple(self.seat(("winners", p), name) for p, name in enumerate(form.winners))
        state = State(
            turn=form.turn,
            fog=form.fog,
            width=self.grid.width,
            height=self.grid.height,
            tiles=board.tiles,
            units=tuple(sorted(unit for stack in board.stacks.values() for unit in stack)),
            nations=tuple(board.nations),
            stocks=stocks,
            seen=tuple(self.cell(("seen", place), cell) for place, cell in enumerate(form.seen)),
            memories=tuple(self._memory(name, nation) for name, nation in nations),
            omen=extras.read_omen(self.rules, form.omen, self.names),
            over=form.over,
            winners=(winners or leaders(board, stocks)) if form.over else (),
        )
        return self._with_sight(state, board)

    def _with_sight(self, state: State, board: Board) -> State:
        """A nation has seen any polis that it has dealings with."""
        glimpsed = sights(board)
        for seat, nation in enumerate(board.nations):
            parties = (*nation.at_war, *nation.allies, *nation.trade)
            polises = {party for party in parties if isinstance(party, str)}
            glimpsed[seat] |= polises - state.memories[seat].keys()
        unused: dict[str, Any] = {} if state.fog == "private" else {"memories": ()}
        unused |= {} if state.fog == "shared" else {"seen": ()}
        return recorded(state.model_copy(update=unused), board, glimpsed)

    def _board(self) -> Board:
        tiles = {cell: Tile(terrain) for cell, terrain in self.terrains.items()}
        described = set()
        for name, form in self.form.cells.items():
            cell = self.cell(("cells", name), name)
            if cell in described:
                raise Invalid(("cells", name), "position-twice", text=cell)
            described.add(cell)
            tiles[cell] = self._tile(("cells", name), cell, self.terrains[cell], form)
        forms = list(enumerate(self.form.nations.items()))
        units = [unit for seat, (name, form) in forms for unit in self._units(seat, name, form)]
        nations = [self._nation(seat, name, form) for seat, (name, form) in forms]
        board = Board(self.rules, self.grid, tiles, stacked(units), nations)
        for seat, nation in enumerate(nations):
            for relation in "at_war", "allies":
                for party in getattr(nation, relation):
                    board.relate(party, relation, seat, True)
        for seat, nation in enumerate(nations):
            if nation.out:
                board.dissolve(seat)
        validate(board)
        for cell in board.stacks:
            board.settle(cell, range(len(nations)))
        extras.hand_out_wonders(board)
        extras.mark_capitals(board)
        return board

    # Names

    def _names(self) -> list[str]:
        if not 0 < len(self.form.nations) <= NATIONS[-1]:
            raise Invalid(("nations",), "position-nations", low=1, high=NATIONS[-1])
        names: list[str] = []
        for typed in self.form.nations:
            with invalid_at(("nations", typed)):
                name = clean_name(typed)
                check_name(name)
                if fold(name) in map(fold, names):
                    raise Refusal("position-twice", text=name)
            names.append(name)
        return names

    def seat(self, path: KeyPath, name: str) -> Seat:
        return self.names.index(known(path, name, self.names))

    def cell(self, path: KeyPath, text: str) -> Cell:
        return cell_on(self.grid, path, text)

    def _parties(self, path: KeyPath, names: list[str]) -> tuple[Party, ...]:
        parties = (
            (self.cell if read_cell(name) else self.seat)((*path, place), name)
            for place, name in enumerate(names)
        )
        return tuple(dict.fromkeys(parties))

    # The map

    def _tile(self, path: KeyPath, cell: Cell, terrain: str, form: CellForm) -> Tile:
        owns_itself = form.polis and read_cell(form.owner or "") == cell
        named = {"owner": None if owns_itself else form.owner, "occupier": form.occupier}
        owner, occupier = (
            None if name is None else self.seat((*path, key), name) for key, name in named.items()
        )
        if form.rare:
            known((*path, "rare"), form.rare, self.rules.rares.kinds)
        if form.wonder:
            known((*path, "wonder"), form.wonder, self.rules.wonders)
        armies = form.armies
        if armies is None:
            armies = self.rules.polises[form.polis].armies if form.polis and occupier is None else 0
        with invalid_at((*path, "city")):
            city = read_city(cell, form.city) or (cell if form.polis else None)
        return Tile(
            terrain, form.rare, owner, occupier, city,
            form.polis, armies, form.barbarians, form.radioactive, form.wonder, form.capital,
        )  # fmt: skip

    # Nations

    def _nation(self, seat: Seat, name: str, form: NationForm) -> Nation:
        rules, path = self.rules, ("nations", name)
        government = form.government or rules.start.government
        for place, tech in enumerate(form.techs):
            known((*path, "techs", place), tech, rules.technologies)
        allies = self._parties((*path, "allies"), form.allies)
        access = self._parties((*path, "access"), form.access)
        return Nation(
            name=self.names[seat],
            government=known((*path, "government"), government, rules.governments),
            techs=tuple(dict.fromkeys(form.techs)),
            bombs=form.bombs,
            statuses={s: until for s, until in form.statuses.items() if until >= self.form.turn},
            at_war=self._parties((*path, "at_war"), form.at_war),
            allies=tuple(dict.fromkeys((*allies, *access))),
            access=access,
            trade=self._parties((*path, "trade"), form.trade),
            out=form.out,
            works=tuple(extras.read_works(rules, self.grid, path, form)),
            countdowns=tuple(extras.read_countdowns(rules, path, form)),
            effects=tuple(extras.read_effects(rules, path, form, self.form.turn)),
            bonus=form.bonus,
        )

    def _units(self, seat: Seat, name: str, form: NationForm) -> Iterator[Unit]:
        for number, text in sorted(form.units.items()):
            path = "nations", name, "units", str(number)
            if len(words := text.split()) != 2:
                raise Invalid(path, "position-unit", text=text[:MAX_QUOTE])
            kind = known(path, canonical(words[0]), UNIT_KINDS)
            yield Unit(seat, number, kind, self.cell(path, words[1]))

    def _stocks(self, name: str, form: NationForm) -> Stocks:
        highest = max(form.units, default=0)
        if form.next_unit is not None and form.next_unit <= highest:
            raise Invalid(("nations", name, "next_unit"), "position-next-unit", highest=highest)
        return Stocks(
            wealth=form.wealth,
            science=form.science,
            culture=form.culture,
            production=form.production,
            food=form.food,
            leased_production=form.leased.production,
            leased_food=form.leased.food,
            treasures=form.treasures,
            victories=form.victories,
            next_unit=form.next_unit or highest + 1,
        )

    def _memory(self, name: str, form: NationForm) -> dict[Cell, Memory]:
        paths = {typed: ("nations", name, "memory", typed) for typed in form.memory}
        cells = {typed: self.cell(path, typed) for typed, path in paths.items()}
        return {cell: self._recall(paths[t], cell, form.memory[t]) for t, cell in cells.items()}

    def _recall(self, path: KeyPath, cell: Cell, form: MemoryForm) -> Memory:
        where = (*path, "units")
        units = (
            Unit(self.seat(where, name), number, known(where, canonical(kind), UNIT_KINDS), cell)
            for name, kinds in form.units.items()
            for number, kind in kinds.items()
        )
        terrain = terrain_of((*path, "terrain"), form.terrain)
        return Memory(self._tile(path, cell, terrain, form), tuple(sorted(units)))

    # Rolls

    def rolls(self) -> Iterator[tuple[str, str]]:
        for typed, results in self.form.rolls.items():
            path = "rolls", typed
            name, _, number = typed.partition("#")
            if fold(name).startswith(ROLLS):
                yield from ((typed, result) for result in results[:1])
                continue
            kind, _, place = fold(name).partition(" ")
            known(path, kind, ("initiative", *_CELL_ROLLS, *ROLLS))
            if kind == "initiative":
                yield from self._initiative(path, results)
                continue
            if (cell := read_cell(place)) is None:
                raise Invalid(path, "cell-expected", text=place[:MAX_QUOTE])
            roll = f"{kind} {cell}"
            if kind == "duel" and not number:
                yield from ((roll_id(roll, n), result) for n, result in enumerate(results, 1))
            elif results:
                number = number.strip() or ("*" if kind == "lineup" else "1")
                yield f"{roll} #{number}", ", ".join(results)

    def _initiative(self, path: KeyPath, names: list[str]) -> Iterator[tuple[str, str]]:
        if len(names) == 1 and fold(names[0]) not in map(fold, self.names):
            names = names[0].split(",")
        seats = [self.seat((*path, place), name) for place, name in enumerate(names)]
        out = [nation.out for nation in self.form.nations.values()]
        if playing := [self.names[seat] for seat in seats if not out[seat]]:
            yield "initiative", ", ".join(playing)
