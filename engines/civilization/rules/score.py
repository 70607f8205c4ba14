"""Victory points."""

from collections.abc import Sequence

from engines.civilization.model.board import Board, status_effects
from engines.civilization.model.state import Stocks
from engines.core.seats import Seat


def points(board: Board, seat: Seat, stocks: Stocks) -> dict[str, int]:
    """By source. `wealth` and `culture` are secret until the game ends."""
    rules, nation, worth = board.rules, board.nations[seat], board.rules.score
    treaties = sum(isinstance(party, str) for party in (*nation.allies, *nation.trade))
    sources = {
        "land": worth.land * len(board.held(seat)),
        "cities": worth.city * len(board.cities(seat)),
        "units": worth.unit * len(board.roster(seat)),
        "bombs": worth.bomb * nation.bombs,
        "victories": worth.victory * stocks.victories,
        "technologies": sum([rules.tech_points[tech] for tech in nation.techs]),
        "polises": worth.polis_treaty * treaties,
        "wealth": stocks.wealth // worth.wealth_per_point,
        "culture": stocks.culture // worth.culture_per_point,
    }
    if not (nation.wonders or nation.statuses or nation.bonus):
        return sources
    effects = [each for name in nation.statuses for each in status_effects(rules, nation, name)]
    extras = {
        "wonders": sum(rules.wonders[name].points for name in nation.wonders),
        "statuses": sum(amount for effect, amount in effects if effect == "points"),
        "bonus": nation.bonus,
    }
    return sources | {source: amount for source, amount in extras.items() if amount}


def full_score(board: Board, seat: Seat, stocks: Stocks) -> int:
    return sum(points(board, seat, stocks).values())


def published_score(board: Board, seat: Seat, stocks: Stocks) -> int:
    by_source = points(board, seat, stocks)
    return sum(by_source.values()) - by_source["wealth"] - by_source["culture"]


def leaders(board: Board, stocks: Sequence[Stocks], among: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    """The nations with the highest full score, `among` some or else of all that are still in."""
    seats = sorted(among) or [seat for seat, nation in enumerate(board.nations) if not nation.out]
    scores = {seat: full_score(board, seat, stocks[seat]) for seat in seats}
    return tuple(seat for seat in seats if scores[seat] == max(scores.values()))
