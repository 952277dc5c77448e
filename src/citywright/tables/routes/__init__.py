"""The routes, written once. The server and the browser's worker each serve them all."""

from collections.abc import Iterator
from importlib import import_module

from citywright.tables.routes.route import Route

MODULES = (
    "lobby",
    "play",
    "pad",
    "companion",
    "coach",
    "analysis",
    "editor",
    "online",
    "players",
    "ratings",
    "history",
    "practice",
)


def every_route() -> Iterator[Route]:
    """Each module is imported only when it is reached, so that the app starts quickly."""
    for name in MODULES:
        yield from import_module(f"{__name__}.{name}").routes
