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
    sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("turn_seconds", sa.Integer),
    sa.Column("reserve_seconds", sa.Integer),
    sa.Column("origin", sa.String, nullable=False, server_default="dealt"),
    sa.Column("lots", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("known_deals", sa.JSON(none_as_null=True)),
    sa.Column("hints_recorded", sa.Boolean, nullable=False, server_default=sa.false()),
    # The rest follows from the events and is written with them, so that lists need no replay.
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("machine_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("verdict", sa.Text),
    sa.Column("tie_break", sa.Text),
    sa.Column("actor", sa.Integer),
    sa.Column("deadline", sa.DateTime(timezone=True), index=True),
    sa.Column("asked", sa.JSON(none_as_null=True)),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("bot", sa.String),
    # These two follow from the events.
    sa.Column("stand_in", sa.String),
    sa.Column("out", sa.String),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("role", sa.String, nullable=False, server_default="host"),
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
    sa.Column("detail", sa.String),
)

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    sa.Column("server", sa.String, primary_key=True),
    sa.Column("at", sa.DateTime(timezone=True), nullable=False),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    # Their device links are derived with it, so it changes when those are revoked.
    sa.Column("salt", sa.String, nullable=False),
)

player_keys = sa.Table(
    "player_keys",
    metadata,
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), nullable=False, index=True),
    # A device's `cookie`, a device `link`, or the `launch` link that `citywright` opens.
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
)

player_tables = sa.Table(
    "player_tables",
    metadata,
    sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True, index=True),
    sa.Column("holding", sa.JSON, nullable=False),
    # The rest lets the home page read a few rows of very many. No move in mid-game changes it.
    sa.Column("shared", sa.Boolean, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("opened", sa.Boolean, nullable=False),
    sa.Column("since", sa.DateTime(timezone=True), nullable=False),
    sa.Index("ix_player_tables_latest", "player_id", "finished", "shared", "since"),
)

player_documents = sa.Table(
    "player_documents",
    metadata,
    sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)

plays = sa.Table(
    "plays",
    metadata,
    sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    # A `LoggedPlay` as JSON. It refers to no other row, so it outlives its table.
    sa.Column("text", sa.Text, nullable=False),
    sa.Index("ix_plays_latest", "player_id", "at", "id"),
)

play_totals = sa.Table(
    "play_totals",
    metadata,
    sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
    # It rises with each change to the player's plays.
    sa.Column("revision", sa.Integer, nullable=False),
    # Null while they have to be added up again.
    sa.Column("text", sa.Text),
)
