"""What the routes of ratings give."""

from citywright.tables.messages import Message
from citywright.tables.ratings.rating import RatedGame


class Opponent(Message, frozen=True):
    rating: int
    """The N of the ``rated-N`` that suits the player."""


class PersonRating(Message, frozen=True):
    person: str
    game: str
    games: int
    latest: list[RatedGame]
    """The oldest first. The last has today's rating."""


class RatingChange(Message, frozen=True):
    seat: int
    game: RatedGame


class TableRating(Message, frozen=True):
    unrated: str | None
    """Why the game changes no rating of this player's people, or null if it does."""
    changes: list[RatingChange]
    """Once it is over, for as long as it is on their charts."""
