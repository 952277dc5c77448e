"""Akropolis as the page draws it. ``web/akropolis/view.ts`` describes the fields."""

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.game import Akropolis
from citywright.akropolis.pantheon.game import Pantheon
from citywright.server.views.akropolis import athena, base, pantheon
from citywright.server.views.akropolis.cities import Json


def view(state: Akropolis | Pantheon, *, moves: bool) -> Json:
    if isinstance(state, Pantheon):
        return pantheon.view(state, moves=moves)
    if isinstance(state, Athena):
        return athena.view(state, moves=moves)
    return base.view(state, moves=moves)
