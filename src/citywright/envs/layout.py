"""Named parts of one flat array, which is how both actions and observations are arranged."""

from bisect import bisect_right
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

Parts = dict[str, NDArray[Any]]


class Layout:
    """Parts that follow one another, each with a shape, in row-major order."""

    def __init__(self, **shapes: tuple[int, ...]) -> None:
        self.shapes = shapes
        self._bounds = [0, *accumulate(map(prod, shapes.values()))]
        self.starts = dict(zip(shapes, self._bounds, strict=False))
        self.size = self._bounds[-1]

    def split(self, array: NDArray[Any]) -> Parts:
        """A view of each part of the last axis, so it also splits a batch."""
        batch, bounds = array.shape[:-1], self._bounds
        return {
            name: array[..., bounds[part] : bounds[part + 1]].reshape(batch + shape)
            for part, (name, shape) in enumerate(self.shapes.items())
        }

    def number(self, name: str, *index: int) -> int:
        """Where one item of a part is in the flat array."""
        offset = 0
        for position, length in zip(index, self.shapes[name], strict=True):
            offset = offset * length + position
        return self.starts[name] + offset

    def locate(self, number: int) -> tuple[str, tuple[int, ...]]:
        """The part and the index that ``number`` would give this for."""
        name = list(self.shapes)[bisect_right(self._bounds, number) - 1]
        index = np.unravel_index(number - self.starts[name], self.shapes[name])
        return name, tuple(map(int, index))

    def __repr__(self) -> str:
        return f"Layout({', '.join(f'{name}={shape}' for name, shape in self.shapes.items())})"
