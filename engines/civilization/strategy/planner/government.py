"""The government that saves the most culture."""

from engines.civilization.orders import Govern
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.shared.survey import enemy_nations

IN_PEACE = {"inspire_city": 0.3, "inspire_unit": 0.02, "intrigue": 0.05, "intrigue_against": 0.05}
IN_WAR = {"inspire_city": 0.1, "inspire_unit": 0.15, "intrigue": 0.4, "intrigue_against": 0.3}
"""The part of a nation's culture that each price bears on."""


def govern(appraisal: Appraisal) -> None:
    draft = appraisal.draft
    shares = IN_WAR if enemy_nations(draft) else IN_PEACE
    savings = {name: _saving(appraisal, name, shares) for name in draft.rules.governments}
    now = savings[draft.ledger.nation.government]
    better = [name for name in savings if savings[name] > now]
    draft.give_any(map(Govern, sorted(better, key=savings.__getitem__, reverse=True)))


def government_gain(appraisal: Appraisal, name: str) -> float:
    """Of being able to have a government, for the rest of the game."""
    draft = appraisal.draft
    now = draft.ledger.nation.government
    gain = sum(
        max(_saving(appraisal, name, shares) - _saving(appraisal, now, shares), 0) / 2
        for shares in (IN_PEACE, IN_WAR)
    )
    each = draft.rules.city_yield.culture + draft.ledger.abilities.city_culture
    return appraisal.stream({"culture": gain * each * len(draft.cities())})


def _saving(appraisal: Appraisal, name: str, shares: dict[str, float]) -> float:
    saving, government = 0.0, appraisal.draft.rules.governments[name]
    for price, share in shares.items():
        percent = getattr(government, price)
        change = (100 - percent) / max(percent, 100)
        saving += share * (-change if price == "intrigue_against" else change)
    return saving
