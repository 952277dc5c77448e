"""The routes for a position that the request itself holds, and the way to them from a table."""

from functools import partial

from citywright.tables import views
from citywright.tables.analysis import evaluation, positions
from citywright.tables.analysis.messages import (
    Evaluating,
    Evaluation,
    MoveTried,
    PieceTried,
    Showing,
    Shown,
    Variation,
)
from citywright.tables.errors import Refusal
from citywright.tables.messages import AnyEffects, Preview, Progress
from citywright.tables.routes.backend import Backend, Visit
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.post("/positions/show")
async def show_position(backend: Backend, body: Showing) -> Shown:
    """Show where some moves from a position lead, with the legal moves there."""
    return await backend.offload(lambda: positions.shown(body))


@routes.post("/positions/preview")
async def preview_in_position(backend: Backend, body: MoveTried) -> Preview:
    """Try a move there."""
    return await backend.offload(lambda: positions.preview(body))


@routes.post("/positions/effects")
async def effects_in_position(backend: Backend, body: PieceTried) -> AnyEffects:
    """Say what a piece would do there, in each place where it may go."""
    return await backend.offload(lambda: views.effects(positions.replayed(body).state, body.piece))


@routes.post("/positions/evaluate", refuses=(500,))
async def evaluate_position(backend: Backend, body: Evaluating) -> Progress[Evaluation]:
    """Search one step further, and give the best few moves and each seat's chances."""
    state, names = await backend.offload(lambda: evaluation.checked(body))
    return await backend.think(
        partial(evaluation.step, state, names, body.search, body.held), state
    )


@routes.post(TABLE + "/analysis")
async def table_analysis(visit: Visit) -> Variation:
    """Give the game so far, to be analysed. Before its end, that is a hint."""
    table = visit.table
    if not (table.over or table.allows_hints(visit.yours)):
        cause = "Hints are off at this table" if visit.yours else "Hints are for players"
        raise Refusal(403, f"{cause}, so it can be analysed only once the game is over.")
    await visit.note_hint()
    return Variation(table.history.states[0].text(), table.history.moves, table.names)
