"""Leaders, letters, notepads, drafts, secret steps, scheduled events and votes."""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql import sqltypes

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("game", sa.Column("hidden_steps", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("game", sa.Column("story_due", sa.Integer(), nullable=True))
    op.add_column("game", sa.Column("overruled_in", sa.Integer(), nullable=True))
    op.add_column("chair", sa.Column("leader", sa.String(), nullable=False, server_default=""))
    op.add_column("chair", sa.Column("unread", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("chair", sa.Column("muted", sa.JSON(), nullable=False, server_default="[]"))
    op.create_table(
        "notepad",
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("text", sa.String(), nullable=False),
    )
    op.create_table(
        "draft",
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("at", sqltypes.UTCDateTime(), nullable=False),
    )
