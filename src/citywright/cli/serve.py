"""``citywright serve``."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 opens it to your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Moves to a free port if busy. 0 picks one.")
    ] = 8642,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A SQLAlchemy URL or a SQLite file. By default, a file in your data folder.",
        ),
    ] = None,
    edition: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Your own edition, for new tables. One for each game."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Serve the games, and open them in the browser."""
    # The server's libraries take most of a second to import, which no other command should pay.
    from citywright.server.launch import launch

    launch(host, port, database, edition or (), browser=not no_browser)
