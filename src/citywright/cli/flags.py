"""A flag for each option of each game, for any command that starts games."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Annotated, Any

import typer

from citywright.bots import LADDER
from citywright.core.errors import listed
from citywright.core.options import Option
from citywright.games import GAMES

PANEL = "Game options"
FLAG_KINDS = {
    "flag": (bool | None, None),
    "one": (str | None, "VALUE"),
    "many": (list[str] | None, "A,B"),
}
"""For each kind of option, its flag's type and what the help calls its value."""


def completing(words: Iterable[object]) -> Callable[[], list[str]]:
    """What the shell offers for a value. Typer keeps those that start with what is typed."""
    offered = list(dict.fromkeys(map(str, words)))
    return lambda: offered


GAME_NAMES = completing(GAMES)
BOT_NAMES = completing([*(bot.value for bot in LADDER), "rated-"])
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, if not UTF-8, UTF-16 or Windows-1252."),
]
Command = Callable[..., None]


def with_game_flags(command: Command) -> Command:
    """``options`` holds the flags that were given, unchecked, for ``Game.start(**options)``."""
    return with_flags("options", _flags())(command)


def with_flags(gathered: str, flags: list[inspect.Parameter]) -> Callable[[Command], Command]:
    """Put flags in place of a command's parameter, which then holds those that were given."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def flagged(**arguments: Any) -> None:
            values = {flag.name: arguments.pop(flag.name) for flag in flags}
            arguments[gathered] = {
                name: ",".join(value) if isinstance(value, list) else value
                for name, value in values.items()
                if value is not None
            }
            command(**arguments)

        # Typer reads a command's flags from its signature and its annotations.
        own = inspect.signature(command).parameters
        parameters = [*(own[name] for name in own if name != gathered), *flags]
        flagged.__dict__["__signature__"] = inspect.Signature(parameters)
        flagged.__annotations__ = {each.name: each.annotation for each in parameters}
        return flagged

    return decorate


def flag_parameter(name: str, kind: Any, **settings: Any) -> inspect.Parameter:
    """A flag for ``with_flags``. The ``settings`` are those of ``typer.Option``."""
    flag = typer.Option(f"--{name.replace('_', '-')}", **settings)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, flag]
    )


def _flags() -> list[inspect.Parameter]:
    """Games that name an option alike share its flag."""
    uses: dict[str, dict[str, Option]] = {}
    for game in GAMES.values():
        for option in game.options:
            uses.setdefault(option.name, {})[game.title] = option
    flags, flag = [], functools.partial(flag_parameter, rich_help_panel=PANEL)
    for name, options in uses.items():
        explained = " ".join(f"{title}: {_explain(option)}" for title, option in options.items())
        values = [choice.value for option in options.values() for choice in option.choices]
        kind, metavar = FLAG_KINDS[next(iter(options.values())).kind]
        offered = completing(values)
        flags.append(flag(name, kind, metavar=metavar, help=explained, autocompletion=offered))
    edition = "The components: a shipped edition's id, or your own TOML file."
    return [*flags, flag("edition", str | None, metavar="FILE", help=edition)]


def _explain(option: Option) -> str:
    values = [choice.value for choice in option.choices]
    if option.kind == "one":
        return f"{option.help} One of {listed(values, 'or')}; {option.default} by default."
    return f"{option.help} Any of {listed(values)}." if values else option.help
