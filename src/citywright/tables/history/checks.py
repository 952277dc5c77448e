"""What a play from a file must satisfy before it joins a log."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from citywright.core.errors import CitywrightError, counted, quoted, unknown
from citywright.core.options import Value
from citywright.core.pad import MAX_PAD_BYTES, tidy_name
from citywright.core.state import State
from citywright.games import find_game, mode_of
from citywright.tables.events import now
from citywright.tables.history.plays import LoggedPlay, Participant, mode_title
from citywright.tables.lobby import Lobby
from citywright.tables.seating import checked_name

FIRST_YEAR = 2000
POINTS = "_points"
"""It follows a line's name, in a pad's counts and in the headings of a CSV file."""
OWN = "(me)"
"""In a file, it follows the name of the player who exported it."""


class HistoryError(CitywrightError):
    """A file is not an export of a history, or holds a play that cannot be."""


def checked(play: LoggedPlay) -> LoggedPlay:
    """The play in its normal form. Its mode follows from its options."""
    start = _start(play.game, tuple(play.options.items()))
    sheets = start.scores()
    if len(play.seats) != len(sheets):
        raise HistoryError(
            f"Its options give {counted(len(sheets), 'seat')}, and it has {len(play.seats)}."
        )
    if play.pad and len(msgspec.json.encode(play.pad)) > MAX_PAD_BYTES:
        raise HistoryError(f"A pad has at most {MAX_PAD_BYTES:,} bytes.")
    return replace(
        play,
        at=checked_date(play.at),
        game=start.setup.game,
        mode=mode_title(start),
        cooperative=mode_of(start).cooperative,
        options=start.setup.options.chosen(),
        seats=[_seat(seat, _lines(start, sheets[n].lines)) for n, seat in enumerate(play.seats)],
    )


def checked_date(at: datetime) -> datetime:
    """A play from the future would stay at the head of the log, and of the trend."""
    if at.year < FIRST_YEAR or at > now() + timedelta(days=2):
        raise HistoryError(f"The date {at.date()} is before {FIRST_YEAR}, or yet to come.")
    return at.astimezone(UTC)


@lru_cache(64)
def _start(game: str, options: tuple[tuple[str, Value], ...]) -> State:
    """By the lobby, which refuses an edition: that would name a file of the server's."""
    return Lobby({}).start(find_game(game), dict(options))


def _lines(start: State, usual: Collection[str]) -> list[str]:
    """In the sheet's order. A pad may give points for a line that this sheet usually lacks."""
    pad = find_game(start.setup.game).pad
    given = (c.removesuffix(POINTS) for c in (pad.columns if pad else ()) if c.endswith(POINTS))
    return list(dict.fromkeys([*usual, *given]))


def _seat(seat: Participant, order: list[str]) -> Participant:
    if not (name := tidy_name(seat.name)):
        raise HistoryError("A player has no name.")
    if (points := sum(seat.lines.values())) != seat.total:
        raise HistoryError(
            f"{quoted(name)} has a total of {seat.total}, but their lines come to {points}."
        )
    if seat.won and seat.rank != 1:
        raise HistoryError(f"{quoted(name)} has won without coming first.")
    if foreign := [line for line in seat.lines if line not in order]:
        raise HistoryError(unknown("line", foreign[0], order))
    lines = {line: seat.lines[line] for line in order if line in seat.lines}
    if seat.person:
        checked_name(seat.person.removesuffix(OWN) or name)
    return replace(seat, name=name, lines=lines)
