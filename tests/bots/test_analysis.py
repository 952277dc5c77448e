"""``bots.evaluate`` and ``bots.rollouts``, against the plain rules."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest

from citywright import CHANCE, CitywrightError, bots, new_game, parse_state
from tests.envs.modes import GENEROUS
from tests.playing import mutants, played

MODES = {
    "base": ("akropolis", {"players": 3}),
    "solo": ("akropolis", {"players": 1}),
    "athena": ("akropolis", {"athena": True, "edition": GENEROUS}),
    "solo-athena": ("akropolis", {"athena": True, "players": 1, "edition": GENEROUS}),
    "pantheon": ("akropolis", {"pantheon": True, "edition": GENEROUS}),
    "rivermount": ("rivermount", {}),
}
SAMPLES = (Path(__file__).parents[1] / "samples" / "positions-1.txt").read_text().splitlines()


@cache
def states_of(mode):
    game, options = MODES[mode]
    return played(game, 3, **options).states


def totals(state):
    return tuple(score.total for score in state.scores())


def played_on(state, rng):
    while state.actor is not None:
        state = state.play(
            state.draw(rng) if state.actor == CHANCE else rng.choice(state.legal_moves())
        )
    return totals(state)


@pytest.mark.parametrize("mode", MODES)
def test_random_rollouts_score_as_the_plain_rules_do(mode):
    states, rng = states_of(mode), Random(1)
    for state, games in ((states[0], 12), (states[-len(states) // 8], 60)):
        plain = np.array([played_on(state, rng) for _ in range(games)])
        fast = bots.rollouts(state, 3000, seed=1)
        assert fast.shape == (3000, len(state.scores()))
        error = fast.std(axis=0) / games**0.5
        assert (abs(plain.mean(axis=0) - fast.mean(axis=0)) <= 4 * error).all()


def with_one_action_left(state):
    """Rivermount's last turn, with a token to spend and no Boat."""
    words = [word for word in state.text().split() if not word.startswith("actions=")]
    (city,) = (word for word in words if word.startswith(f"city{state.seat + 1}="))
    words[words.index(city)] = f"{city.partition(';')[0].replace('+', '!')};1"
    return parse_state(" ".join([*words, "actions=1"]))


@pytest.mark.parametrize("mode", ["base", "rivermount"])
def test_every_legal_move_is_as_likely_as_any_other(mode):
    state, count = states_of(mode)[-2], 40_000
    state = with_one_action_left(state) if mode == "rivermount" else state
    # Whatever follows each move is forced, or makes no difference.
    ends = Counter(played_on(state.play(move), Random(0)) for move in state.legal_moves())
    found = Counter(map(tuple, bots.rollouts(state, count, seed=2).tolist()))
    assert len(ends) > 3
    assert found.keys() == ends.keys()
    for end, moves in ends.items():
        expected = count * moves / ends.total()
        assert found[end] == pytest.approx(expected, abs=4 * expected**0.5)


@pytest.mark.parametrize("mode", MODES)
def test_rollouts_start_anywhere_and_a_seed_repeats_them(mode):
    states = states_of(mode)
    chances = [state for state in states if state.actor == CHANCE]
    for state in (*chances[:7], *states[::9]):
        first = bots.rollouts(state, 20, seed=5)
        assert np.array_equal(bots.rollouts(state, 30, seed=5)[:20], first)
    assert not np.array_equal(*(bots.rollouts(states[0], 20, seed=seed) for seed in (None, None)))
    for policy in ("random", "expert"):
        assert bots.rollouts(states[-1], 2, policy).tolist() == [list(totals(states[-1]))] * 2


@pytest.mark.parametrize("mode", MODES)
def test_experts_outscore_random_players_and_play_the_last_turn_as_expert_does(mode):
    states = states_of(mode)
    experts, randoms = (
        bots.rollouts(states[0], 2, "expert", 1),
        bots.rollouts(states[0], 200, seed=1),
    )
    assert experts[:, 0].min() > randoms[:, 0].mean()
    assert np.array_equal(experts[:1], bots.rollouts(states[0], 1, "expert", 1))
    start = state = states[-2]
    while state.actor is not None:
        state = state.play(
            state.draw(Random(0)) if state.actor == CHANCE else bots.evaluate(state)[0][0]
        )
    assert bots.rollouts(start, 1, "expert").tolist() == [list(totals(state))]


@pytest.mark.parametrize("mode", MODES)
def test_evaluate_gives_legal_moves_best_first_and_experts_is_the_first(mode):
    choices = [state for state in states_of(mode) if state.actor not in (None, CHANCE)]
    for state in (*choices[::13], *choices[-2:]):
        moves, leads = zip(*bots.evaluate(state), strict=True)
        assert moves[0] == bots.create("expert").choose(state)
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(state.legal_moves())
        assert list(leads) == sorted(leads, reverse=True)


@pytest.mark.parametrize("mode", ["base", "solo"])
def test_the_lead_of_a_last_move_is_the_final_one(mode):
    state = states_of(mode)[-2]
    assert len(bots.evaluate(state)) == len(state.legal_moves())
    for move, lead in bots.evaluate(state)[::20]:
        ends = list(totals(state.play(move)))
        assert lead == pytest.approx(ends.pop(state.actor) - np.mean(ends))


@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_the_kernels_play_on_from_any_text_that_is_accepted(text):
    for state in mutants(text, 60, Random(2)):
        assert bots.rollouts(state, 20).min() >= 0
        assert bots.rollouts(state, 1, "expert").min() >= 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0,), "1 to 10,000,000 rollouts, not '0'"),
        ((2.5,), "not '2.5'"),
        ((1, "master"), "Choose from random or expert"),
        ((1, "random", "x"), "A seed is a whole number"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(CitywrightError, match=cause):
        bots.rollouts(new_game("akropolis"), *arguments)


def test_there_is_nothing_to_evaluate_unless_a_seat_is_to_move():
    for state, why in ((new_game("akropolis"), "chance's move"), (states_of("base")[-1], "over")):
        with pytest.raises(CitywrightError, match=why):
            bots.evaluate(state)


@pytest.mark.parametrize("ask", [bots.evaluate, lambda state: bots.rollouts(state, 1)])
def test_a_positions_text_is_not_taken_for_a_state(ask):
    with pytest.raises(CitywrightError, match="is not a state"):
        ask(new_game("akropolis").text())
