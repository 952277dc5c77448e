"""A bot that plays whatever scores the most at once."""


class Hasty:
    def choose(self, state):
        def total_after(move):
            return state.play(move).scores()[state.actor].total

        return max(state.legal_moves(), key=total_after)
