"""The pages of `/help`, with the figures of the game's own ruleset."""

from collections.abc import Iterator

from engines.civilization.advice.attack import finding_chance
from engines.civilization.advice.extra_topics import extra_topics
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.terms import STATUSES
from engines.civilization.model.view import CivView
from engines.civilization.orders import Research
from engines.civilization.orders.standing import research_price
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import science_price
from engines.civilization.text.pacing import city_rules, followed_by, research_rules, unit_rules
from engines.civilization.text.wording import (
    about,
    amount,
    amounts,
    bonuses,
    effects,
    government_effects,
)
from engines.core.displays import Topic
from engines.core.phrases import Arg, Phrase, Term, Typed, percent

_MARKS = {"known": "✅", "affordable": "🔬", "dear": "▫️", "closed": "🔒"}


def topics(rules: Ruleset, view: CivView | None) -> list[Topic]:
    ledger = Ledger(view) if view and view.seat in view.stocks else None
    pages = {
        "rules": _introduction(rules),
        "technologies": _technologies(rules, ledger),
        "terrain": _terrain(rules),
        "economy": _economy(rules),
        "movement": _movement(rules),
        "battle": _battle(rules),
        "barbarians": _barbarians(rules),
        "diplomacy": _diplomacy(rules),
        "polises": _polises(rules),
        "governments": _governments(rules),
        "statuses": _statuses(rules),
        "fog": _fog(view.fog if view else rules.fog),
        "score": _score(rules),
        "standing": _standing_orders(),
    }
    return [
        *(Topic(word, Phrase(f"topic-title-{word}"), list(page)) for word, page in pages.items()),
        *extra_topics(rules, view),
        *(Topic(t, Term(t), list(_technology(rules, ledger, t))) for t in rules.technologies),
    ]


def _introduction(rules: Ruleset) -> Iterator[Phrase]:
    prices = rules.prices
    yield Phrase("topic-rules-goal", turns=rules.turns)
    if rules.goals:
        yield Phrase("topic-rules-goals", goals=[Term(goal) for goal in rules.goals])
    yield Phrase("topic-rules-turn")
    yield Phrase("topic-rules-first")
    army, assimilate = amounts(prices.army), amounts(prices.assimilate)
    yield Phrase("topic-rules-expand", army=army, assimilate=assimilate)
    yield followed_by(Phrase("topic-rules-grow", city=amounts(prices.city)), city_rules(rules))
    yield Phrase("topic-rules-more")


def _standing(ledger: Ledger, tech: str) -> str:
    if tech in ledger.nation.techs:
        return "known"
    if research_price(ledger, tech) is None:
        return "closed"
    return "affordable" if ledger.allows(Research(tech)) else "dear"


def _era(rules: Ruleset, name: str) -> Phrase:
    era = rules.eras[name]
    line = Phrase("topic-era", era=Term(name), science=era.science, points=era.points)
    needs = [Phrase("topic-era-need", era=Term(e), count=n) for e, n in era.needs.items()]
    return Phrase("topic-era-needs", era=line, needs=needs) if needs else line


def _technologies(rules: Ruleset, ledger: Ledger | None) -> Iterator[Phrase]:
    if ledger:
        yield Phrase("topic-technologies-key", science=ledger.purse["science"])
    yield from research_rules(rules)
    for era in rules.eras:
        yield _era(rules, era)
        yield from about(era, rules.eras[era])
        for tech in rules.of_era(era):
            mark = _MARKS[_standing(ledger, tech) if ledger else "dear"]
            gives = effects(rules, tech)
            row = Phrase("topic-technology-row", mark=mark, tech=Term(tech), effects=gives)
            price = _lowered_price(ledger, tech)
            yield Phrase("pacing-technology-row", row=row, price=price) if price else row


def _lowered_price(ledger: Ledger | None, tech: str) -> Phrase | None:
    if ledger is None or tech in ledger.nation.techs:
        return None
    rules, price = ledger.rules, science_price(ledger.board, ledger.seat, tech)
    usual = rules.eras[rules.technologies[tech].era].science
    return amount(price, "science") if price < usual else None


