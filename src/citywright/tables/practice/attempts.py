"""How a player did at puzzles and mistakes. Only the first try of a day counts."""

from datetime import datetime, timedelta

from msgspec import Struct

from citywright.tables.players.documents import PlayerDocument
from citywright.tables.practice.messages import Mastery

PAUSE = timedelta(days=1)
MOST_KEPT = 5000
"""The latest."""


class Attempt(Struct, frozen=True, array_like=True):
    at: datetime
    solved: bool
    game: str
    difficulty: int = 0
    """Of a puzzle. It is kept so that a player's level outlives a set."""


class Attempts(Struct, frozen=True):
    by_id: dict[str, Attempt] = {}
    """The oldest first."""

    def standing(self, key: str, now: datetime) -> Mastery:
        if (last := self.by_id.get(key)) is None:
            return "new"
        return "solved" if last.solved else "due" if now - last.at >= PAUSE else "waiting"

    def counts(self, key: str, now: datetime) -> bool:
        """Whether a try now would be made without having just seen the answer."""
        return self.standing(key, now) in ("new", "due")

    def adding(self, key: str, attempt: Attempt) -> "Attempts":
        return self.merged(Attempts({key: attempt})) if self.counts(key, attempt.at) else self

    def merged(self, other: "Attempts") -> "Attempts":
        pairs = [*self.by_id.items(), *other.by_id.items()]
        latest = dict(sorted(pairs, key=lambda pair: pair[1].at))
        return Attempts(dict(sorted(latest.items(), key=lambda pair: pair[1].at)[-MOST_KEPT:]))


ATTEMPTS = PlayerDocument("attempts", Attempts, Attempts.merged)
