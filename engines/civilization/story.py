"""A turn's events as a short story: one line for each nation's doings, and one for each clash."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from engines.civilization import events as ev
from engines.civilization.battle import chance
from engines.civilization.economy import Income, total
from engines.civilization.state import BARBARIANS, Party
from engines.civilization.view import CivView
from engines.civilization.wording import amount, party_name, signed, unit_at, unit_name
from engines.core.events import Event
from engines.core.phrases import Arg, Code, Phrase, Term
from engines.core.seats import Seat

T = TypeVar("T")
DUELS_PER_LINE = 6
PER_LINE = 8
"""Longer lists go on in another line, so that any line fits into a message."""


def story(view: CivView, events: Sequence[Event]) -> list[Phrase]:
    teller = Teller(view)
    for event in events:
        teller.hear(event)
    return list(teller.lines())


def _chunks(items: Sequence[T], size: int = PER_LINE) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _deeds(key: str, run: Iterable[tuple[str, Arg]]) -> Phrase:
    items = [item for _, item in run]
    return Phrase(key, items=items, count=len(items))


def _clauses(items: Sequence[Arg]) -> Arg:
    """With semicolons between, for items that have commas of their own."""
    told = items[0]
    for item in items[1:]:
        told = Phrase("story-and", first=told, second=item)
    return told


class Teller:
    def __init__(self, view: CivView) -> None:
        self.view = view
        self.first: list[Phrase] = []
        self.deeds: dict[Seat, dict[str, list[Arg]]] = {}
        """What each nation did, by the message that lists it."""
        self.scouting: dict[Seat, list[Arg]] = {}
        self.politics: list[Phrase] = []
        self.clashes: list[Phrase] = []
        self.aftermath: list[Phrase] = []
        self.ambush: ev.Explored | None = None
        """A hostile roll, which is told with the battle that follows it."""

    def lines(self) -> Iterator[Phrase]:
        yield from self.first
        for seat, deeds in self.deeds.items():
            listed = [(key, item) for key, items in deeds.items() for item in items]
            for chunk in _chunks(listed, 3 * PER_LINE):
                told = [_deeds(key, run) for key, run in groupby(chunk, itemgetter(0))]
                yield Phrase("story-deeds", name=self.name(seat), deeds=_clauses(told))
        yield from self.politics
        for seat, rolls in self.scouting.items():
            for some in _chunks(rolls):
                yield Phrase("story-scouting", name=self.name(seat), rolls=_clauses(some))
        yield from self.clashes
        yield from self.aftermath

    def name(self, party: Party) -> Arg:
        return party_name(party, self.view.progress.names)

    def hear(self, event: Event) -> None:
        if deed := self._deed(event):
            seat, key, item = deed
            self.deeds.setdefault(seat, {}).setdefault(key, []).append(item)
        elif isinstance(event, ev.InitiativeRolled):
            names = [self.name(seat) for seat in event.order]
            self.first.append(Phrase("story-initiative", names=names))
        elif isinstance(event, ev.Explored):
            self._explored(event)
        elif isinstance(event, ev.Battle):
            self.clashes += self._battle(event)
        elif isinstance(event, ev.IncomePaid):
            self.aftermath += self._income(event)
        elif line := self._politics(event):
            self.politics.append(line)
        elif line := self._clash(event):
            self.clashes.append(line)
        elif line := self._aftermath(event):
            self.aftermath.append(line)

    def _deed(self, event: Event) -> tuple[Seat, str, Arg] | None:
        match event:
            case ev.Learned():
                return event.seat, "deed-learned", Term(event.tech)
            case ev.GovernmentChanged():
                return event.seat, "deed-government", Term(event.government)
            case ev.CityFounded():
                return event.seat, "deed-founded", _city(event.city, event.cell)
            case ev.UnitRaised():
                return event.unit.seat, "deed-raised", unit_at(event.unit)
            case ev.UnitDisbanded():
                return event.unit.seat, "deed-disbanded", unit_at(event.unit)
            case ev.BombBuilt():
                return event.seat, "deed-bombs-built", ""
            case ev.BombScrapped():
                return event.seat, "deed-bombs-scrapped", ""
            case ev.Assimilated():
                return event.seat, "deed-assimilated", event.cell
            case ev.Razed():
                return event.seat, "deed-razed", _city(event.city, event.cell)
            case ev.Scorched():
                return event.seat, "deed-scorched", event.cell
            case ev.Cleaned():
                return event.seat, "deed-cleaned", event.cell
            case ev.Marched():
                numbers = "+".join(map(str, event.numbers[:PER_LINE]))
                numbers += "…" if len(event.numbers) > PER_LINE else ""
                return event.seat, "deed-marched", f"{numbers} → {event.path[-1]}"
        return None

    def _politics(self, event: Event) -> Phrase | None:
        match event:
            case ev.WarDeclared():
                return self._between("story-war", event.seat, event.party, bomb=event.by_bomb)
            case ev.TreatyCancelled():
                return self._between("story-cancelled", event.seat, event.party, what=event.treaty)
            case ev.TreatyMade():
                key = "story-one-way-treaty" if event.one_way else "story-treaty"
                return self._between(key, event.seat, event.party, what=event.treaty)
            case ev.OfferFailed():
                return self._between("story-no-treaty", event.seat, event.party, what=event.treaty)
            case ev.UnrestStirred(resource=str(resource)):
                key, what = "story-unrest-city", Term(resource)
                return self._between(key, event.seat, event.target, cell=event.cell, what=what)
            case ev.UnrestStirred(number=int(number)):
                key = "story-unrest-unit"
                return self._between(key, event.seat, event.target, cell=event.cell, number=number)
            case ev.Revolted():
                key = "story-revolt" if event.succeeded else "story-revolt-failed"
                return self._between(key, event.seat, event.target, cell=event.cell)
            case ev.BombDropped():
                return Phrase("story-bomb", name=self.name(event.seat), cell=event.cell)
            case ev.Devastated():
                lost: list[Arg] = [*self._counted(event.lost)]
                lost += [Phrase("story-city", city=event.city)] if event.city else []
                return Phrase("story-devastated", cell=event.cell, lost=lost, count=len(lost))
        return None

    def _clash(self, event: Event) -> Phrase | None:
        match event:
            case ev.Occupied():
                place = _city(event.city or event.cell, event.cell)
                key = "story-polis-occupied" if event.owner == event.cell else "story-occupied"
                return self._between(key, event.seat, event.owner, place=place)
            case ev.Blocked():
                return Phrase(
                    "story-blocked",
                    name=self.name(event.seat),
                    numbers=event.numbers[: 2 * PER_LINE],
                    count=len(event.numbers),
                    cell=event.cell,
                    why=event.why,
                )
        return None

    def _aftermath(self, event: Event) -> Phrase | None:
        match event:
            case ev.ResourceGiven():
                gift = amount(event.amount, event.resource)
                return self._between("story-gift", event.seat, event.to, what=gift)
            case ev.TechGiven():
                return self._between("story-gift", event.seat, event.to, what=Term(event.tech))
            case ev.CellGiven():
                key = "story-gift" if event.arrived else "story-gift-failed"
                return self._between(key, event.seat, event.to, what=event.cell)
            case ev.SentHome():
                name, unit = self.name(event.unit.seat), unit_at(event.unit)
                return Phrase("story-sent-home", name=name, unit=unit, to=event.to or "none")
            case ev.StatusEarned():
                name, status = self.name(event.seat), Term(event.status)
                return Phrase("story-status", name=name, status=status, until=event.until)
            case ev.Eliminated():
                return Phrase("story-eliminated", name=self.name(event.seat))
            case ev.GameEnded():
                names = [self.name(seat) for seat in event.winners]
                return Phrase("story-ended", names=names, count=len(names))
            case ev.PatronChosen():
                name = self.name(event.seat)
                return Phrase("story-patron", name=name, cell=event.cell, count=event.partners)
            case ev.Shortfall():
                lost = unit_at(event.unit) if event.unit else Term("bomb")
                name = self.name(event.seat)
                return Phrase("story-shortfall", name=name, resource=event.resource, lost=lost)
            case ev.Edited():
                return self._edited(event)
        return None

    def _between(self, key: str, seat: Seat, party: Party, **args: Arg) -> Phrase:
        return Phrase(key, name=self.name(seat), other=self.name(party), **args)

    def _edited(self, event: ev.Edited) -> Phrase:
        if event.seat is None and event.cell is None:
            return Phrase("story-edited-unseen")
        subject = event.cell or self.name(event.seat or 0)
        if event.value is None:
            return Phrase("story-edited-secret", subject=subject, key=Term(event.key))
        return Phrase("story-edited", subject=subject, key=Term(event.key), value=Code(event.value))

    def _explored(self, event: ev.Explored) -> None:
        if event.finding == "hostile":
            self.ambush = event
        else:
            roll = Phrase("story-explored", **_roll(event), finding=event.finding)
            self.scouting.setdefault(event.seat, []).append(roll)

    def _battle(self, battle: ev.Battle) -> Iterator[Phrase]:
        ambush, self.ambush = self.ambush, None
        blows: list[Arg] = [
            Phrase("story-lineup", side=[self._fighter(f) for f in side[:PER_LINE]])
            for side in (battle.attackers, battle.defenders)
            if len({fighter.strength for fighter in side}) > 1
        ]
        blows += self._duels(battle.duels)
        if battle.drowned:
            blows.append(Phrase("story-drowned", lost=self._counted(battle.drowned)))
        first, *rest = map(_clauses, _chunks(blows, DUELS_PER_LINE))
        if ambush:
            yield Phrase("story-ambush", **_roll(ambush), duels=first)
        else:
            foes = dict.fromkeys(fighter.party for fighter in battle.defenders or battle.drowned)
            yield Phrase(
                "story-battle",
                cell=battle.cell,
                name=self.name(battle.seat),
                others=[self.name(party) for party in foes],
                won=battle.won,
                duels=first,
            )
        yield from (Phrase("story-battle-more", cell=battle.cell, duels=more) for more in rest)

    def _duels(self, duels: Sequence[ev.Duel]) -> Iterator[Phrase]:
        """Each from the attacker's side. A run of like duels by one attacker is told once."""
        for (attacker, defence, won), run in groupby(
            duels, lambda duel: (duel.attacker, duel.defender.strength, duel.attacker_won)
        ):
            yield Phrase(
                "story-duel-won" if won else "story-duel-lost",
                fighter=self._fighter(attacker),
                count=len(list(run)),
                percent=round(100 * chance(attacker.strength, defence)),
            )

    def _fighter(self, fighter: ev.Fighter) -> Phrase:
        unit = unit_name(fighter.kind, fighter.number)
        if fighter.party == BARBARIANS:
            return Phrase("party-barbarians")
        return Phrase("story-fighter", name=self.name(fighter.party), unit=unit)

    def _counted(self, fighters: Sequence[ev.Fighter]) -> list[Phrase]:
        counts = Counter((fighter.party, fighter.kind) for fighter in fighters)
        return [
            Phrase("story-units", name=self.name(party), kind=kind, count=count)
            for (party, kind), count in counts.items()
        ]

    def _income(self, event: ev.IncomePaid) -> Iterator[Phrase]:
        if any(event.income.values()):
            yield Phrase(
                "story-income", name=self.name(event.seat), income=income_list(event.income)
            )


def income_list(income: Income) -> Arg:
    """As in `wealth +2 (cities +3, armies −1); science +3`."""
    return _clauses(
        [
            Phrase(
                "income-total",
                resource=Term(resource),
                total=signed(total(income, resource)),
                sources=[
                    Phrase("income-source", source=s, amount=signed(n)) for s, n in by.items()
                ],
            )
            for resource, by in income.items()
            if by
        ]
    )


def _city(name: str, cell: str) -> str:
    return cell if name == cell else f"{name} ({cell})"


def _roll(event: ev.Explored) -> dict[str, Arg]:
    return {"cell": event.cell, "faces": "+".join(map(str, event.faces))}
