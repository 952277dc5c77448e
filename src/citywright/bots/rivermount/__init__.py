"""The Rivermount strategies of each bot."""

from citywright.bots.rivermount.one_move import greedy, novice

STRATEGIES = {"novice": novice, "greedy": greedy}
