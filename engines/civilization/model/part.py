"""The base of the parts of a state."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct, structs, to_builtins
from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema


class Part(Struct, frozen=True, omit_defaults=True):
    """Change one with `msgspec.structs.replace`.

    A turn reads, copies and stores hundreds, and a dataclass is several times slower at each.
    """

    def __init_subclass__(cls) -> None:
        # Programs that were written against a release may use `dataclasses.replace` on one.
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> Any:
        """Pydantic reads it, so that a fault is named as in the rest of a state."""
        fields = {
            field.name: core_schema.typed_dict_field(
                handler.generate_schema(field.type), required=field.required
            )
            for field in structs.fields(cls)
        }
        read = core_schema.no_info_after_validator_function(
            lambda values: cls(**values), core_schema.typed_dict_schema(fields)
        )
        return core_schema.json_or_python_schema(
            json_schema=read,
            python_schema=core_schema.union_schema([core_schema.is_instance_schema(cls), read]),
            serialization=core_schema.plain_serializer_function_ser_schema(to_builtins),
        )
