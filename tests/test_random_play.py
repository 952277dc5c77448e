"""The one test that every game and mode must pass.

A mode joins by being listed in a ``MODES`` of ``(game, options, check_pieces)``, where
``check_pieces(before, move, after)`` asserts that the move neither made nor lost a piece.
"""

import pickle
from random import Random

import pytest

from citywright import CHANCE, IllegalMove, Record, new_game, parse_state
from citywright.games import GAMES
from tests.akropolis import modes as akropolis
from tests.rivermount import modes as rivermount

MODES = [*akropolis.MODES, *rivermount.MODES]
PLAYED = MODES + [mode for mode in MODES if "scenario" not in mode[1]]
"""Two games of each, or one of each Scenario."""
MOST_MOVES = 3_000


def mode_id(mode):
    game, options, _ = mode
    return "-".join([game, *(f"{name}={value}" for name, value in options.items())])


def pickled(state):
    return pickle.loads(pickle.dumps(state))


def check_legal_moves(state, copy, rng):
    moves = state.legal_moves()
    texts = [str(move) for move in moves]
    assert len(texts) == len(set(texts)) == len(moves) > 0
    assert [str(move) for move in copy.legal_moves()] == texts
    for index in rng.sample(range(len(moves)), min(3, len(moves))):
        assert state.play(texts[index]) == state.play(moves[index])


def check_is_a_value(before, move, after, copy):
    for twin in (before.play(str(move)), copy):
        assert twin == after
        assert hash(twin) == hash(after)
    assert after != before


def check_text(state):
    text = state.text()
    assert text.isprintable()
    assert parse_state(text) == state


@pytest.mark.parametrize(("seed", "mode"), [*enumerate(PLAYED)], ids=[*map(mode_id, PLAYED)])
def test_random_play(seed, mode):
    """Each has its own seed, or modes that differ only in scoring would all play one game."""
    name, options, check_pieces = mode
    game, rng = GAMES[name], Random(seed)
    state, moves = new_game(name, **options), []
    names = [f"Seat {seat}" for seat in range(len(state.scores()))]
    copy = pickled(state)
    while state.actor is not None:
        assert len(moves) < MOST_MOVES, "the game does not end"
        if state.actor == CHANCE:
            assert len(state.legal_moves()) == 0
            move = state.draw(rng)
        else:
            check_legal_moves(state, copy, rng)
            move = rng.choice(state.legal_moves())
        after = state.play(move)
        copy = pickled(after)
        assert game.read_move(str(move)) == move
        assert game.describe(state, move, names).endswith(".")
        check_is_a_value(state, move, after, copy)
        check_pieces(state, move, after)
        if seed < len(MODES):
            check_text(state)
        state = after
        moves.append(move)

    check_text(state)
    assert len(state.legal_moves()) == 0
    with pytest.raises(IllegalMove, match="over"):
        state.play(moves[-1])
    totals = [score.total for score in state.scores()]
    assert all(totals[seat] == max(totals) for seat in state.winners())
    assert list(state.winners()) == sorted(state.winners())
    assert str(max(totals)) in game.mode(state).outcome(state, names).verdict
    assert Record.parse(Record(state.setup, names, moves).text()).states()[-1] == state


def test_every_game_has_a_mode_here():
    assert {game for game, _, _ in MODES} == set(GAMES)
