"""Queries whose rows are only read. SQLAlchemy writes their SQL once, and the driver runs it.

A turn makes seven, and the session's own work on each is far more than the database's.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import Dialect
from sqlalchemy.orm import class_mapper
from sqlmodel import Session, SQLModel
from sqlmodel.sql.expression import SelectOfScalar

from bot.store import driver
from bot.store.database import note_query

R = TypeVar("R", bound=SQLModel)


def read(session: Session, query: SelectOfScalar[R], params: Mapping[str, object]) -> list[R]:
    """Change none of these rows: it may not be saved. `params` hold only integers and text."""
    connection = session.connection()
    compiled = _compiled(query, connection.dialect)
    if any(type(row) is compiled.table for row in session.identity_map.values()):
        return list(session.exec(query, params=params))  # They may have unwritten changes.
    sql, values = compiled.statement(params)
    found = driver.run(connection, sql, values)
    note_query(session, sql, values, found)
    return [compiled.row(each) for each in found]


class _CompiledQuery:
    def __init__(self, query: SelectOfScalar[Any], dialect: Dialect) -> None:
        self.table = query.column_descriptions[0]["entity"]
        self._mapper = class_mapper(self.table)
        self._sql = query.with_only_columns(*self._mapper.columns).compile(dialect=dialect)
        self._converters = {
            name: column.type.dialect_impl(dialect).result_processor(dialect, None)
            for name, column in self._mapper.columns.items()
        }

    def statement(self, params: Mapping[str, object]) -> tuple[str, Any]:
        state = self._sql.construct_expanded_state(params)
        values = state.positional_parameters if self._sql.positional else state.parameters
        return state.statement, values

    def row(self, values: tuple[Any, ...]) -> Any:
        row = self._mapper.class_manager.new_instance()
        fields = vars(row)
        for (name, convert), value in zip(self._converters.items(), values, strict=True):
            fields[name] = convert(value) if convert else value
        return row


_compiled = lru_cache(maxsize=256)(_CompiledQuery)
