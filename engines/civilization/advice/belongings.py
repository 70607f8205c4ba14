"""What a nation has, listed by the names and numbers that orders use."""

from collections.abc import Iterator

from engines.civilization.model.view import CivView
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import unit_at
from engines.core.phrases import Phrase, Term


def belongings(view: CivView) -> Iterator[Phrase]:
    if view.seat not in view.stocks or view.me in view.progress.out:
        return
    if cities := view.cities(view.me):
        yield Phrase("belongings-cities", cities=[place_name(view, cell) for cell in cities])
    units = [unit_at(unit) for unit in view.own_units.values()]
    yield Phrase("belongings-units", units=units, count=len(units))
    if techs := view.nations[view.me].techs:
        yield Phrase("belongings-technologies", technologies=[Term(tech) for tech in techs])
