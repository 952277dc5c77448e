"""Citywright: play and score city-building board games, and write bots for them."""

from citywright import bots
from citywright.core.errors import CitywrightError, IllegalMove, UnreadableMove
from citywright.core.state import CHANCE, Bot, Move, Score, State
from citywright.games import new_game
from citywright.records import Record

__all__ = [
    "CHANCE",
    "Bot",
    "CitywrightError",
    "IllegalMove",
    "Move",
    "Record",
    "Score",
    "State",
    "UnreadableMove",
    "bots",
    "new_game",
]
