"""What must be true of a ruleset's prerequisites, extras and drawn map."""

from collections.abc import Collection, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from engines.civilization.model.drawn_map import cell_on, read_map
from engines.civilization.model.extras import Goal, Wonder, WorldEvent
from engines.civilization.model.grid import Cell
from engines.civilization.model.terms import POLIS_KINDS, SEA
from engines.core.documents import KeyPath
from engines.core.faults import known
from engines.core.phrases import Code, Invalid, Term


def all_known(path: KeyPath, names: Sequence[str], among: Collection[str]) -> None:
    for place, name in enumerate(names):
        known((*path, place), name, among)


def check_prerequisites(needs: Mapping[str, Sequence[str]], first: str) -> None:
    """`first` is the technology that a nation gets if it names none."""
    for name, earlier in needs.items():
        all_known(("technologies", name, "needs"), earlier, needs)
    if needs[first]:
        raise Invalid(("technologies", first, "needs"), "rules-first-needs", tech=Code(first))
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1][1:]
        techs = [Code(tech) for tech in circle[:10]]
        raise Invalid(("technologies", circle[0], "needs"), "rules-circle", techs=techs) from None


def check_wonders(
    wonders: Mapping[str, Wonder], eras: Collection[str], techs: Collection[str]
) -> None:
    for name, wonder in wonders.items():
        all_known(("wonders", name, "needs"), wonder.needs, techs)
        if wonder.era:
            known(("wonders", name, "era"), wonder.era, eras)


def check_world_events(events: Mapping[str, WorldEvent], statuses: Collection[str]) -> None:
    taken: dict[int, str] = {}
    for name, event in events.items():
        path = "world_events", name
        if event.status:
            known((*path, "status"), event.status, statuses)
        for total in event.rolls:
            if (other := taken.setdefault(total, name)) != name:
                raise Invalid((*path, "rolls"), "rules-roll-taken", total=total, other=Code(other))


def check_goals(goals: Mapping[str, Goal], techs: Collection[str], wonders: int) -> None:
    for name, goal in goals.items():
        all_known(("goals", name, "knows"), goal.knows, techs)
        if not goal.has_condition:
            raise Invalid(("goals", name), "rules-goal-empty")
        for key, most in ("wonders", wonders), ("technologies", len(techs)):
            if getattr(goal, key) > most:
                raise Invalid(("goals", name, key), "rules-goal-too-high", most=most)


def check_drawn_map(
    rows: Sequence[str],
    starts: Sequence[str],
    features: Mapping[str, Sequence[str]],
    rares: Collection[str],
) -> None:
    grid, terrains = read_map(rows)

    def land(path: KeyPath, text: str, what: str) -> Cell:
        cell = cell_on(grid, path, text)
        if terrains[cell] == SEA:
            raise Invalid(path, "position-not-at-sea", cell=cell, key=Term(what))
        return cell

    if len(starts) < 2:
        raise Invalid(("starts" if starts else "map",), "rules-map-starts")
    capitals: list[Cell] = []
    for place, text in enumerate(starts):
        if (cell := land(("starts", place), text, "city")) in capitals:
            raise Invalid(("starts", place), "position-twice", text=cell)
        capitals.append(cell)
    for text, words in features.items():
        path = "features", text
        all_known(path, words, (*POLIS_KINDS, *rares))
        polises = sum(word in POLIS_KINDS for word in words)
        cell = land(path, text, "polis" if polises else "rare")
        if polises + (cell in capitals) > 1 or len(words) - polises > 1:
            raise Invalid(path, "rules-crowded-cell", cell=cell)
