"""Networks for tests of kernels."""

import numpy as np

from citywright.bots.kernel.weights import shapes


def silent_weights(features):
    """A network that always says 0, so that an evaluator's values are the points in hand."""
    return {name: np.zeros(shape, np.float32) for name, shape in shapes(features).items()}


def noisy_weights(features, seed=0):
    rng = np.random.default_rng(seed)
    return {
        name: rng.normal(0, 0.1, shape).astype(np.float32)
        for name, shape in shapes(features).items()
    }


def with_patterns(weights, patterns, bags):
    rng = np.random.default_rng(0)
    rows = rng.normal(0, 0.1, (patterns, 32)).astype(np.float32)
    rows[0] = 0
    first = rng.normal(0, 0.1, (bags * 32, 128)).astype(np.float32)
    return {**weights, "patterns": rows, "first_patterns": first}


def points_to_come(weights, features, bags):
    """The network's answer for one sample, worked out in NumPy."""
    bagged = weights["patterns"][bags].sum(axis=1).ravel() @ weights["first_patterns"]
    wide = np.maximum(0, features @ weights["first"] + bagged + weights["first_bias"])
    narrow = np.maximum(0, wide @ weights["second"] + weights["second_bias"])
    return 20 * (narrow @ weights["last"] + weights["last_bias"][0])
