"""What one piece would do in each place where it may go. The plain rules give every answer.

A piece has hundreds of layings, and most look alike to any one rule. So each rule is asked once for
each situation that it can tell apart.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from citywright.akropolis.rules.city import City
from citywright.akropolis.rules.edition import Stars
from citywright.akropolis.rules.hexes import DISTRICTS, QUARRY, Spot
from citywright.akropolis.rules.scoring import CONDITIONS, Condition, Line
from citywright.akropolis.view.cities import Figures, figures
from citywright.akropolis.view.layings import Laying, Layings
from citywright.core.errors import CitywrightError
from citywright.tables.messages import Message

MAX_WORK = 150_000
"""Every printed tile in a line, with all 36 Houses and 3 Challenges, comes to about half."""

Bits = str
"""A set of layings, as a hexadecimal number. The bit ``way × spots + spot`` stands for each."""


class Effects(Message, frozen=True):
    spots: int
    ways: int
    """A way is which of a spot's cells gets the tile's first hex, or a split hex's facing."""
    stones: list[tuple[int, Bits]]
    """The Stones held afterwards."""
    sheet: list[tuple[str, Figures, Bits]]
    """The lines that change."""
    meets: dict[str, Bits]
    """By title, an expansion's cards."""


class Question(NamedTuple):
    ask: Callable[[Laying], Hashable]
    alike: Callable[[Layings], Iterable[int]]
    """All the layings, in sets that share an answer."""

    def answers(self, layings: Layings) -> dict[Any, int]:
        """The layings that give each answer."""
        found: dict[Any, int] = defaultdict(int)
        for alike in self.alike(layings):
            found[self.ask(layings.first(alike))] |= alike
        return found


@dataclass(frozen=True)
class Ground:
    """A City, as a piece's effects tell of it."""

    city: City
    spots: Sequence[Spot]
    sheet: Sequence[Line] = ()
    """As it stands. Effects tell of these lines only."""
    stars: Stars | None = None
    """``None`` where laying or covering a Plaza changes no stars."""
    variants: Collection[str] = ()
    stone_points: int | None = None
    """What a Stone is worth afterwards, if the sheet has a line for them."""

    def effects(self, piece: Sequence[str], stones: int, cards: Mapping[str, Question]) -> Effects:
        """``stones`` are those left once the piece is paid for."""
        most = max(map(self.city.count, DISTRICTS))
        if (work := len(self.spots) * (1 + len(cards)) * most) > MAX_WORK:
            raise CitywrightError(
                f"This City is too large to try a piece in every place: its places, cards and "
                f"Districts of one kind multiply to {work:,}, and the limit is {MAX_WORK:,}."
            )
        layings = Layings(self.city, self.spots, piece)
        earnings = layings.by_covered(hex_.cell for hex_ in self.city.districts(QUARRY))
        purses = {stones + earned: those for earned, those in enumerate(earnings) if those}
        sheet = [line.answers(layings) for line in map(self._question, CONDITIONS, self.sheet)]
        if (worth := self.stone_points) is not None:
            sheet.append({Line("stones", held, worth): those for held, those in purses.items()})
        return Effects(
            spots=len(self.spots),
            ways=layings.ways,
            stones=[(held, f"{those:x}") for held, those in purses.items()],
            sheet=[
                (line.name, figures(line), f"{those:x}")
                for answers in sheet
                for line, those in answers.items()
                if line not in self.sheet
            ],
            meets={title: f"{card.answers(layings)[True]:x}" for title, card in cards.items()},
        )

    def _question(self, condition: Condition, line: Line) -> Question:
        def ask(laid: Laying) -> Line:
            if self.stars is None:
                return line._replace(value=condition.value(laid.city, self.variants))
            return condition.scored(laid.city, self.stars, self.variants)

        sees = (line.name in self.variants and condition.variant_sees) or condition.sees
        return Question(ask, lambda layings: layings.alike(condition.district, sees))
