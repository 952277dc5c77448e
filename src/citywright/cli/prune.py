"""``citywright prune``."""

import json
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from citywright.cli.database_flag import Database, counting, tables
from citywright.cli.progress import AsJson

EXAMPLE = "citywright prune --older-than 365 --dry-run"


def prune(
    older_than: Annotated[
        int, typer.Option(min=1, max=36_500, metavar="DAYS", help="Days since anyone played.")
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also delete games that never ended.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Delete the server's old finished tables for good. The server can keep running."""
    from citywright.server.db import pruning

    before = datetime.now(UTC) - timedelta(days=older_than)
    with counting("tables found" if dry_run else "tables deleted") as progress:
        pruned = pruning.prune(database, before, progress, unfinished=unfinished, dry_run=dry_run)
    if as_json:
        print(json.dumps(asdict(pruned) | {"dry_run": dry_run}))
        return
    gone = tables(pruned.finished, "finished")
    if unfinished:
        gone += f" and {tables(pruned.unfinished, 'unfinished')}"
    verb = "Would delete" if dry_run else "Deleted"
    print(f"{verb} {gone}, last played before {before:%Y-%m-%d}, leaving {pruned.kept:,}.")
    if pruned.listed:
        print(
            f"Players' own lists had {pruned.listed:,} of those. "
            "A result stays in its players' history, with no replay."
        )
