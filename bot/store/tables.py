"""Everything that is stored. A JSON column is replaced, never changed in place."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, Index, Integer, LargeBinary, UniqueConstraint
from sqlmodel import Field, SQLModel

_LONG_COUNTER: Any = BigInteger().with_variant(Integer, "sqlite")
"""64 bits on both: SQLite counts only in a column that is called INTEGER."""


def _snowflake(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _stored_as(name: str) -> dict[str, str]:
    """Stored names are a format, so a renamed field keeps its column."""
    return {"name": name}


def _list() -> Any:
    # SQLModel inspects the factory for every new row, which is slow if it is `list` itself.
    return Field(default_factory=lambda: [], sa_type=JSON)


class Row(SQLModel):
    # SQLModel sets each field twice, for SQLAlchemy and for pydantic. The first does it all.
    __setattr__ = object.__setattr__  # type: ignore[assignment]


class Ruleset(Row, table=True):
    """Games with the same rules share a row."""

    digest: str = Field(primary_key=True)
    text: str


class Game(Row, table=True):
    id: int = Field(default=None, primary_key=True)
    guild_id: int = _snowflake(index=True)
    channel_id: int = _snowflake()
    current_in: int | None = _snowflake(default=None, unique=True)
    """Its channel, until a later game is created there."""
    archive_minutes: int | None = None
    """In a thread: how long it stays open without a message."""
    engine: str
    name: str
    language: str
    ruleset: str = Field(foreign_key="ruleset.digest")
    engine_version: int = 1
    """The version of the engine that wrote its ruleset and its position."""
    position: str | None = None
    """The state to start from, if the GM gave one."""
    house_rules: str | None = None
    """The GM's file and options, to be laid over another preset in its lobby or its rematch's."""
    gms: list[int] = _list()
    settings: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    created_at: datetime

    status: str
    pause: str | None = None
    paused_at: datetime | None = None

    secrets: list[str] = _list()
    revealed: int = 0
    """How many of the secrets are public."""
    salt: str = ""
    salt_key: str = ""
    """What the salts of its next seal are derived from. It is never revealed."""
    branch: int = 0

    steps: int = 0
    head: int | None = None
    """The step whose state the players are in."""
    turn_start: int = Field(default=0, sa_column_kwargs=_stored_as("opening"))
    """The step with which the present turn opened."""
    under_review: int | None = None
    turn: int = 0
    hidden_steps: list[int] = _list()
    """Secret rulings and events that changed nothing in public view."""
    story_due: int | None = None
    """The first turn for which an event or a narration waits."""
    overruled_in: int | None = None
    """The turn in which the players last voted to restart the clock."""

    recorded: str | None = None
    """A hash of the people and the result that its `Participation` rows were made from."""

    schedule: str
    holiday_due: datetime | None = None
    """When a player's holiday next begins or ends."""
    deadline: datetime | None = None
    remind_at: datetime | None = None
    due_at: datetime | None = Field(default=None, index=True)
    """When the clock must next look at this game."""

    pending_report: int | None = Field(
        default=None, sa_type=_LONG_COUNTER, sa_column_kwargs=_stored_as("unseen")
    )
    """The outbox item that opens the present turn, until it is delivered."""
    shown_at: datetime | None = None
    posted_at: datetime | None = None
    last_message_id: int = _snowflake(default=0)
    delivery_error: str | None = Field(default=None, sa_column_kwargs=_stored_as("trouble"))
    """Why nothing can be posted."""


class SeatRow(Row, table=True):
    """A seat, and whoever sits in it."""

    __tablename__ = "chair"
    __table_args__ = (UniqueConstraint("game_id", "user_id", name="one_seat_each"),)

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="game.id")
    number: int = Field(sa_column_kwargs=_stored_as("seat"))
    name: str
    named_after: int | None = _snowflake(default=None)
    """The person whose Discord name it was given."""
    user_id: int | None = _snowflake(default=None)
    level: str | None = None
    """Set while the computer plays."""
    vacant: bool = Field(default=False, sa_column_kwargs=_stored_as("offered"))
    """Anyone may take it."""
    since: int = 0
    """The first step that its present player could have ordered."""
    former: list[int] = _list()
    barred: list[int] = _list()
    """Former players whom the GM removed."""

    awaited: bool = False
    orders: list[str] = _list()
    undo: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    present: bool = False
    """Its player has given or changed orders since the deadline was set."""
    ready: bool = False
    offers: list[dict[str, Any]] = _list()
    briefed: int = -1

    leader: str = ""
    unread: list[int] = _list()
    """Letters, by their numbers among the seat's own."""
    muted: list[int] = _list()

    missed: int = 0
    away: int = 0
    away_used: int = 0
    away_in_turn: int | None = None
    extensions_used: int = 0
    remind_at: datetime | None = None

    holiday_since: datetime | None = None
    holiday_turns: int = 0
    """How many the caretaker has played in this holiday."""
    owner: int | None = _snowflake(default=None)
    """While a deputy holds it: whose seat it is."""

    turns_given: int = 0
    turns_missed: int = 0
    """Both by its present player, since they were last added to their `Participation`."""
    counted_turn: int = -1


