"""Text that a ruleset or a preset carries, in one language or in several."""

from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator, Field, StringConstraints

from engines.core import config
from engines.core.spelling import one_line

Language: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}(-[A-Z]{2})?$")]


def _by_language(value: Any) -> Any:
    return {config.DEFAULT_LANGUAGE: value} if isinstance(value, str) else value


def _on_one_line(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) else value


_Title: TypeAlias = Annotated[
    str, StringConstraints(min_length=1, max_length=40), BeforeValidator(_on_one_line)
]
_About: TypeAlias = Annotated[
    str, StringConstraints(min_length=1, max_length=300), BeforeValidator(_on_one_line)
]
Titles: TypeAlias = Annotated[
    dict[Language, _Title], Field(max_length=10), BeforeValidator(_by_language)
]
"""A name by language. Plain text stands for every language."""
Descriptions: TypeAlias = Annotated[
    dict[Language, _About], Field(max_length=10), BeforeValidator(_by_language)
]
