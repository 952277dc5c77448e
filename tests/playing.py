"""Whole games for tests."""

from citywright import bots, new_game
from citywright.core.history import History


def played(game, seed, players_by=("random",), **options):
    """The history of a seeded game, with the named bots taking the seats in turn."""
    seats = [bots.create(name, seed=seed) for name in players_by]
    history = History((new_game(game, **options),)).dealt(str(seed))
    while history.state.actor is not None:
        bot = seats[history.state.actor % len(seats)]
        history = history.play(bot.choose(history.state)).dealt(str(seed))
    return history
