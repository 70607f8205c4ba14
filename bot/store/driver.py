"""Running finished SQL on the driver itself, in a fraction of the time that SQLAlchemy takes."""

from contextlib import closing
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError


def run(connection: Connection, sql: str, values: Any = ()) -> list[Any]:
    """Gives its rows. It fails as SQLAlchemy would, but fires none of its events."""
    driver_error = connection.dialect.loaded_dbapi.Error
    try:
        with closing(connection.connection.cursor()) as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall())
    except driver_error as error:
        raise DBAPIError.instance(sql, None, error, driver_error) from error
