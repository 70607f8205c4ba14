"""Roles, participation, ratings, holidays, digests and quiet hours."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql import sqltypes

revision = "0008"
down_revision = "0007"

_TIME = sqltypes.UTCDateTime()
_OPTIONAL: dict[str, dict[str, Any]] = {
    "game": {"recorded": sa.String(), "holiday_due": _TIME},
    "chair": {"owner": sa.BigInteger(), "holiday_since": _TIME, "remind_at": _TIME},
    "preference": {
        "zone": sa.String(),
        "quiet_from": sa.Integer(),
        "quiet_until": sa.Integer(),
        "digest_due": _TIME,
        "digest_sent": _TIME,
        "holiday_from": _TIME,
        "holiday_until": _TIME,
        "deputy": sa.BigInteger(),
    },
}


def _number(name: str, default: str | None = None) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False, server_default=default)


def upgrade() -> None:
    for table, columns in _OPTIONAL.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind, nullable=True))
    for name in "turns_given", "turns_missed", "counted_turn", "holiday_turns":
        op.add_column("chair", _number(name, "-1" if name == "counted_turn" else "0"))
    op.add_column("preference", _number("digest_minute", "540"))
    op.create_index("ix_preference_digest_due", "preference", ["digest_due"])
    op.create_table(
        "gamerole",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), nullable=False, index=True),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("seat_name", sa.String(), nullable=True),
        sa.Column("held_until", _TIME, nullable=True),
    )
    op.create_table(
        "participation",
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("engine", sa.String(), nullable=False),
        sa.Column("stage", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=True),
        sa.Column("from_start", sa.Boolean(), nullable=True),
        _number("turns_given"),
        _number("turns_missed"),
        sa.Column("ended_at", _TIME, nullable=True),
        sa.Column("place", sa.Integer(), nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
    )
    op.create_index("games_of_a_person", "participation", ["user_id", "stage", "guild_id"])
    op.create_index("games_of_a_server", "participation", ["guild_id", "stage"])
    op.create_table(
        "rating",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True),
        sa.Column("league", sa.String(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("mu", sa.Float(), nullable=False),
        sa.Column("sigma", sa.Float(), nullable=False),
        *map(_number, ("points", "games", "wins", "turns_given", "turns_missed")),
    )
    ranking = ["guild_id", "league", "points", "wins", "games", "user_id"]
    op.create_index("ranking", "rating", ranking)
    op.create_table(
        "leagueupdate",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("afresh", sa.Boolean(), nullable=False),
    )
