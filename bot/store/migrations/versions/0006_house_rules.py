"""A game in its lobby keeps the GM's own file and options, so that its preset can change."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("game", sa.Column("house_rules", sa.String(), nullable=True))
