"""A battle in a line or two, with the chance and the result of every duel."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from engines.civilization.model.events import Battle, Duel, Explored, Fighter, Occupied
from engines.civilization.model.state import BARBARIANS
from engines.civilization.model.view import CivView
from engines.civilization.rules.battle import chance
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import PER_LINE, chunks, clauses, party_name, unit_name
from engines.core.phrases import Arg, Phrase

BLOWS_PER_LINE = 6
DUELS_PER_TALLY = 30


def battle_lines(
    battle: Battle, view: CivView, ambush: Explored | None, occupies: bool
) -> Iterator[Phrase]:
    names = view.progress.names
    first, *rest = map(clauses, chunks(list(_blows(battle, names)), BLOWS_PER_LINE))
    if ambush:
        yield Phrase("story-ambush", **roll_for_barbarians(ambush), duels=first)
    else:
        foes = dict.fromkeys(fighter.party for fighter in battle.defenders or battle.drowned)
        yield Phrase(
            "story-battle",
            cell=place_name(view, battle.cell),
            name=names[battle.seat],
            others=[party_name(party, names) for party in foes],
            outcome="occupies" if occupies else "wins" if battle.won else "loses",
            duels=first,
        )
    yield from (Phrase("story-battle-more", cell=battle.cell, duels=more) for more in rest)


def follows_from(occupation: Occupied, battle: Battle) -> bool:
    """Whether the battle's line can tell the occupation too, with nothing left out."""
    same_attack = (occupation.seat, occupation.cell) == (battle.seat, battle.cell)
    return same_attack and {fighter.party for fighter in battle.defenders} == {occupation.owner}


def roll_for_barbarians(event: Explored) -> dict[str, Arg]:
    return {"cell": event.cell, "faces": "+".join(map(str, event.faces))}


def counted(fighters: Sequence[Fighter], names: Sequence[str]) -> list[Phrase]:
    counts = Counter((fighter.party, fighter.kind) for fighter in fighters)
    return [
        Phrase("story-units", name=party_name(party, names), kind=kind, count=count)
        for (party, kind), count in counts.items()
    ]


def _blows(battle: Battle, names: Sequence[str]) -> Iterator[Phrase]:
    for side in battle.attackers, battle.defenders:
        if len({fighter.strength for fighter in side}) > 1:
            yield Phrase("story-lineup", side=[_fighter(f, names) for f in side[:PER_LINE]])
    for percent, run in groupby(battle.duels, _percent):
        for duels in chunks(list(run), DUELS_PER_TALLY):
            yield _duels(duels, percent, names)
    if battle.drowned:
        yield Phrase("story-drowned", lost=counted(battle.drowned, names))


def _percent(duel: Duel) -> int:
    return round(100 * chance(duel.attacker.strength, duel.defender.strength))


def _duels(duels: Sequence[Duel], percent: int, names: Sequence[str]) -> Phrase:
    """From the attacker's side. A single duel is told in words, and several as a tally."""
    if len(duels) == 1:
        key = "story-duel-won" if duels[0].attacker_won else "story-duel-lost"
        return Phrase(key, fighter=_fighter(duels[0].attacker, names), percent=percent)
    tally = (
        str(number) + "".join("✓" if duel.attacker_won else "✗" for duel in own)
        for number, own in groupby(duels, lambda duel: duel.attacker.number)
    )
    return Phrase("story-duels", tally=" ".join(tally), percent=percent)


def _fighter(fighter: Fighter, names: Sequence[str]) -> Phrase:
    if fighter.party == BARBARIANS:
        return Phrase("party-barbarians")
    unit = unit_name(fighter.kind, fighter.number)
    return Phrase("story-fighter", name=party_name(fighter.party, names), unit=unit)
