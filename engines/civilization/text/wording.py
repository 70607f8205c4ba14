"""Small phrases that orders, stories and advice share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import BARBARIANS, Party, Unit
from engines.civilization.model.terms import RESOURCES
from engines.civilization.model.view import CivView
from engines.core.phrases import Arg, Phrase, Term
from engines.core.texts import Described, about_term

T = TypeVar("T")
PER_LINE = 8
"""Longer lists go on in another line, so that any line fits into a message."""


def chunks(items: Sequence[T], size: int = PER_LINE) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def clauses(items: Sequence[Arg]) -> Arg:
    """With semicolons between, for items that have commas of their own."""
    told = items[0]
    for item in items[1:]:
        told = Phrase("story-and", first=told, second=item)
    return told


def amount(number: int, resource: str) -> Phrase:
    """As in `3 wealth`."""
    return Phrase("amount", amount=number, resource=resource)


def amounts(price: Mapping[str, int]) -> Arg:
    listed = [amount(price[resource], resource) for resource in RESOURCES if price.get(resource)]
    return listed or Phrase("amount-nothing")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def party_name(party: Party, names: Sequence[str]) -> Arg:
    if isinstance(party, int):
        return names[party]
    return Phrase("party-barbarians") if party == BARBARIANS else Phrase("party-polis", cell=party)


def unit_name(kind: str, number: int) -> Phrase:
    return Phrase("unit-name", kind=kind, number=str(number))


def effects(rules: Ruleset, tech: str) -> Arg:
    """What a technology does, as in `+1 wealth per city`."""
    technology = rules.technologies[tech]
    listed = [Phrase("tech-effect", effect=name, amount=n) for name, n in technology.effects]
    if technology.government:
        listed.append(Phrase("tech-government", government=Term(technology.government)))
    if technology.unlocks:
        listed.append(Phrase("tech-unlocks", order=technology.unlocks))
    if technology.needs:
        listed.append(Phrase("tech-needs", techs=[Term(name) for name in technology.needs]))
    return listed or Phrase("no-effect")


def bonuses(listed: Iterable[tuple[str, int]]) -> Arg:
    """What a wonder or a status does, as in `−1 wealth per city`."""
    told = [Phrase("bonus", effect=name, amount=signed(n)) for name, n in listed]
    return told or Phrase("no-effect")


def about(word: str, entry: Described) -> list[Phrase]:
    """The description that the ruleset gives, if any."""
    return [Phrase("about", text=about_term(word))] if entry.about else []


def government_effects(rules: Ruleset, government: str) -> Arg:
    listed = [
        Phrase("government-effect", effect=name, percent=percent)
        for name, percent in rules.governments[government].percentages
        if percent != 100
    ]
    return listed or Phrase("no-effect")


def unit_at(unit: Unit) -> Phrase:
    return Phrase("unit-at", kind=unit.kind, number=str(unit.number), cell=unit.cell)


def lasting(rules: Ruleset, name: str) -> Phrase:
    """A status, with what it does and for how long."""
    status = rules.statuses[name]
    told = Phrase(
        "status-lasting",
        status=Term(name),
        loses=status.loses_culture,
        stops=status.stops_culture,
        turns=rules.turns if status.turns is None else status.turns,
    )
    if status.effects:
        return Phrase("status-with-effects", status=told, effects=bonuses(status.effects))
    return told


def describe_cell(view: CivView, cell: Cell) -> Arg:
    """As in `forest, gold, Gaul, 2 units`."""
    tile = view.tiles.get(cell)
    if tile is None:
        return Phrase("cell-unseen")
    parts: list[Arg] = [Term(word) for word in (tile.terrain, tile.rare) if word]
    if tile.polis:
        parts.append(Phrase("cell-polis", kind=tile.polis))
    elif tile.city:
        parts.append(Phrase("cell-city"))
    if tile.wonder:
        parts.append(Term(tile.wonder))
    if tile.holder is not None:
        parts.append(view.nations[tile.holder].name)
    if tile.barbarians:
        parts.append(Phrase("party-barbarians"))
    if units := tile.armies + len(view.units.get(cell, ())):
        parts.append(Phrase("cell-units", count=units))
    if tile.radioactive:
        parts.append(Term("radioactive"))
    return parts
