"""Opening the next turn: gifts from polises, losses for want of upkeep, and income."""

from collections import Counter

from engines.civilization.model.events import BombScrapped, IncomePaid, PatronChosen, Shortfall
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.terms import RESOURCES
from engines.civilization.rules.economy import (
    Income,
    kept,
    merged,
    nearest_friends,
    total,
    upkeep_of,
    yields,
)
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat

_UPKEEP = ("food", "wealth")


def open_turn(turn: Turn) -> None:
    turn.number += 1
    turn.board.expire_statuses(turn.number)
    gifts = _gifts(turn)
    # One nation's loss can free a cell or open a route for another, so all are counted again.
    accounts = [Account(turn, seat, gifts[seat]) for seat in turn.initiative]
    while sum(account.balance() for account in accounts):
        pass
    for account in accounts:
        account.pay()


def _gifts(turn: Turn) -> list[Income]:
    """What each nation gets from other nations and from polises."""
    gifts: list[Income] = [
        {
            "food": {"gifts": purse["leased_food"], "polises": 0},
            "production": {"gifts": purse["leased_production"]},
            "wealth": {"polises": 0},
        }
        for purse in turn.purses
    ]
    for cell, tile in turn.board.tiles.items():
        if tile.polis and tile.occupier is None:
            kind = turn.rules.polises[tile.polis]
            if kind.food_gift and (friends := nearest_friends(turn.board, cell)):
                gifts[min(friends, key=turn.initiative.index)]["food"]["polises"] += kind.food_gift
            if kind.wealth_gift and (patron := _patron(turn, cell)) is not None:
                gifts[patron]["wealth"]["polises"] += kind.wealth_gift
    return gifts


def _patron(turn: Turn, polis: Cell) -> Seat | None:
    nations = turn.board.nations
    partners = [seat for seat, nation in enumerate(nations) if polis in nation.trade]
    if len(partners) < 2:
        return partners[0] if partners else None
    names = [nations[seat].name for seat in partners]
    seat = partners[turn.dice.pick(f"patron {polis}", names, lenient=True)]
    turn.news.show_roll(turn.dice.rolls[-1], polis, *partners)
    turn.news.tell(PatronChosen(seat=seat, cell=polis, partners=len(partners)), polis, *partners)
    return seat


class Account:
    """One nation's income, while its losses are being settled."""

    def __init__(self, turn: Turn, seat: Seat, gifts: Income) -> None:
        self.turn = turn
        self.seat = seat
        self.gifts = gifts
        self.yields: Income = {}
        self.kept: Counter[str] = Counter()
        self.change: dict[str, int] = {}
        """Of each resource that upkeep is paid in."""

    def balance(self) -> int:
        """Count afresh, and lose what cannot be kept. Gives the number of losses."""
        turn, seat, losses = self.turn, self.seat, 0
        units = turn.board.roster(seat)
        self._count()
        while self._short_of("food"):
            army = next((unit for unit in reversed(units.values()) if unit.kind == "army"), None)
            if army is None:
                break
            self._lose(army, "food")
            losses += 1
        while self._short_of("wealth") and (units or turn.board.nations[seat].bombs):
            if turn.board.nations[seat].bombs:
                self._lose_bomb()
            else:
                self._lose(next(reversed(units.values())), "wealth")
            losses += 1
        return losses

    def pay(self) -> None:
        upkeep = upkeep_of(self.turn.rules, self.kept)
        purse, income = self.turn.purses[self.seat], merged(self.yields, self.gifts, upkeep)
        for resource in RESOURCES:
            purse[resource] = max(purse[resource] + total(income, resource), 0)
        self.turn.news.tell(IncomePaid(audience=(self.seat,), seat=self.seat, income=income))

    def _count(self) -> None:
        turn = self.turn
        self.yields = yields(turn.board, self.seat, turn.number, turn.unrest)
        self.kept = kept(turn.board, self.seat)
        parts = self.yields, self.gifts, upkeep_of(turn.rules, self.kept)
        self.change = {name: sum(total(part, name) for part in parts) for name in _UPKEEP}

    def _keep_one_less(self, thing: str) -> None:
        self.kept[thing] -= 1
        for name in _UPKEEP:
            self.change[name] += getattr(getattr(self.turn.rules.upkeep, thing), name)

    def _short_of(self, resource: str) -> bool:
        return self.turn.purses[self.seat][resource] + self.change[resource] < 0

    def _lose(self, unit: Unit, resource: str) -> None:
        turn = self.turn
        holder = turn.board.holder(unit.cell)
        self._tell_of_loss(resource, unit)
        turn.disband(unit)
        self._keep_one_less(unit.kind)
        if turn.board.holder(unit.cell) != holder:
            self._count()

    def _tell_of_loss(self, resource: str, unit: Unit | None) -> None:
        seat = self.seat
        self.turn.news.tell(Shortfall(audience=(seat,), seat=seat, resource=resource, unit=unit))

    def _lose_bomb(self) -> None:
        turn, seat = self.turn, self.seat
        turn.board.amend(seat, bombs=turn.board.nations[seat].bombs - 1)
        self._tell_of_loss("wealth", None)
        turn.news.tell(BombScrapped(seat=seat))
        self._keep_one_less("bomb")
