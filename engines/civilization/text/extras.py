"""Wonders, world events and goals in words: what they are, and what happens to them."""

from collections.abc import Iterator, Sequence

from engines.civilization.model import events as ev
from engines.civilization.model.board import status_effects
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.view import CivView, Condition
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import amounts, bonuses, lasting, signed
from engines.core.events import Event
from engines.core.phrases import Arg, Phrase, Term
from engines.core.seats import Seat


def world_event_effects(rules: Ruleset, name: str) -> Arg:
    event = rules.world_events[name]
    listed = [
        Phrase("stock-change", stock=Term(stock), change=signed(change))
        for stock, change in event.stocks.items()
    ]
    status = rules.status(event.status or "")
    plain = not (status.loses_culture or status.stops_culture)
    if event.status == name and status.effects and status.turns and plain:
        # The event's name has been said, and its status has the same.
        listed.append(Phrase("effects-for", effects=bonuses(status.effects), turns=status.turns))
    elif event.status:
        listed.append(lasting(rules, event.status))
    if event.barbarians:
        listed.append(Phrase("world-event-barbarians", count=event.barbarians))
    return listed or Phrase("no-effect")


def progress(conditions: Sequence[Condition]) -> list[Phrase]:
    """As in `capitals 2/3`."""
    return [Phrase("goal-condition", **condition._asdict()) for condition in conditions]


def _struck(view: CivView, seats: Sequence[Seat]) -> Arg:
    everyone = {*seats} >= {*range(len(view.nations))} - {*view.progress.out}
    return Phrase("every-nation") if everyone else [view.nations[seat].name for seat in seats]


def _omen(view: CivView, event: str, seats: Sequence[Seat]) -> dict[str, Arg]:
    effects = world_event_effects(view.rules, event)
    return {"event": Term(event), "names": _struck(view, seats), "effects": effects}


def imminent(view: CivView, brief: bool = False) -> Iterator[Phrase]:
    """A victory and a world event that everybody can see coming."""
    for nation in view.nations:
        for goal, turn in nation.countdowns:
            yield Phrase("coming-victory", name=nation.name, goal=Term(goal), turn=turn)
    if view.omen:
        key = "coming-world-event-brief" if brief else "coming-world-event"
        yield Phrase(key, **_omen(view, *view.omen))


def coming(view: CivView) -> Iterator[Phrase]:
    yield from imminent(view)
    if races := [race for wonder in view.rules.wonders if (race := _race(view, wonder))]:
        yield Phrase("coming-wonders", races=races[:12])


def nation_facts(view: CivView, seat: Seat) -> Iterator[tuple[Arg, Arg]]:
    nation = view.nations[seat]
    if nation.bonus:
        yield Term("bonus"), nation.bonus
    if nation.wonders:
        yield Term("wonders"), [Term(wonder) for wonder in nation.wonders]
    for wonder, cell, stages in nation.works:
        yield Term(wonder), f"{cell} {stages}/{view.rules.wonders[wonder].stages}"
    if view.omen and seat in view.omen.seats:
        yield Term("omen"), Term(view.omen.event)


def with_effects(view: CivView, seat: Seat, status: str, told: Phrase) -> Phrase:
    """`told`, followed by what a nation's status adds or takes, if anything."""
    effects = status_effects(view.rules, view.nations[seat], status)
    return Phrase("status-with-effects", status=told, effects=bonuses(effects)) if effects else told


def struck(view: CivView, event: ev.WorldEventStruck) -> list[Phrase]:
    """With its effects, and without."""
    facts = _omen(view, event.event, event.seats)
    return [Phrase("story-world-event", **facts), Phrase("world-event-brief", **facts)]


def builders(view: CivView, wonder: str) -> list[Phrase]:
    stages = view.rules.wonders[wonder].stages
    return [
        Phrase("wonder-builder", name=nation.name, cell=work.cell, paid=work.stages, stages=stages)
        for nation in view.nations
        for work in nation.works
        if work.wonder == wonder
    ]


def _race(view: CivView, wonder: str) -> Phrase | None:
    found = builders(view, wonder)
    return Phrase("named-effect", name=Term(wonder), effect=found) if found else None


def tell(view: CivView, event: Event) -> Phrase | None:
    """The story's line for an event of a wonder, a world event, a status or a goal."""
    return _of_wonder(view, event) or _of_world(view, event) or _of_goal(view, event)


def _of_wonder(view: CivView, event: Event) -> Phrase | None:
    names, wonders = view.progress.names, view.rules.wonders
    match event:
        case ev.WonderAdvanced():
            return Phrase(
                "story-wonder-advanced",
                name=names[event.seat],
                wonder=Term(event.wonder),
                place=place_name(view, event.cell),
                paid=event.stages,
                stages=wonders[event.wonder].stages,
            )
        case ev.WonderBuilt():
            return Phrase(
                "story-wonder-built",
                name=names[event.seat],
                wonder=Term(event.wonder),
                place=place_name(view, event.cell),
                effects=bonuses(wonders[event.wonder].effects),
            )
        case ev.WonderAbandoned():
            return Phrase(
                "story-wonder-abandoned",
                name=names[event.seat],
                wonder=Term(event.wonder),
                why=event.why,
                refund=amounts(event.refund),
            )
        case ev.WonderPassed(seat=int(seat)):
            wonder, other = Term(event.wonder), names[event.loser]
            return Phrase("story-wonder-passed", name=names[seat], wonder=wonder, other=other)
        case ev.WonderPassed():
            wonder, name = Term(event.wonder), names[event.loser]
            return Phrase("story-wonder-destroyed", name=name, wonder=wonder)
    return None


def _of_world(view: CivView, event: Event) -> Phrase | None:
    match event:
        case ev.OmenSeen():
            faces = "+".join(map(str, event.faces))
            return Phrase("story-omen", faces=faces, **_omen(view, event.event, event.seats))
        case ev.WorldEventStruck():
            return Phrase("story-world-event", **_omen(view, event.event, event.seats))
        case ev.StatusGiven():
            return Phrase(
                "story-status-given",
                name=view.progress.names[event.seat],
                status=Term(event.status),
                until=event.until,
                effects=bonuses([*view.rules.status(event.status).effects, *event.effects]),
            )
        case ev.BarbariansCame():
            return Phrase("story-barbarians-came", cell=event.cell, count=event.armies)
    return None


def _of_goal(view: CivView, event: Event) -> Phrase | None:
    if not isinstance(event, ev.CountdownBegan | ev.CountdownBroken | ev.GoalReached):
        return None
    name, goal = view.progress.names[event.seat], Term(event.goal)
    if isinstance(event, ev.CountdownBegan):
        return Phrase("coming-victory", name=name, goal=goal, turn=event.turn)
    key = "story-goal-reached" if isinstance(event, ev.GoalReached) else "story-countdown-broken"
    return Phrase(key, name=name, goal=goal)
