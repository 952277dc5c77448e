"""What the page is sent of Rivermount.

Blocks 0 to 3 run along the far bank, and 4 to 7 face them. A block's spaces are ``4 × block`` and
the three after it: two by the river, then two by the mountains. A half is a space's number halved,
since those two are alike.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from citywright.rivermount.rules.goals import ANY
from citywright.rivermount.rules.pieces import BUILDINGS, COLOURS, SIDES, Space, Tile
from citywright.rivermount.rules.scoring import LINES
from citywright.tables.messages import Message, one_of

Kind = Annotated[str, one_of(BUILDINGS)]
Side = Annotated[str, one_of(SIDES)]
Colour = Annotated[str, one_of(COLOURS)]
Line = Annotated[str, one_of(LINES)]
Layout = Sequence[Kind | None]

_TilePicks = dict[str, str | dict[str, str]]
Picks = dict[str, str | dict[str, str | dict[str, str | _TilePicks]]]


def half(space: Space) -> int:
    return len(SIDES) * space.block + SIDES.index(space.side)


@lru_cache(1024)
def tile_id(tile: Tile) -> str:
    return " ".join((tile.prefers, *tile.types))


class Block(Message, frozen=True):
    name: str
    colour: Colour


class Service(Message, frozen=True):
    name: str
    kinds: tuple[Kind, Kind]


class Pattern(Message, frozen=True):
    """A block that would meet a Goal. Letters stand for types of the player's choosing."""

    colour: Colour | None
    spaces: Sequence[Annotated[str, one_of((*BUILDINGS, *"ABCD", ANY))] | None]
    """Two by the river, then two by the mountains. Null is a space that does not matter."""
    sides: Sequence[Side]
    """The sides whose spaces matter."""
    without: Sequence[Kind]


class Goal(Message, frozen=True):
    name: str
    sentence: str
    sketch: Pattern
    blocks: int
    """How many such blocks score together."""
    facing: bool
    """Whether the river runs between the blocks. Otherwise they stand along one bank."""


class Light(Message, frozen=True):
    """What scores for one thing in one city, as it stands."""

    points: int | None
    """Null for a revealed tile, which scores nothing until it is placed."""
    spaces: Sequence[int] = ()
    sets: Sequence[tuple[Sequence[int], int]] = ()
    """The blocks that score together, and their points."""


class Builder(Message, frozen=True):
    layout: Layout
    tiles: Sequence[Sequence[str]]
    """By block."""
    moorings: Sequence[Annotated[str, one_of(("unused", "spent"))] | None]
    boats: int
    tokens: int
    used_tokens: int
    services: Sequence[str]
    rounds: Sequence[dict[Line, int]]
    """The lines of each finished round."""
    pending: dict[Line, int]
    """What this round would give if it ended now. Only the last round has all the lines."""
    lights: dict[str, Light]
    """By line, ``goal:INDEX``, ``service:ID``, ``tile:ID`` if revealed or ``held:BLOCK:INDEX``."""


class UnseenPieces(Message, frozen=True):
    buildings: Sequence[tuple[Kind, int]]
    tiles: Sequence[str]
    services: Sequence[tuple[str, int]]


class LegalMoves(Message, frozen=True):
    choices: Picks
    """A tree of picks, with a move at each leaf. The first pick names what is done, and the rest
    are ``row:KIND``, ``plan:KIND``, ``free:HALF``, ``own:HALF:KIND``, ``leave:TILE``,
    ``bring:TILE``, ``tile:TILE``, ``service:ID`` and ``keep:ID``."""
    refusals: dict[str, str]
    """Why each first pick that is not offered cannot be made."""


class RivermountView(Message, frozen=True):
    round: int
    """From 1."""
    round_ends: Sequence[int]
    """How many turns have been played when each round ends."""
    turns: int
    """How many have been played."""
    blocks: Sequence[Block]
    goals: Sequence[Goal]
    """Two for each round, in order."""
    rows: Sequence[Sequence[Kind]]
    """The row in play, and those after it."""
    plans: Sequence[Kind]
    tiles: Sequence[str]
    """Each is where its Landmark prefers to stand and its two types, between spaces."""
    services: dict[str, Service]
    offer: Sequence[str]
    extras: Sequence[str]
    """The two Services that Demanding Residents has revealed."""
    first: int
    actions_left: int
    builders: Sequence[Builder]
    unseen: UnseenPieces
    moves: LegalMoves | None = None


class Effect(Message, frozen=True):
    """What a move changes: the points of each Goal and line, and the pieces in hand."""

    goals: Sequence[int]
    landmarks: int
    services: int
    boats: int
    tokens: int


class Effects(Message, frozen=True):
    effects: dict[str, Effect]
    """By move."""


class RivermountSketch(Message, frozen=True):
    """A play as what it changes in a city."""

    seat: int
    picks: Sequence[str]
    """What is done and what is taken for it, as in ``LegalMoves.choices``."""
    halves: dict[int, Sequence[Kind]]
    """What stands afterwards in each half that it touches."""
    arrows: Sequence[tuple[int, int, bool]]
    """The halves between which a Building moves, and whether another comes back."""
    tiles: dict[int, Sequence[str]]
    """The Requirement tiles afterwards, for each block whose tiles change."""
