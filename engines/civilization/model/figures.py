"""The kinds of number that a ruleset has, with their limits."""

from typing import Annotated, TypeAlias

from pydantic import Field

from engines.civilization.model.terms import Resource

MAX_RANGE = 12

Amount: TypeAlias = Annotated[int, Field(ge=0, le=1000)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=1000)]
Signed: TypeAlias = Annotated[int, Field(ge=-1000, le=1000)]
Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Range: TypeAlias = Annotated[int, Field(ge=0, le=MAX_RANGE)]
Total: TypeAlias = Annotated[int, Field(ge=2, le=12)]
Price: TypeAlias = dict[Resource, Amount]
