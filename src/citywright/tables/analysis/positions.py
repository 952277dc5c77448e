"""Showing a position that a request holds. Nothing is stored, and no table's secret is near."""

from random import Random

from citywright.core.errors import IllegalMove, quoted
from citywright.core.history import History
from citywright.core.state import CHANCE, State
from citywright.games import find_game, mode_of, parse_state
from citywright.results import result_of, seat_names
from citywright.tables import presenter, seating
from citywright.tables.analysis.messages import MoveTried, Showing, Shown, Variation
from citywright.tables.companion import guide_for
from citywright.tables.messages import Outcome, Preview, Seat


def replayed(variation: Variation) -> History:
    history = History((parse_state(variation.position),))
    game = find_game(history.state.setup.game)
    for number, move in enumerate(variation.moves, 1):
        try:
            history = history.play(game.read_move(move))
        except IllegalMove as problem:
            raise IllegalMove(f"Move {number}, {quoted(move)}: {problem}") from None
    return history


def names_in(variation: Variation, state: State) -> tuple[str, ...]:
    return seat_names(state, [*map(seating.checked_name, variation.names)])


def shown(asked: Showing) -> Shown:
    history = replayed(asked)
    if asked.draw is not None:
        history = _until_a_player_moves(history, Random(asked.draw))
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
        outcome=result and Outcome(result.verdict, result.tie_break),
    )


def preview(asked: MoveTried) -> Preview:
    history = replayed(asked)
    try:
        return Preview(None, presenter.position(history.play(asked.move)))
    except IllegalMove as refusal:
        return Preview(str(refusal), None)


def _until_a_player_moves(history: History, rng: Random) -> History:
    players = range(history.state.setup.options["players"])
    while (state := history.state).actor not in (None, *players):
        history = history.play(state.draw(rng) if state.actor == CHANCE else state.legal_moves()[0])
    return history
