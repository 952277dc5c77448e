"""Legal moves as a sequence that builds each only when it is asked for."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, product, starmap
from typing import Any, TypeVar, overload

M_co = TypeVar("M_co", covariant=True)

Group = tuple[Callable[[Any, Any], M_co], Sequence[Any], Sequence[Any]]
"""The moves that a function makes of each item of one list with each item of another."""


class Moves(Sequence[M_co]):
    """A turn has hundreds, so they are kept as products of short lists."""

    def __init__(self, groups: Iterable[Group[M_co]]) -> None:
        self.groups = list(groups)
        self._starts = [0, *accumulate([len(a) * len(b) for _, a, b in self.groups])]

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, index: int) -> M_co: ...
    @overload
    def __getitem__(self, index: slice) -> list[M_co]: ...
    def __getitem__(self, index: int | slice) -> M_co | list[M_co]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        index = range(self._starts[-1])[index]
        group = bisect_right(self._starts, index) - 1
        make, ones, others = self.groups[group]
        one, other = divmod(index - self._starts[group], len(others))
        return make(ones[one], others[other])

    def __iter__(self) -> Iterator[M_co]:
        return chain.from_iterable(starmap(make, product(a, b)) for make, a, b in self.groups)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} moves>"


def ready(moves: Sequence[M_co]) -> Group[M_co]:
    """Moves that are already built."""
    return _first, moves, (None,)


def _first(move: Any, _: None) -> Any:
    return move
