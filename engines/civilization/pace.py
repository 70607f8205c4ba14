"""Whether a ruleset makes a game worth playing to its last turn, as `simulate` tells it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Nation, State
from engines.civilization.rules.score import full_score, points
from engines.core.pace import Figures, Pace, TurnEnd
from engines.core.phrases import Phrase, Term, percent
from engines.core.seats import Seat


class CivPace(Pace):
    fractions = Pace.fractions | {"hoard_share_of_winning_score"}

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.eras = list(rules.eras)
        self.half = max(rules.turns // 2, 1)
        self.late = max(rules.turns * 3 // 4, 1)

    def midgame(self, turns: Sequence[TurnEnd]) -> int:
        return min(self.half, len(turns))

    def scores(self, turn: TurnEnd) -> list[int]:
        """With the secret stocks, which count in the end."""
        board = Board.whole(self.rules, turn.state)
        return [full_score(board, seat, stocks) for seat, stocks in enumerate(turn.state.stocks)]

    def figures(self, turns: Sequence[TurnEnd]) -> dict[str, float | None]:
        states: list[State] = [turn.state for turn in turns]
        last, techs = states[-1], len(self.rules.technologies)
        winner = last.winners[0] if last.winners else 0
        score = points(Board.whole(self.rules, last), winner, last.stocks[winner])
        held = [tile for tile in last.tiles.values() if tile.holder is not None]
        late_orders = [n for turn in turns[self.half : self.rules.turns - 1] for n in turn.orders]
        figures: dict[str, float | None] = {
            "second_era_turn": self._era_turn(states, self.eras[:2][-1]),
            "last_era_turn": self._era_turn(states, self.eras[-1]),
            "all_technologies_turn": _first_turn(states, lambda n: len(n.techs) == techs),
            "winner_technologies": len(last.nations[winner].techs),
            "largest_late_stock": _largest_stock(states[: self.late][-1]),
            "hoard_share_of_winning_score": (
                (score["wealth"] + score["culture"]) / max(sum(score.values()), 1)
            ),
            "cities_per_held_cell": sum(bool(tile.city) for tile in held) / max(len(held), 1),
            "most_units": max(map(_most_units, states)),
            "late_orders": median(late_orders or [0]),
            "late_cities_taken": _cities_taken(states[self.half - 1 :]),
            "last_turn": len(turns),
        }
        if self.rules.wonders:
            figures["wonders_built"] = _wonders(last)
        return figures | super().figures(turns)

    def points(self, turn: TurnEnd) -> dict[str, float]:
        state: State = turn.state
        cities = list(_city_holders(state).values())
        values = super().points(turn) | {
            "technologies": max(len(nation.techs) for nation in state.nations),
            "stock": _largest_stock(state),
            "cities": max(map(cities.count, range(len(state.nations)))),
            "units": _most_units(state),
            "orders": median(turn.orders or [0]),
        }
        return values | ({"wonders": _wonders(state)} if self.rules.wonders else {})

    def warnings(self, figures: Figures, games: int, players: int) -> Iterator[Phrase]:
        yield from self._science_warnings(figures)
        got = {key: value or 0 for key, value in figures.items()}
        if (share := got["hoard_share_of_winning_score"]) > 1 / 4:
            yield Phrase("pace-warning-hoard", share=percent(share))
        if (share := got["cities_per_held_cell"]) > 3 / 4:
            yield Phrase("pace-warning-cities", share=percent(share))
        if got["most_units"] > 40:
            yield Phrase("pace-warning-units", count=round(got["most_units"]))
        if got["late_orders"] > 25:
            yield Phrase("pace-warning-orders", count=round(got["late_orders"]))
        if got["last_turn"] <= self.rules.turns * 2 / 3:
            yield Phrase("pace-warning-short", turn=round(got["last_turn"]), turns=self.rules.turns)
        elif not got["late_cities_taken"]:
            yield Phrase("pace-warning-peace", turn=self.half)
        if self.rules.wonders and not got["wonders_built"]:
            yield Phrase("pace-warning-no-wonders")
        yield from super().warnings(figures, games, players)

    def _science_warnings(self, figures: Figures) -> Iterator[Phrase]:
        turns, era = self.rules.turns, Term(self.eras[-1])
        everything, last_era = figures["all_technologies_turn"], figures["last_era_turn"]
        if everything is not None and everything < turns:
            yield Phrase("pace-warning-technologies", turn=round(everything), turns=turns)
        if last_era is None:
            yield Phrase("pace-warning-era-never", era=era)
        elif last_era < turns / 2 and len(self.eras) > 1:
            yield Phrase("pace-warning-era-early", era=era, turn=round(last_era), turns=turns)

    def label(self, figure: str) -> Phrase:
        eras = {"second": Term(self.eras[:2][-1]), "last": Term(self.eras[-1])}
        return Phrase(super().label(figure).key, half=self.half, late=self.late, **eras)

    def _era_turn(self, states: Sequence[State], era: str) -> int | None:
        techs = self.rules.era_techs[era]
        return _first_turn(states, lambda nation: not techs.isdisjoint(nation.techs))


def _first_turn(states: Sequence[State], holds: Callable[[Nation], bool]) -> int | None:
    return next((n for n, state in enumerate(states, 1) if any(map(holds, state.nations))), None)


def _largest_stock(state: State) -> int:
    return max(max(stocks.wealth, stocks.science, stocks.culture) for stocks in state.stocks)


def _most_units(state: State) -> int:
    seats = [unit.seat for unit in state.units]
    return max(map(seats.count, range(len(state.nations))))


def _wonders(state: State) -> int:
    return sum(len(nation.wonders) for nation in state.nations)


def _city_holders(state: State) -> dict[Cell, Seat]:
    cities = ((cell, tile.holder) for cell, tile in state.tiles.items() if tile.city)
    return {cell: holder for cell, holder in cities if holder is not None}


def _cities_taken(states: Sequence[State]) -> int:
    """Those that passed from one nation to another."""
    changes = pairwise(map(_city_holders, states))
    return len({c for then, now in changes for c in now if then.get(c, now[c]) != now[c]})
