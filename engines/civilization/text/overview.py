"""Where a game stands, in words: the date, the standings, and every fact of a view."""

from collections.abc import Iterator
from itertools import islice

from engines.civilization.model.board import Board
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Tile
from engines.civilization.model.view import CivView
from engines.civilization.rules.ledger import purse_of
from engines.civilization.rules.score import points
from engines.civilization.text import extras
from engines.civilization.text.wording import party_name, unit_name
from engines.core.displays import Fact, Standing
from engines.core.phrases import Arg, Phrase, Term, Typed
from engines.core.seats import Seat

RELATIONS = ("at_war", "allies", "access", "trade")
LAST_TURNS = 3
MOST_IMMINENT = 3


def title(rules: Ruleset, turn: int) -> Phrase:
    if not 0 < turn < len(rules.dates):
        return Phrase("turn-title", turn=turn)
    start, end = map(_year, rules.dates[turn - 1 : turn + 1])
    return Phrase("turn-dates", turn=turn, start=start, end=end)


def moment(view: CivView) -> Phrase:
    """A map shows the world between two turns, so that under a report it is not a turn ahead."""
    turn, dates = view.turn, view.rules.dates
    when = Phrase("moment-end" if view.progress.over else "moment-opening", turn=turn)
    date = turn if view.progress.over else turn - 1
    return Phrase("moment-dated", when=when, year=_year(dates[date])) if date < len(dates) else when


def _year(year: int) -> Phrase:
    return Phrase("year", year=str(abs(year)), era="bc" if year < 0 else "ad")


def ranking(view: CivView) -> list[Standing]:
    seats = sorted(
        range(len(view.nations)),
        key=lambda s: (s not in view.progress.winners, view.nations[s].out, -view.scores[s]),
    )
    return [Standing(seat, view.scores[seat]) for seat in seats]


def standings(view: CivView) -> list[Standing]:
    return [Standing(each.seat, each.score, _detail(view, each.seat)) for each in ranking(view)]


def _detail(view: CivView, seat: Seat) -> Phrase:
    nation = view.nations[seat]
    if nation.out:
        return Phrase("standing-out")
    parts: list[Arg] = []
    if view.fog != "private" or view.progress.over:
        parts.append(Phrase("standing-cities", count=len(view.cities(seat))))
    parts.append(Phrase("standing-techs", count=len(nation.techs)))
    if nation.wonders:
        parts.append(Phrase("standing-wonders", count=len(nation.wonders)))
    if nation.bombs:
        parts.append(Phrase("standing-bombs", count=nation.bombs))
    if nation.government != view.rules.start.government:
        parts.append(Term(nation.government))
    return Phrase("standing-detail", parts=[*parts, *map(Term, nation.statuses)])


def score_sources(view: CivView, seat: Seat) -> list[Fact]:
    """The largest first. Secret stocks count only in a game that has run to its end."""
    by_source = points(Board.of(view), seat, view.stocks[seat])
    counted = [s for s in by_source if view.progress.over or s not in ("wealth", "culture")]
    return [
        Fact(Phrase("score-of", source=source), by_source[source])
        for source in sorted(counted, key=lambda source: -by_source[source])
        if by_source[source]
    ]


def countdown(view: CivView) -> list[Phrase]:
    left = view.rules.turns - view.turn + 1
    last_turns = [Phrase("countdown", count=left)] if 0 < left <= LAST_TURNS else []
    return [*last_turns, *islice(extras.imminent(view, brief=True), MOST_IMMINENT)]


def result_notes(view: CivView) -> list[Phrase]:
    goals = [
        Phrase("result-goal", name=view.nations[seat].name, goal=Term(goal))
        for seat in view.progress.winners
        for goal, turn in view.nations[seat].countdowns
        if turn <= view.turn
    ]
    return [*goals, Phrase("result-stocks")]


def situation(view: CivView) -> list[Phrase]:
    if view.progress.over:
        return []
    if view.turn == 1:
        tech = view.rules.start.technology
        return [Phrase("situation-start", order=Typed(f"start {tech}"), tech=Term(tech))]
    lines = list(extras.coming(view))
    wars = [
        Phrase("situation-war", name=nation.name, other=party_name(party, view.progress.names))
        for seat, nation in enumerate(view.nations)
        for party in nation.at_war
        if isinstance(party, str) or party > seat
    ]
    if wars:
        lines.append(Phrase("situation-wars", wars=wars[:20]))
    if view.turn == view.rules.turns:
        lines.append(Phrase("situation-last-turn"))
    return lines


def facts(view: CivView) -> Iterator[Fact]:
    names = view.progress.names
    for seat in range(len(names)):
        for key, value in _nation_facts(view, seat):
            yield Fact(Phrase("fact-of", subject=names[seat], key=key), value)
    for cell, tile in view.tiles.items():
        yield Fact(Phrase("fact-cell", cell=cell), list(_tile_facts(tile, names)))
    for stack in view.units.values():
        for unit in stack:
            key = unit_name(unit.kind, unit.number)
            yield Fact(Phrase("fact-of", subject=names[unit.seat], key=key), unit.cell)
    if view.progress.over:
        yield Fact(Phrase("fact-winners"), [names[seat] for seat in view.progress.winners])


def _nation_facts(view: CivView, seat: Seat) -> Iterator[tuple[Arg, Arg]]:
    nation = view.nations[seat]
    yield Term("score"), view.scores[seat]
    yield Term("government"), Term(nation.government)
    yield Term("bombs"), nation.bombs
    if nation.out:
        yield Term("out"), Phrase("standing-out")
    if nation.techs:
        yield Term("techs"), [Term(tech) for tech in nation.techs]
    for status, until in nation.statuses.items():
        yield (
            Term(status),
            extras.with_effects(view, seat, status, Phrase("fact-until", turn=until)),
        )
    yield from extras.nation_facts(view, seat)
    for relation in RELATIONS:
        if parties := getattr(nation, relation):
            yield Term(relation), [party_name(party, view.progress.names) for party in parties]
    if seat in view.stocks:
        yield from ((Term(key), n) for key, n in purse_of(view.stocks[seat]).items())


def _tile_facts(tile: Tile, names: tuple[str, ...]) -> Iterator[Arg]:
    yield from (Term(word) for word in (tile.terrain, tile.rare, tile.wonder) if word)
    if tile.capital:
        yield Term("capital")
    if tile.polis:
        yield Phrase("cell-polis", kind=tile.polis)
        yield Phrase("fact-pair", key=Term("armies"), value=tile.armies)
    elif tile.city:
        yield Phrase("story-city", city=tile.city)
    for key, seat in ("owner", tile.owner), ("occupier", tile.occupier):
        if seat is not None:
            yield Phrase("fact-pair", key=Term(key), value=names[seat])
    if tile.barbarians:
        yield Phrase("fact-pair", key=Term("barbarians"), value=tile.barbarians)
    if tile.radioactive:
        yield Term("radioactive")
