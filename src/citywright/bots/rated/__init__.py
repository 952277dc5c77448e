"""``rated-N``: a bot of any strength, and the scale that it shares with people."""