def _technology(rules: Ruleset, ledger: Ledger | None, tech: str) -> Iterator[Phrase]:
    technology = rules.technologies[tech]
    yield from about(tech, technology)
    yield Phrase("topic-technology-does", effects=effects(rules, tech))
    if name := technology.government:
        yield _government(rules, name)
    yield _era(rules, technology.era)
    if price := _lowered_price(ledger, tech):
        yield Phrase("pacing-your-price", price=price)
    if ledger:
        yield Phrase(
            "topic-technology-standing",
            standing=_standing(ledger, tech),
            science=ledger.purse["science"],
            order=Typed(f"research {tech}"),
            queue=Typed(f"queue {tech}"),
        )
        if names := [nation.name for nation in ledger.view.nations if tech in nation.techs]:
            yield Phrase("topic-technology-known-by", names=names)


def _terrain(rules: Ruleset) -> Iterator[Phrase]:
    for name, terrain in rules.terrains.items():
        food, production = terrain.food, terrain.production
        yield Phrase("topic-terrain-row", terrain=Term(name), food=food, production=production)
    yield from _cover(rules)
    yield Phrase("topic-terrain-sea")
    kinds = [Term(kind) for kind in rules.rares.kinds]
    yield Phrase("topic-terrain-rare", wealth=rules.rares.wealth, kinds=kinds)
    yield Phrase("topic-terrain-occupied")
    yield Phrase("topic-terrain-owned", price=amounts(rules.prices.assimilate))


def _cover(rules: Ruleset) -> Iterator[Phrase]:
    terrains = [
        Phrase("named-effect", name=Term(name), effect=f"+{terrain.defence}")
        for name, terrain in rules.terrains.items()
        if terrain.defence
    ]
    if terrains:
        yield Phrase("topic-battle-terrain", terrains=terrains)


