"""Age of War, Reiner Knizia's dice game of castles and clans. This version is unofficial."""

from engines.age_of_war.engine import AgeOfWar
from engines.age_of_war.model.ruleset import Rules
from engines.core.phrases import Refusal

__all__ = ["ENGINE", "AgeOfWar", "Rules", "chance"]

ENGINE = AgeOfWar


def chance(castle: str, stolen: bool = False, *, rules: Rules | None = None) -> float:
    """The exact chance of taking a castle in a fresh turn, with best play.

    It is taken from the centre, or if `stolen` from a player. `rules` are house rules.
    """
    engine = AgeOfWar(rules) if rules else AgeOfWar.standard()
    try:
        name = engine.castle_named(castle)
    except Refusal:
        known = ", ".join(engine.rules.castle_names)
        raise ValueError(f"unknown castle {castle!r}; the castles are {known}") from None
    return engine.rules.fresh_chance(name, stolen)
