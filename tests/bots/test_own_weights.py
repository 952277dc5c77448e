"""Bots that name a file of weights."""

import shutil

import numpy as np
import pytest

from citywright import CitywrightError, Record, bots, new_game
from citywright.bots.arena import Match, play_match
from citywright.bots.kernel.network import LAYERS
from citywright.bots.kernel.weights import read_weights, write_weights
from citywright.bots.networks import all_networks
from citywright.bots.own_weights import OwnWeights
from tests.bots.networks import silent_weights
from tests.playing import played

DUEL = all_networks()["akropolis-duel"].path
STATE = new_game("akropolis").play("deal BQM* GQQ HHQ MQT")


@pytest.fixture
def silent(tmp_path):
    """A network that always says 0, so that its bot plays for the points in hand."""
    write_weights(path := tmp_path / "Silent.npz", silent_weights(len(read_weights(DUEL)["first"])))
    return path


def test_a_bot_plays_by_its_own_file_as_it_was_when_the_bot_was_made(silent):
    own, shipped = bots.create(f"Expert@{silent}"), bots.create("expert")
    shutil.copy(DUEL, silent)
    copy = bots.create(f"expert@{silent}")
    states = [s for s in played("akropolis", 1).states if len(s.legal_moves()) > 1][:12]
    assert [state.gain(own.choose(state)) for state in states] == [
        max(map(state.gain, state.legal_moves())) for state in states
    ]
    assert list(map(copy.choose, states)) == list(map(shipped.choose, states))
    assert list(map(own.choose, states)) != list(map(shipped.choose, states))


def test_old_and_new_meet_in_one_arena_and_no_record_names_the_file(silent):
    match = Match.of("akropolis", [f"master@{silent}", "expert"], games=2, nodes=5)
    for result in play_match(match):
        assert [result.record.names[seat] for seat in result.state.winners()] == ["expert"]
        assert set(result.record.names) == {"master@Silent", "expert"}


def test_a_file_of_format_1_has_no_patterns_and_borrows_the_shipped_policy(tmp_path):
    shipped = read_weights(DUEL)
    np.savez(path := tmp_path / "old.npz", format=1, **{name: shipped[name] for name in LAYERS})
    widened = OwnWeights(path).for_network(all_networks()["akropolis-duel"])
    assert widened.keys() == {*LAYERS, "policy"}
    assert bots.create(f"master@{path}", nodes=20).choose(STATE) in STATE.legal_moves()


def test_a_person_can_play_it(run, silent):
    seats = ["--seat", f"expert@{silent}", "--seat", "random"]
    assert run("play", "akropolis", *seats, "--save", "game.txt").status == 0
    assert Record.read("game.txt").names == ("Expert@Silent", "Random")


@pytest.mark.parametrize("network", all_networks().values(), ids=list(all_networks()))
def test_weights_play_only_the_mode_that_they_are_for(network):
    bot = bots.create(f"expert@{network.path}")
    for other in all_networks().values():
        start = new_game(other.game, **other.practice[0])
        if other.evaluator_name != network.evaluator_name:
            with pytest.raises(CitywrightError, match="cannot play this game"):
                bot.prepare(start)


def test_weights_for_two_cannot_play_three():
    with pytest.raises(CitywrightError, match="its network, akropolis-table, has"):
        Match.of("akropolis", [f"expert@{DUEL}", "expert"], players=3)


def test_what_is_no_file_of_weights_is_refused(silent):
    weights = dict(read_weights(silent))
    for name, cause in (
        ("greedy", "Only expert and master"),
        ("expert", "Cannot read the weights"),
    ):
        with pytest.raises(CitywrightError, match=cause):
            bots.create(f"{name}@{silent}.absent")
    for bad in (np.full(1, np.nan, np.float32), np.array(["0"])):
        write_weights(silent, weights | {"last_bias": bad})
        with pytest.raises(CitywrightError, match="must be numbers"):
            bots.create(f"expert@{silent}")
    for name, shape in (("policy", (5, 3)), ("patterns", (10**5, 32)), ("policy", ())):
        write_weights(silent, weights | {name: np.zeros(shape, np.float32)})
        with pytest.raises(CitywrightError, match="not of format 1 or 2"):
            bots.create(f"expert@{silent}")