def _economy(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-economy-stocks")
    yield Phrase("topic-economy-city", yields=amounts(dict(rules.city_yield)))
    for thing, upkeep in rules.upkeep:
        price, each_turn = amounts(getattr(rules.prices, thing)), amounts(dict(upkeep))
        yield Phrase("topic-economy-thing", thing=thing, price=price, upkeep=each_turn)
    yield from city_rules(rules)
    yield from unit_rules(rules)
    rates = [
        Phrase("topic-economy-rate", source=Term(source), target=Term(target), rate=rate)
        for (source, target), rate in rules.rates.items()
    ]
    if rates:
        yield Phrase("topic-economy-rates", rates=rates)
    yield Phrase("topic-economy-leftover", rate=rules.leftover_production)
    yield Phrase("topic-economy-shortfall")


def _movement(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-movement-range", range=rules.army_range)
    yield Phrase("topic-movement-route")
    if rules.ship_techs:
        yield Phrase("topic-movement-sea", techs=[Term(tech) for tech in rules.ship_techs])
    yield Phrase("topic-movement-borders")
    yield Phrase("topic-movement-steps")


def _battle(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-battle-duels")
    yield Phrase("topic-battle-chance")
    yield Phrase(
        "topic-battle-strength",
        strength=rules.army_strength,
        inspiration=rules.inspiration,
        unrest=rules.unrest,
    )
    yield Phrase("topic-battle-city")
    yield from _cover(rules)
    yield Phrase("topic-battle-allies")
    yield Phrase("topic-battle-sea")
    yield Phrase("topic-battle-odds")


def _barbarians(rules: Ruleset) -> Iterator[Phrase]:
    hostile, peaceful, treasure = (
        percent(finding_chance(rules, finding)) for finding in ("hostile", "peaceful", "treasure")
    )
    yield Phrase("topic-barbarians-roll")
    yield Phrase("topic-barbarians-hostile", chance=hostile, strength=rules.barbarian_strength)
    yield Phrase("topic-barbarians-peaceful", chance=peaceful)
    wealth, era = rules.treasure_wealth, Term(rules.start.era)
    yield Phrase("topic-barbarians-treasure", chance=treasure, wealth=wealth, era=era)


def _diplomacy(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-diplomacy-war")
    yield Phrase("topic-diplomacy-treaties")
    yield Phrase("topic-diplomacy-alliance")
    yield Phrase("topic-diplomacy-trade", wealth=rules.trade_wealth)
    yield Phrase("topic-diplomacy-terms")
    yield Phrase("topic-diplomacy-gifts")


def _polises(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-polises-what", price=amounts(rules.prices.assimilate_polis))
    for kind in rules.polises:
        name = Phrase("cell-polis", kind=kind)
        yield Phrase("topic-polis", kind=name, traits=list(_polis_traits(rules, kind)))


def _polis_traits(rules: Ruleset, kind: str) -> Iterator[Phrase]:
    polis = rules.polises[kind]
    abilities = rules.abilities(polis.knows)
    strength = abilities.army_strength + abilities.city_defence
    yield Phrase("topic-polis-armies", armies=polis.armies, strength=strength)
    if polis.alliance:
        yield Phrase("topic-polis-alliance", price=amounts(rules.prices.levy))
    if polis.trade:
        yield Phrase("topic-polis-trade")
    if polis.wealth_gift:
        yield Phrase("topic-polis-wealth", amount=polis.wealth_gift)
    if polis.food_gift:
        yield Phrase("topic-polis-food", amount=polis.food_gift)
    if polis.occupier_status:
        yield Phrase("topic-polis-status", status=Term(polis.occupier_status))


def _government(rules: Ruleset, name: str) -> Phrase:
    return Phrase(
        "topic-government", government=Term(name), effects=government_effects(rules, name)
    )


def _governments(rules: Ruleset) -> Iterator[Phrase]:
    yield Phrase("topic-governments-what")
    for name, government in rules.governments.items():
        yield _government(rules, name)
        yield from about(name, government)


def _statuses(rules: Ruleset) -> Iterator[Phrase]:
    for name, status in rules.statuses.items():
        possible: list[tuple[bool, Arg]] = [
            (bool(status.effects), bonuses(status.effects)),
            (status.loses_culture, Phrase("topic-status-loses-culture")),
            (status.stops_culture, Phrase("topic-status-stops-culture")),
            (
                status.intrigue_against != 100,
                Phrase("topic-status-intrigue", percent=status.intrigue_against),
            ),
            (name == "weak_leader", Phrase("topic-status-no-polis")),
        ]
        yield Phrase(
            "topic-status",
            status=Term(name),
            cause=Phrase(
                "topic-status-cause" if name in STATUSES else "topic-status-added", status=name
            ),
            effects=[effect for applies, effect in possible if applies] or Phrase("no-effect"),
            turns=-1 if status.turns is None else status.turns,
        )
        yield from about(name, status)


def _fog(fog: str) -> Iterator[Phrase]:
    yield Phrase("topic-fog-kind", fog=fog)
    if fog != "off":
        yield Phrase("topic-fog-sight")
    yield Phrase("topic-fog-secrets")


def _score(rules: Ruleset) -> Iterator[Phrase]:
    score = rules.score
    yield Phrase("topic-score-end", turns=rules.turns)
    yield Phrase(
        "topic-score-holdings",
        land=score.land,
        city=score.city,
        unit=score.unit,
        bomb=score.bomb,
        victory=score.victory,
        treaty=score.polis_treaty,
    )
    eras = [Phrase("topic-score-era", era=Term(e), points=n.points) for e, n in rules.eras.items()]
    yield Phrase("topic-score-techs", eras=eras)
    if any(wonder.points for wonder in rules.wonders.values()):
        yield Phrase("topic-score-wonders")
    wealth, culture = score.wealth_per_point, score.culture_per_point
    yield Phrase("topic-score-stocks", wealth=wealth, culture=culture)


def _standing_orders() -> Iterator[Phrase]:
    yield Phrase("topic-standing-what")
    yield Phrase("topic-standing-march", order=Typed("march 1,2 F6"))
    yield Phrase("topic-standing-queue", order=Typed("queue philosophy, crafts"))
    yield Phrase("topic-standing-auto", order=Typed("auto assimilate"))
    others = (
        "if wealth at least 5 then found D4",
        "if holding D4 then found D4",
        "if war with E5 then build army C4",
    )
    example = Typed("if enemy near C4 then build army C4")
    yield Phrase("topic-standing-if", order=example, others=[Typed(text) for text in others])
