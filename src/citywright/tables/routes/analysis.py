"""The routes for a position that the request itself holds."""

from citywright.tables import views
from citywright.tables.analysis import positions
from citywright.tables.analysis.messages import MoveTried, PieceTried, Showing, Shown
from citywright.tables.messages import AnyEffects, Preview
from citywright.tables.routes.backend import Backend
from citywright.tables.routes.route import Routes

routes = Routes()


@routes.post("/positions/show")
async def show_position(backend: Backend, body: Showing) -> Shown:
    """Show where some moves from a position lead, with the legal moves there."""
    return await backend.aside(lambda: positions.shown(body))


@routes.post("/positions/preview")
async def preview_in_position(backend: Backend, body: MoveTried) -> Preview:
    """Try a move there."""
    return await backend.aside(lambda: positions.preview(body))


@routes.post("/positions/effects")
async def effects_in_position(backend: Backend, body: PieceTried) -> AnyEffects:
    """Say what a piece would do there, in each place where it may go."""
    return await backend.aside(lambda: views.effects(positions.replayed(body).state, body.piece))
