"""What a nation gains and pays as a turn opens."""

from collections import Counter
from collections.abc import Mapping

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell, distance
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.terms import RESOURCES, SEA
from engines.civilization.rules.trade import traded_cities
from engines.core.seats import Seat

Income = dict[str, dict[str, int]]
"""For each resource, its amount from each source. Upkeep is negative."""

Unrest = Mapping[tuple[Cell, str], int]
"""How much less of a resource a city yields."""


def merged(*parts: Income) -> Income:
    """With every resource, and without the sources that give nothing."""
    return {
        resource: {s: n for part in parts for s, n in part.get(resource, {}).items() if n}
        for resource in RESOURCES
    }


def total(income: Income, resource: str) -> int:
    return sum(income.get(resource, {}).values())


def expected_income(board: Board, seat: Seat, turn: int) -> Income:
    """At the opening of `turn`, if the board stays as it is; without what is left to chance."""
    if any(until < turn for until in board.nations[seat].statuses.values()):
        board = board.copy()
        board.expire_statuses(turn)
    gifts = sum(
        board.rules.polises[tile.polis].food_gift
        for cell, tile in board.tiles.items()
        if tile.polis and tile.occupier is None and nearest_friends(board, cell) == [seat]
    )
    polises = {"food": {"polises": gifts}}
    return merged(yields(board, seat, turn, {}), polises, upkeep(board, seat))


def yields(board: Board, seat: Seat, turn: int, unrest: Unrest) -> Income:
    """From what a nation holds, and from its trade."""
    rules, abilities = board.rules, board.abilities(seat)
    land = [tile for cell in board.held(seat) if not (tile := board.tiles[cell]).radioactive]
    terrains = [(rules.terrains[t], n) for t, n in Counter(tile.terrain for tile in land).items()]
    cities = board.cities(seat)
    income: Income = {
        "food": {
            "land": sum(max(terrain.food + abilities.land_food, 0) * n for terrain, n in terrains),
            "fishing": abilities.sea_food and abilities.sea_food * len(fisheries(board, seat)),
        },
        "production": {"land": sum(terrain.production * n for terrain, n in terrains)},
        "wealth": {
            "land": abilities.land_wealth * len(land),
            "rares": rules.rares.wealth * sum(tile.rare is not None for tile in land),
            "trade": rules.trade_wealth * traded_cities(board, seat),
        },
        "science": {},
        "culture": {},
    }
    for resource, base in rules.city_yield:
        each = max(base + getattr(abilities, f"city_{resource}"), 0)
        income[resource]["cities"] = each * len(cities)
        if unrest:
            lost = sum(min(unrest.get((city, resource), 0), each) for city in cities)
            income[resource]["unrest"] = -lost
    statuses = board.nations[seat].statuses.items()
    if any(until >= turn and rules.status(name).stops_culture for name, until in statuses):
        income["culture"]["status"] = -income["culture"]["cities"]
    return income


def upkeep(board: Board, seat: Seat) -> Income:
    return upkeep_of(board.rules, kept(board, seat))


def kept(board: Board, seat: Seat) -> Counter[str]:
    """How many a nation has of each thing that needs upkeep."""
    counts = Counter([unit.kind for unit in board.roster(seat).values()])
    counts.update(city=len(board.cities(seat)), bomb=board.nations[seat].bombs)
    return counts


def upkeep_of(rules: Ruleset, counts: Counter[str]) -> Income:
    costs = [(f"{thing}_upkeep", each, counts[thing]) for thing, each in rules.upkeep]
    return {
        "food": {source: -each.food * count for source, each, count in costs},
        "wealth": {source: -each.wealth * count for source, each, count in costs},
    }


def fisheries(board: Board, seat: Seat) -> set[Cell]:
    at_war = board.nations[seat].at_war
    shore = {cell for held in board.held(seat) for cell in board.grid.neighbours[held]}
    return {
        cell
        for cell in shore
        if (tile := board.tiles.get(cell)) and tile.terrain == SEA and not tile.radioactive
        if not any(u.kind == "fleet" and u.seat in at_war for u in board.stacks.get(cell, ()))
    }


def nearest_friends(board: Board, polis: Cell) -> list[Seat]:
    """Of the nations not at war with a polis, those that hold the nearest city."""
    distances = {
        seat: min(distance(polis, city) for city in cities)
        for seat, nation in enumerate(board.nations)
        if polis not in nation.at_war and (cities := board.cities(seat))
    }
    least = min(distances.values(), default=0)
    return [seat for seat, away in distances.items() if away == least]
