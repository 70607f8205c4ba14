"""The game's fixed words, as types that a file may spell in any letter case."""

from typing import Annotated, Any, Final, TypeAlias

from pydantic import BeforeValidator, Field, GetPydanticSchema, StringConstraints
from pydantic_core import core_schema

from engines.core.forms import listed
from engines.core.spelling import fold


def canonical(word: Any) -> Any:
    """`Iron Weapons` is `iron_weapons`."""
    return fold(word).replace(" ", "_") if isinstance(word, str) else word


def one_of(*words: str) -> GetPydanticSchema:
    """Validates like a `Literal`, in any letter case, and stays a `str` to the type checker."""
    schema = core_schema.literal_schema(list(words))
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_before_validator_function(canonical, schema)
    )


Key: TypeAlias = Annotated[
    str, StringConstraints(pattern=r"^[^\W\d_]\w*$", max_length=32), BeforeValidator(canonical)
]
"""A word that a ruleset may add, such as a technology, a wonder or a rare resource."""
Keys: TypeAlias = Annotated[tuple[Key, ...], Field(max_length=10), listed]

RESOURCES: Final = ("wealth", "science", "culture", "production", "food")
POOLS: Final = ("production", "food")
LANDS: Final = ("plains", "forest", "mountains", "desert", "tundra")
SEA: Final = "sea"
LETTERS: Final = dict(zip((*LANDS, SEA), "PFMDTS", strict=True))
POLIS_KINDS: Final = ("military", "trade", "farming")
UNIT_KINDS: Final = ("army", "fleet")
STATUSES: Final = ("traitor", "nuclear_aggressor", "pillager", "weak_leader", "despot")
FOGS: Final = ("shared", "private", "off")
WORLDS: Final = ("dice", "continents")
DRAWN: Final = "drawn"
"""The kind of world of a ruleset that has a map."""

Land: TypeAlias = Annotated[str, one_of(*LANDS)]
Ground: TypeAlias = Annotated[str, one_of(*LETTERS, "waste", "polis")]
Resource: TypeAlias = Annotated[str, one_of(*RESOURCES)]
Stock: TypeAlias = Annotated[str, one_of("wealth", "science", "culture")]
PolisKind: TypeAlias = Annotated[str, one_of(*POLIS_KINDS)]
Finding: TypeAlias = Annotated[str, one_of("hostile", "peaceful", "treasure")]
Unlock: TypeAlias = Annotated[str, one_of("raze", "scorch", "bomb", "clean")]
WorldKind: TypeAlias = Annotated[str, one_of(*WORLDS, DRAWN)]
# YAML 1.1 reads a bare `off` as false.
Fog: TypeAlias = Annotated[
    str, one_of(*FOGS), BeforeValidator(lambda fog: "off" if str(fog).lower() == "false" else fog)
]
