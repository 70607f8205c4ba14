"""A turn's events as a short story: one line for each nation's doings, and one for each clash."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from operator import itemgetter

from engines.civilization.model import events as ev
from engines.civilization.model.state import Party, Unit
from engines.civilization.model.view import CivView
from engines.civilization.rules.economy import Income, total
from engines.civilization.text import extras
from engines.civilization.text.battle_story import (
    battle_lines,
    counted,
    follows_from,
    roll_for_barbarians,
)
from engines.civilization.text.captures import holds
from engines.civilization.text.cities import city_at, city_name
from engines.civilization.text.wording import (
    PER_LINE,
    amount,
    chunks,
    clauses,
    party_name,
    signed,
    unit_at,
)
from engines.core.events import Event
from engines.core.phrases import Arg, Code, Phrase, Term
from engines.core.seats import Seat

_GIVEN_UP = (ev.UnitDisbanded, ev.BombScrapped)


def story(view: CivView, events: Sequence[Event]) -> list[Phrase]:
    writer = StoryWriter(view, events)
    told = _without_echoes(events)
    for event, sequel in zip_longest(told, told[1:]):
        writer.hear(event, sequel)
    return list(_with_secret_edits_joined(writer.lines()))


def _with_secret_edits_joined(lines: Iterable[Phrase]) -> Iterator[Phrase]:
    """An edit of every nation's wealth is one line, not one for each."""
    for key, run in groupby(lines, lambda ln: ln.key == "story-edited-secret" and ln.args["key"]):
        alike = list(run)
        if key and len(alike) > 1:
            yield Phrase(
                "story-edited-secrets", subjects=[a.args["subject"] for a in alike], key=key
            )
        else:
            yield from alike


def _without_echoes(events: Sequence[Event]) -> list[Event]:
    """Leaves out what another event tells better, and what only the map shows."""
    kept: list[Event] = []
    for previous, event in pairwise([None, *events]):
        unpaid = isinstance(previous, ev.Shortfall) and isinstance(event, _GIVEN_UP)
        if event and not (unpaid or isinstance(event, ev.Charged)):
            kept.append(event)
    return kept


def _deeds(key: str, run: Iterable[tuple[str, Arg]]) -> Phrase:
    items = [item for _, item in run]
    return Phrase(key, items=items, count=len(items))


def _stacks(units: Iterable[Unit]) -> Iterator[Phrase]:
    """As in `armies 4+7 at C2`."""
    stacks: dict[tuple[str, str], list[str]] = {}
    for unit in units:
        stacks.setdefault((unit.kind, unit.cell), []).append(str(unit.number))
    for (kind, cell), numbers in stacks.items():
        for some in chunks(numbers, 2 * PER_LINE):
            key = "story-unit" if len(some) == 1 else "story-stack"
            yield Phrase(key, kind=kind, numbers="+".join(some), cell=cell)


