"""The search, on an evaluator whose moves have known values."""

from random import Random

import numpy as np

from citywright.bots import search
from citywright.bots.evaluator import SearchConfig
from citywright.bots.search import Budget, best_move


class Toy:
    """A playout is the move's true value, plus the deal's luck and some noise of its own."""

    def __init__(self, truths, luck=0.0, noise=0.0):
        self.truths, self.luck, self.noise, self.spent = truths, luck, noise, 0

    def deals_matter(self):
        return bool(self.luck)

    def is_solvable(self):
        return False

    def play_out(self, index, seeds, turns, rough):
        self.spent += len(seeds)
        values = [
            self.truths[index]
            + Random(int(seed)).gauss(0, self.luck)
            + Random(f"{seed}/{index}").gauss(0, self.noise)
            for seed in seeds
        ]
        return np.array(values, np.float32), len(seeds)


CONFIG = SearchConfig()
PRIORS = np.linspace(1, 0, 40, dtype=np.float32)


def truths(best):
    return [2.0 if index == best else 0.0 for index in range(len(PRIORS))]


def test_it_finds_an_underrated_move_since_the_luck_of_the_deal_cancels():
    for seed in range(5):
        evaluator = Toy(truths(11), luck=100, noise=1)
        assert best_move(evaluator, PRIORS, Budget(1, nodes=1000), CONFIG, Random(seed)) == 11
        assert 800 < evaluator.spent <= 1000 + 12


def test_a_larger_budget_looks_further_ahead():
    class Late(Toy):
        """Its best move shows only from the sixth turn on."""

        def play_out(self, index, seeds, turns, rough):
            values, nodes = super().play_out(index, seeds, turns, rough)
            return values + PRIORS[index] + 5 * (index == 1 and turns >= 6), nodes * turns

    def choice(nodes):
        budget = Budget(1, nodes=nodes)
        return best_move(Late([0] * len(PRIORS), luck=1), PRIORS, budget, CONFIG, Random(1))

    assert (choice(200), choice(5000)) == (0, 1)


def test_with_nothing_left_to_chance_it_tries_every_move_once():
    evaluator = Toy(truths(39))
    assert best_move(evaluator, PRIORS, Budget(1, nodes=1000), CONFIG, Random(1)) == 39
    assert evaluator.spent == len(PRIORS)


def test_with_no_budget_to_speak_of_it_trusts_the_network():
    assert best_move(Toy(truths(5), luck=1), PRIORS, Budget(1, nodes=1), CONFIG, Random(1)) == 0


def test_it_keeps_to_its_seconds(monkeypatch):
    evaluator = Toy(truths(3), luck=5, noise=1)
    monkeypatch.setattr(search.time, "perf_counter", lambda: evaluator.spent / 1000)
    assert best_move(evaluator, PRIORS, Budget(0.5, started=0), CONFIG, Random(1)) == 3
    assert 400 < evaluator.spent <= 500
