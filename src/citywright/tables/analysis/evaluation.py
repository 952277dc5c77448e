"""Taking in a request for an evaluation. Importing this loads no NumPy."""

from collections.abc import Sequence

from citywright.bots.coach.turns import is_choice
from citywright.core.errors import CitywrightError, IllegalMove
from citywright.core.state import State
from citywright.games import mode_of
from citywright.tables.analysis import positions
from citywright.tables.analysis.messages import Evaluating, Evaluation, Search


def checked(asked: Evaluating) -> tuple[State, tuple[str, ...]]:
    """The position and its names. A kernel trusts its input, so the rules see every move first."""
    state = positions.replayed(asked).state
    mode_of(state).require("coach")
    names = positions.names_in(asked, state)
    if asked.held is not None:
        _check(state, [asked.held])
    if search := asked.search:
        if len(search.leads) != len(names) or bool(search.lines) != is_choice(state):
            raise CitywrightError("The search is of another position.")
        for line in search.lines:
            _check(state, line.moves)
    return state, names


def step(state: State, names: Sequence[str], search: Search | None, held: str | None) -> Evaluation:
    """The job for a thinking worker."""
    from citywright.tables.analysis.deepening import deepened

    return deepened(state, names, search, held)


def _check(state: State, moves: Sequence[str]) -> None:
    for move in moves:
        if not is_choice(state):
            raise IllegalMove("No player is to move, so there is no move to value.")
        state = state.play(move)
