"""Looking rows up by their columns.

Building a query takes SQLAlchemy as long as running it, so each is built only once.
"""

from functools import cache
from typing import Any, Literal, TypeVar

from sqlalchemy import bindparam
from sqlmodel import Session, SQLModel, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.store.reads import read

R = TypeVar("R", bound=SQLModel)
Lock = Literal["wait", "skip"]
"""Holds a row until the transaction ends. If another holds it, `skip` finds nothing."""


def find_rows(session: Session, table: type[R], order_by: str, /, **equal: object) -> list[R]:
    return list(session.exec(_query(table, tuple(equal), order_by), params=equal))


def read_rows(session: Session, table: type[R], order_by: str, /, **equal: object) -> list[R]:
    """As `find_rows`, but quicker, for rows that the caller will not change."""
    return read(session, _query(table, tuple(equal), order_by), equal)


def rows_now(session: Session, table: type[R], order_by: str, /, **equal: object) -> list[R]:
    """As `find_rows`, with what this transaction has added and deleted but not yet written."""
    stored, deleted = find_rows(session, table, order_by, **equal), session.deleted
    added = [
        row
        for row in session.new
        if isinstance(row, table) and all(getattr(row, key) == equal[key] for key in equal)
    ]
    return [row for row in stored if row not in deleted] + added


def first_row(session: Session, table: type[R], order_by: str, /, **equal: object) -> R | None:
    """The first of `read_rows`, so only to be read."""
    return next(iter(read(session, _query(table, tuple(equal), order_by, limit=1), equal)), None)


def find_row(
    session: Session, table: type[R], lock: Lock | None = None, /, **equal: object
) -> R | None:
    return session.exec(_query(table, tuple(equal), None, lock), params=equal).first()


@cache
def _query(
    table: Any,
    columns: tuple[str, ...],
    order_by: str | None,
    lock: Lock | None = None,
    limit: int | None = None,
) -> SelectOfScalar[Any]:
    query = select(table).where(*(getattr(table, name) == bindparam(name) for name in columns))
    query = query.order_by(getattr(table, order_by)).limit(limit) if order_by else query
    return query.with_for_update(skip_locked=lock == "skip") if lock else query
