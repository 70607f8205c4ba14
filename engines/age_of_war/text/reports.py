"""The table in words: the story, the situation, odds, standings and facts."""

from collections.abc import Iterator, Sequence

from engines.age_of_war.menu import move_label, queue_line
from engines.age_of_war.model.events import DieDropped, LineFilled, SiegeLaid
from engines.age_of_war.model.state import Table, TableView
from engines.age_of_war.orders.forms import easiest_first
from engines.age_of_war.rules.moves import best_against, best_first, moves_against, sieges
from engines.age_of_war.rules.submissions import queued
from engines.age_of_war.text.signs import dice_signs, line_signs, prospect
from engines.core.displays import Fact, Standing
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Term, percent
from engines.core.seats import Seat

_BRIEFED_TARGETS = 3


def story(view: TableView, events: Sequence[Event]) -> Iterator[Phrase]:
    """One line for each roll, under a line that says whose dice they are."""
    attacker = None
    for event in events:
        if isinstance(event, SiegeLaid):
            attacker = event.seat
        elif isinstance(event, LineFilled | DieDropped) and event.seat != attacker:
            attacker = event.seat
            yield Phrase("story-attacker", name=view.progress.names[attacker])
        if line := event.tell(view):
            yield line


def situation(table: Table) -> Iterator[Phrase]:
    if table.over:
        return
    yield Phrase("situation-dice", name=table.attacker_name, dice=dice_signs(table.state.roll))
    if target := table.state.target:
        yield Phrase(
            "situation-target",
            castle=Term(target),
            lines=line_signs(*table.open_lines(target)),
            chance=percent(best_against(table, target).chance),
        )
    if len(table.centre) == 1:
        yield Phrase("situation-last-castle", castle=Term(table.centre[0]))


def standings(table: Table) -> list[Standing]:
    return [
        Standing(seat, table.tally(seat).score, holdings(table, seat)) for seat in table.ranking
    ]


def holdings(table: Table, seat: Seat) -> Phrase:
    held: list[Arg] = [Phrase("whole-clan", clan=Term(clan)) for clan in table.clans_of(seat)]
    held += map(Term, table.face_up_castles(seat))
    return Phrase("holdings", held=held) if held else Phrase("holdings-none")


def briefing(view: TableView, orders: Sequence[Order]) -> Iterator[Phrase]:
    table, seat = view.table, view.seat
    yield from situation(table)
    if seat is None or seat not in table.seats:
        return
    yield Phrase(
        "briefing-score",
        points=table.tally(seat).score,
        held=holdings(table, seat),
        centre=len(table.centre),
    )
    if not table.over:
        yield from _clan_races(table, seat)
        yield from all_odds(view)[: 1 + _BRIEFED_TARGETS]
        yield queue_line(queued(orders))


def _clan_races(table: Table, me: Seat) -> Iterator[Phrase]:
    """Whoever is one castle short of a clan."""
    for clan, castles in table.rules.clan_castles.items():
        for seat in table.seats:
            missing = [castle for castle in castles if table.owners.get(castle) != seat]
            if len(missing) == 1 < len(castles):
                yield Phrase(
                    "briefing-your-clan" if seat == me else "briefing-rival-clan",
                    name=table.state.names[seat],
                    clan=Term(clan),
                    castle=Term(missing[0]),
                    points=table.rules.clans[clan],
                )


def all_odds(view: TableView) -> list[Phrase]:
    """For a waiting player, the chances of a fresh turn; for others, those of this roll."""
    table, seat = view.table, view.waiting_seat
    if seat is not None:
        heading = Phrase("odds-next-turn")
        chances = {castle: table.fresh_chance(castle) for castle in easiest_first(table, seat)}
    elif table.state.target:
        return list(_move_odds(table, table.state.target))
    else:
        seat, heading = table.state.attacker, Phrase("odds-now", name=table.attacker_name)
        chances = {move.castle: move.chance for move in sieges(table)}
    return [heading] + [
        Phrase("odds-castle", castle=Term(castle), prospect=prospect(table, castle, seat, chance))
        for castle, chance in chances.items()
    ]


def castle_odds(table: Table, castle: str) -> Iterator[Phrase]:
    rules = table.rules
    yield Phrase(
        "odds-fresh",
        castle=Term(castle),
        lines=line_signs(*table.lines(castle)),
        centre=percent(rules.fresh_chance(castle)),
        stolen=percent(rules.fresh_chance(castle, stolen=True)),
    )
    if table.face_down(castle):
        yield Phrase("castle-face-down", castle=Term(castle), clan=Term(rules.castles[castle].clan))
    elif castle in table.targets:
        yield from _move_odds(table, castle)


def _move_odds(table: Table, castle: str) -> Iterator[Phrase]:
    yield Phrase("odds-now", name=table.attacker_name)
    for move in best_first(moves_against(table, castle)):
        yield Phrase("odds-move", move=move_label(table, move))


def facts(table: Table) -> Iterator[Fact]:
    state, nothing = table.state, Phrase("fact-nothing")
    yield Fact(Phrase("fact-players"), state.names)
    yield Fact(Phrase("fact-turn"), state.turn)
    yield Fact(Phrase("fact-attacker"), nothing if table.over else table.attacker_name)
    yield Fact(Phrase("fact-dice"), dice_signs(state.roll) or nothing)
    yield Fact(Phrase("fact-target"), Term(state.target) if state.target else nothing)
    yield Fact(Phrase("fact-filled"), line_signs(*state.filled) or nothing)
    for castle in table.rules.castle_names:
        owner = table.owners.get(castle)
        place = Phrase("centre") if owner is None else state.names[owner]
        yield Fact(Phrase("fact-castle", castle=Term(castle)), place)
    for clan in table.rules.clan_castles:
        holder = state.names[table.united[clan]] if clan in table.united else nothing
        yield Fact(Phrase("fact-clan", clan=Term(clan)), holder)
    for seat, name in enumerate(state.names):
        yield Fact(Phrase("fact-score", name=name), table.tally(seat).score)
