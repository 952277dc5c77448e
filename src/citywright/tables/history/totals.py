"""The running totals of a log, which are stored beside it so that no figure needs its plays."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

import msgspec
from msgspec import Struct

from citywright.bots.rated.scale import rating_named
from citywright.tables.history.plays import UNCOUNTED, LoggedPlay, Participant
from citywright.tables.ratings.rating import Ratings, rate

VERSION = 5
"""Raise it when a sum or a named bot's rating changes. Other versions are added up again."""
TREND_PLAYS = 30


class Sums(Struct, rename="camel"):
    pass


class Rival(Sums):
    """The record against one rival. In a team's game, it is the record with a teammate."""

    name: str
    person: str | None
    bot: str | None
    wins: int = 0
    draws: int = 0
    losses: int = 0


class TrendPoint(Sums):
    at: datetime
    total: int
    won: bool


class Sheets(Sums):
    """Score sheets, added up."""

    count: int = 0
    lines: dict[str, int] = {}

    def add(self, lines: Mapping[str, int]) -> None:
        self.count += 1
        for line, points in lines.items():
            self.lines[line] = self.lines.get(line, 0) + points


class Tally(Sums):
    """One person's figures in one mode. Scores are of the games that they played to the end."""

    person: str
    game: str
    mode: str
    cooperative: bool
    last: datetime
    plays: int = 0
    wins: int = 0
    best: TrendPoint | None = None
    own: Sheets = msgspec.field(default_factory=Sheets)
    opposed: Sheets = msgspec.field(default_factory=Sheets)
    """The sheets of their rivals in those games."""
    trend: list[TrendPoint] = []
    rivals: dict[str, Rival] = {}

    def add(self, play: LoggedPlay, seat: int) -> None:
        own = play.seats[seat]
        self.last, self.plays, self.wins = play.at, self.plays + 1, self.wins + own.won
        others = [n for n in range(len(play.seats)) if n != seat]
        for other in others:
            self._meet(play, seat, other)
        if play.ending == "played-out" and not (own.out or own.stand_in):
            point = TrendPoint(play.at, own.total, own.won)
            self.trend = [*self.trend, point][-TREND_PLAYS:]
            self.best = point if self.best is None or own.total > self.best.total else self.best
            self.own.add(own.lines)
            for other in () if play.cooperative else others:
                self.opposed.add(play.seats[other].lines)

    def _meet(self, play: LoggedPlay, seat: int, other: int) -> None:
        own, met = play.seats[seat], play.seats[other]
        if play.cooperative:
            won, drew, lost = own.won, False, not own.won
        else:
            won, lost = play.beat(seat, other), play.beat(other, seat)
            drew = own.rank == met.rank and not (own.stand_in or met.stand_in)
        if (won or drew or lost) and met.person != self.person:
            key, new = _rival(met)
            rival = self.rivals.setdefault(key, new)
            rival.name = new.name
            rival.wins += won
            rival.draws += drew
            rival.losses += lost


class Totals(Sums):
    """A fold over the plays, oldest first."""

    version: int = VERSION
    plays: int = 0
    size: int = 0
    """Of the plays as JSON, in bytes."""
    newest: tuple[datetime, str] | None = None
    tallies: dict[str, Tally] = {}
    ratings: Ratings = {}

    @classmethod
    def of(cls, plays: Iterable[LoggedPlay]) -> "Totals":
        totals = cls()
        for play in sorted(plays, key=lambda play: play.order):
            totals.add(play)
        return totals

    @classmethod
    def read(cls, text: str | None) -> "Totals | None":
        """``None`` if they have to be added up again."""
        try:
            totals = msgspec.json.decode(text or "", type=cls)
        except msgspec.DecodeError:
            return None
        return totals if totals.version == VERSION else None

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    def extend(self, plays: Sequence[LoggedPlay]) -> bool:
        """Add plays that the log lacked. It refuses unless they are all newer than the rest."""
        if self.newest and any(play.order <= self.newest for play in plays):
            return False
        for play in sorted(plays, key=lambda play: play.order):
            self.add(play)
        return True

    def add(self, play: LoggedPlay) -> None:
        self.plays, self.newest = self.plays + 1, play.order
        self.size += play.size
        for person, seat in counted_seats(play).items():
            new = Tally(person, play.game, play.mode, play.cooperative, play.at)
            self.tallies.setdefault(f"{person}/{play.game}/{play.mode}", new).add(play, seat)
        rate(self.ratings, play)


def counted_seats(play: LoggedPlay) -> dict[str, int]:
    """The seat of each person for whom the play counts.

    Nobody wins by a stand-in, loses by one while they are away, or plays against themselves.
    """
    if play.source in UNCOUNTED:
        return {}
    people = [seat.person for seat in play.seats]
    return {
        seat.person: n
        for n, seat in enumerate(play.seats)
        if seat.person and seat.rank and (play.cooperative or people.count(seat.person) == 1)
        if seat.out or not (seat.absent or (seat.stand_in and seat.won))
    }


def _rival(met: Participant) -> tuple[str, Rival]:
    """A bot is known by its strength, and a stranger by their name."""
    if met.person:
        return f"person/{met.person}", Rival(met.name, met.person, None)
    if met.bot is None:
        return f"{met.kind}/{met.name.casefold()}", Rival(met.name, None, None)
    # Otherwise almost every game against a bot of one's own size would have a row to itself.
    rated = rating_named(met.bot)
    bot = f"rated-{(rated + 50) // 100 * 100}" if rated else met.bot
    return f"bot/{bot}", Rival(bot.replace("-", " ").capitalize(), None, bot)
