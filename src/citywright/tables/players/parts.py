"""What each feature keeps for a player, so that it is exported, merged and erased with them.

A part is a ``PlayerDocument``, or else an async function from a ``Backend`` to what it exports.
On a server, every row with a ``player_id`` is moved by a merge and deleted by an erasure. In the
app, an erasure deletes every document.
"""

from pkgutil import resolve_name
from typing import Any

from citywright.tables.players.documents import PlayerDocument

PARTS = {
    "people": "citywright.tables.players.people:PEOPLE",
    "plays": "citywright.tables.routes.history:exported",
    "attempts": "citywright.tables.practice.attempts:ATTEMPTS",
    "reviews": "citywright.tables.practice.reviews:REVIEWS",
}
"""By their names in an export. Each is imported only when needed, so the app starts quickly."""


def every_part() -> dict[str, Any]:
    return {name: resolve_name(path) for name, path in PARTS.items()}


def merged(name: str, ours: str | None, theirs: str) -> str:
    """The text of the document that two players both have, once they are one."""
    for part in every_part().values():
        if isinstance(part, PlayerDocument) and part.name == name:
            return part.text(part.merge(part.parse(ours), part.parse(theirs)))
    return ours or theirs
