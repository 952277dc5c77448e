"""The command line. Each command is a file, and imports what is slow only when it runs."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from citywright.cli.serve import serve
from citywright.core.errors import CitywrightError

REFUSED = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
app.command(epilog="Example: citywright serve --port 8080 --no-browser")(serve)


@app.callback(invoke_without_command=True)
def citywright(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play city-building board games. With no command, open the table in your browser."""
    if version:
        from importlib import metadata

        print(f"citywright {metadata.version('citywright')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit with its status."""
    try:
        status = typer.main.get_command(app).main(arguments, "citywright", standalone_mode=False)
        sys.stdout.flush()
    except CitywrightError as error:
        print(error, file=sys.stderr)
        status = REFUSED
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        status = REFUSED
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status or 0)