class StoryWriter:
    def __init__(self, view: CivView, events: Sequence[Event]) -> None:
        self.view = view
        self.crossed = {
            (event.seat, cell)
            for event in events
            if isinstance(event, ev.Marched)
            for cell in event.path[1:-1]
        }
        self.first: list[Phrase] = []
        self.deeds: dict[Seat, dict[str, list[Arg]]] = {}
        """What each nation did, by the message that lists it."""
        self.units: dict[tuple[Seat, str], list[Unit]] = {}
        """Those raised and disbanded, which are listed cell by cell."""
        self.failed_revolts: dict[tuple[Seat, Seat], list[str]] = {}
        self.scouting: dict[Seat, list[Arg]] = {}
        self.politics: list[Phrase] = []
        self.clashes: list[Phrase] = []
        self.aftermath: list[Phrase] = []
        self.ambush: ev.Explored | None = None
        """A hostile roll, which is told with the battle that follows it."""
        self.told: Event | None = None
        """An occupation that has been told with the battle before it."""

    def lines(self) -> Iterator[Phrase]:
        yield from self.first
        for (seat, key), units in self.units.items():
            self.deeds[seat][key] += _stacks(units)
        for seat, deeds in self.deeds.items():
            listed = [(key, item) for key, items in deeds.items() for item in items]
            for chunk in chunks(listed, 3 * PER_LINE):
                told = [_deeds(key, run) for key, run in groupby(chunk, itemgetter(0))]
                yield Phrase("story-deeds", name=self.name(seat), deeds=clauses(told))
        yield from self.politics
        for (seat, target), cells in self.failed_revolts.items():
            for few in chunks(cells, 3 * PER_LINE):
                yield self._between("story-revolt-failed", seat, target, cells=few, count=len(few))
        for seat, rolls in self.scouting.items():
            for some in chunks(rolls):
                yield Phrase("story-scouting", name=self.name(seat), rolls=clauses(some))
        yield from self.clashes
        yield from self.aftermath

    def name(self, party: Party) -> Arg:
        return party_name(party, self.view.progress.names)

    def hear(self, event: Event, sequel: Event | None) -> None:
        if event is self.told:
            return
        if isinstance(event, ev.UnitRaised | ev.UnitDisbanded):
            key = "deed-raised" if isinstance(event, ev.UnitRaised) else self._gave_up(event.unit)
            self._list(event.unit.seat, key)
            self.units.setdefault((event.unit.seat, key), []).append(event.unit)
        elif deed := self._deed(event):
            self._list(*deed)
        elif isinstance(event, ev.Revolted) and not event.succeeded:
            self.failed_revolts.setdefault((event.seat, event.target), []).append(event.cell)
        elif isinstance(event, ev.InitiativeRolled):
            names = [self.name(seat) for seat in event.order]
            self.first.append(Phrase("story-initiative", names=names))
        elif isinstance(event, ev.Explored):
            self._explored(event)
        elif isinstance(event, ev.Battle):
            self._battle(event, sequel)
        elif isinstance(event, ev.IncomePaid):
            self.aftermath += self._income(event)
        elif line := self._politics(event):
            self.politics.append(line)
        elif line := self._clash(event):
            self.clashes.append(line)
        elif line := self._aftermath(event):
            self.aftermath.append(line)

    def _gave_up(self, unit: Unit) -> str:
        """Onlookers cannot tell an order from starvation. Strays with no city are lost too."""
        ordered = unit.seat in self.view.stocks and self.view.cities(unit.seat)
        return "deed-disbanded" if ordered else "deed-units-gone"

    def _list(self, seat: Seat, key: str, *items: Arg) -> None:
        self.deeds.setdefault(seat, {}).setdefault(key, []).extend(items)

    def _deed(self, event: Event) -> tuple[Seat, str, Arg] | None:
        match event:
            case ev.Marched():
                return event.seat, "deed-marched", f"{_numbers(event.numbers)} → {event.path[-1]}"
            case ev.Assimilated():
                return event.seat, "deed-assimilated", event.cell
            case ev.Learned():
                return event.seat, "deed-learned", Term(event.tech)
            case ev.GovernmentChanged():
                return event.seat, "deed-government", Term(event.government)
            case ev.CityFounded() if event.city == self.view.nations[event.seat].name:
                return event.seat, "deed-capital", event.cell
            case ev.CityFounded():
                return event.seat, "deed-founded", city_at(event.cell, event.city)
            case ev.BombBuilt():
                return event.seat, "deed-bombs-built", ""
            case ev.BombScrapped():
                known = event.seat in self.view.stocks
                return event.seat, "deed-bombs-scrapped" if known else "deed-bombs-gone", ""
            case ev.Razed():
                return event.seat, "deed-razed", city_at(event.cell, event.city)
            case ev.Scorched():
                return event.seat, "deed-scorched", event.cell
            case ev.Cleaned():
                return event.seat, "deed-cleaned", event.cell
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
                return self._between("story-revolt", event.seat, event.target, cell=event.cell)
            case ev.BombDropped():
                return Phrase("story-bomb", name=self.name(event.seat), cell=event.cell)
            case ev.Devastated():
                lost: list[Arg] = [*counted(event.lost, self.view.progress.names)]
                if event.city:
                    lost.append(Phrase("story-city", city=city_name(event.cell, event.city)))
                return Phrase("story-devastated", cell=event.cell, lost=lost, count=len(lost))
        return None

    def _clash(self, event: Event) -> Phrase | None:
        match event:
            case ev.Occupied():
                place = city_at(event.cell, event.city)
                key = "story-polis-occupied" if event.owner == event.cell else "story-occupied"
                if not holds(self.view, event.seat, event.cell):
                    crossed = (event.seat, event.cell) in self.crossed
                    key = "story-passed-through" if crossed else "story-not-kept"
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
        return extras.tell(self.view, event)

    def _between(self, key: str, seat: Seat, party: Party, **args: Arg) -> Phrase:
        return Phrase(key, name=self.name(seat), other=self.name(party), **args)

    def _edited(self, event: ev.Edited) -> Phrase:
        if event.seat is None and event.cell is None:
            return Phrase("story-edited-unseen")
        subject = event.cell or self.name(event.seat or 0)
        if event.key == "name" and event.cell is None and event.value:
            key = "story-new-name" if subject == event.value else "story-renamed"
            return Phrase(key, name=subject, new=event.value)
        if event.value is None:
            return Phrase("story-edited-secret", subject=subject, key=Term(event.key))
        return Phrase("story-edited", subject=subject, key=Term(event.key), value=Code(event.value))

    def _explored(self, event: ev.Explored) -> None:
        if event.finding == "hostile":
            self.ambush = event
        else:
            roll = Phrase("story-explored", **roll_for_barbarians(event), finding=event.finding)
            self.scouting.setdefault(event.seat, []).append(roll)

    def _battle(self, battle: ev.Battle, sequel: Event | None) -> None:
        ambush, self.ambush = self.ambush, None
        if isinstance(sequel, ev.Occupied) and not ambush and follows_from(sequel, battle):
            self.told = sequel if holds(self.view, sequel.seat, sequel.cell) else None
        occupies = sequel is not None and sequel is self.told
        self.clashes += battle_lines(battle, self.view, ambush, occupies)

    def _income(self, event: ev.IncomePaid) -> Iterator[Phrase]:
        if any(event.income.values()):
            yield Phrase(
                "story-income", name=self.name(event.seat), income=income_list(event.income)
            )


def income_list(income: Income) -> Arg:
    """As in `wealth +2 (cities +3, armies −1); science +3`."""
    return clauses(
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


def _numbers(numbers: Sequence[int]) -> str:
    """As in `2+5–9`. A march of very many scattered units ends in `…`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    parts = [f"{run[0]}–{run[-1]}" if run[2:] else "+".join(map(str, run)) for run in runs]
    return "+".join(parts[:PER_LINE]) + "…" * (len(parts) > PER_LINE)
