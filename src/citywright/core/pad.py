"""The score pad: what people note down at a real table, and what a game makes of it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from citywright.core.errors import CitywrightError, quoted
from citywright.core.options import Value

MAX_PLAYERS: Final = 4
MAX_COUNT: Final = 999
MAX_NAME_CHARACTERS: Final = 40
MAX_CITY_CHARACTERS: Final = 5_000
MAX_PAD_BYTES: Final = 64_000
GOALS: Final = "goals"
"""The one thing beside a City that is a list of names, and not a count."""

Word = Annotated[str, Meta(max_length=60)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
CityText = Annotated[str, Meta(max_length=MAX_CITY_CHARACTERS)]


class PadError(CitywrightError):
    """Counts or a City cannot be scored."""


class PadEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """What is noted for one seat."""

    name: Annotated[str, Meta(max_length=MAX_NAME_CHARACTERS)] = ""
    counts: Annotated[dict[str, Count], Meta(max_length=100)] = {}
    cities: Annotated[list[CityText | None], Meta(max_length=3)] = []
    """The City at each scoring, in the notation. One that is given replaces the counts it holds."""

    def count(self, column: str) -> int:
        return self.counts.get(column, 0)

    def city(self, scoring: int) -> str | None:
        return self.cities[scoring] if scoring < len(self.cities) else None

    def made_of(self, column: str, parts: int) -> int:
        """A count that may be given whole or in ``parts``, such as rounds."""
        whole = self.count(column)
        if whole and parts and whole != parts:
            raise PadError(
                f"{self.name} has {whole} under {column}, but its parts come to {parts}. "
                "Give one or the other."
            )
        return whole or parts


class Pad(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's entries. Those past the seats that the options give are not scored."""

    players: Annotated[list[PadEntry], Meta(min_length=1, max_length=MAX_PLAYERS)]
    options: dict[str, bool | int | str | list[str]] = {}
    goals: Annotated[list[Word | None], Meta(max_length=6)] = []
    """The cards that everyone scores for, by name, in the order that they were laid out."""


class Reason(Struct, frozen=True, omit_defaults=True):
    """What one thing in a City adds to a line, and why."""

    line: str
    subject: str
    reason: str
    worth: int
    places: list[str]
    """The cells, blocks or pieces that it is about, in the notation."""
    stars: int = 0


class ReadCity(Struct, frozen=True):
    """A City as it was understood."""

    text: str
    reasons: list[Reason]
    pieces: int
    """How many pieces it took to build, those out of sight included."""
    expected: int
    """How many a City has at this scoring."""


class Standing(Struct, frozen=True):
    name: str
    lines: dict[str, int]
    total: int
    working: dict[str, str] = {}
    """How a line's points came about, such as ``9 × 3``."""
    cities: list[ReadCity | None] = []


class Scored(Struct, frozen=True):
    game: str
    edition: str
    options: dict[str, Value]
    players: list[Standing]
    winners: list[int]
    verdict: str | None
    """None where only one of the rivals is given. It may say that a tie is still open."""
    tiebreak: str | None = None
    remarks: list[str] = []
    """What the box could not hold. It is added up all the same."""
    targets: dict[str, int] = {}
    """The scores that a team plays for, from the lowest."""


@dataclass(frozen=True, slots=True)
class Scorer:
    """A game's part of the pad. Its functions take the game's first state."""

    columns: tuple[str, ...]
    """The names of its counts. ``LINE_points`` stands in for a line's counts, and
    ``LINE_round_N`` is its points at one scoring."""
    scorings: int
    piece: re.Pattern[str]
    """Finds a piece in a line of a City."""
    read_city: Callable[[str], object]
    seats: Callable[[Any], Sequence[str]]
    """The name of each seat that has an entry, or ``""`` for a player's own."""
    score: Callable[[Any, Pad], Scored]
    tie_break: str
    """The count that settles a tie."""
    beside_a_city: Mapping[str, str]
    """What a City does not show, with the help for the flag that gives it."""
    factors: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each line that is a product, the counts that may give its second factor."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Words of a heading, in the singular, with the word that each stands for or ``""``."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """More synonyms, which may also be the names of players."""
    goals_a_scoring: int = 0
    showing_box: Callable[[Any], Any] = lambda start: start
    """A state whose view shows every card that a pad can name."""


def tidy_name(given: str) -> str:
    name = " ".join(given.split())
    if len(name) > MAX_NAME_CHARACTERS or re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", name):
        raise PadError(
            f"A name has up to {MAX_NAME_CHARACTERS} printable characters, unlike {quoted(name)}."
        )
    return name


def excess(held: Mapping[Any, int], box: Mapping[Any, int]) -> list[tuple[Any, int, int]]:
    """Each piece of which there are more than the box has, with the two numbers."""
    return [(piece, n, box.get(piece, 0)) for piece, n in held.items() if n > box.get(piece, 0)]
