"""What to learn next. A technology is judged by its effects, never by its name."""

from collections.abc import Collection
from random import Random

from engines.civilization.model.ruleset import BEST_COUNTS, Technology
from engines.civilization.orders import Claim, Research, Start
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund

WORTH = {
    "city_science": 2.0,
    "city_wealth": 1.1,
    "city_culture": 0.6,
    "city_production": 0.3,
    "land_wealth": 1.2,
    "land_food": 0.1,
    "sea_food": 0.02,
    "army_range": 1.6,
    "army_strength": 0.7,
    "fleet_range": 0.05,
    "fleet_strength": 0.02,
    "city_attack": 0.04,
    "city_defence": 0.04,
}
"""In wealth a turn for each city: of one more, or of doubling a strength or a range."""

WEALTH_PER_POOL = 2
"""With more wealth than this for each food or production, that pool holds growth back."""
SHORTAGE_WORTH = 2.0
CHEAP_INSPIRATION_WORTH = 0.5
CHEAP_INTRIGUE_WORTH = 0.8
WAR_EFFECTS = frozenset({"army_strength", "city_attack", "city_defence"})
WAR_FACTOR = 3
PRIZE_WORTH = 1.0
"""A treasure buys a technology worth this much, and otherwise wealth."""
START_WHIM = 0.25
"""The least part of its worth that chance leaves a starting technology."""


def choose_start(draft: Draft, rng: Random) -> None:
    """By chance, among the technologies that are nearly the best."""
    worths = _worths(draft, draft.rules.of_era(draft.rules.start.era))
    fancy = {tech: worth * rng.uniform(START_WHIM, 1) for tech, worth in worths.items()}
    draft.give_any(map(Start, sorted(fancy, key=fancy.__getitem__, reverse=True)))


def claim_treasures(draft: Draft, debt: int = 0) -> None:
    """Wealth comes first, until there is enough for `debt`."""
    while draft.purse["treasures"]:
        prizes = {"wealth": PRIZE_WORTH}
        if draft.purse["wealth"] >= debt:
            techs = draft.rules.of_era(draft.rules.start.era)
            prizes |= _worths(draft, [tech for tech in techs if draft.ledger.allows(Claim(tech))])
        if not draft.give(Claim(max(prizes, key=prizes.__getitem__))):
            return


def research(draft: Draft, sources: Collection[str] = ()) -> None:
    """Learn what gives the most for its price, or save for it. `sources` may top up science."""
    if draft.saves_science():
        return
    while prices := draft.open_techs():
        worths = _worths(draft, prices)
        ranked = sorted(worths, key=lambda tech: -worths[tech] / max(prices[tech]["science"], 0.5))
        for tech in ranked[:1] if draft.turns_left else ranked:
            if fund(draft, prices[tech], sources) and draft.give(Research(tech)):
                break
        else:
            return


def _worths(draft: Draft, techs: Collection[str]) -> dict[str, float]:
    """Of those not yet known. Points count for little until no time is left for the effects."""
    rules, known, weights = draft.rules, draft.ledger.nation.techs, _weights(draft)
    worths = {}
    for name in techs:
        if name not in known:
            tech = rules.technologies[name]
            points = rules.eras[tech.era].points + tech.points
            use = _effects_worth(draft, tech, weights) + _government_worth(draft, tech)
            worths[name] = use + points / 20 if draft.turns_left else points
    return worths


def _weights(draft: Draft) -> dict[str, float]:
    weights = dict(WORTH)
    for pool, effect in ("food", "land_food"), ("production", "city_production"):
        if draft.view.turn > 1 and draft.purse[pool] * WEALTH_PER_POOL < draft.purse["wealth"]:
            weights[effect] += SHORTAGE_WORTH / (1 + getattr(draft.ledger.abilities, effect))
    if any(isinstance(party, int) for party in draft.ledger.nation.at_war):
        for effect in WAR_EFFECTS:
            weights[effect] *= WAR_FACTOR
    return weights


def _effects_worth(draft: Draft, tech: Technology, weights: dict[str, float]) -> float:
    worth = 0.0
    for effect, value in tech.effects:
        gain: float = value
        if effect in BEST_COUNTS:
            now = getattr(draft.ledger.abilities, effect)
            gain = max(value - now, 0) / max(now, 1)
        worth += weights.get(effect, 0) * gain
    return worth


def _government_worth(draft: Draft, tech: Technology) -> float:
    if tech.government is None:
        return 0
    government = draft.rules.governments[tech.government]
    culture = draft.rules.city_yield.culture + draft.ledger.abilities.city_culture
    inspiring = CHEAP_INSPIRATION_WORTH * max(100 - government.inspire_city, 0)
    intriguing = CHEAP_INTRIGUE_WORTH * max(100 - government.intrigue, 0)
    return culture * (inspiring + intriguing) / 100
