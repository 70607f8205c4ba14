"""Phase 5: units move, a step at a time."""

from collections.abc import Sequence

from engines.civilization.model.events import Blocked, Charged, Explored, Marched
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.rules.battle import fight
from engines.civilization.rules.routes import Route, can_enter, within_reach
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def movement(turn: Turn) -> None:
    for seat in turn.initiative:
        _attack_in_place(turn, seat)
    rolled: set[Cell] = set()
    marches = [March(turn, seat, rolled) for seat in turn.initiative]
    while any(march.ahead for march in marches):
        for march in marches:
            march.step()
    for march in marches:
        march.report()


def _attack_in_place(turn: Turn, seat: Seat) -> None:
    board = turn.board
    for cell in dict.fromkeys([unit.cell for unit in board.roster(seat).values()]):
        if turn.at_start.tiles[cell].holder != seat and board.enemies(seat, cell):
            fight(turn, [unit for unit in board.stacks[cell] if unit.seat == seat], cell)
            turn.settle(cell)


class March:
    """One nation's units on their way."""

    def __init__(self, turn: Turn, seat: Seat, rolled: set[Cell]) -> None:
        self.turn = turn
        self.board = turn.board
        self.seat = seat
        self.rolled = rolled
        """The cells rolled for in this turn, by any nation."""
        self.units = self.board.roster(seat)
        self.ahead: dict[int, Route] = {}
        """What each unit still has time for, lowest number first."""
        self.walked: dict[int, list[Cell]] = {}
        self.barred: dict[int, Cell] = {}
        """Where a unit's route leads into terrain that it cannot enter, unseen when it set out."""
        abilities, tiles = self.board.abilities(seat), self.board.tiles
        for number, route in sorted(turn.plans[seat].routes.items()):
            if unit := self.units.get(number):
                self.walked[number] = [unit.cell]
                if reach := within_reach(route, unit.kind, abilities, tiles):
                    self.ahead[number] = reach
                beyond = route[len(reach) :][:1]
                if beyond and not can_enter(unit.kind, tiles[beyond[0]].sea, abilities):
                    self.barred[number] = beyond[0]

    def step(self) -> None:
        groups: dict[Cell, list[Unit]] = {}
        for number, route in self.ahead.items():
            if number in self.units:
                groups.setdefault(route[0], []).append(self.units[number])
        going_on = []
        for cell, group in groups.items():
            entered = self._approach(group, cell)
            for unit in entered:
                self.board.move(unit, cell)
                self.walked[unit.number].append(cell)
            if entered:
                self.turn.passed[self.seat].add(cell)
                going_on += [unit.number for unit in entered]
                self.turn.settle(cell)
            for origin in {unit.cell: None for unit in group}:
                self.turn.settle(origin)
        self.ahead = {n: rest for n in sorted(going_on) if (rest := self.ahead[n][1:])}

    def report(self) -> None:
        together: dict[Route, list[int]] = {}
        for number, path in self.walked.items():
            if len(path) > 1:
                together.setdefault(tuple(path), []).append(number)
        for route, numbers in together.items():
            self.turn.news.tell(Marched(seat=self.seat, numbers=tuple(numbers), path=route))
        for number, cell in self.barred.items():
            if number in self.units:
                self._block([self.units[number]], cell, "terrain")

    def _approach(self, group: list[Unit], cell: Cell) -> Sequence[Unit]:
        """Those of a group that get into a cell."""
        board, seat = self.board, self.seat
        nation, holder, present = board.nations[seat], board.holder(cell), board.present(cell)
        if not (holder in (None, seat) or holder in nation.at_war or holder in nation.access):
            return self._block(group, cell, "border")
        if present not in ([], [seat]) and board.enemies(seat, cell):
            return self._attack(group, cell)
        if holder != seat and any(party not in (seat, *nation.allies) for party in present):
            return self._block(group, cell, "units")
        if holder is None and not present and self._is_wild(cell):
            return self._explore(group, cell)
        return group

    def _is_wild(self, cell: Cell) -> bool:
        then = self.turn.at_start.tiles[cell]
        return not (then.sea or then.polis or then.holder is not None or cell in self.rolled)

    def _explore(self, group: list[Unit], cell: Cell) -> Sequence[Unit]:
        turn = self.turn
        self.rolled.add(cell)
        faces = turn.dice.throw(f"barbarians {cell}", 2)
        finding = turn.rules.tables.barbarians[sum(faces)]
        turn.news.show_roll(turn.dice.rolls[-1], cell)
        turn.news.tell(Explored(seat=self.seat, cell=cell, faces=faces, finding=finding), cell)
        if finding == "hostile":
            self.board.change(cell, barbarians=1)
            return self._attack(group, cell)
        if finding == "treasure":
            self.board.change(cell, owner=self.seat)
            turn.purses[self.seat]["treasures"] += 1
        return group

    def _attack(self, group: list[Unit], cell: Cell) -> Sequence[Unit]:
        if not fight(self.turn, group, cell):
            return self._block(group, cell, "no-fleets")
        self.turn.settle(cell)  # A bystander takes over from a fallen occupier before the winners.
        for origin in dict.fromkeys(unit.cell for unit in group):
            self.turn.news.tell(Charged(seat=self.seat, origin=origin, cell=cell))
        return [unit for unit in group if unit.number in self.units]

    def _block(self, group: list[Unit], cell: Cell, why: str) -> Sequence[Unit]:
        numbers = tuple(unit.number for unit in group)
        if why != "terrain":
            for number in numbers:
                self.barred.pop(number, None)
        blocked = Blocked(seat=self.seat, numbers=numbers, cell=cell, why=why)
        # Onlookers may see the cell, but not the units that stopped short of it.
        if self.turn.at_start.fog == "private":
            self.turn.news.whisper(blocked, self.seat)
        else:
            self.turn.news.tell(blocked)
        return ()
