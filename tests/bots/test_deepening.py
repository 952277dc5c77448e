"""The evaluation that deepens. Nothing here depends on what exactly the networks prefer."""

from itertools import pairwise

import msgspec
import pytest

from citywright import CHANCE, CitywrightError, new_game
from citywright.core.history import History
from citywright.tables.analysis import deepening, evaluation
from citywright.tables.analysis.messages import Evaluating, Search, SearchedLine
from tests.playing import played

MODES = [
    ("akropolis", {"players": 1}),
    ("akropolis", {"players": 3, "athena": True}),
    ("akropolis", {"players": 2, "pantheon": True}),
    ("rivermount", {"players": 2}),
]
GAME = played("akropolis", 1)
OPENING = GAME.states[1]


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(deepening, "EFFORT", 0.02)


def step(state, last=None, held=None):
    """As a client asks: with the last answer's search, by way of JSON."""
    asked = Evaluating(state.text(), search=last and last.search, held=held and str(held))
    asked = msgspec.json.decode(msgspec.json.encode(asked), type=Evaluating)
    return evaluation.step(*evaluation.checked(asked), asked.search, asked.held)


def after(state, candidate):
    for move in candidate.play.moves:
        state = state.play(move)
    return state


def final_lead(state, seat):
    return state.scores()[seat].total - state.scores()[1 - seat].total


@pytest.mark.parametrize(("game", "options"), MODES)
def test_each_step_adds_playouts_and_ranks_legal_turns_that_differ(game, options):
    state = History((new_game(game, **options),)).dealt("1").state
    first = step(state)
    second = step(state, first)
    third = step(state, second, held=state.legal_moves()[-1])
    assert first.playouts < second.playouts < third.playouts
    assert len({after(state, each) for each in third.best}) == 3
    assert all(one.lead >= other.lead for one, other in pairwise(third.best))
    assert state.play(third.held.play.moves[0]) == state.play(state.legal_moves()[-1])
    assert len(third.chances) == len(state.scores())
    assert "pantheon" in options or sum(third.chances) == pytest.approx(1, abs=0.01)


def test_the_last_move_of_a_game_is_worth_the_lead_that_it_ends_with():
    state, found = GAME.states[-2], None
    leads = {move: final_lead(state.play(move), state.actor) for move in state.legal_moves()}
    worst, best = min(leads, key=leads.get), max(leads, key=leads.get)
    for held in [best, *[None] * 10, worst]:
        found = step(state, found, held)
    assert found.settled
    assert found.held.lead == leads[worst] < max(leads.values()) == found.best[0].lead
    winners = after(state, found.best[0]).winners()
    assert [seat for seat, chance in enumerate(found.chances) if chance] == list(winners)


def test_where_no_player_is_to_move_there_are_only_chances():
    dealing = next(state for state in GAME.states[1:] if state.actor == CHANCE)
    assert (step(dealing).best, step(dealing).settled) == ([], True)
    assert step(GAME.state).chances == tuple(seat in GAME.state.winners() for seat in (0, 1))


def test_a_move_in_hand_is_ranked_only_once_it_has_been_played_out_enough():
    found = step(OPENING)
    known = {OPENING.play(line.moves[0]) for line in found.search.lines}
    move = next(move for move in OPENING.legal_moves() if OPENING.play(move) not in known)
    found = step(OPENING, found, held=move)
    *others, held = found.search.lines
    lucky = msgspec.structs.replace(held, gain=500)
    search = msgspec.structs.replace(found.search, lines=(*others, lucky))
    found = msgspec.structs.replace(found, search=search)
    for settled in (False, True):
        found = step(OPENING, found, held=move)
        assert (found.held.settled, found.best[0] == found.held) == (settled, settled)


def test_holding_a_piece_over_every_place_never_outgrows_the_limit(monkeypatch):
    monkeypatch.setattr(deepening, "MAX_LINES", 8)
    found = first = step(OPENING)
    for move in OPENING.legal_moves()[:12]:
        found = step(OPENING, found, held=move)
    assert len(found.search.lines) == 8
    assert found.search.lines[0].moves == first.search.lines[0].moves


@pytest.mark.parametrize(
    ("ply", "fields", "cause"),
    [
        (1, {"held": "take 4 H@1,1 H@2,1 Q@1,2"}, "costs"),
        (0, {"held": GAME.moves[0]}, "No player is to move"),
        (1, {"search": Search(1, (), (0, 0), 1)}, "another position"),
        (
            1,
            {"search": Search(1, (SearchedLine(GAME.moves[1:2], 0),), (0,), 1)},
            "another position",
        ),
        (1, {"search": Search(1, (SearchedLine(GAME.moves[1:6], 0),), (0, 0), 1)}, "No player"),
    ],
)
def test_what_does_not_fit_the_position_never_reaches_a_kernel(ply, fields, cause):
    with pytest.raises(CitywrightError, match=cause):
        evaluation.checked(Evaluating(GAME.states[ply].text(), **fields))
