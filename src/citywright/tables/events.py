"""What can happen at a table."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, cast

from citywright.core.history import OUT, SeatChange, Why
from citywright.tables.messages import LostSeat

Kind = Literal[
    "join",  # A guest took an open seat.
    "fill",  # The host gave an open seat to the bot in `detail`.
    "rename",  # Before the game, to the name in `detail`.
    "leave",  # A person gave up their seat before the game. `detail` has its tokens' digests.
    "unseat",  # The host freed another's seat. `detail` is the same.
    "move",
    "take-back",
    "correct",  # A take-back. The new move, and the later ones that were kept, follow as moves.
    "hint",  # The first hint of the game was taken, which makes it unrated.
    "ask",  # For a take-back to the ply in `detail`.
    "accept",
    "decline",
    "withdraw",
    "hand-over",  # This and the next four are changes of seat, which `detail_of` spells.
    "reclaim",
    "resign",
    "timeout",
    "forfeit",  # Only in an arena's record that was imported.
    "rematch",  # At the table in `detail`.
    "same-deal",  # This rematch repeats the deals of the game before.
    "expect",  # This rematch began without the seat's player, whose clock waits for them.
    "arrive",
    "downtime",  # No server ran for the seconds in `detail`.
    "rekey",  # Seats left the tokens with the digests in `detail`, or the owner added a token.
    "revoke",  # Every token that is not a player's was deleted.
]
OF_TOKENS = ("rekey", "revoke")
SEATING = ("join", "fill", "rename", "leave", "unseat")
"""These change the seats and tokens, which are stored as they now are and not replayed."""
RETIRING: dict[Kind, LostSeat | None] = {"rekey": "signed-out", "unseat": "unseated", "leave": None}
"""These take a seat from its tokens, whose holder is told why unless they chose it."""
CHANGES_OF_SEAT: dict[Why, Kind] = {
    "resigned": "resign",
    "timeout": "timeout",
    "forfeit": "forfeit",
    "handed-over": "hand-over",
    "absent": "hand-over",
    "returned": "reclaim",
}


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at a table. Numbers count from 0 and are never reused."""

    number: int
    kind: Kind
    seat: int | None
    """Who did it or whose seat it concerns, or ``None`` for chance."""
    move: str | None
    ply: int
    """The number of moves that stand afterwards."""
    at: datetime = field(default_factory=now)
    detail: str | None = None


def detail_of(change: SeatChange) -> str | None:
    """``why:bot``. The first release stored only the bot, if there was one."""
    return change.stand_in if change.shared_ties else f"{change.why}:{change.stand_in or ''}"


def change_of(event: Event, seat: int) -> SeatChange:
    why, colon, bot = (event.detail or "").rpartition(":")
    if not colon:
        why = {kind: why for why, kind in CHANGES_OF_SEAT.items()}[event.kind]
    return SeatChange(event.ply, seat, cast("Why", why), bot or None, not colon and why in OUT)
