"""The command line. Each command is a file, and imports what is slow only when it runs."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from citywright.cli import analyze, arena, backup, play, prune, replay, restore, score, train
from citywright.cli.screen import printable, tolerate_any_encoding
from citywright.cli.serve import serve
from citywright.core.errors import CitywrightError

REFUSED = 2
INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=f"Example: {play.EXAMPLE}",
)
app.command(epilog="Example: citywright serve --port 8080 --no-browser")(serve)
for module in (play, replay, score, analyze, arena, train, backup, restore, prune):
    app.command(epilog=f"Example: {module.EXAMPLE}")(
        getattr(module, module.__name__.rpartition(".")[2])
    )


@app.callback(invoke_without_command=True)
def citywright(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play city-building board games. With no command, open the table in your browser."""
    if version:
        print(f"citywright {_version()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit with its status."""
    tolerate_any_encoding()
    try:
        status = typer.main.get_command(app).main(arguments, "citywright", standalone_mode=False)
        sys.stdout.flush()
    except CitywrightError as error:
        status = _refuse(str(error))
    except typer.TyperException as error:
        cause = error.format_message()
        status = _refuse(f"{cause}{'' if cause.endswith(('.', '?')) else '.'} See --help.")
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        status = 1
    except OSError as error:
        _drop_output()
        status = _refuse(f"The system refused: {error}.")
    sys.exit(status or 0)


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("citywright")
    except metadata.PackageNotFoundError:
        return "(not installed, so of no version)"


def _refuse(sentence: str) -> int:
    print(printable(sentence), file=sys.stderr)
    return REFUSED


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report a closed pipe or full disk again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
