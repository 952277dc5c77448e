"""What the batched environment asks of a game's kernel, and what those kernels share."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, Final, NamedTuple

import numba
import numpy as np
from platformdirs import user_cache_path

from citywright.bots.kernels.jit import F, Record, helper, kernel, record_type
from citywright.envs.layout import Layout

BEGIN: Final = -1
"""In place of an action: deal a new game."""

MOST_SEATS: Final = 4

OUTCOME = record_type(
    actor=np.int64,
    done=np.bool_,  # whether the action ended a game, whose result the other two then have
    totals=(np.int64, MOST_SEATS),
    tie_breaks=(np.int64, MOST_SEATS),  # the higher wins
)


class Stepper(NamedTuple):
    """A game's kernel, made ready for one setup."""

    step: Callable[..., None]
    """``step(work, games, actions, observations, masks, outcomes)``, with a row for each game.

    It plays legal actions and then whatever needs no decision, and deals anew where a game ends.
    """
    work: Record
    game_type: np.dtype[np.void]
    """What is kept of each game between steps. It has ``dice``."""
    target: int | None = None
    """The total with which a team wins."""


def starts_type(names: str) -> np.dtype[np.void]:
    """A record of where each part of a layout starts, so that one compilation serves any setup."""
    return record_type(**dict.fromkeys(names.split(), np.int64))


def load_starts(record: Record, layout: Layout) -> None:
    for name, start in layout.starts.items():
        record[name] = start


@helper
def wipe(observation: Any, mask: Any) -> None:
    for index in range(len(observation)):
        observation[index] = 0
    for index in range(len(mask)):
        mask[index] = False


def kernel_on(*packages: ModuleType) -> Callable[[F], F]:
    """``kernel``, for one that calls other folders' helpers, so that it is rebuilt with them."""
    folders = [Path(package.__path__[0]) for package in packages]
    sources = [Path(__file__), *(path for f in folders for path in sorted(f.glob("*.py")))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()

    def compiled(function: F) -> F:
        chosen = numba.config.CACHE_DIR
        root = Path(chosen) if chosen else user_cache_path("citywright", appauthor=False)
        numba.config.CACHE_DIR = str(root / f"envs-{digest[:16]}")
        try:
            return kernel(function)
        finally:
            numba.config.CACHE_DIR = chosen

    return compiled
