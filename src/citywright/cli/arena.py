"""``citywright arena``: a match between bots."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from citywright.cli.flags import BOT_NAMES, GAME_NAMES, with_game_flags
from citywright.cli.progress import AsJson, Cluster, Jobs, progress
from citywright.cli.screen import Screen, printable
from citywright.core.errors import OptionError, listed
from citywright.games import GAMES

if TYPE_CHECKING:
    from citywright.bots.arena import Match, Result

EXAMPLE = f"citywright arena {next(iter(GAMES))} expert greedy --games 200 --jobs 2 --folder match"


@with_game_flags
def arena(
    game: Annotated[
        str,
        typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.", autocompletion=GAME_NAMES),
    ],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="Our bots by name, rated-N, expert@WEIGHTS, module:Class or exec:COMMAND.",
            autocompletion=BOT_NAMES,
        ),
    ],
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games in all, rounded up to whole deals; 100 by default."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Fix the deals and the bots' seeds.")] = 0,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Thinking time for a move; 1 by default.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", help="Search this much a move, whatever the clock.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Save each game's record here, and resume from them."),
    ] = None,
    sprt: Annotated[
        bool,
        typer.Option("--sprt", help="Play until a test says whether the first bot is stronger."),
    ] = False,
    bounds: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="ELO0 ELO1", help="The test's two hypotheses; 0 and 20 by default."),
    ] = None,
    errors: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="ALPHA BETA", help="Its chances of a wrong H1 and H0; 0.05 each."),
    ] = None,
    jobs: Jobs = 1,
    cluster: Cluster = None,
    as_json: AsJson = False,
    *,
    options: dict[str, object],
) -> None:
    """Measure bots against each other, with each deal played from every seat."""
    from citywright.bots.arena import Match, Sprt, play_match, report
    from citywright.bots.arena.folder import resumed
    from citywright.cli.standings import show_report

    if (bounds or errors) and not sprt:
        raise OptionError("--bounds and --errors are settings of --sprt, so add that.")
    usual = Sprt()
    test = Sprt(*bounds or (usual.elo0, usual.elo1), *errors or ()) if sprt else None
    match = Match.of(
        game, bots, games=games, seed=seed, seconds=seconds, nodes=nodes, sprt=test, **options
    )
    match = resumed(match, folder) if folder else match
    try:
        with closing(play_match(match, jobs=jobs, cluster=cluster, folder=folder)) as results:
            figures = report(match, _watched(match, results))
    except KeyboardInterrupt:
        resume = "The same command resumes the match."
        print(resume if folder else "With --folder, a match can be resumed.", file=sys.stderr)
        raise
    if as_json:
        print(json.dumps(asdict(figures), indent=2))
    else:
        show_report(Screen(), match, figures)


def _watched(match: "Match", results: Iterable["Result"]) -> Iterator["Result"]:
    wins: Counter[int] = Counter()
    forfeits = 0
    with progress(match.games) as advance:
        for done, result in enumerate(results, 1):
            if result.forfeit is None:
                winners = (seat for seat in result.state.winners() if seat < len(result.seats))
                wins.update({result.seats[seat] for seat in winners})
            elif (forfeits := forfeits + 1) == 1:
                name = match.labels[result.seats[result.forfeit.seat]]
                first = f"{name} forfeits game {result.number + 1}. {result.forfeit.reason}"
                print(printable(first), file=sys.stderr)
            tally = [f"{label} {wins[bot]}" for bot, label in enumerate(match.labels)]
            advance(done, ", ".join([*tally, f"forfeits {forfeits}"] if forfeits else tally))
            yield result
