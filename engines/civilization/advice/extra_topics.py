"""The pages of `/help` on wonders, world events and goals, for rules that have them."""

from collections.abc import Iterator

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.view import CivView
from engines.civilization.text.extras import builders, progress, world_event_effects
from engines.civilization.text.wording import about, amounts, bonuses
from engines.core.displays import Topic
from engines.core.phrases import Arg, Phrase, Term, Typed, percent


def extra_topics(rules: Ruleset, view: CivView | None) -> Iterator[Topic]:
    if rules.wonders:
        lines = [Phrase("topic-wonders-what", pace=rules.wonder_pace), Phrase("topic-wonders-race")]
        lines += (_wonder_row(rules, view, name) for name in rules.wonders)
        yield Topic("wonders", Phrase("topic-title-wonders"), lines)
    if rules.world_events:
        lines = [Phrase("topic-world-events-what")]
        lines += (line for name in rules.world_events for line in _world_event(rules, name))
        yield Topic("world events", Phrase("topic-title-world-events"), lines)
    if rules.goals:
        lines = [Phrase("topic-goals-what")]
        lines += (line for name in rules.goals for line in _goal(rules, view, name))
        yield Topic("goals", Phrase("topic-title-goals"), lines)
    for name in rules.wonders:
        yield Topic(name, Term(name), list(_wonder(rules, view, name)))


def _wonder_row(rules: Ruleset, view: CivView | None, name: str) -> Phrase:
    wonder = rules.wonders[name]
    needs = [Phrase("wonder-needs-era", era=Term(wonder.era))] if wonder.era else []
    return Phrase(
        "topic-wonder-row",
        wonder=Term(name),
        stages=wonder.stages,
        price=amounts(wonder.price),
        effects=bonuses(wonder.effects),
        needs=[*needs, *map(Term, wonder.needs)] or "none",
        state=_wonder_state(view, name) if view else "none",
    )


def _wonder_state(view: CivView, name: str) -> Phrase | str:
    for nation in view.nations:
        if name in nation.wonders:
            return Phrase("wonder-held-by", name=nation.name)
    found = builders(view, name)
    return Phrase("wonder-built-by", builders=found) if found else "none"


def _wonder(rules: Ruleset, view: CivView | None, name: str) -> Iterator[Phrase]:
    yield from about(name, rules.wonders[name])
    yield _wonder_row(rules, view, name)
    cities = view.cities(view.me) if view and view.seat in view.stocks else []
    yield Phrase("topic-wonder-order", order=Typed(f"build wonder {name} {[*cities, 'C4'][0]}"))


def _world_event(rules: Ruleset, name: str) -> Iterator[Phrase]:
    event = rules.world_events[name]
    yield Phrase(
        "topic-world-event-row",
        event=Term(name),
        rolls=event.rolls,
        chance=percent(sum(6 - abs(total - 7) for total in {*event.rolls}) / 36),
        turn=max(event.from_turn, 2),
        strikes=event.strikes,
        effects=world_event_effects(rules, name),
    )
    yield from about(name, event)


def _goal(rules: Ruleset, view: CivView | None, name: str) -> Iterator[Phrase]:
    goal = rules.goals[name]
    needs = [
        Phrase("goal-needs", what=what, need=need)
        for what in ("capitals", "land", "wonders", "technologies", "points")
        if (need := getattr(goal, what))
    ]
    terms: list[Arg] = [*needs, *map(Term, goal.knows)]
    yield Phrase("topic-goal-row", goal=Term(name), needs=terms, turns=goal.turns)
    yield from about(name, goal)
    for nation, conditions in zip(view.nations, view.goals[name], strict=True) if view else ():
        if not nation.out:
            yield Phrase("topic-goal-nation", name=nation.name, progress=progress(conditions))
