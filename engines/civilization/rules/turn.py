"""A turn while it resolves: the board, and all that the phases hand on to each other."""

from collections import Counter
from collections.abc import Iterable

from engines.civilization.model.board import Board
from engines.civilization.model.events import Occupied, StatusEarned, UnitDisbanded
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Party, State, Stocks, Unit
from engines.civilization.rules.audiences import News
from engines.civilization.rules.ledger import Plans, purse_of
from engines.core.dice import Dice
from engines.core.seats import Seat


class Turn:
    def __init__(self, board: Board, at_start: State, dice: Dice) -> None:
        """`board` is the whole of `at_start`, and the turn's own to change."""
        self.rules = rules = board.rules
        self.at_start = at_start
        self.dice = dice
        self.number = at_start.turn
        self.board = board
        self.purses = [purse_of(stocks) for stocks in at_start.stocks]
        self.news = News()
        self.initiative: list[Seat] = []
        self.plans: dict[Seat, Plans] = {}
        """In the order of initiative."""
        self.morale: Counter[tuple[Seat, int]] = Counter()
        """Each unit's inspiration less unrest."""
        self.unrest: Counter[tuple[Cell, str]] = Counter()
        self.passed: list[set[Cell]] = [set() for _ in at_start.nations]
        """Where each nation's units have been, and what it has held, if only for a moment."""
        self.omen = at_start.omen
        self.wonder_holders = self.board.wonder_holders()
        """As last reported."""
        self.over = False
        self.winners: tuple[Seat, ...] = ()
        self._start_board = Board(rules, at_start.grid, {}, {}, at_start.nations)
        self._ended: set[tuple[frozenset[Party], str]] = set()
        self._broken: set[tuple[Seat, Party]] = set()
        self._attacked: set[tuple[Seat, Party]] = set()

    def stocks(self, seat: Seat) -> Stocks:
        return Stocks(**self.purses[seat])

    def state(self) -> State:
        board, seats = self.board, range(len(self.purses))
        now = {
            "turn": self.number,
            "tiles": board.tiles,
            "units": tuple(unit for seat in seats for unit in board.roster(seat).values()),
            "nations": tuple(board.nations),
            "stocks": tuple(map(self.stocks, seats)),
            "over": self.over,
            "winners": self.winners,
            "omen": None if self.over else self.omen,
        }
        return self.at_start.model_copy(update=now)

    # Occupation

    def settle(self, cell: Cell) -> None:
        """Bring a cell's occupier up to date, with all that follows from a new one."""
        board = self.board
        seat = board.settle(cell, self.initiative)
        if seat is None or (owner := board.owner(cell)) is None:
            return
        tile = board.tiles[cell]
        self.news.tell(Occupied(seat=seat, cell=cell, owner=owner, city=tile.city), cell)
        self.attack(seat, owner)
        if tile.polis:
            self.overrun(cell, seat)
            if status := self.rules.polises[tile.polis].occupier_status:
                self.earn(seat, status)

    def settle_all(self, cells: Iterable[Cell] = ()) -> None:
        """Every cell with units in it, and `cells`."""
        for cell in (*cells, *self.board.stacks):
            self.settle(cell)

    def overrun(self, polis: Cell, seat: Seat) -> None:
        """A nation occupies or bombs a polis."""
        seigneur = self.board.seigneur(polis)
        if seigneur is not None and seigneur != seat:
            self.earn(seigneur, "weak_leader")
        self.board.end_treaties(polis)

    def disband(self, unit: Unit) -> None:
        self.board.remove(unit)
        self.news.tell(UnitDisbanded(unit=unit), unit.cell, unit.seat)
        self.settle(unit.cell)

    # Treaties and treason

    def blame(self, seat: Seat, party: Party, treaties: Iterable[str]) -> None:
        """Note that a nation ends these treaties, if they are those that stood at the opening."""
        for treaty in set(treaties).intersection(self._start_board.treaties(seat, party)):
            if (frozenset((seat, party)), treaty) not in self._ended:
                self._broken.add((seat, party))

    def end_treaty(self, seat: Seat, party: Party, treaty: str) -> None:
        self._ended.add((frozenset((seat, party)), treaty))
        self.board.end_treaty(seat, party, treaty)

    def start_war(self, seat: Seat, party: Party) -> None:
        for treaty in self.board.treaties(seat, party):
            self.end_treaty(seat, party, treaty)
        self.board.set_war(seat, party, True)

    def attack(self, seat: Seat, party: Party) -> None:
        self._attacked.add((seat, party))

    def punish_traitors(self) -> None:
        traitors = {seat for seat, _ in self._broken & self._attacked}
        for seat in self.initiative:
            if seat in traitors:
                self.earn(seat, "traitor")

    def earn(self, seat: Seat, name: str, announce: bool = True) -> None:
        status, statuses = self.rules.statuses[name], self.board.nations[seat].statuses
        until = self.rules.lasts_until(name, self.number)
        if status.loses_culture:
            self.purses[seat]["culture"] = 0
        if until > statuses.get(name, 0):
            self.board.amend(seat, statuses={**statuses, name: until})
            if announce:
                self.news.tell(StatusEarned(seat=seat, status=name, until=until))
