"""Which piece of the box each piece in the Cities is, given the little that some of them show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from citywright.akropolis.editor.seams import MINI, STARTING, TILE, Kinds, Laid, Reading
from citywright.akropolis.rules.city_checks import could_be, match
from citywright.akropolis.rules.city_text import COVERED
from citywright.akropolis.rules.hexes import QUARRY
from citywright.akropolis.rules.notation import Tile

MOST_TRIALS: Final = 400
"""Of one City's reading beside the others'. A real position needs a few."""


class Spare(NamedTuple):
    """What the box has for the Cities, once the pieces that lie elsewhere are taken out."""

    tiles: Sequence[Tile]
    minis: Sequence[str] = ()
    starting: Sequence[Tile] = ()
    """Where they are dealt, like other tiles."""


class Supply:
    """The ``known`` tiles are used first, and then those with most Quarries, which get covered."""

    def __init__(self, spare: Spare, known: Sequence[Tile]) -> None:
        first = Counter(spare.tiles) & Counter(known)
        rest = sorted((Counter(spare.tiles) - first).elements(), key=lambda t: -t.count(QUARRY))
        self._pieces: list[tuple[str, Kinds]] = [
            *((TILE, tile) for tile in (*first.elements(), *rest)),
            *((STARTING, tile) for tile in spare.starting),
            *((MINI, (mini,)) for mini in spare.minis),
        ]
        self._guesses = range(first.total(), len(spare.tiles))
        self._sorts = {TILE, MINI, *[STARTING] * bool(spare.starting)}
        self._suited: dict[tuple[str, Kinds], list[int]] = {}

    def agreeing(self, choices: Sequence[Sequence[Reading]], *, known: bool) -> list[Reading]:
        """A reading from each City's choices, such that no piece is lacking. Or else none."""
        begun: list[list[Reading]] = [[]]
        for _ in range(MOST_TRIALS):
            if begun and not self.lacking(readings := begun.pop(), known=known):
                if len(readings) == len(choices):
                    return readings
                begun += [[*readings, each] for each in reversed(choices[len(readings)])]
        return []

    def lacking(self, readings: Iterable[Reading], *, known: bool = False) -> Laid | None:
        """The first piece for which the box has none left, or none that is ``known``."""
        laid, holders = self._laid(readings), dict[int, int]()
        suited = [
            [n for n in self._suiting(p) if not known or p.whole or n not in self._guesses]
            for p in laid
        ]
        return next((p for n, p in enumerate(laid) if not match(n, suited, holders)), None)

    def covered(self, readings: Iterable[Reading]) -> list[Tile]:
        """The tiles that do not show whole, where none is lacking."""
        tiles, holders = [p for p in self._laid(readings) if not p.mini], dict[int, int]()
        takers: dict[int, list[int]] = {number: [] for number in range(len(self._pieces))}
        for piece in (piece for piece in tiles if piece.whole):
            del takers[max(takers.keys() & self._suiting(piece))]
        hidden = [piece for piece in tiles if not piece.whole]
        for place, piece in enumerate(hidden):
            for number in takers.keys() & self._suiting(piece):
                takers[number].append(place)
        numbers, suited = [*takers], [*takers.values()]
        # To match from the box's side, in its order, uses the earliest pieces that can be used.
        for taker in range(len(numbers)):
            if len(holders) < len(hidden):
                match(taker, suited, holders)
        return sorted(Tile(self._pieces[numbers[taker]][1]) for taker in holders.values())

    def _laid(self, readings: Iterable[Reading]) -> list[Laid]:
        return [piece for each in readings for piece in each.pieces if piece.sort in self._sorts]

    def _suiting(self, piece: Laid) -> list[int]:
        def suits(kinds: Kinds) -> bool:
            if piece.mini:
                return piece.shown in ((COVERED,), kinds)
            return could_be(piece.shown, Tile(kinds))

        if (key := (piece.sort, piece.shown)) not in self._suited:
            boxed = enumerate(self._pieces)
            self._suited[key] = [n for n, (sort, it) in boxed if sort == piece.sort and suits(it)]
        return self._suited[key]
