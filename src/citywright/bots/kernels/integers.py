"""One type of integer for calls between helpers."""

from collections.abc import Callable
from typing import cast

import numpy as np

whole = cast(Callable[[int], int], np.int64)
"""Numba compiles a helper anew for each width of integer and each constant that it is called with.
Arguments that pass through this share one compilation."""
