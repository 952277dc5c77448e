"""Legal moves as a sequence that builds each only when it is asked for."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any, TypeVar, overload

M_co = TypeVar("M_co", covariant=True)

Layings = tuple[Callable[[Any, Any], M_co], Sequence[Any], Sequence[Any]]
"""What makes a move of a way to turn one piece and a place, then its places and its ways."""


class Moves(Sequence[M_co]):
    """Every way to lay some pieces, and then the moves that lay nothing."""

    def __init__(self, layings: Sequence[Layings[M_co]], others: Sequence[M_co] = ()) -> None:
        self._layings, self.others = layings, others
        self._starts = [0, *accumulate([len(places) * len(ways) for _, places, ways in layings])]

    def __len__(self) -> int:
        return self._starts[-1] + len(self.others)

    @overload
    def __getitem__(self, index: int) -> M_co: ...
    @overload
    def __getitem__(self, index: slice) -> list[M_co]: ...
    def __getitem__(self, index: int | slice) -> M_co | list[M_co]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        index = range(len(self))[index]
        piece = bisect_right(self._starts, index) - 1
        index -= self._starts[piece]
        if piece == len(self._layings):
            return self.others[index]
        move, places, ways = self._layings[piece]
        place, way = divmod(index, len(ways))
        return move(ways[way], places[place])

    def __iter__(self) -> Iterator[M_co]:
        for move, places, ways in self._layings:
            for place in places:
                for way in ways:
                    yield move(way, place)
        yield from self.others

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} moves>"
