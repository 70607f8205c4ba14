"""The base of every model that people write by hand: rulesets and position files."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_core import PydanticCustomError

from engines.core.grammar import split_orders
from engines.core.spelling import fold

Respell = Callable[[Any], Any]


def _as_orders(value: Any) -> Any:
    return split_orders(str(value)) if isinstance(value, str | int) else value or []


OrderList: TypeAlias = Annotated[list[str], BeforeValidator(_as_orders)]
"""One text is split as `/order` splits it. An item of a list is not, so it keeps its place."""


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value or []


listed = BeforeValidator(_as_list)
"""Annotates a list whose one item may be written without brackets."""


class FileModel(BaseModel):
    """Its keys, and the words of its `Literal` and `Enum` fields, may be in any letter case.

    An unknown key is an error. A key with nothing after it counts as left out.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if data is None:
            return {}
        if not isinstance(data, dict):
            return data
        keys, respellers, nullable = _layout(cls)
        matched = {}
        for typed, value in data.items():
            key: Any = typed if typed in respellers else keys.get(fold(str(typed)), typed)
            if key not in respellers and cls.model_config.get("extra") == "forbid":
                context = {"key": str(typed), "known": list(dict.fromkeys(keys.values()))}
                raise PydanticCustomError("unknown_key", "Unknown key {key}", context)
            if value is not None or key in nullable:
                respell = respellers.get(key)
                matched[key] = respell(value) if respell else value
        return matched


Form = FileModel
"""Its name in the first release, which other people's games use."""


@cache
def _layout(form: Any) -> tuple[dict[str, str], dict[str, Respell | None], set[str]]:
    """Each key by its folded form, how to respell its value, and the keys that may be null."""
    keys, respellers, nullable = {}, {}, set()
    for name, field in form.model_fields.items():
        key = field.alias or name
        keys[fold(name)] = keys[fold(key)] = key
        respellers[key] = _respeller(field.annotation)
        if field.annotation is Any or type(None) in get_args(field.annotation):
            nullable.add(key)
    return keys, respellers, nullable


def _respeller(annotation: Any) -> Respell | None:
    """What turns typed words into those of a type. `None` if the type has no words."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return _one_of(args)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return _one_of(tuple(member.value for member in annotation))
    if origin is Annotated:
        return _respeller(args[0])
    inner = [_respeller(arg) for arg in args]
    if not any(inner):
        return None
    if origin not in (Union, UnionType) and issubclass(origin, Mapping):
        return _entries(inner[0] or _unchanged, inner[-1] or _unchanged)
    each = _in_turn([respell for respell in inner if respell])
    if origin in (Union, UnionType):
        return each
    return lambda value: list(map(each, value)) if isinstance(value, list) else value


def _one_of(words: tuple[Any, ...]) -> Respell:
    known = {fold(str(word)): word for word in words}
    return lambda value: (
        known.get(fold(value), value) if isinstance(value, str) and value not in words else value
    )


def _entries(key: Respell, item: Respell) -> Respell:
    return lambda value: (
        {key(k): item(v) for k, v in value.items()} if isinstance(value, dict) else value
    )


def _in_turn(respellers: list[Respell]) -> Respell:
    def respell(value: Any) -> Any:
        for step in respellers:
            value = step(value)
        return value

    return respell


def _unchanged(value: Any) -> Any:
    return value
