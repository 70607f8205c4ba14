"""Work that is done ahead of a shared deadline."""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql import sqltypes

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "prepared",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("deadline", sqltypes.UTCDateTime(), nullable=False),
        sa.Column("value", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"]),
        sa.PrimaryKeyConstraint("game_id", "key"),
    )
    op.create_index(op.f("ix_prepared_deadline"), "prepared", ["deadline"], unique=False)
