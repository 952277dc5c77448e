"""What the page is shown of each game."""

from collections.abc import Mapping
from typing import Any, Protocol

from citywright.server.views.akropolis import view as akropolis_view


class View(Protocol):
    def __call__(self, state: Any, /, *, moves: bool) -> Mapping[str, Any]:
        """The state as JSON data, with the legal moves and their consequences if ``moves``."""


VIEWS: dict[str, View] = {
    "akropolis": akropolis_view,
}
