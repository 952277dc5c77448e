"""The companion's routes: what a real table needs at any point of its game."""

from citywright.tables import companion
from citywright.tables.companion_messages import Correction, Moment
from citywright.tables.messages import Mend
from citywright.tables.routes.backend import Visit
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.get(TABLE + "/companion/{ply}")
async def moment(visit: Visit, ply: int) -> Moment:
    """Say what follows that many moves: a deal to enter, or a bot's move to make by hand."""
    return await visit.backend.offload(lambda: companion.moment(visit.table, visit.yours, ply))


@routes.post(TABLE + "/companion/{ply}")
async def correction(visit: Visit, ply: int, body: Mend) -> Correction:
    """Try another move in place of the one that followed that many, and count what is kept."""
    return await visit.backend.offload(
        lambda: companion.correction(visit.table, visit.yours, ply, body)
    )
