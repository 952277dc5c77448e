"""The score pad's routes. They keep nothing: each request carries the whole pad."""

from citywright.core.pad import MAX_PAD_BYTES, Pad, Scored
from citywright.games import find_game
from citywright.pad import score_pad
from citywright.tables import messages, views
from citywright.tables.routes.backend import Backend
from citywright.tables.routes.route import Routes

routes = Routes()


class ScorePad(Pad, messages.Message, frozen=True):
    """What was noted at a real table. Entries past the options' seats are not scored."""


@routes.post("/games/{game}/score", limit=MAX_PAD_BYTES)
async def score(backend: Backend, game: str, body: ScorePad) -> Scored:
    """Add up a game on a real table, from counts or Cities."""
    start = backend.lobby.start(find_game(game), body.options)
    return await backend.offload(lambda: score_pad(start, body))


@routes.get("/games/{game}/box")
async def box(backend: Backend, game: str) -> messages.AnyView:
    """The view of an empty table, with every card that a pad can name."""
    found = find_game(game)
    state = found.scorer.showing_box(backend.lobby.start(found, {}))
    return await backend.offload(lambda: views.view(state, moves=False))
