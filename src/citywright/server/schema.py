"""The database as the newest migration leaves it. A test holds the two together."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("edition", sa.String, nullable=False),
    sa.Column("edition_copy", sa.Text),
    sa.Column("secret", sa.String, nullable=False),
    sa.Column("hide_scores", sa.Boolean, nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    # The rest follows from the events and is written with them, so that lists need no replay.
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("machine_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("verdict", sa.Text),
    sa.Column("tie_break", sa.Text),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("bot", sa.String),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("seat", sa.Integer),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("move", sa.Text),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("at", sa.DateTime(timezone=True), nullable=False),
)
