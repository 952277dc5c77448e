"""Whether a table's events tell of its hints, as those of the first release do not."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    column = sa.Column("hints_recorded", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("tables", column)
