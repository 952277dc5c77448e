"""Showing a position that a request holds. Nothing is stored, and no table's secret is near."""

from collections.abc import Sequence

from citywright.core.errors import IllegalMove, quoted
from citywright.core.history import History
from citywright.core.state import CHANCE, State
from citywright.games import find_game, mode_of, parse_state
from citywright.results import result_of, seat_names
from citywright.tables import presenter, seating
from citywright.tables.analysis.messages import MoveTried, Showing, Shown, Variation
from citywright.tables.companion import guide_for
from citywright.tables.messages import Outcome, Preview, Seat
from citywright.tables.table import deals_of, next_deal


def replayed(variation: Variation) -> History:
    return _played(parse_state(variation.position), variation.moves)


def _played(start: State, moves: Sequence[str]) -> History:
    history, game = History((start,)), find_game(start.setup.game)
    for number, move in enumerate(moves, 1):
        try:
            history = history.play(game.read_move(move))
        except IllegalMove as problem:
            raise IllegalMove(f"Move {number}, {quoted(move)}: {problem}") from None
    return history


def names_in(variation: Variation, state: State) -> tuple[str, ...]:
    return seat_names(state, [*map(seating.checked_name, variation.names)])


def shown(asked: Showing) -> Shown:
    history = _continued(replayed(asked), asked)
    state, names = history.state, names_in(asked, history.state)
    mode, players = mode_of(state), state.setup.options["players"]
    dealing = state.actor == CHANCE and mode.offers("companion")
    result = result_of(history, names) if history.over else None
    return Shown(
        game=state.setup.game,
        options=state.setup.options.chosen(),
        seats=[Seat(n, "person" if at < players else "automaton") for at, n in enumerate(names)],
        cooperative=mode.cooperative,
        text=state.text(),
        position=presenter.position(history, moves=state.actor in range(players)),
        log=[presenter.log_entry(history, ply, names) for ply in range(1, len(history.states))],
        deal=guide_for(state).deal(state, names) if dealing else None,
        outcome=Outcome(result.verdict, result.tie_break) if result else None,
    )


def preview(asked: MoveTried) -> Preview:
    history = replayed(asked)
    try:
        return Preview(None, presenter.position(history.play(asked.move)))
    except IllegalMove as refusal:
        return Preview(str(refusal), None)


def _continued(history: History, asked: Showing) -> History:
    """After an automaton's moves, in which there is no choice, and any deals to be drawn."""
    players = range(history.state.setup.options["players"])
    known = deals_of(_played(history.states[0], asked.deals_from))
    while (state := history.state).actor not in (None, *players):
        if state.actor != CHANCE:
            history = history.play(state.legal_moves()[0])
        elif asked.draw is None:
            break
        else:
            history = history.play(next_deal(history, known, str(asked.draw)))
    return history
