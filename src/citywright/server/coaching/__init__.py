"""The coach's routes. Each answers at once with its progress, so a client asks until done."""

from fastapi import APIRouter, Request, Response

from citywright.bots.coach.turns import is_choice
from citywright.server import api
from citywright.server.api import Admitted
from citywright.server.coaching import answers, work
from citywright.server.coaching.desk import Desk
from citywright.server.errors import Refusal
from citywright.server.guard import client_of
from citywright.server.openapi import described

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/hint")
@described(gives=answers.Progress[answers.Advice], refuses=(500,))
async def hint(request: Request, visit: Admitted) -> Response:
    """The best few ways to play on, for the seat on turn."""
    live, yours = visit
    live.table.require_hints(yours)
    live.table.require_turn(yours)
    if not is_choice(live.table.state):
        raise Refusal(400, "No player is to move, so there is nothing to hint at.")
    return api.answer(_desk(request).ask(work.Hinting(live.table), client_of(request)))


@router.get("/tables/{table_id}/review")
@described(gives=answers.Progress[answers.Review], refuses=(500,))
async def review(request: Request, visit: Admitted) -> Response:
    """The review of a finished game."""
    live, _ = visit
    if not live.table.over:
        raise Refusal(400, "This game is still being played. Review it once it is over.")
    return api.answer(_desk(request).ask(work.Reviewing(live.table), client_of(request)))


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk
