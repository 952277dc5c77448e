"""How the bots play Athena."""

from citywright.bots.akropolis.athena.one_move import greedy as greedy
from citywright.bots.akropolis.athena.one_move import novice as novice
