"""The coach's routes. Each answers at once with its progress, so a client asks until done."""

from citywright.tables.coach import Hinting, Reviewing
from citywright.tables.coach_messages import Advice, Review
from citywright.tables.messages import Progress
from citywright.tables.routes.backend import Visit
from citywright.tables.routes.route import TABLE, Routes

routes = Routes()


@routes.get(TABLE + "/hint", refuses=(500,))
async def hint(visit: Visit) -> Progress[Advice]:
    """The best few ways to play on, for the seat on turn. It makes the game unrated."""
    progress = visit.backend.ask_coach(Hinting(visit.table, visit.yours))
    await visit.note_hint()
    return progress


@routes.get(TABLE + "/review", refuses=(500,))
async def review(visit: Visit) -> Progress[Review]:
    """The review of a finished game."""
    return visit.backend.ask_coach(Reviewing(visit.table))
