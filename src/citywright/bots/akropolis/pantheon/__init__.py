"""How the bots play Pantheon. ``plain`` has the first rungs, and the other modules the kernel."""

from citywright.bots.akropolis.pantheon.plain.teammate import greedy as greedy
from citywright.bots.akropolis.pantheon.plain.teammate import novice as novice
