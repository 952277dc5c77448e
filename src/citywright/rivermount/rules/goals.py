"""Goals: a condition on one block, perhaps a colour, and a scope.

A Goal's sentence, picture and points all come from these, so they cannot disagree.
"""

from collections import Counter
from functools import cache
from operator import ge
from typing import NamedTuple

from msgspec import Struct

from citywright.core.errors import counted, listed
from citywright.rivermount.rules.city import Block
from citywright.rivermount.rules.pieces import (
    BANK,
    BLOCKS,
    LANDMARK,
    SIDES,
    SPACES_A_BLOCK,
    SPACES_A_SIDE,
    noun,
)

ANY = "any"
NUMBERS = ("no", "a", "two", "three", "four")

SCOPES: dict[str, tuple[tuple[int, ...], ...]] = {
    "block": tuple((block,) for block in range(BLOCKS)),
    "neighbours": tuple((block, block + 1) for block in range(BLOCKS) if (block + 1) % BANK),
    "facing": tuple((block, block + BANK) for block in range(BANK)),
    "bank": (tuple(range(BANK)), tuple(range(BANK, BLOCKS))),
}
"""The sets of blocks that a Goal of each scope can score, from left to right."""

_SCOPE_WORDS = {
    "block": "each {}block with",
    "neighbours": "each two neighbouring {}blocks, both with",
    "facing": "each two {}blocks that face across the river, both with",
    "bank": "each bank of four {}blocks, all with",
}


class Picture(NamedTuple):
    """A block that shows a condition."""

    spaces: tuple[str, ...]
    """River, river, mountains, mountains. Each is a Building, ``ANY`` Building, ``""`` where
    nothing is asked, or a capital letter: one letter is one type, and different letters differ."""
    placed: bool = False
    """Whether it matters which side each is on."""
    without: tuple[str, ...] = ()


class Holds(Struct, frozen=True):
    """At least these Buildings, anywhere in the block."""

    buildings: tuple[str, ...]

    def met_by(self, block: Block) -> bool:
        return _among(self.buildings, block.buildings)

    def words(self) -> str:
        return _some(self.buildings)

    def picture(self) -> Picture:
        return Picture(_padded(self.buildings, SPACES_A_BLOCK))


class Sides(Struct, frozen=True):
    """At least these Buildings by the river, and these by the mountains."""

    river: tuple[str, ...] = ()
    mountains: tuple[str, ...] = ()

    def met_by(self, block: Block) -> bool:
        return _among(self.river, block.river) and _among(self.mountains, block.mountains)

    def words(self) -> str:
        sides = zip((self.river, self.mountains), SIDES, strict=True)
        return listed(f"{_some(asked)} by the {side}" for asked, side in sides if asked)

    def picture(self) -> Picture:
        spaces = _padded(self.river, SPACES_A_SIDE) + _padded(self.mountains, SPACES_A_SIDE)
        return Picture(spaces, placed=True)


class Different(Struct, frozen=True):
    """At least this many types. A Landmark is of no type."""

    count: int

    def met_by(self, block: Block) -> bool:
        return len(set(_types(block))) >= self.count

    def words(self) -> str:
        return f"{NUMBERS[self.count]} different types"

    def picture(self) -> Picture:
        return Picture(_padded(tuple("ABCD"[: self.count]), SPACES_A_BLOCK))


class Alike(Struct, frozen=True):
    """At least this many Buildings of one type."""

    count: int

    def met_by(self, block: Block) -> bool:
        types = _types(block)
        return max(map(types.count, types), default=0) >= self.count

    def words(self) -> str:
        return f"{NUMBERS[self.count]} Buildings of one type"

    def picture(self) -> Picture:
        return Picture(_padded(("A",) * self.count, SPACES_A_BLOCK))


class Pairs(Struct, frozen=True):
    """Two Buildings of one type and two of another."""

    def met_by(self, block: Block) -> bool:
        types = _types(block)
        return [*map(types.count, types)] == [2] * SPACES_A_BLOCK

    def words(self) -> str:
        return "two Buildings of one type and two of another"

    def picture(self) -> Picture:
        return Picture(tuple("AABB"))


class Full(Struct, frozen=True):
    """Four Buildings, and none of these."""

    without: tuple[str, ...] = ()

    def met_by(self, block: Block) -> bool:
        return not block.free and not set(self.without) & set(block.buildings)

    def words(self) -> str:
        banned = listed(map(noun, self.without), "or")
        return "four Buildings" + (f" and no {banned}" if self.without else "")

    def picture(self) -> Picture:
        return Picture((ANY,) * SPACES_A_BLOCK, without=self.without)


Condition = Holds | Sides | Different | Alike | Pairs | Full
"""What a block must hold. It looks at the block's Buildings and nothing else."""


class Goal(Struct, frozen=True, cache_hash=True):
    id: str
    name: str
    points: int
    """For each set of blocks."""
    condition: Condition
    scope: str = "block"
    colour: str | None = None

    def met_by(self, block: Block) -> bool:
        return self.colour in (None, block.colour) and self.condition.met_by(block)

    def sets(self, blocks: tuple[Block, ...]) -> tuple[tuple[int, ...], ...]:
        """The sets of a city's blocks that score."""
        return best_sets(self.scope, tuple(map(self.met_by, blocks)))

    def sentence(self) -> str:
        scope = _SCOPE_WORDS[self.scope].format(f"{self.colour} " if self.colour else "")
        return f"{counted(self.points, 'point')} for {scope} {self.condition.words()}."


@cache
def best_sets(scope: str, met: tuple[bool, ...]) -> tuple[tuple[int, ...], ...]:
    """The most sets of blocks that all meet a condition, with no block in two of them.

    Only neighbours overlap, and along a line it never costs anything to take the leftmost pair.
    """
    free = {block for block, meets in enumerate(met) if meets}
    chosen = []
    for blocks in SCOPES[scope]:
        if free.issuperset(blocks):
            free.difference_update(blocks)
            chosen.append(blocks)
    return tuple(chosen)


def _among(asked: tuple[str, ...], held: tuple[str, ...]) -> bool:
    if asked and asked[0] not in held:  # A shortcut for most blocks.
        return False
    return all(map(ge, map(held.count, asked), map(asked.count, asked)))


def _types(block: Block) -> list[str]:
    return [building for building in block.buildings if building != LANDMARK]


def _some(buildings: tuple[str, ...]) -> str:
    counts = Counter(buildings).items()
    return listed(f"{NUMBERS[n]} {noun(building)}{'s' * (n > 1)}" for building, n in counts)


def _padded(spaces: tuple[str, ...], length: int) -> tuple[str, ...]:
    return spaces + ("",) * (length - len(spaces))
