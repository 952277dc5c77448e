"""What a turn leaves behind besides its city: Action tokens, and Buildings on offer."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from citywright.bots.coach_profile import Fact, LastMove, WhatIf
from citywright.core.errors import counted, listed
from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.goals import Goal
from citywright.rivermount.rules.notation import End
from citywright.rivermount.rules.pieces import TYPES, Piece, noun
from citywright.rivermount.rules.scoring import tally
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import BUILT_BY, ROUNDS


@lru_cache(1 << 10)
def most_from(city: City, goals: tuple[Goal, ...], last: bool, building: str) -> int:
    """The most that one more Building adds to a city's points for a round."""
    placed = (city.place(Piece(space, building)) for space in city.free_spaces())
    now = tally(city, goals, last).total
    return max((tally(each, goals, last).total - now for each in placed), default=0)


def _left(play: LastMove) -> Rivermount:
    """What a play leaves, before its end opens another row or round."""
    state: Rivermount = play.before if isinstance(play.move, End) else play.after
    return state


def _with_their_tokens(own: LastMove, other: LastMove) -> Rivermount:
    state: Rivermount = own.before
    more, city = _left(other).city.tokens - _left(own).city.tokens, state.city
    richer = replace(city, tokens=city.tokens + more, used=max(0, city.used - more))
    return replace(
        state,
        cities=tuple(richer if n == state.seat else each for n, each in enumerate(state.cities)),
    )


def _tokens(seat: int, own: LastMove, other: LastMove, names: Sequence[str]) -> Fact | None:
    state = _left(own)
    mine, theirs = state.city.tokens, _left(other).city.tokens
    if mine == theirs:
        return None
    said = f"It keeps {counted(mine, 'Action token')}, where the better turn keeps {theirs}."
    turns = BUILT_BY[state.seats][state.round] - len(state.city.pieces())
    outlook = f"{names[seat]} takes {counted(turns, 'more Building')} before the round is scored."
    return Fact("tokens", mine - theirs, said, "tokens", outlook=outlook if turns else "")


def _with_their_row(own: LastMove, other: LastMove) -> Rivermount:
    state: Rivermount = own.before
    theirs = _left(other).supply
    supply = replace(state.supply, rows=theirs.rows, backup=theirs.backup, revealed=theirs.revealed)
    return replace(state, supply=supply)


def _row(seat: int, own: LastMove, other: LastMove, names: Sequence[str]) -> Fact | None:
    state, better = _left(own), _left(other)
    mine, theirs = state.supply, better.supply
    # The Backup Plans go back into the bag with the round's last turn.
    if state.taken != better.taken or not any(mine.rows):
        return None
    pairs = {"row": (mine.open_row, theirs.open_row), "Backup Plans": (mine.backup, theirs.backup)}
    places = {place: pair for place, pair in pairs.items() if pair[0] != pair[1]}
    if not places:
        return None
    left, gone = (
        listed(f"{_some(_beyond(*pair[::way]))} in the {place}" for place, pair in places.items())
        for way in (1, -1)
    )
    said = f"It leaves {left}, where the better turn leaves {gone}."
    kinds = _beyond(mine.open_row, theirs.open_row)
    rival, outlook = (seat + 1) % state.seats, ""
    if kinds:
        outlook = _reply(state, kinds[0], names[rival])
    elif tokens := state.cities[rival].tokens:
        outlook = f"{names[rival]} has {counted(tokens, 'Action token')} for a Backup Plan."
    return Fact("row", 0, said, "denial", "", tuple(f"row {kind}" for kind in kinds), outlook)


def _reply(state: Rivermount, kind: str, name: str) -> str:
    city, goals = state.cities[(state.seat + 1) % state.seats], state.round_goals(state.round)
    worth = kind in TYPES and most_from(city, goals, state.round == ROUNDS - 1, kind)
    which = "the row’s last" if state.supply.open_row.count(kind) == 1 else "a"
    gain = f", for {counted(worth, 'point')} this round" if worth else ""
    return f"{name} moves next, and can take {which} {noun(kind)}{gain}."


def _beyond(these: Sequence[str], those: Sequence[str]) -> list[str]:
    return list((Counter(these) - Counter(those)).elements())


def _some(kinds: Sequence[str]) -> str:
    return listed(f"a {noun(kind)}" for kind in kinds)


WHAT_IFS = (
    WhatIf("Action tokens", _with_their_tokens, _tokens),
    WhatIf("What it leaves", _with_their_row, _row),
)
