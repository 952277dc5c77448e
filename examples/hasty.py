"""A bot that plays whatever scores the most at once."""

from citywright import Move, State


class Hasty:
    def choose(self, state: State) -> Move:
        me = state.actor
        assert me is not None, "A bot is asked only on its turn."
        return max(state.legal_moves(), key=lambda move: state.play(move).scores()[me].total)
