"""What mattered in a turn, each with its weight."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from engines.civilization.advice.chances import win_chance
from engines.civilization.model import events as ev
from engines.civilization.model.state import BARBARIANS, Party
from engines.civilization.text.cities import city_name
from engines.civilization.text.digest import Digest, fallen, listed
from engines.civilization.text.overview import ranking
from engines.core.headlines import Headline, new_leader, varied
from engines.core.phrases import Arg, Term
from engines.core.seats import Seat

K = TypeVar("K")
T = TypeVar("T")

UPSET = 0.25
"""A battle won with at most this chance was won against the odds."""
GREAT_BATTLE = 8
_MOST_PAIRINGS = 2500
"""The odds of a larger battle are not worked out."""
_OPENING_TURNS = 3


def headlines(turn: Digest) -> Iterator[Headline]:
    view, before = turn.view, turn.before
    weight = 62 if before.turn > _OPENING_TURNS else 30
    yield from new_leader(view.progress, ranking(view), ranking(before), weight)
    for kind in (
        *(_wars, _treaties, _desertions, _conquests, _battles, _destruction),
        *(_progress, _settling, _wonders, _goals),
    ):
        yield from kind(turn)


def _headline(turn: Digest, key: str, weight: int, seat: Seat, **args: Arg) -> Headline:
    """`name` is that of `seat`, unless it is given."""
    return varied(key, weight, turn.before.turn + seat, **{"name": turn.name(seat), **args})


def _grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return groups


def _names(turn: Digest, seats: list[Seat]) -> dict[str, Arg]:
    return {"names": listed([turn.name(seat) for seat in seats], 4), "count": len(seats)}


def _betrays(turn: Digest, war: ev.WarDeclared) -> bool:
    return war.party in turn.before.nations[war.seat].allies


def _wars(turn: Digest) -> Iterator[Headline]:
    declared = turn.of(ev.WarDeclared)
    for war in declared:
        if _betrays(turn, war):
            yield _headline(turn, "headline-betrayal", 82, war.seat, other=turn.name(war.party))
    plain = _grouped((war.party, war.seat) for war in declared if not _betrays(turn, war))
    told: set[tuple[Party, Party]] = set()
    for party, seats in sorted(plain.items(), key=lambda group: -len(group[1])):
        seats = [seat for seat in seats if (party, seat) not in told]
        told.update((seat, party) for seat in seats)
        if isinstance(party, str):
            for seat in () if any(c.cell == party for c in turn.captures) else seats:
                yield _headline(turn, "headline-polis-war", 22, seat, other=turn.name(party))
        elif len(seats) > 1:
            yield _headline(turn, "headline-coalition", 72, party, **_names(turn, seats))
        elif seats:
            yield _headline(turn, "headline-war", 64, seats[0], other=turn.name(party))


def _made(turn: Digest, treaty: str) -> list[tuple[Seat, Seat]]:
    """Between nations, each pair both ways round."""
    made = (e for e in turn.of(ev.TreatyMade) if e.treaty == treaty)
    pairs = [(e.seat, e.party) for e in made if isinstance(e.party, int)]
    return [*pairs, *((party, seat) for seat, party in pairs)]


def _treaties(turn: Digest) -> Iterator[Headline]:
    """One headline tells all the treaties of a kind that a nation makes."""
    for treaty, weight in ("peace", 50), ("alliance", 38):
        pairs = _made(turn, treaty)
        while pairs:
            seat, others = max(_grouped(pairs).items(), key=lambda group: len(group[1]))
            pairs = [pair for pair in pairs if seat not in pair]
            yield _headline(turn, f"headline-{treaty}", weight, seat, **_names(turn, others))


def _desertions(turn: Digest) -> Iterator[Headline]:
    """Allies who end the alliance, or who make their own peace in a war that they shared."""
    nations, before = turn.view.nations, turn.before.nations
    ended = (e for e in turn.of(ev.TreatyCancelled) if e.treaty == "alliance")
    left = [(e.party, e.seat) for e in ended if isinstance(e.party, int)]
    for seat, foe in _made(turn, "peace"):
        allies = (ally for ally in before[seat].allies if isinstance(ally, int))
        left += [(a, seat) for a in allies if foe in nations[a].at_war and foe in before[a].at_war]
    for ally, seats in _grouped(dict.fromkeys(left)).items():
        if not nations[ally].out and (len(seats) > 1 or (seats[0], ally) not in left):
            weight = 70 if len(seats) > 1 else 52
            yield _headline(turn, "headline-deserted", weight, ally, **_names(turn, seats))


def _conquests(turn: Digest) -> Iterator[Headline]:
    names, untold = turn.view.progress.names, set()
    revolts = {event.cell for event in turn.of(ev.Revolted) if event.succeeded}
    for seat, cell, loser, city in turn.captures:
        if city is None:
            continue
        facts = {"other": turn.name(loser), "cell": cell, "city": turn.city(cell)}
        if isinstance(loser, str):
            yield _headline(turn, "headline-polis-taken", 32, seat, **facts)
        elif city == names[loser]:
            yield _headline(turn, "headline-capital-lost", 90, seat, **facts)
        elif city == names[seat]:
            yield _headline(turn, "headline-capital-freed", 74, seat, **facts)
        elif cell in revolts:
            yield _headline(turn, "headline-revolt", 44, seat, **facts)
        else:
            untold.add(loser)
    cities = [capture for war in turn.wars for capture in war.captures if capture.city]
    for loser, lost in _grouped((capture.loser, capture) for capture in cities).items():
        net = len(lost) - sum(capture.seat == loser for capture in cities)
        if loser in untold and net > 0:
            key = "headline-city-taken" if len(lost) == 1 else "headline-cities-taken"
            takers = _names(turn, list(dict.fromkeys(capture.seat for capture in lost)))
            facts = {"other": turn.name(loser), "city": turn.city(lost[0].cell), "lost": len(lost)}
            yield _headline(turn, key, min(34 + 4 * net, 60), lost[0].seat, **facts, **takers)
    for out in turn.of(ev.Eliminated):
        yield _headline(turn, "headline-eliminated", 95, out.seat)


def _battles(turn: Digest) -> Iterator[Headline]:
    battles = [b for b in turn.of(ev.Battle) if b.duels and turn.foe(b) != BARBARIANS]
    chances = [(_winners_chance(battle), place) for place, battle in enumerate(battles)]
    chance, place = min(chances, default=(1.0, 0))
    if chance <= UPSET:
        battle, foe = battles[place], turn.foe(battles[place])
        winner, loser = (battle.seat, foe) if battle.won else (foe, battle.seat)
        yield _headline(
            turn,
            "headline-upset",
            round(66 - 100 * chance),
            battle.seat,
            name=turn.name(winner),
            other=turn.name(loser),
            place=turn.place(battle.cell),
            percent=max(round(100 * chance), 1),
        )
    greatest = max(battles, key=lambda battle: len(fallen(battle)), default=None)
    if greatest and (count := len(fallen(greatest))) >= GREAT_BATTLE:
        facts = {"other": turn.name(turn.foe(greatest)), "place": turn.place(greatest.cell)}
        weight = min(26 + count, 48)
        yield _headline(turn, "headline-great-battle", weight, greatest.seat, count=count, **facts)


def _winners_chance(battle: ev.Battle) -> float:
    if len(battle.attackers) * len(battle.defenders) > _MOST_PAIRINGS:
        return 1.0
    attack, defence = ([f.strength for f in side] for side in (battle.attackers, battle.defenders))
    chance = win_chance(attack, defence)
    return chance if battle.won else 1 - chance


def _destruction(turn: Digest) -> Iterator[Headline]:
    for seat, cells in _grouped((e.seat, e.cell) for e in turn.of(ev.BombDropped)).items():
        places = listed([turn.city(cell) for cell in cells])
        yield _headline(turn, "headline-bombs", 86, seat, places=places)
    razed = ((e.seat, city_name(e.cell, e.city)) for e in turn.of(ev.Razed))
    for seat, cities in _grouped(razed).items():
        yield _headline(turn, "headline-razed", 46, seat, cities=listed(cities))
    if not any(nation.bombs for nation in turn.before.nations):
        for seat in dict.fromkeys(event.seat for event in turn.of(ev.BombBuilt)):
            yield _headline(turn, "headline-first-bomb", 58, seat)


def _progress(turn: Digest) -> Iterator[Headline]:
    known = {era for seat in range(len(turn.view.nations)) for era in turn.eras(turn.before, seat)}
    for era, seats in _grouped((era, seat) for seat, era in turn.new_eras).items():
        key, weight = ("headline-era", 21) if era in known else ("headline-new-era", 56)
        yield _headline(turn, key, weight, seats[0], era=Term(era), **_names(turn, seats))
    for change in turn.of(ev.GovernmentChanged):
        government = Term(change.government)
        yield _headline(turn, "headline-government", 8, change.seat, government=government)


def _settling(turn: Digest) -> Iterator[Headline]:
    found = ((e.seat, e.cell) for e in turn.of(ev.Explored) if e.finding == "treasure")
    if treasures := _grouped(found):
        seat = max(treasures, key=lambda seat: len(treasures[seat]))
        count = len(treasures[seat])
        yield _headline(turn, "headline-treasure", min(17 + 2 * count, 25), seat, count=count)
    names = turn.view.progress.names
    lost = {capture.cell for capture in turn.captures}
    founded = ((e.seat, e.cell) for e in turn.of(ev.CityFounded) if e.city != names[e.seat])
    if cities := _grouped((seat, cell) for seat, cell in founded if cell not in lost):
        seat = max(cities, key=lambda seat: len(cities[seat]))
        founded_names = listed([turn.city(cell) for cell in cities[seat]])
        yield _headline(turn, "headline-founded", 20, seat, cities=founded_names)


def _wonders(turn: Digest) -> Iterator[Headline]:
    for built in turn.of(ev.WonderBuilt):
        facts = {"wonder": Term(built.wonder), "city": turn.city(built.cell)}
        yield _headline(turn, "headline-wonder", 61, built.seat, **facts)
    for passed in turn.of(ev.WonderPassed):
        facts = {"wonder": Term(passed.wonder), "other": turn.name(passed.loser)}
        if passed.seat is None:
            yield _headline(turn, "headline-wonder-destroyed", 60, passed.loser, **facts)
        else:
            yield _headline(turn, "headline-wonder-taken", 60, passed.seat, **facts)
    for struck in turn.of(ev.WorldEventStruck):
        for seat in struck.seats[:1]:
            alone, event = len(struck.seats) == 1, Term(struck.event)
            yield _headline(turn, "headline-world-event", 19, seat, event=event, alone=alone)


def _goals(turn: Digest) -> Iterator[Headline]:
    for event in turn.events:
        match event:
            case ev.CountdownBegan():
                key, weight = "headline-goal-near", 92
            case ev.CountdownBroken():
                key, weight = "headline-goal-lost", 78
            case ev.GoalReached():
                key, weight = "headline-goal-reached", 100
            case _:
                continue
        yield _headline(turn, key, weight, event.seat, goal=Term(event.goal))
