"""Setting up a position. The routes keep nothing: each request carries the whole draft."""

from citywright.games import find_game, parse_state
from citywright.tables.editor import drafts
from citywright.tables.editor.messages import DraftForm, GameDraft, PositionDraft, PositionText
from citywright.tables.routes.backend import Backend
from citywright.tables.routes.route import Routes

routes = Routes()


@routes.post("/games/{game}/draft")
async def draft_form(backend: Backend, game: str, body: PositionDraft) -> DraftForm:
    """Say what a position that is being set up still needs, or else give its text."""
    start = backend.lobby.start(find_game(game), body.options)
    return await backend.offload(lambda: drafts.form_for(start, body))


@routes.post("/positions/draft")
async def position_draft(backend: Backend, body: PositionText) -> GameDraft:
    """Take a position apart, to edit it."""
    state = await backend.offload(lambda: parse_state(body.position))
    return GameDraft(state.setup.game, await backend.offload(lambda: drafts.draft_of(state)))
