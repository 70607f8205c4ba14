"""Connections and transactions, on SQLite or PostgreSQL."""

from collections.abc import Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    StaticPool,
    create_engine,
    event,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session, SQLModel

from bot.store.driver import run

_ANSWERED = "answered"


class Conflict(Exception):
    """What a transaction read was changed before it could write. Nothing was saved."""


class StoreError(Exception):
    """The database cannot be used. The message is one line for the operator."""


def cause_of(error: BaseException | None) -> str:
    """What went wrong, in one line and without the statement that it went wrong in."""
    if isinstance(error, DBAPIError):
        error = error.orig
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.partition("\n")[0][:300]


def parse_url(text: str | URL) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError(
            "DATABASE_URL should look like sqlite:///turnkeeper.db or postgresql://user@host/name."
        ) from None
    if "@" in (url.host or ""):
        raise StoreError("An @ in DATABASE_URL's password must be written as %40.")
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite":
        return url.set(drivername="sqlite")
    raise StoreError(f"DATABASE_URL names {backend}, but only SQLite and PostgreSQL will do.")


def insert_if_missing(session: Session, row: SQLModel) -> None:
    """For a row that another transaction may be adding at the same moment."""
    dialect = sqlite if session.get_bind().dialect.name == "sqlite" else postgresql
    session.exec(dialect.insert(type(row)).values(row.model_dump()).on_conflict_do_nothing())


def note_query(session: Session, sql: str, values: Any, rows: list[Any]) -> None:
    """`writing_late` repeats every query, and cannot see one that goes straight to the driver."""
    session.info.get(_ANSWERED, []).append((sql, values, rows))


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._write_lock: AbstractContextManager[Any] = nullcontext()
        self._read_lock: AbstractContextManager[Any] = nullcontext()
        if self.is_sqlite:
            self._open_sqlite()
        else:
            self._open_postgres()

    def __str__(self) -> str:
        """Without its password, which may also be in the URL's query."""
        return str(self.file or self.url.set(drivername=self.url.get_backend_name(), query={}))

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to another process, it arrives as that process's own connections."""
        return _opened, (self.url,)

    @property
    def file(self) -> Path | None:
        name = self.url.database
        return Path(name) if self.is_sqlite and name and name != ":memory:" else None

    @property
    def passwords(self) -> list[str]:
        return [self.url.password or "", *self.url.normalized_query.get("password", ())]

    def _open_sqlite(self) -> None:
        # SQLite's own waiting is by sleeping, so this process's writers queue on a lock instead.
        self._write_lock = Lock()
        options: dict[str, Any] = {"pool_size": 8, "max_overflow": -1}
        if self.file is None:
            options, self._read_lock = {"poolclass": StaticPool}, self._write_lock
        driver = {"check_same_thread": False, "timeout": 30, "isolation_level": None}
        # Parameters are hidden because an error's text is logged, and they can hold a secret.
        self.engine = create_engine(self.url, connect_args=driver, hide_parameters=True, **options)
        self._reader = self.engine.execution_options(reading=True)

        @event.listens_for(self.engine, "do_connect")
        def create_privately(*_: object) -> None:
            # It holds the dice secrets and everyone's orders. Its journal gets the same mode.
            if self.file and not self.file.exists():
                with suppress(OSError):  # SQLite meets the same fault, and reports it.
                    self.file.touch(0o600)

        @event.listens_for(self.engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA secure_delete = ON")  # What is erased leaves the file too.

        @event.listens_for(self.engine, "begin")
        def begin(connection: Connection) -> None:
            # A writer that locked only at its first write could lose another's update.
            reading = connection.get_execution_options().get("reading")
            run(connection, "BEGIN" if reading else "BEGIN IMMEDIATE")

    def _open_postgres(self) -> None:
        try:
            self.engine = create_engine(
                self.url,
                pool_pre_ping=True,
                pool_size=8,
                hide_parameters=True,
                # Without these, a server that vanishes holds a thread for hours.
                connect_args={
                    "connect_timeout": 10,
                    "keepalives_idle": 30,
                    "tcp_user_timeout": 60_000,
                    # PgBouncer in transaction mode gives each transaction another connection.
                    "prepare_threshold": None,
                },
            )
        except ImportError:
            raise StoreError("PostgreSQL needs Turnkeeper's `postgres` extra.") from None
        self._reader = self.engine.execution_options(isolation_level="REPEATABLE READ")

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits at the end, unless something was raised."""
        with (
            self._write_lock,
            Session(self.engine, expire_on_commit=False, autoflush=False) as session,
            session.begin(),
        ):
            yield session

    @contextmanager
    def writing_late(self) -> Iterator[Session]:
        """As `writing`, for work that must not keep other games waiting.

        SQLite's lock is on the whole file, so it is taken only at the first write. That raises
        `Conflict` if any query made until then would now give other rows.
        """
        if self.file is None:
            with self.writing() as session:
                yield session
            return
        with (
            ExitStack() as locks,
            Session(self._reader, expire_on_commit=False, autoflush=False) as session,
            session.begin(),
        ):
            unanswered: list[tuple[str, Any]] = []
            answered = session.info.setdefault(_ANSWERED, [])
            locked = False

            @event.listens_for(session.connection(), "before_cursor_execute")
            def lock(connection: Connection, _: object, sql: str, values: Any, *__: object) -> None:
                nonlocal locked
                if locked:
                    return
                if sql.startswith("SELECT"):
                    unanswered.append((sql, values))
                    return
                locked = True
                answered.extend((*query, run(connection, *query)) for query in unanswered)
                # A snapshot cannot become a write once anything else has committed.
                run(connection, "COMMIT")
                locks.enter_context(self._write_lock)
                run(connection, "BEGIN IMMEDIATE")
                if any(run(connection, *query) != rows for *query, rows in answered):
                    raise Conflict

            yield session

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent snapshot. Nothing is saved."""
        with self._read_lock, Session(self._reader, autoflush=False) as session:
            yield session

    def maintain(self, statement: str) -> None:
        """For what SQLite does only outside a transaction."""
        with self._write_lock, closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(statement)
            cursor.close()

    def close(self) -> None:
        self.engine.dispose()


@cache
def _opened(url: URL) -> Database:
    return Database(url)
