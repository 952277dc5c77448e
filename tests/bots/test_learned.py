"""``expert`` and ``master``, with the shipped weights of every config."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from citywright import CitywrightError, bots, new_game
from citywright.bots import speed
from citywright.bots.kernel.weights import read_weights
from citywright.bots.learned import ready_evaluator
from citywright.bots.networks import all_networks, network_for
from citywright.bots.search import Budget
from citywright.jit.compiler import new_struct, struct_type
from citywright.training.selfplay import sizes
from tests.playing import played
from tests.test_random_play import MODES, mode_id


@pytest.mark.parametrize("config", all_networks().values(), ids=list(all_networks()))
def test_a_config_practises_the_games_that_it_plays_and_its_weights_fit(config):
    practised = [network_for(new_game(config.game, **options)) for options in config.practice]
    assert practised.count(config) >= 0.8 * len(practised)
    weights, expected = read_weights(config.path), sizes(config)
    assert [len(weights.get(name, ())) for name in ("first", "patterns", "policy")] == [
        expected.features,
        expected.patterns,
        expected.policy_rows,
    ]


@pytest.mark.parametrize("mode", MODES, ids=mode_id)
def test_they_play_every_mode_and_repeat_exactly(mode):
    game, options, _ = mode
    history = played(game, 1, ("expert",), **options)
    choices = [state for state in history.states if len(state.legal_moves()) > 1]
    for state in (choices[0], choices[len(choices) // 2], choices[-1]):
        first, again = (bots.create("master", nodes=60, seed=2).choose(state) for _ in range(2))
        assert first == again
        assert state.play(first) != state


def test_expert_beats_greedy_from_either_seat():
    assert played("akropolis", 1, ("expert", "greedy")).state.winners() == (0,)
    assert played("akropolis", 1, ("greedy", "expert")).state.winners() == (1,)


def test_only_a_learned_bot_loads_numba():
    code = (
        "import sys; from tests.playing import played; played('akropolis', 1, ('novice',));"
        "print({'numba', 'numpy', 'starlette', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_weights_of_format_1_open():
    weights = read_weights(Path(__file__).parent.parent / "samples" / "weights-1.npz")
    assert weights["first"].shape == (3, 128)
    assert weights["last_bias"][0] == 0.5


def test_weights_are_never_unpickled(tmp_path):
    np.savez(tmp_path / "odd.npz", format=np.array([print], object))
    with pytest.raises(CitywrightError, match=r"Cannot read the weights in .*odd\.npz.: it is dam"):
        read_weights(tmp_path / "odd.npz")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_thinks_in_records_of_its_own():
    record = new_struct(struct_type(turn=np.int64))
    if (child := os.fork()) == 0:
        record["turn"] = 1
        os._exit(0)
    os.waitpid(child, 0)
    assert record["turn"] == 0


@pytest.mark.parametrize("network", all_networks())
def test_a_networks_speed_is_the_nodes_of_three_searches_over_their_time(network, monkeypatch):
    budgets = []

    def budget(seconds):
        budgets.append(Budget(seconds, nodes=20))
        return budgets[-1]

    monkeypatch.setattr(speed, "Budget", budget)
    monkeypatch.setattr(speed, "time", SimpleNamespace(perf_counter=iter([10, 14]).__next__))
    assert speed.nodes_a_second(network, 1) == sum(each.nodes_spent for each in budgets[1:]) / 4
    assert [each.nodes_spent > 0 for each in budgets[1:]] == [True] * 3


@pytest.mark.parametrize("players", [1, 2, 3])
def test_rough_playouts_are_near_the_others_and_forget_the_search_before(players):
    history = played("akropolis", 1, ("expert",), players=players, athena=True)
    choices = [state for state in history.states if state.actor == 0]
    evaluator, seeds, gaps = ready_evaluator(choices[0]), np.arange(12, dtype=np.uint64), []

    def outcomes(state, *roughly):
        best = int(evaluator.rank(state).argmax())
        return [evaluator.play_out(best, seeds, 2, rough)[0] for rough in roughly]

    for state in choices[2::3]:
        fresh, remembered = outcomes(state, True, True)
        assert list(outcomes(state, True)[0]) == list(fresh)
        gaps += [*abs(np.array([fresh, remembered]) - outcomes(state, False)).flat]
    assert np.mean(gaps) < 1.5  # points


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_policys_shortlists_lose_far_less_than_blind_ones(players):
    choices = [
        s for s in played("akropolis", 2, ("expert",), players=players).states if s.actor == 0
    ]
    config = network_for(choices[0])

    def points_lost(weights):
        evaluator, losses = config.evaluator_type()(weights), []
        for state in choices[:-1]:
            evaluator.play_itself(state, 1)
            shortlisted = evaluator._work["samples"][0]["estimate"]
            losses.append(evaluator.rank(state).max() - shortlisted)
        assert min(losses) > -0.01
        return sum(losses)

    shipped = read_weights(config.path)
    assert points_lost(shipped) < points_lost(shipped | {"policy": shipped["policy"] * 0}) / 4
