"""A game's result: who won, in what order the rest came, and why it ended.

Tables, records, the pad, the terminal and the coach all take it from ``result_of``.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from citywright.core.errors import counted, listed
from citywright.core.history import OUT, History, Out, SeatChange, standing_in
from citywright.core.mode import Outcome
from citywright.core.state import State, seat_name
from citywright.games import mode_of

Ending = Literal["unfinished", "played-out", Out]

_VERBS = {
    "resigned": "resigned",
    "timeout": "ran out of time",
    "forfeit": "forfeited",
    "absent": "was away",
    "handed-over": "handed over the seat",
    "returned": "took the seat back",
}


@dataclass(frozen=True, slots=True)
class Place:
    """How one seat did."""

    name: str
    total: int
    rank: int | None
    """From 1, and shared by equals. A game that is unfinished or forfeited has no ranks."""
    out: Out | None
    stand_in: str | None
    """The last bot to make a move in the player's place."""
    stand_in_turns: int
    """The turns in which a stand-in moved."""
    absent: bool
    """Whether a stand-in moved at a rival's wish, while the player was away."""

    def beat(self, other: "Place") -> bool:
        """A stand-in neither wins for anyone nor loses for someone who was away, unless they went
        on to leave for good."""
        if self.rank is None or other.rank is None or self.rank >= other.rank:
            return False
        return bool(other.out) or not (self.stand_in or other.absent)


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending
    cooperative: bool
    winners: tuple[int, ...]
    places: tuple[Place, ...]
    """By seat."""
    headline: str
    """Who is out, and who won."""
    remark: str | None
    """What stand-ins played."""
    tie_break: str | None

    @property
    def verdict(self) -> str:
        return f"{self.headline} {self.remark}" if self.remark else self.headline

    def beat(self, seat: int, rival: int) -> bool:
        return not self.cooperative and self.places[seat].beat(self.places[rival])


def result_of(history: History, names: Sequence[str] = ()) -> Result:
    state, team = history.state, mode_of(history.state).cooperative
    outs = {each.seat: each.why for each in history.seat_changes if each.why in OUT}
    ending: Ending = "played-out" if state.actor is None else "unfinished"
    if "forfeit" in outs.values():
        ending = "forfeit"
    elif history.over and state.actor is not None:
        ending = [*outs.values()][-1]
    decided = ending not in ("unfinished", "forfeit")
    ranks = _ranks(history, list(outs))
    seats = enumerate(zip(seat_names(state, names), state.scores(), ranks, strict=True))
    places = tuple(
        Place(name, score.total, rank if decided else None, outs.get(n), *_stand_ins(history, n))
        for n, (name, score, rank) in seats
    )
    # A team wins only by playing to the end.
    won = not team or (ending == "played-out" and bool(state.winners()))
    winners = tuple(
        n for n, place in enumerate(places) if won and place.rank == 1 and not place.out
    )
    result = Result(ending, team, winners, places, "", None, None)
    outcome = _outcome(history, result)
    departures = [f"{places[seat].name} {_VERBS[why]}." for seat, why in outs.items()]
    remarks = [_remark(result, seat) for seat, place in enumerate(places) if place.stand_in]
    headline, remark = " ".join([*departures, outcome.verdict]), " ".join(remarks) or None
    return replace(result, headline=headline, remark=remark, tie_break=outcome.tie_break)


def seat_names(state: State, given: Sequence[str] = ()) -> tuple[str, ...]:
    """A name for every seat. An automaton keeps its own."""
    players = (seat_name(given, seat) for seat in range(state.setup.options["players"]))
    return (*players, *mode_of(state).automata(state))


def told(change: SeatChange, names: Sequence[str]) -> str:
    """A change of seat, as a line of the log."""
    sequel = f" The {change.stand_in.capitalize()} bot stands in." if change.stand_in else ""
    return f"{names[change.seat]} {_VERBS[change.why]}.{sequel}"


def _ranks(history: History, outs: list[int]) -> list[int]:
    """Whoever is out comes after those who stayed, and the first to leave comes last."""
    state, tie_breaks = history.state, history.state.tie_breaks()
    if any(each.shared_ties for each in history.seat_changes) and {*state.winners()} <= {*outs}:
        tie_breaks = [0] * len(tie_breaks)
    standings = enumerate(zip(state.scores(), tie_breaks, strict=True))
    keys = [
        (False, outs.index(seat), 0) if seat in outs else (True, score.total, tie_break)
        for seat, (score, tie_break) in standings
    ]
    return [1 + sum(other > key for other in keys) for key in keys]


def _stand_ins(history: History, seat: int) -> tuple[str | None, int, bool]:
    """A ``Place``'s ``stand_in``, ``stand_in_turns`` and ``absent``."""
    closing_move = mode_of(history.state).closing_move
    bot, turns, absent, turn = None, set(), False, 0
    for ply, move in enumerate(history.moves if history.seat_changes else ()):
        if history.states[ply].actor == seat:
            if (change := history.last_change(seat, ply)) and change.stand_in:
                bot, absent = change.stand_in, absent or change.why == "absent"
                turns.add(turn)
            turn += closing_move in (None, move)
    return bot, len(turns), absent


def _outcome(history: History, result: Result) -> Outcome:
    state, places = history.state, result.places
    if result.ending == "unfinished":
        return Outcome("The game is not finished.")
    if result.ending == "forfeit" or not (result.winners or result.cooperative):
        return Outcome("Nobody wins.")
    names, played_out = [place.name for place in places], result.ending == "played-out"
    for seat, place in enumerate(places):
        change = history.last_change(seat, len(history.moves))
        if played_out and place.stand_in and change and change.stand_in:
            names[seat] = standing_in(place.stand_in, place.name)
    if result.cooperative:
        return mode_of(state).outcome(state, names) if played_out else Outcome("The team loses.")
    best = places[result.winners[0]].total
    if played_out and all(place.total < best for place in places if place.out):
        return mode_of(state).outcome(state, names)
    wins = "wins" if len(result.winners) == 1 else "share the win"
    points = f" with {counted(best, 'point')}" if played_out else ""
    level = sum(place.total == best for place in places if not place.out) > len(result.winners)
    return Outcome(
        f"{listed(names[seat] for seat in result.winners)} {wins}{points}.",
        "The totals are level, so the game's tie-break decides." if level else None,
    )


def _remark(result: Result, seat: int) -> str:
    place = result.places[seat]
    played = f"The {str(place.stand_in).capitalize()} bot played"
    remark = f"{played} {counted(place.stand_in_turns, 'turn')} for {place.name}"
    if not place.absent or place.out:
        return f"{remark}."
    lost = result.winners and seat not in result.winners
    return f"{remark}, who was away{f', so this is no win over {place.name}' if lost else ''}."
