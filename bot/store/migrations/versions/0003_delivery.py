"""Direct-message channels are remembered, and so is what a rejected message has lost."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("preference", sa.Column("dm_channel", sa.BigInteger(), nullable=True))
    op.add_column("letter", sa.Column("left_out", sa.JSON(), nullable=False, server_default="[]"))