class Step(Row, table=True):
    """Only ever added. Its primary key is what makes a turn resolve once."""

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    serial: int = Field(primary_key=True)
    parent: int | None
    depth: int
    kind: str
    turn: int
    next_turn: int
    at: datetime
    format: int
    engine_version: int
    seal: str
    record: bytes = Field(sa_type=LargeBinary)
    state: bytes = Field(sa_type=LargeBinary)


class LogEntry(Row, table=True):
    """Something that a person did or said. Only ever added, though its author can be erased."""

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="game.id", index=True)
    kind: str
    user_id: int = _snowflake()
    user_name: str
    at: datetime
    turn: int
    step: int | None
    facts: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    section: str = "gm"
    seat: int | None = None
    audience: list[int] | None = Field(default=None, sa_type=JSON)
    """The seats that may read it. `None` is everybody, and `[]` the referee alone."""
    ever_public: bool = True


class Seal(Row, table=True):
    """The seal of a finished game. It goes when the game is reopened."""

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    digest: str
    entries: int
    """How many of the log's public entries it covers."""
    personal: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    """The hash and salt of each personal part, by its place in the export."""


class Notepad(Row, table=True):
    game_id: int = Field(foreign_key="game.id", primary_key=True)
    user_id: int = _snowflake(primary_key=True)
    text: str


class Draft(Row, table=True):
    """The options of a command whose text box is open, and its text if that was refused."""

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    user_id: int = _snowflake(primary_key=True)
    key: str = Field(primary_key=True)
    options: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    text: str = ""
    at: datetime


class PendingCorrection(Row, table=True):
    """A GM's change that waits for Confirm."""

    __tablename__ = "proposal"

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    user_id: int = _snowflake(primary_key=True)
    token: str
    basis: str
    change: str


class OutboxItem(Row, table=True):
    """The outbox. A game's items for one recipient form a queue, which is delivered in order."""

    __tablename__ = "letter"
    # Ids are never used again, because a message's nonce is made from one.
    __table_args__ = (Index("lane", "game_id", "recipient", "id"), {"sqlite_autoincrement": True})

    id: int = Field(default=None, primary_key=True, sa_type=_LONG_COUNTER)
    game_id: int = Field(foreign_key="game.id")
    guild_id: int = _snowflake()
    recipient: int = _snowflake(default=0)
    """A user, or 0 for the game's channel."""
    notice: str
    created_at: datetime
    due_at: datetime = Field(index=True)
    attempts: int = 0
    sent: list[int] = _list()
    claimed: bool = False
    sending: list[str] = _list()
    """Fingerprints of the tries at its next message, any of which may have arrived."""
    sending_after: int = _snowflake(default=0)
    left_out: list[str] = _list()
    """What its next message does without, because it was rejected with them."""


class PostedSlot(Row, table=True):
    """Messages that may later be edited or replaced."""

    __tablename__ = "posted"

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    slot: str = Field(primary_key=True)
    channel_id: int = _snowflake()
    message_ids: list[int] = _list()


class PreparedResult(Row, table=True):
    """Work done ahead of a shared deadline. It may be deleted at any time."""

    __tablename__ = "prepared"

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    key: str = Field(primary_key=True)
    deadline: datetime = Field(index=True)
    value: bytes = Field(sa_type=LargeBinary)


class Preference(Row, table=True):
    user_id: int = _snowflake(primary_key=True, sa_column_kwargs={"autoincrement": False})
    language: str | None = None
    client_language: str | None = None
    reminders: str = "ping"
    dm_channel: int | None = _snowflake(default=None)

    zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    digest_minute: int = 9 * 60
    """All three in minutes after midnight, in `zone`."""
    digest_due: datetime | None = Field(default=None, index=True)
    digest_sent: datetime | None = None

    holiday_from: datetime | None = None
    holiday_until: datetime | None = None
    deputy: int | None = _snowflake(default=None)


class Memo(Row, table=True):
    """What the bot remembers of itself: when it was last alive, and the commands it synced."""

    key: str = Field(primary_key=True)
    value: str
