"""The play that a score pad's result makes."""

from datetime import datetime

from msgspec.structs import replace

from citywright.core.pad import Pad, PadError, tidy_name
from citywright.core.state import State
from citywright.games import mode_of
from citywright.pad import score_pad
from citywright.tables.history.plays import LoggedPlay, Participant, mode_title


def pad_play(id_: str, at: datetime, start: State, pad: Pad) -> LoggedPlay:
    """It has no people yet. A team has one sheet, which each of its players gets."""
    scored, players = score_pad(start, pad), start.setup.options["players"]
    team, standings = mode_of(start).cooperative, scored.players
    if not team and len(standings) < len(start.scores()):
        raise PadError("A result needs an entry for every player.")
    if not (team or scored.winners):
        raise PadError(f"The tie is still open. {scored.tiebreak}")
    names = [standing.name for standing in standings]
    if team:
        given = [entry.name for entry in pad.players] + [""] * players
        names = [tidy_name(given[n]) or f"Player {n + 1}" for n in range(players)]
        standings = standings * players
    won = [(0 if team else n) in scored.winners for n in range(len(standings))]
    keys = [(standing.total, won[n]) for n, standing in enumerate(standings)]

    def ahead(seat: int, other: int) -> bool:
        if team or seat == other or won[seat] or keys[seat] != keys[other]:
            return keys[seat] > keys[other]
        # The pad names only winners, so a lower tie is settled as if the two had played alone.
        pair = replace(pad, players=[pad.players[seat], pad.players[other]])
        return score_pad(start, pair).winners == [0]

    seats = [
        Participant(
            name=names[n],
            kind="person" if n < players else "automaton",
            rank=1 + sum(ahead(other, n) for other in range(len(standings))),
            won=won[n],
            total=standing.total,
            lines=standing.lines,
        )
        for n, standing in enumerate(standings)
    ]
    return LoggedPlay(
        id=id_,
        at=at,
        game=scored.game,
        mode=mode_title(start),
        cooperative=team,
        options=scored.options,
        source="pad",
        ending="played-out",
        verdict=str(scored.verdict),
        aids=[],
        seats=seats,
        pad=Pad(pad.players[: len(seats)], goals=pad.goals),
    )
