"""People's ratings, on the scale of the bots."""
