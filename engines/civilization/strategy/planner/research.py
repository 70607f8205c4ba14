"""What to learn next. A technology is judged by its effects, never by its name."""

from collections.abc import Collection
from math import inf
from random import Random

from engines.civilization.model.ruleset import Technology
from engines.civilization.orders import Claim, InspireCity, Research, Start
from engines.civilization.rules.pacing import science_price
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.government import government_gain
from engines.civilization.strategy.shared.funding import fund

START_WHIM = 0.2
"""The least part of its worth that chance leaves a starting technology."""
NEXT_ERA = 1.5
"""In points: a technology that brings the next era nearer."""
PRIZE_TECH = 1.5
"""A free technology saves its price, and comes sooner than it would have."""
BOMB = 1.0
"""Being able to build bombs, in cities."""
CASH_IN = 2
"""Converting only tops up science that is there already, so a poor rate will do."""
MOST_A_TURN = 25
LONGEST_CHAIN = 6


def choose_start(appraisal: Appraisal, rng: Random) -> None:
    """By chance, among the technologies that are nearly the best."""
    rules = appraisal.draft.rules
    techs = rules.of_era(rules.start.era)
    fancy = {tech: worth(appraisal, tech) * rng.uniform(START_WHIM, 1) for tech in techs}
    appraisal.draft.give_any(map(Start, sorted(fancy, key=fancy.__getitem__, reverse=True)))


def claim_treasures(appraisal: Appraisal, debt: int = 0) -> None:
    """Wealth comes first, until there is enough for `debt`."""
    draft, rules = appraisal.draft, appraisal.draft.rules
    while draft.purse["treasures"]:
        techs = [t for t in rules.of_era(rules.start.era) if draft.ledger.allows(Claim(t))]
        worths = {tech: worth(appraisal, tech) for tech in techs}
        prize = max(worths, key=worths.__getitem__, default="wealth")
        if prize != "wealth":
            saved = appraisal.cost({"science": science_price(draft.board, draft.seat, prize)})
            wealth = appraisal.cost({"wealth": rules.treasure_wealth})
            if draft.purse["wealth"] < debt or min(worths[prize], PRIZE_TECH * saved) < wealth:
                prize = "wealth"
        if not draft.give(Claim(prize)):
            return


def research(appraisal: Appraisal, sources: Collection[str] = ()) -> None:
    """Learn what gives the most for its price, or save for it. `sources` may top up science."""
    draft = appraisal.draft
    if draft.saves_science():
        return
    for _ in range(MOST_A_TURN):
        if not (prices := draft.open_techs()):
            return
        worths = {tech: worth(appraisal, tech) for tech in prices}
        ratios = {tech: worths[tech] / max(prices[tech]["science"], 0.5) for tech in prices}
        if draft.turns_left:
            _favour_prerequisites(appraisal, ratios)
        ranked = sorted(ratios, key=ratios.__getitem__, reverse=True)
        for tech in ranked[:1] if draft.turns_left else ranked:
            if fund(draft, prices[tech], sources) and draft.give(Research(tech)):
                break
        else:
            return


def cash_in(appraisal: Appraisal) -> None:
    """In the last turn, other stocks become science if that scores more than keeping them."""
    draft, rules = appraisal.draft, appraisal.draft.rules
    research(appraisal)
    science = max((era.points / max(era.science, 1) for era in rules.eras.values()), default=0)
    inspiring = draft.quote(InspireCity(cities[0], "science")) if (cities := draft.cities()) else {}
    rates = {
        "culture": (inspiring or {}).get("culture", inf) / max(rules.inspiration, 0.01),
        "wealth": rules.rates.get(("wealth", "science"), inf),
    }
    kept = {source: rates[source] / getattr(rules.score, f"{source}_per_point") for source in rates}
    research(appraisal, [source for source in rates if kept[source] < CASH_IN * science])


def _favour_prerequisites(appraisal: Appraisal, ratios: dict[str, float]) -> None:
    """A technology is as good a buy as the whole chain that it begins."""
    draft, technologies = appraisal.draft, appraisal.draft.rules.technologies
    known = set(draft.ledger.nation.techs)
    for name, tech in technologies.items():
        if name in known or known.issuperset(tech.needs):
            continue
        chain = [name]
        for link in chain:
            if len(chain) < LONGEST_CHAIN:
                chain += [t for t in technologies[link].needs if t not in known and t not in chain]
        del chain[LONGEST_CHAIN:]
        price = sum(science_price(draft.board, draft.seat, link) for link in chain)
        ratio = worth(appraisal, name) / max(price, 0.5)
        for link in ratios.keys() & set(chain):
            ratios[link] = max(ratios[link], ratio)


def worth(appraisal: Appraisal, name: str) -> float:
    draft = appraisal.draft
    tech = draft.rules.technologies[name]
    total = draft.rules.eras[tech.era].points + appraisal.effects(tech.effects)
    if tech.government:
        total += government_gain(appraisal, tech.government)
    if tech.unlocks == "bomb" and draft.turns_left and not draft.knows_how("bomb"):
        total += BOMB * draft.rules.score.city
    for goal in draft.rules.goals.values():
        total += appraisal.goal / len(goal.knows) if name in goal.knows else 0
    return total + NEXT_ERA * _opens_an_era(appraisal, tech)


def _opens_an_era(appraisal: Appraisal, tech: Technology) -> bool:
    draft = appraisal.draft
    known = len(draft.rules.era_techs[tech.era].intersection(draft.ledger.nation.techs))
    needs = (era.needs.get(tech.era, 0) for era in draft.rules.eras.values())
    return draft.turns_left > 0 and any(known < needed for needed in needs)
