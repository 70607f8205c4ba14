"""A long turn in a few lines: one for each war, and one for each nation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from engines.civilization.model import events as ev
from engines.civilization.model.state import BARBARIANS
from engines.civilization.text import extras
from engines.civilization.text.captures import Capture
from engines.civilization.text.cities import city_name
from engines.civilization.text.digest import Digest, War, fallen, listed, units
from engines.civilization.text.wording import clauses
from engines.core.headlines import Summary
from engines.core.phrases import Arg, Phrase, Term
from engines.core.seats import Seat

_DEEDS_SHOWN = (4, 3, 2, 1)
_MOST_WARS_NAMED = 6


def summary(turn: Digest) -> list[list[Summary]]:
    if not turn.of(ev.InitiativeRolled):
        return []  # The beginning, or a GM's edit.
    wars = sorted(turn.wars, key=_size, reverse=True)
    seats = [seat for seat, nation in enumerate(turn.before.nations) if not nation.out]
    seats.sort(key=lambda seat: -turn.view.scores[seat])
    return [
        [Summary(extras.struck(turn.view, event), 70) for event in turn.of(ev.WorldEventStruck)],
        [*(_war(turn, war) for war in wars), *_other_wars(turn)],
        [_nation(turn, seat) for seat in seats],
    ]


def _size(war: War) -> int:
    return sum(len(fallen(battle)) for battle in war.battles) + 2 * len(war.captures)


def _war(turn: Digest, war: War) -> Summary:
    weight = 40 if isinstance(war.party, str) else min(55 + _size(war), 90)
    sides = sorted(war.sides, key=lambda party: -len(war.gains(party)))
    wordings = []
    for brief in False, True:
        gains = [
            Phrase("war-gain", name=turn.short_name(side), what=_land(turn, taken, brief))
            for side in sides
            if (taken := war.gains(side))
        ]
        if not war.battles:
            names = {"name": turn.short_name(sides[0]), "other": turn.short_name(sides[1])}
            if len(gains) > 1:
                wordings.append(Phrase("war-swapped", gains=clauses(gains), **names))
            elif isinstance(war.party, str):
                wordings.append(Phrase("war-polis-yields", **names))
            else:
                what = _land(turn, war.captures, brief)
                wordings.append(Phrase("war-unopposed", what=what, **names))
        elif not gains or (_told_by_its_battle(war) and not brief):
            wordings.append(_fighting(turn, war, brief))
        else:
            fighting = _fighting(turn, war, brief)
            wordings.append(Phrase("war-and-gains", fighting=fighting, gains=clauses(gains)))
    return Summary(wordings, weight)


def _told_by_its_battle(war: War) -> bool:
    """Whether the only battle took the only cell that changed hands."""
    taken = [(capture.seat, capture.cell) for capture in war.captures]
    return len(taken) == 1 and taken == [(battle.seat, battle.cell) for battle in war.battles]


def _fighting(turn: Digest, war: War, brief: bool) -> Phrase:
    battle = max(war.battles, key=lambda battle: len(fallen(battle)))
    other = war.party if battle.seat == war.seat else war.seat
    names = {"name": turn.short_name(battle.seat), "other": turn.short_name(other)}
    own, theirs = war.losses(battle.seat), war.losses(other)
    losses = Phrase(
        "war-losses-brief" if brief else "war-losses",
        which="theirs" if not own else "own" if not theirs else "both",
        own=units(own),
        theirs=units(theirs),
        count=theirs.total(),
        **names,
    )
    place = turn.place(battle.cell)
    if brief:
        return losses
    if len(war.battles) > 1:
        return Phrase("war-battles", count=len(war.battles), place=place, losses=losses, **names)
    tile = turn.view.tiles.get(battle.cell)
    return Phrase(
        "war-battle",
        place=place,
        city=bool(tile and tile.city),
        outcome="took" if _told_by_its_battle(war) else "won" if battle.won else "lost",
        losses=losses,
        **names,
    )


def _land(turn: Digest, captures: Sequence[Capture], brief: bool) -> Arg:
    """As in `Utica, Ostia and 2 cells`. Cities are counted if there are more."""
    cities = [turn.prize(capture.cell) for capture in captures if capture.city]
    if len(cities) > (1 if brief else 2):
        cities = [Phrase("count-of", kind="city", count=len(cities))]
    cells = [capture.cell for capture in captures if not capture.city]
    if len(cells) > 1:
        return listed([*cities, Phrase("count-of", kind="cell", count=len(cells))])
    return listed([*cities, *cells])


def _other_wars(turn: Digest) -> Iterator[Summary]:
    told = {frozenset(war.sides) for war in turn.wars}
    told |= {frozenset((war.seat, war.party)) for war in turn.of(ev.WarDeclared)}
    pairs = [
        Phrase("war-pair", name=turn.name(seat), other=turn.name(party))
        for seat, nation in enumerate(turn.view.nations)
        for party in nation.at_war
        if isinstance(party, int) and party > seat and frozenset((seat, party)) not in told
    ]
    if pairs and not turn.view.progress.over:
        named = Phrase("wars-going-on", wars=listed(pairs, _MOST_WARS_NAMED))
        yield Summary([named], 20)


def _nation(turn: Digest, seat: Seat) -> Summary:
    parts = _politics, _troubles, _wonders, _growth
    deeds = list(islice((deed for part in parts for deed in part(turn, seat)), max(_DEEDS_SHOWN)))
    foes = [foe for war in turn.wars if seat in war.sides for foe in war.sides if foe != seat]
    declared = [war.party for war in turn.of(ev.WarDeclared, seat)]
    wars = [*_deed("nation-war", [turn.short_name(party) for party in declared])]
    if not (deeds or wars):
        moved = "nation-marched" if turn.of(ev.Marched, seat) else "nation-quiet"
        deeds = [Phrase("nation-fought" if foes else moved)]
    choices = [[*wars, *deeds][:most] for most in _DEEDS_SHOWN]
    if deeds and {*declared} <= {*foes}:
        choices[-1] = deeds[:1]  # Those wars have lines of their own.
    lines = [Phrase("nation-line", name=turn.name(seat), deeds=clauses(each)) for each in choices]
    return Summary(lines, 95 if seat == turn.view.seat else 50)


def _deed(key: str, items: Sequence[Arg]) -> Iterator[Phrase]:
    if items:
        yield Phrase(key, items=listed(items), count=len(items))


def _count(key: str, count: int) -> Iterator[Phrase]:
    if count:
        yield Phrase(key, count=count)


def _partners(turn: Digest, seat: Seat, treaty: str) -> list[Arg]:
    made = [(e.seat, e.party) for e in turn.of(ev.TreatyMade) if e.treaty == treaty]
    return [turn.short_name(b if a == seat else a) for a, b in made if seat in (a, b)]


def _dropped(turn: Digest, seat: Seat, treaty: str) -> list[Arg]:
    ended = turn.of(ev.TreatyCancelled, seat)
    return [turn.short_name(event.party) for event in ended if event.treaty == treaty]


def _politics(turn: Digest, seat: Seat) -> Iterator[Phrase]:
    if turn.of(ev.Eliminated, seat):
        yield Phrase("nation-out")
    yield from _deed("nation-bombed", [turn.city(e.cell) for e in turn.of(ev.BombDropped, seat)])
    yield from _deed("nation-alliance-ended", _dropped(turn, seat, "alliance"))
    yield from _deed("nation-peace", _partners(turn, seat, "peace"))
    yield from _deed("nation-alliance", _partners(turn, seat, "alliance"))
    told = {capture.cell for war in turn.wars for capture in war.captures}
    revolts = (event for event in turn.of(ev.Revolted, seat) if event.succeeded)
    won = [turn.prize(revolt.cell) for revolt in revolts if revolt.cell not in told]
    yield from _deed("nation-revolts", won)
    yield from _deed("nation-razed", [city_name(e.cell, e.city) for e in turn.of(ev.Razed, seat)])


def _troubles(turn: Digest, seat: Seat) -> Iterator[Phrase]:
    for resource in "food", "wealth":
        short = [event for event in turn.of(ev.Shortfall, seat) if event.resource == resource]
        if lost := Counter(event.unit.kind for event in short if event.unit):
            yield Phrase("nation-shortfall", units=units(lost), resource=resource)
    yield from _deed("nation-status", [Term(e.status) for e in turn.of(ev.StatusEarned, seat)])


def _wonders(turn: Digest, seat: Seat) -> Iterator[Phrase]:
    built = [event.wonder for event in turn.of(ev.WonderBuilt, seat)]
    lost = [event.wonder for event in turn.of(ev.WonderAbandoned, seat)]
    yield from _deed("nation-wonder-built", [*map(Term, built)])
    yield from _deed("nation-wonder-abandoned", [*map(Term, lost)])
    worked = {e.wonder: None for e in turn.of(ev.WonderAdvanced, seat)}
    going_on = [Term(wonder) for wonder in worked if wonder not in (*built, *lost)]
    yield from _deed("nation-wonder-advanced", going_on)


def _growth(turn: Digest, seat: Seat) -> Iterator[Phrase]:
    yield from _deed("nation-era", [Term(era) for who, era in turn.new_eras if who == seat])
    yield from _count("nation-bombs", len(turn.of(ev.BombBuilt, seat)))
    founded = [city_name(e.cell, e.city) for e in turn.of(ev.CityFounded, seat)]
    yield from _deed("nation-founded", founded)
    learned = [Term(event.tech) for event in turn.of(ev.Learned, seat)]
    yield from _deed("nation-learned", learned)
    changes = turn.of(ev.GovernmentChanged, seat)
    yield from _deed("nation-government", [Term(event.government) for event in changes[-1:]])
    finds = [event.finding for event in turn.of(ev.Explored, seat)]
    yield from _count("nation-treasures", finds.count("treasure"))
    if raised := Counter(e.unit.kind for e in turn.of(ev.UnitRaised) if e.unit.seat == seat):
        yield Phrase("nation-raised", units=units(raised))
    yield from _barbarians(turn, seat)
    yield from _deed("nation-trade-ended", _dropped(turn, seat, "trade"))
    yield from _count("nation-assimilated", len(turn.of(ev.Assimilated, seat)))
    yield from _deed("nation-trade", _partners(turn, seat, "trade"))
    yield from _count("nation-explored", len(finds))
    gone = Counter(e.unit.kind for e in turn.of(ev.UnitDisbanded) if e.unit.seat == seat)
    if gone and not turn.of(ev.Shortfall, seat):
        yield Phrase("nation-fewer", units=units(gone))


def _barbarians(turn: Digest, seat: Seat) -> Iterator[Phrase]:
    battles = [battle for battle in turn.of(ev.Battle, seat) if turn.foe(battle) == BARBARIANS]
    lost = Counter(f.kind for battle in battles for f in fallen(battle) if f.party == seat)
    if lost:
        yield Phrase("nation-ambushed", units=units(lost))
    elif battles:
        yield Phrase("nation-barbarians")
