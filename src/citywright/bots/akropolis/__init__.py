"""The Akropolis strategies of each bot."""

from citywright.bots.akropolis.one_move import greedy, novice

STRATEGIES = {"novice": novice, "greedy": greedy}
