"""Log entries get an audience, and a finished game gets one seal over everything."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("section", sa.String(), nullable=False, server_default="gm"),
        sa.Column("seat", sa.Integer(), nullable=True),
        sa.Column("audience", sa.JSON(), nullable=True),
        sa.Column("ever_public", sa.Boolean(), nullable=False, server_default=sa.true()),
    ):
        op.add_column("logentry", column)
    op.add_column(
        "game", sa.Column("engine_version", sa.Integer(), nullable=False, server_default="1")
    )
    op.execute(
        "UPDATE game SET engine_version ="
        " COALESCE((SELECT MIN(engine_version) FROM step WHERE step.game_id = game.id), 1)"
    )
    op.add_column("game", sa.Column("salt_key", sa.String(), nullable=False, server_default=""))
    op.add_column("chair", sa.Column("named_after", sa.BigInteger(), nullable=True))
    op.create_table(
        "seal",
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), primary_key=True),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("entries", sa.Integer(), nullable=False),
        sa.Column("personal", sa.JSON(), nullable=False),
    )
