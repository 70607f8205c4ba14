"""Where a nation stands, in one message."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.civilization.advice.outlook import after_moves, after_omen
from engines.civilization.advice.warnings import warnings
from engines.civilization.model.board import Board, status_effects
from engines.civilization.model.grid import Cell, distance
from engines.civilization.model.state import Party, Unit
from engines.civilization.model.view import CivView
from engines.civilization.rules.economy import expected_income
from engines.civilization.rules.forecast import holdings
from engines.civilization.rules.ledger import Ledger, purse_of
from engines.civilization.rules.move_forecast import MoveForecast, is_near
from engines.civilization.rules.pacing import city_price, most_units
from engines.civilization.rules.trade import trade_obstacle
from engines.civilization.text import extras
from engines.civilization.text.cities import known_party
from engines.civilization.text.overview import situation
from engines.civilization.text.story import income_list
from engines.civilization.text.wording import amounts, bonuses
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term

MOST_THREATS = 4
MOST_NAMED = 12


def briefing(view: CivView, orders: Sequence[Order]) -> list[Phrase]:
    if view.seat not in view.stocks:
        return situation(view)
    if view.me in view.progress.out:
        return [Phrase("briefing-out")]
    if view.progress.over:
        return [_standing(view)]
    if view.turn == 1:
        return [_standing(view), *warnings(view, orders)]
    board = Board.of(view)
    return [
        _standing(view),
        Phrase("briefing-stocks", stocks=holdings(purse_of(view.stocks[view.me]))),
        *_limits(view, board),
        *_income(view, orders),
        *_relations(view, board),
        *extras.coming(view),
        *_ambitions(view),
        *_losses(view),
        *_threats(view, board),
        *warnings(view, orders),
    ]


def _standing(view: CivView) -> Phrase:
    score = view.scores[view.me]
    rivals = [n for n, nation in zip(view.scores, view.nations, strict=True) if not nation.out]
    return Phrase(
        "briefing-standing",
        name=view.nations[view.me].name,
        score=score,
        place=1 + sum(other > score for other in rivals),
        nations=len(rivals),
        cells=len(view.held(view.me)),
        cities=len(view.cities(view.me)),
        units=len(view.own_units),
    )


def _limits(view: CivView, board: Board) -> Iterator[Phrase]:
    if (most := most_units(board, view.me)) is not None:
        yield Phrase("pacing-units", units=len(view.own_units), most=most)
    if any(view.rules.city_price_rise.values()):
        yield Phrase("pacing-next-city", price=amounts(city_price(board, view.me)))


def _income(view: CivView, orders: Sequence[Order]) -> Iterator[Phrase]:
    if view.turn == view.rules.turns:
        yield Phrase("situation-last-turn")
        return
    ledger = Ledger.after(view, orders)
    ledger.close()
    yield Phrase("briefing-income")
    income = expected_income(
        after_omen(view, after_moves(MoveForecast(ledger))), view.me, view.turn + 1
    )
    for resource, sources in income.items():
        if sources:
            yield Phrase("briefing-item", item=income_list({resource: sources}))


def relations(board: Board, seat: int, party: Party) -> list[Phrase]:
    """A war, or the treaties with a party and who gains by them."""
    if board.at_war(seat, party):
        return [Phrase("relation-war")]
    found = []
    for treaty in board.treaties(seat, party):
        benefit = "access" if treaty == "alliance" else "trade"
        takes = party in getattr(board.nations[seat], benefit)
        gives = isinstance(party, str) or seat in getattr(board.nations[party], benefit)
        terms = "plain" if takes == gives else "take" if takes else "give"
        found.append(Phrase("relation-treaty", treaty=treaty, terms=terms))
        if treaty == "trade" and takes and (why := trade_obstacle(board, seat, party)):
            found.append(Phrase("trade-idle", why=why))
    return found


def _relations(view: CivView, board: Board) -> Iterator[Phrase]:
    nation = view.nations[view.me]
    parties = [*range(len(view.nations)), *nation.at_war, *nation.allies, *nation.trade]
    ties = [
        Phrase("briefing-tie", name=known_party(view, party), relations=found)
        for party in dict.fromkeys(parties)
        if (found := relations(board, view.me, party))
    ]
    if ties:
        yield Phrase("briefing-ties", ties=ties[:MOST_NAMED])
    if nation.government != view.rules.start.government:
        yield Phrase("briefing-government", government=Term(nation.government))
    for status, until in nation.statuses.items():
        stops = view.rules.status(status).stops_culture
        yield Phrase("briefing-status", status=Term(status), until=until, stops=stops)
        if effects := status_effects(view.rules, nation, status):
            yield Phrase("briefing-item", item=bonuses(effects))


def _ambitions(view: CivView) -> Iterator[Phrase]:
    if wonders := view.nations[view.me].wonders:
        yield Phrase("briefing-wonders", wonders=[Term(wonder) for wonder in wonders])
    goals = [
        Phrase("named-effect", name=Term(goal), effect=extras.progress(conditions[view.me]))
        for goal, conditions in view.goals.items()
    ]
    if goals:
        yield Phrase("briefing-goals", goals=goals)


def _losses(view: CivView) -> Iterator[Phrase]:
    tiles = view.tiles.items()
    lost = [cell for cell, tile in tiles if tile.owner == view.me and tile.occupier is not None]
    if lost:
        yield Phrase("briefing-occupied", cells=lost[:MOST_NAMED])


def _threats(view: CivView, board: Board) -> Iterator[Phrase]:
    """Enemies near anything of the nation's, and other foreign armies near its cities."""
    nation, cities = view.nations[view.me], view.cities(view.me)
    posts = [*view.held(view.me), *(unit.cell for unit in view.own_units.values())]
    # Units that differ only in their numbers make one force.
    forces = Counter(unit._replace(number=0) for stack in view.units.values() for unit in stack)
    found: list[tuple[tuple[bool, bool, int], Phrase]] = []
    for force, count in forces.items():
        war = force.seat in nation.at_war
        if force.seat in (view.me, *nation.allies) or not (war or force.kind == "army"):
            continue
        if aim := _aim(board, force, cities) or (war and _aim(board, force, posts)):
            rank = not war, aim not in cities, distance(force.cell, aim)
            found.append((rank, _threat(view, board, force, count, aim)))
    found.sort(key=lambda threat: threat[0])
    yield from (line for _, line in found[:MOST_THREATS])
    if len(found) > MOST_THREATS:
        yield Phrase("briefing-more-threats", count=len(found) - MOST_THREATS)


def _aim(board: Board, unit: Unit, cells: Sequence[Cell]) -> Cell | None:
    near = [cell for cell in cells if is_near(board, unit, cell)]
    return min(near, key=lambda cell: distance(unit.cell, cell), default=None)


def _threat(view: CivView, board: Board, force: Unit, count: int, aim: Cell) -> Phrase:
    abilities = board.abilities(force.seat)
    strength = abilities.army_strength if force.kind == "army" else abilities.fleet_strength
    guarded = any(unit.seat == view.me for unit in view.units.get(aim, ()))
    return Phrase(
        "briefing-threat",
        war=board.at_war(view.me, force.seat),
        name=view.nations[force.seat].name,
        force=Phrase("advice-force", kind=force.kind, count=count, strength=strength),
        cell=force.cell,
        aim=aim,
        what=("city" if guarded else "open") if view.tiles[aim].city else "cell",
    )
