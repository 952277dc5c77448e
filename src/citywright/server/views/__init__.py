"""What the page is shown of each game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from citywright.server.views.akropolis import view as akropolis_view
from citywright.server.views.rivermount import view as rivermount_view


class View(Protocol):
    def __call__(self, state: Any, /, *, moves: bool) -> Mapping[str, Any]:
        """The state as JSON data, with the legal moves and their consequences if ``moves``."""


@dataclass(frozen=True, slots=True)
class Showing:
    view: View
    closing_move: str | None = None
    """Where a turn is several moves, the one that ends it. It shows nothing, so it has no pause."""


VIEWS: dict[str, Showing] = {
    "akropolis": Showing(akropolis_view),
    "rivermount": Showing(rivermount_view, closing_move="end"),
}
