"""Files of weights: NumPy's ``.npz``, read without pickle."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from citywright.bots.kernel.network import EXTRAS, LAYERS, NARROW, NETWORK, WIDE, Weights
from citywright.core.errors import CitywrightError
from citywright.core.files import replacing

FORMAT = 2
"""Format 1 has none of the ``EXTRAS``."""
MAX_WEIGHT = 10_000
"""Far above any that is learned, and too small for a sum to overflow."""


def shapes(features: int) -> dict[str, tuple[int, ...]]:
    sizes = ((features, WIDE), (WIDE,), (WIDE, NARROW), (NARROW,), (NARROW,), (1,))
    return dict(zip(LAYERS, sizes, strict=True))


def read_weights(path: Path) -> Weights:
    try:
        with np.load(path, allow_pickle=False) as file:
            names = [*LAYERS, *(name for name in EXTRAS if name in file)]
            version, weights = int(file["format"]), {name: file[name] for name in names}
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error) as problem:
        # NumPy's own words for a foreign file advise loading it with pickle.
        cause = getattr(problem, "strerror", None) or "it is damaged, or not made by `train`"
        raise CitywrightError(f"Cannot read the weights in {str(path)!r}: {cause}.") from None
    if not 1 <= version <= FORMAT or not _fits(weights):
        raise CitywrightError(f"The weights in {str(path)!r} are not of format 1 or {FORMAT}.")
    if not all(a.dtype.kind == "f" and (abs(a) <= MAX_WEIGHT).all() for a in weights.values()):
        raise CitywrightError(f"The weights in {str(path)!r} must be numbers within ±{MAX_WEIGHT}.")
    return weights


def _fits(weights: Weights) -> bool:
    """An array that has a row for each of a network's inputs may have fewer than the most."""
    fixed = shapes(weights["first"].size // WIDE)
    for name, array in weights.items():
        most, width = NETWORK[name].shape[0], NETWORK[name].shape[-1]
        if array.shape != fixed.get(name, (array.size // width, width)) or len(array) > most:
            return False
    return True


def write_weights(path: Path, weights: Weights) -> None:
    with replacing(path) as file:
        np.savez_compressed(file, allow_pickle=False, format=FORMAT, **weights)
