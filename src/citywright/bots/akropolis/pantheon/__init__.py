"""How the bots play Pantheon. ``plain`` has the first rungs, and the other modules the kernel."""

from citywright.bots.akropolis.pantheon.plain.teammate import greedy, novice

__all__ = ["greedy", "novice"]
