"""The analysis board: positions that belong to no table, and what their moves are worth."""
