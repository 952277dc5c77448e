"""Practice: puzzles, a player's own mistakes, and the habits that those add up to."""
