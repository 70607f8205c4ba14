"""`/odds`: the chances of planned attacks, or of one that a player asks about."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.civilization.advice.attack import Attack, finding_chance, wild_risk
from engines.civilization.advice.chances import MOST_PAIRS
from engines.civilization.model.board import stacked
from engines.civilization.model.events import Fighter
from engines.civilization.model.grid import Cell, read_cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.orders import Move
from engines.civilization.orders.unit_lists import UnitNumbers
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import Meeting, MoveForecast
from engines.civilization.text.wording import party_name
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import MAX_QUOTE, Arg, Code, Phrase, Refusal, percent
from engines.core.spelling import Lexicon

MOST_SHOWN = 4

Arrivals = dict[int, list[Unit]]
"""The units that enter a cell, by the step in which they do. 0 is for those already there."""


def odds(view: CivView, orders: Sequence[Order], target: str | None) -> list[Phrase]:
    if view.seat not in view.stocks:
        raise Refusal("odds-players-only")
    move_forecast = MoveForecast(Ledger.after(view, orders))
    planned = _planned(move_forecast)
    if target and target.strip():
        return _asked(move_forecast, target, planned)
    battles = {c: a for c, a in planned.items() if move_forecast.meeting(c) == Meeting.BATTLE}
    wild = [c for c in planned if move_forecast.meeting(c) in (Meeting.WILD, Meeting.UNSEEN)]
    lines = [] if battles else [Phrase("odds-none-planned")]
    if not battles and (battles := _possible(move_forecast)):
        lines.append(Phrase("odds-possible"))
    for cell, arrivals in list(battles.items())[:MOST_SHOWN]:
        lines += _battle(move_forecast, cell, arrivals)
    if others := list(battles)[MOST_SHOWN:]:
        lines.append(Phrase("odds-more", cells=others[:20]))
    if battles:
        lines.append(Phrase("odds-assumes"))
    return lines + _exploring(move_forecast, {cell: planned[cell] for cell in wild})


def _planned(move_forecast: MoveForecast) -> dict[Cell, Arrivals]:
    found: dict[Cell, Arrivals] = {}
    board, seat = move_forecast.board, move_forecast.seat
    for cell, stack in stacked(board.roster(seat).values()).items():
        if board.enemies(seat, cell) and move_forecast.ledger.view.tiles[cell].holder != seat:
            found[cell] = {0: list(stack)}
    for unit, walk, _ in move_forecast.planned():
        for cell in dict.fromkeys(walk):
            if cell != unit.cell or 0 not in found.get(cell, {}):
                found.setdefault(cell, {}).setdefault(walk.index(cell) + 1, []).append(unit)
    return found


def _waves(arrivals: Arrivals) -> list[list[Unit]]:
    return [arrivals[step] for step in sorted(arrivals)]


def _possible(move_forecast: MoveForecast) -> dict[Cell, Arrivals]:
    """Each battle that units could begin in this turn, with all the units that could."""
    found: dict[Cell, Arrivals] = {}
    for units in _groups(move_forecast):
        for cell, way in move_forecast.ways(units[0]).items():
            if (
                move_forecast.this_turn(units[0], way) == way
                and move_forecast.meeting(cell) == Meeting.BATTLE
            ):
                found.setdefault(cell, {}).setdefault(len(way), []).extend(units)
    return found


def _groups(move_forecast: MoveForecast) -> list[list[Unit]]:
    groups: dict[tuple[Cell, str], list[Unit]] = {}
    for unit in move_forecast.board.roster(move_forecast.seat).values():
        groups.setdefault((unit.cell, unit.kind), []).append(unit)
    return list(groups.values())


def _asked(move_forecast: MoveForecast, target: str, planned: dict[Cell, Arrivals]) -> list[Phrase]:
    numbers, cell = _read_target(move_forecast.ledger, target)
    if cell in move_forecast.ledger.view.remembered:
        raise Refusal("cell-out-of-sight", cell=cell)
    lines = list(_assume_war(move_forecast, cell))
    if numbers:
        arrivals: Arrivals = {}
        for number, route in Move(numbers, (cell,)).routes(move_forecast.ledger).items():
            arrivals.setdefault(len(route), []).append(move_forecast.ledger.units[number])
    else:
        arrivals = planned.get(cell) or _nearest(move_forecast, cell)
    match move_forecast.meeting(cell):
        case Meeting.BATTLE:
            return [*lines, *_battle(move_forecast, cell, arrivals), Phrase("odds-assumes")]
        case Meeting.WILD | Meeting.UNSEEN:
            if risks := _exploring(move_forecast, {cell: arrivals}):
                return risks
            raise Refusal("cell-out-of-sight", cell=cell)
    return [*lines, Phrase("odds-no-defender", cell=cell)]


def _read_target(ledger: Ledger, target: str) -> tuple[tuple[int, ...], Cell]:
    *before, last = target.replace(",", " ").split() or [target]
    context = Context(ledger.rules, (), Lexicon({}))
    numbers = UnitNumbers().read(" ".join(before), context) if before else ()
    cell = read_cell(last)
    if cell is None or numbers is None:
        raise Refusal("odds-target", text=target[:MAX_QUOTE], cell=Code("C4"), units=Code("1,2 C4"))
    ledger.on_map(cell)
    return numbers, cell


def _assume_war(move_forecast: MoveForecast, cell: Cell) -> Iterator[Phrase]:
    while cell in move_forecast.board.tiles and (party := move_forecast.obstacle(cell)) is not None:
        move_forecast.suppose_war(party)
        yield Phrase(
            "odds-if-war", name=party_name(party, move_forecast.ledger.view.progress.names)
        )


def _nearest(move_forecast: MoveForecast, cell: Cell) -> Arrivals:
    """The units that can get to a cell in the fewest turns."""
    ledger, by_turns = move_forecast.ledger, dict[int, Arrivals]()
    for units in _groups(move_forecast):
        move = Move((units[0].number,), (cell,))
        if ledger.allows(move):
            route = move.routes(ledger)[units[0].number]
            arrivals = by_turns.setdefault(max(move_forecast.turns(units[0], route), 1), {})
            arrivals.setdefault(len(route), []).extend(units)
    if not by_turns:
        raise Refusal("odds-no-units", cell=cell)
    return by_turns[min(by_turns)]


def _battle(move_forecast: MoveForecast, cell: Cell, arrivals: Arrivals) -> Iterator[Phrase]:
    attack = Attack(move_forecast, cell, _waves(arrivals))
    if not any(attack.lines):
        yield Phrase("odds-no-fleets", cell=cell)
        return
    attackers, defenders = map(len, attack.lines)
    if attackers * defenders > MOST_PAIRS:
        chance = percent(attack.chance)
        yield Phrase("odds-too-many", cell=cell, own=attackers, theirs=defenders, chance=chance)
        return
    names = move_forecast.ledger.view.progress.names
    parties = dict.fromkeys(fighter.party for fighter in attack.defenders)
    yield Phrase("odds-battle", cell=cell, chance=percent(attack.chance))
    yield Phrase(
        "odds-sides",
        numbers=sorted(fighter.number for fighter in attack.attackers)[:20],
        attack=_forces(attack.attackers, attack.kind),
        names=[party_name(party, names) for party in parties],
        defence=_forces(attack.defenders, attack.kind),
    )
    if losses := attack.losses:
        own, theirs = round(losses.attackers, 2), round(losses.defenders, 2)
        yield Phrase("odds-losses", own=own, theirs=theirs)
    else:
        yield Phrase("odds-losses-unknown")
    if len(attack.waves) < len(arrivals):
        yield Phrase("odds-first-wave")


def _forces(side: Sequence[Fighter], duelling: str) -> Arg:
    counts = Counter(fighter.strength for fighter in side if fighter.kind == duelling)
    forces = [
        Phrase("advice-force", kind=duelling, count=count, strength=strength)
        for strength, count in sorted(counts.items(), reverse=True)
    ]
    afloat = len(side) - counts.total()
    return [*forces, Phrase("odds-afloat", count=afloat)] if afloat else forces


def _exploring(move_forecast: MoveForecast, entered: dict[Cell, Arrivals]) -> list[Phrase]:
    """The first group to enter a cell meets whatever is there."""
    by_risk: dict[tuple[float, bool], list[Cell]] = {}
    for cell, arrivals in entered.items():
        if armies := [unit for unit in _waves(arrivals)[0] if unit.kind == "army"]:
            key = (
                wild_risk(move_forecast, armies, cell),
                move_forecast.meeting(cell) == Meeting.UNSEEN,
            )
            by_risk.setdefault(key, []).append(cell)
    rules = move_forecast.board.rules
    return [
        Phrase(
            "odds-wild",
            cells=cells[:12],
            unseen=unseen,
            hostile=percent(finding_chance(rules, "hostile")),
            treasure=percent(finding_chance(rules, "treasure")),
            risk=percent(risk),
        )
        for (risk, unseen), cells in list(by_risk.items())[:MOST_SHOWN]
    ]
