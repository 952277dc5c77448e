"""Akropolis, by Jules Messaud (Gigamic)."""

from citywright.akropolis.city import City

__all__ = ["City"]
