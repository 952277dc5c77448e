"""Which games are rated, and what each does to the ratings of a player's people."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Final

from msgspec import Struct

from citywright.bots.rated.scale import LOWEST, Scale, rating_named, scale_of
from citywright.games import GAMES
from citywright.tables.history.plays import Aid, LoggedPlay, Source
from citywright.tables.ratings.estimate import NEWCOMER, Estimate

CHART_GAMES: Final = 100
HIGHEST_BELIEVED: Final = 5000
"""An imported log can name any bot."""

_WHY_NOT: Final[Mapping[Source | Aid, str]] = {
    "companion": "it is played on a real table",
    "pad": "it is played on a real table",
    "imported": "it was imported",
    "retry": "it is a second try",
    "hints": "a hint was taken",
    "take-backs": "a move was taken back",
    "stand-in": "a bot stood in for a player",
    "same-deal": "it repeats a deal",
    "unrecorded": "it began before hints were recorded",
}


class RatedGame(Struct, frozen=True, rename="camel"):
    at: datetime
    table: str | None
    rating: int
    """After the game, as is the deviation."""
    deviation: int
    change: int


class Rating(Struct, rename="camel"):
    """Of one person in one game, with its expansions."""

    mean: float = NEWCOMER.mean
    deviation: float = NEWCOMER.deviation
    games: int = 0
    latest: list[RatedGame] = []

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.mean, self.deviation)

    def before(self, play: LoggedPlay) -> Estimate:
        last = self.latest[-1].at if self.latest else play.at
        return self.estimate.drifted((play.at - last) / timedelta(days=1))

    def move_to(self, estimate: Estimate, play: LoggedPlay) -> None:
        rating, deviation = map(round, estimate)
        game = RatedGame(play.at, play.table, rating, deviation, rating - round(self.mean))
        self.mean, self.deviation = estimate
        self.games, self.latest = self.games + 1, [*self.latest[1 - CHART_GAMES :], game]


Ratings = dict[str, dict[str, Rating]]
"""By person, and then by game."""


def rated_bots(game: str, mode: str, bots: Sequence[str | None]) -> dict[int, int]:
    """The ratings of the bots, by seat. Only these are rivals: people who play each other learn
    who is better, and nothing of where they stand on the bots' scale."""
    modes = GAMES[game].modes if game in GAMES else ()
    played = next((m for m in modes if m.title == mode and m.offers("ratings")), None)
    if played is None or played.cooperative:
        return {}
    ratings = (_rating_of(bot or "", scale_of(played)) for bot in bots)
    return {seat: rating for seat, rating in enumerate(ratings) if rating is not None}


def _rating_of(bot: str, scale: Scale) -> int | None:
    if rating := rating_named(bot):
        return rating if LOWEST <= rating <= HIGHEST_BELIEVED else None
    # `random` is too far below the rest to be measured.
    return None if bot == "random" else scale.named.get(bot)


def rated_people(people: Sequence[str | None]) -> dict[int, str]:
    """By seat. Somebody who plays two seats can let one of them win."""
    return {seat: who for seat, who in enumerate(people) if who and people.count(who) == 1}


def why_unrated(source: Source, aids: Sequence[Aid], bots: Mapping[int, int]) -> str | None:
    """The end of "This game is unrated, since"."""
    if source != "table":
        return _WHY_NOT[source]
    if not bots:
        return "no rival is a bot with a rating"
    return _WHY_NOT[aids[0]] if aids else None


def rate(ratings: Ratings, play: LoggedPlay) -> None:
    """Each person wins, draws or loses against each bot. Plays must come in order."""
    bots = rated_bots(play.game, play.mode, [seat.bot for seat in play.seats])
    if why_unrated(play.source, play.aids, bots) or not all(seat.rank for seat in play.seats):
        return
    for seat, person in rated_people([seat.person for seat in play.seats]).items():
        rating = ratings.setdefault(person, {}).setdefault(play.game, Rating())
        estimate = rating.before(play)
        for rival, strength in bots.items():
            won, lost = play.beat(seat, rival), play.beat(rival, seat)
            estimate = estimate.after(strength, won=won, lost=lost)
        rating.move_to(estimate, play)
