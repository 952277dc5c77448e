"""Akropolis as the page draws it. ``web/akropolis/view.ts`` describes the fields."""

from citywright.akropolis.athena.game import Athena
from citywright.akropolis.game import Akropolis
from citywright.akropolis.pantheon.game import Pantheon
from citywright.server.views.akropolis import athena, base, pantheon
from citywright.server.views.akropolis.cities import Json


def table(state: Akropolis | Pantheon) -> Json:
    if isinstance(state, Pantheon):
        return pantheon.table(state)
    return athena.table(state) if isinstance(state, Athena) else base.table(state)


def with_moves(state: Akropolis | Pantheon, shown: Json) -> Json:
    if isinstance(state, Pantheon):
        return pantheon.with_moves(state, shown)
    # Chance and the Architect have no City.
    if state.actor is None or state.actor not in range(len(state.cities)):
        return shown
    if isinstance(state, Athena):
        return athena.with_moves(state, state.actor, shown)
    return shown | {"moves": base.takes(state, state.actor, cards={})}


def closing_move(state: Akropolis | Pantheon) -> str | None:
    return "end" if isinstance(state, Pantheon) else None
