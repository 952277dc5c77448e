"""Time at a table. It follows from the times of the events, so a restart changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from citywright.server.wire import Clock


@dataclass(frozen=True, slots=True)
class Turn:
    """The turn in progress, and how much of each seat's reserve the earlier ones took."""

    seat: int | None = None
    started: datetime | None = None
    overtime: Mapping[int, float] = field(default_factory=dict)

    def followed_by(self, seat: int | None, at: datetime, clock: Clock | None) -> "Turn":
        """The next turn. This one is charged only if there is a clock to charge it by."""
        overtime = self.overtime
        if clock and self.started and self.seat is not None:
            late = (at - self.started).total_seconds() - clock.turn_seconds
            if late > 0:
                overtime = {**overtime, self.seat: overtime.get(self.seat, 0) + late}
        return Turn(seat, at, overtime)

    def reserve(self, seat: int, clock: Clock) -> float:
        return round(max(0.0, clock.reserve_seconds - self.overtime.get(seat, 0)), 3)

    def allowance(self, seat: int, clock: Clock) -> timedelta:
        return timedelta(seconds=clock.turn_seconds + self.reserve(seat, clock))
