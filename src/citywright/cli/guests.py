"""A sitting with other people's bots at the table, which may follow the game, and may fail."""

from citywright.bots import outside
from citywright.cli.sitting import Sitting
from citywright.core.errors import IllegalMove, quoted
from citywright.core.state import CHANCE, Move


class GuestSitting(Sitting):
    _prepared: frozenset[int] = frozenset()

    def run(self) -> None:
        try:
            super().run()
            if self._history.state.actor is None:
                self._tell_the_end()
        except outside.Forfeit as forfeit:
            if self._at_risk():
                self._screen.say(str(forfeit), "warning")
                self._offer_to_save()
            raise
        finally:
            for seat in self._seats:
                if isinstance(seat.bot, outside.OutsideEngine):
                    seat.bot.close()

    def _tell_the_end(self) -> None:
        """The result stands, whatever a bot does on hearing of it."""
        for seat in self._seats:
            try:
                if seat.bot:
                    outside.tell(seat.bot, self._record())
            except Exception as error:
                failure = outside.explained(error)
                self._screen.say(f"After the game, {seat.name} raised {failure}.", "warning")

    def _automatic_move(self, actor: int) -> Move | str:
        seat = self._seats[actor] if actor != CHANCE and actor < len(self._seats) else None
        if seat is None or seat.bot is None:
            return super()._automatic_move(actor)
        state, move = self._history.state, None
        try:
            if actor not in self._prepared:
                self._prepared |= {actor}
                outside.prepare(seat.bot, self._history.states[0])
            outside.tell(seat.bot, self._record())
            move = str(seat.bot.choose(state))
            state.play(move)
            return self._display.game.read_move(move)
        except outside.Forfeit as forfeit:
            reason = str(forfeit)
        except Exception as error:
            if move is not None and isinstance(error, IllegalMove):
                reason = f"It played the illegal move {quoted(move)}. {error}"
            else:
                reason = f"It raised {outside.explained(error)}."
        raise outside.Forfeit(f"{seat.name} forfeits. {reason}")
