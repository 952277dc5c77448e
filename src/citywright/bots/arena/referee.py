"""One game of a match: the deals, the clock and forfeits."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from citywright.bots import outside
from citywright.bots.arena import idle_engines
from citywright.bots.arena.match import Match
from citywright.core.errors import IllegalMove, quoted
from citywright.core.history import History, SeatChange
from citywright.core.state import Bot, State
from citywright.records import Record


@dataclass(frozen=True, slots=True)
class Time:
    """Seconds spent on the moves that offered a choice. ``processor`` lacks any not told."""

    wall: tuple[float, ...]
    processor: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: int
    reason: str


@dataclass(frozen=True, slots=True)
class Result:
    """A game that is over, by the rules or by a forfeit."""

    number: int
    deal: int
    seats: tuple[int, ...]
    """For each seat, its bot's place in the match's ``bots``."""
    record: Record
    state: State
    times: tuple[Time, ...]
    forfeit: Forfeited | None


def check_start(match: Match, run: str, name: str) -> None:
    """Raise ``OptionError`` if a bot cannot get ready for this match's games."""
    with idle_engines.seated(match, run, name, match.bot_seed(0, 0)) as bot:
        outside.tell(bot, Record(match.setup))


def play_game(match: Match, run: str, number: int) -> Result:
    seats = match.seats(number)
    with ExitStack() as stack:
        bots = [
            stack.enter_context(
                idle_engines.seated(match, run, match.bots[b], match.bot_seed(number, s))
            )
            for s, b in enumerate(seats)
        ]
        referee = Referee(match, bots)
        forfeit = referee.play(match.secret(number))
    history = referee.history
    if forfeit:
        history = history.changing(SeatChange(len(history.moves), forfeit.seat, "forfeit"))
    record = Record.of(history, [match.labels[bot] for bot in seats])
    clocks = zip(referee.wall, referee.processor, strict=True)
    times = tuple(Time(tuple(wall), tuple(processor)) for wall, processor in clocks)
    return Result(number, match.deal(number), seats, record, history.state, times, forfeit)


class Referee:
    def __init__(self, match: Match, bots: Sequence[Bot]) -> None:
        self._game, self._bots = match.game, bots
        self._followed = any(hasattr(bot, "follow") for bot in bots)
        self._last_seat = 0
        """The seat whose bot was last spoken to, which is the one that a forfeit is of."""
        self.history = History((match.game.begin(match.setup),))
        self.wall: list[list[float]] = [[] for _ in bots]
        self.processor: list[list[float]] = [[] for _ in bots]

    def play(self, secret: str) -> Forfeited | None:
        try:
            for bot in self._bots:
                outside.prepare(bot, self.history.state)
            while True:
                self.history = self.history.dealt(secret)
                self._tell()
                state = self.history.state
                if state.actor is None:
                    return None
                if state.actor < len(self._bots):
                    self._turn(state.actor)
                else:
                    self.history = self.history.play(state.legal_moves()[0])
        except outside.Forfeit as forfeit:
            return Forfeited(self._last_seat, str(forfeit))

    def _tell(self) -> None:
        if self._followed:
            record = Record(self.history.state.setup, (), self.history.moves)
            for seat, bot in enumerate(self._bots):
                self._last_seat = seat
                outside.tell(bot, record)

    def _turn(self, seat: int) -> None:
        self._last_seat = seat
        bot, state = self._bots[seat], self.history.state
        engine = bot if isinstance(bot, outside.OutsideEngine) else None
        processor_clock = engine.processor_seconds if engine else time.thread_time
        used, started = processor_clock(), time.perf_counter()
        move = bot.choose(state)
        wall, used_after = time.perf_counter() - started, processor_clock()
        try:
            legal = self._game.read_move(move) if isinstance(move, str) else move
            self.history = self.history.play(legal)
        except IllegalMove as error:
            if engine:
                engine.close()  # Its idea of the game, or of whose line is next, is wrong.
            raise outside.Forfeit(f"It played the illegal move {quoted(move)}. {error}") from None
        if len(state.legal_moves()) > 1:
            self.wall[seat].append(round(wall, 6))
            if used is not None and used_after is not None:
                self.processor[seat].append(round(used_after - used, 6))
