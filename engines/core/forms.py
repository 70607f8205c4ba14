"""The base of every model that people write by hand: rulesets and position files."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from engines.core.spelling import fold


class Form(BaseModel):
    """Its keys may be written in any letter case. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = {fold(name): name for name in cls.model_fields}
        return {known.get(fold(str(key)), key): value for key, value in data.items()}
