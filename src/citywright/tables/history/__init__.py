"""A player's log of plays, its statistics, and its export."""
