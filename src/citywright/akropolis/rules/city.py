"""A City as a value: its text, its score and the Athena cards that it meets."""

from collections.abc import Iterable
from typing import Any

from citywright.akropolis.athena.rules.cards import CARDS
from citywright.akropolis.rules import city_text, scoring
from citywright.akropolis.rules.city_map import CityMap
from citywright.akropolis.rules.edition import EDITIONS, Stars
from citywright.akropolis.rules.hexes import Cell, Hex
from citywright.akropolis.rules.notation import cell_text, split_words
from citywright.akropolis.rules.options import VARIANTS
from citywright.core.drawable import Drawable
from citywright.core.errors import CitywrightError, UnreadableMove, quoted
from citywright.core.state import Score

MAX_CITY_CHARACTERS = 20_000


class City(CityMap, Drawable):
    """The visible hexes of one City, as an immutable value."""

    _scored: tuple[Stars, tuple[str, ...], list[scoring.Line]] | None = None
    """A table asks for the same City's lines several times a turn."""

    @classmethod
    def parse(cls, text: str) -> "City":
        """Read visible hexes, such as ``H*@0,0 G@1,0^2``. Those of one tile are joined by +."""
        if len(text) > MAX_CITY_CHARACTERS:
            raise CitywrightError(f"A City has at most {MAX_CITY_CHARACTERS:,} characters.")
        hexes: dict[Cell, Hex] = {}
        for word in split_words(text.lstrip("\ufeff")):
            try:
                piece = city_text.read_piece(word)
            except UnreadableMove as problem:
                raise CitywrightError(str(problem)) from None
            for hex_ in piece:
                if hex_.cell in hexes:
                    raise CitywrightError(f"The cell {cell_text(hex_.cell)} is given twice.")
                hexes[hex_.cell] = hex_
        return cls(hexes.values())

    def score(self, stones: int = 0, variants: Iterable[str] = ()) -> Score:
        """The City's score with the standard edition's stars."""
        _check_stones(stones)
        chosen: Any = VARIANTS.read(variants if isinstance(variants, str) else list(variants))
        stars = EDITIONS.load(None).components.stars
        return self.sheet(stones, stars, chosen).score()

    def sheet(self, stones: int, stars: Stars, variants: tuple[str, ...]) -> scoring.Sheet:
        """The Districts' lines, and a point for each Stone."""
        scored = self._scored
        if scored is None or scored[:2] != (stars, variants):
            scored = self._scored = stars, variants, scoring.district_lines(self, stars, variants)
        return scoring.Sheet([*scored[2], scoring.Line("stones", stones, 1)])

    def cards(self, stones: int = 0) -> tuple[str, ...]:
        """The names of the Athena cards that the City meets."""
        _check_stones(stones)
        return tuple(name for name, card in CARDS.items() if card.met(self, stones))

    # A City is a value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, City) and self._hexes == other._hexes

    def __hash__(self) -> int:
        return hash(frozenset(self._hexes.values()))

    def __reduce__(self) -> tuple[type["City"], tuple[list[Hex]]]:
        return City, (list(self._hexes.values()),)

    def __str__(self) -> str:
        return " ".join(map(city_text.piece_text, city_text.pieces(self._hexes.values())))

    def __repr__(self) -> str:
        return f"City.parse({str(self)!r})"


def _check_stones(stones: object) -> None:
    if not isinstance(stones, int) or stones < 0:
        raise CitywrightError(f"Stones are a whole number from 0, not {quoted(stones)}.")
