"""Learning technologies, and the governments that they allow."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.events import GovernmentChanged
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import TechField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import science_price
from engines.civilization.text.pacing import followed_by, research_rules
from engines.civilization.text.wording import amount, amounts, effects, government_effects
from engines.core.params import Word
from engines.core.phrases import Arg, Phrase, Refusal, Term, Typed


def check_unknown(ledger: Ledger, tech: str) -> None:
    if tech in ledger.nation.techs:
        raise Refusal("tech-known", tech=Term(tech))


def check_first_era(ledger: Ledger, tech: str) -> None:
    era = ledger.rules.start.era
    if ledger.rules.technologies[tech].era != era:
        raise Refusal("tech-wrong-era", tech=Term(tech), era=Term(era))
    check_prerequisites(ledger, tech)


def check_prerequisites(ledger: Ledger, tech: str) -> None:
    for earlier in ledger.rules.technologies[tech].needs:
        ledger.knows_any([earlier])


@dataclass(frozen=True)
class Start(CivOrder):
    syntax = "start {tech}"
    first_turn = True
    tech: TechField

    def check(self, ledger: Ledger) -> Cost:
        if ledger.view.turn != 1:
            raise Refusal("start-too-late", order=Typed(f"research {self.tech}"))
        if "start" in ledger.used:
            raise Refusal("start-once")
        check_first_era(ledger, self.tech)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.used.add("start")
        ledger.learn(self.tech)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return effects(ledger.rules, self.tech)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.rules.of_era(ledger.rules.start.era))

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-start", era=Term(rules.start.era), tech=Term(rules.start.technology))


@dataclass(frozen=True)
class Research(CivOrder):
    syntax = "research {tech}"
    buys = "research"
    tech: TechField

    def check(self, ledger: Ledger) -> Cost:
        check_unknown(ledger, self.tech)
        check_prerequisites(ledger, self.tech)
        rules = ledger.rules
        era = rules.eras[rules.technologies[self.tech].era]
        for earlier, needed in era.needs.items():
            known = len(rules.era_techs[earlier].intersection(ledger.nation.techs))
            if known < needed:
                raise Refusal(
                    "era-closed", tech=Term(self.tech), era=Term(earlier), need=needed, have=known
                )
        return {"science": science_price(ledger.board, ledger.seat, self.tech)}

    def apply(self, ledger: Ledger) -> None:
        ledger.learn(self.tech)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return Phrase("note-priced", price=amounts(price), effect=effects(ledger.rules, self.tech))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.rules.technologies)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        eras = [
            Phrase(
                "help-era-needs" if era.needs else "help-era",
                era=Term(name),
                price=amount(era.science, "science"),
                needs=[Phrase("era-count", era=Term(e), count=n) for e, n in era.needs.items()],
            )
            for name, era in rules.eras.items()
        ]
        return followed_by(Phrase("help-research", eras=eras), research_rules(rules))


@dataclass(frozen=True)
class Claim(CivOrder):
    """`prize` is `wealth` or a technology."""

    syntax = "claim {prize}"
    prize: Annotated[str, Word(lambda rules: ["wealth", *rules.technologies])]

    def check(self, ledger: Ledger) -> Cost:
        if not ledger.purse["treasures"]:
            raise Refusal("no-treasure")
        if self.prize != "wealth":
            check_first_era(ledger, self.prize)
            check_unknown(ledger, self.prize)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.purse["treasures"] -= 1
        if self.prize == "wealth":
            ledger.purse["wealth"] += ledger.rules.treasure_wealth
        else:
            ledger.learn(self.prize)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        if self.prize == "wealth":
            return Phrase("note-gain", gain=amount(ledger.rules.treasure_wealth, "wealth"))
        return effects(ledger.rules, self.prize)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ["wealth", *ledger.rules.of_era(ledger.rules.start.era)])

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        gain = amount(rules.treasure_wealth, "wealth")
        return Phrase("help-claim", gain=gain, era=Term(rules.start.era))


@dataclass(frozen=True)
class Govern(CivOrder):
    syntax = "government {government}"
    government: Annotated[str, Word(lambda rules: rules.governments)]

    def check(self, ledger: Ledger) -> Cost:
        if self.government == ledger.nation.government:
            raise Refusal("government-same", government=Term(self.government))
        if "government" in ledger.used:
            raise Refusal("government-once")
        if techs := ledger.rules.founding(self.government):
            ledger.knows_any(techs)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.used.add("government")
        ledger.board.amend(ledger.seat, government=self.government)
        ledger.deeds.append((GovernmentChanged(seat=ledger.seat, government=self.government), None))

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return government_effects(ledger.rules, self.government)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.rules.governments)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        governments = [
            Phrase("named-effect", name=Term(name), effect=government_effects(rules, name))
            for name in rules.governments
        ]
        return Phrase("help-govern", governments=governments)
