"""The routes of the calling player's ratings."""

from citywright.bots.rated.scale import scale_of
from citywright.games import find_game, mode_of
from citywright.tables.history.plays import aids_of, mode_title, source_of
from citywright.tables.players.people import ME
from citywright.tables.players.store import seats_of
from citywright.tables.ratings.messages import Opponent, PersonRating, RatingChange, TableRating
from citywright.tables.ratings.rating import Rating, Ratings, rated_bots, rated_people, why_unrated
from citywright.tables.routes.backend import Backend, Visit
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.get("/player/ratings")
async def ratings(backend: Backend) -> list[PersonRating]:
    """List each of the player's people's rating in each game, with its latest changes."""
    return [
        PersonRating(person, game, rating.games, rating.latest)
        for person, by_game in (await _ratings(backend)).items()
        for game, rating in by_game.items()
    ]


@routes.get("/player/opponent/{game}")
async def opponent(backend: Backend, game: str) -> Opponent:
    """Give the rating of a bot of the player's size. A newcomer's is the lowest."""
    scale = scale_of(mode_of(backend.lobby.start(find_game(game), {})))
    rating = (await _ratings(backend)).get(ME, {}).get(game, Rating())
    return Opponent(rating.estimate.opponent(scale.highest))


@routes.get(TABLE + "/rating")
async def table_rating(visit: Visit) -> TableRating:
    """Say whether this game is rated for the player's people, and what it did to their ratings."""
    table, game = visit.table, visit.table.game.name
    held = seats_of(table, await visit.backend.player.holding(table.id))
    people = rated_people([held.get(seat) for seat in range(len(table.seats))])
    bots = rated_bots(game, mode_title(table.state), [seat.bot for seat in table.seats])
    unrated = why_unrated(source_of(table), aids_of(table), bots)
    unrated = unrated or (None if people else "nobody on your list of people has a seat")
    known = await _ratings(visit.backend) if table.over and not unrated else {}
    changes = [
        RatingChange(seat, rated)
        for seat, person in people.items()
        for rated in known.get(person, {}).get(game, Rating()).latest
        if rated.table == table.id
    ]
    return TableRating(unrated, changes)


async def _ratings(backend: Backend) -> Ratings:
    return (await backend.log.totals()).ratings
