"""How the bots play Pantheon."""

from citywright.bots.akropolis.pantheon.teammate import greedy as greedy
from citywright.bots.akropolis.pantheon.teammate import novice as novice
