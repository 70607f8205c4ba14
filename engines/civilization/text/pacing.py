"""A line of help for each pacing rule that a game has."""

from collections.abc import Iterable, Iterator

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.text.wording import amounts
from engines.core.phrases import Phrase


def city_rules(rules: Ruleset) -> Iterator[Phrase]:
    if rules.city_spacing > 1:
        yield Phrase("pacing-city-spacing", steps=rules.city_spacing)
    if any(rules.city_price_rise.values()):
        yield Phrase("pacing-city-price", rise=amounts(rules.city_price_rise))


def unit_rules(rules: Ruleset) -> Iterator[Phrase]:
    if limit := rules.unit_limit:
        yield Phrase("pacing-unit-limit", base=limit.base, each=limit.per_city)


def research_rules(rules: Ruleset) -> Iterator[Phrase]:
    if rules.research_discount:
        yield Phrase("pacing-research", percent=rules.research_discount)


def followed_by(text: Phrase, sentences: Iterable[Phrase]) -> Phrase:
    for sentence in sentences:
        text = Phrase("pacing-and", first=text, second=sentence)
    return text
