"""A seat keeps its earlier lists of orders, for Undo."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("chair", sa.Column("undo", sa.JSON(), nullable=True))
