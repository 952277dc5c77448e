"""Moves, and the text that stands for them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from citywright.core.errors import UnreadableMove, listed, quoted, unknown
from citywright.rivermount.rules.pieces import (
    BLOCKS,
    BUILDINGS,
    LANDMARK,
    PREFERENCES,
    SPACES,
    TYPES,
    Piece,
    Service,
    Space,
    Tile,
)

MAX_MOVE_CHARACTERS = 1_000


class Deal(Struct, frozen=True, gc=False):
    """A draw. ``what`` is goals, services, extras, row, backup or tiles."""

    what: str
    cards: tuple[Any, ...]
    """Goals' ids, Services, Buildings or Requirement tiles."""

    def __str__(self) -> str:
        return " ".join(["deal", self.what, *map(str, self.cards)])


class Take(Struct, frozen=True, gc=False):
    """Take a Building from the row and place it."""

    piece: Piece

    def __str__(self) -> str:
        return f"take {self.piece}"


class Overhaul(Struct, frozen=True, gc=False):
    """Swap two Buildings. Build one with ``of``, so that either order gives the same move."""

    first: Piece
    second: Piece

    @classmethod
    def of(cls, one: Piece, other: Piece) -> "Overhaul":
        return cls(one, other) if one.space <= other.space else cls(other, one)

    def __str__(self) -> str:
        return f"overhaul {self.first} {self.second}"


class Backup(Struct, frozen=True, gc=False):
    """Swap a Building of the city for one in the Backup Plans, a Landmark with a revealed tile."""

    piece: Piece
    building: str
    tile: Tile | None = None

    def __str__(self) -> str:
        return f"backup {self.piece} {self.building}" + (f" {self.tile}" if self.tile else "")


class Relocate(Struct, frozen=True, gc=False):
    piece: Piece
    to: Space

    def __str__(self) -> str:
        return f"relocate {self.piece} {self.to}"


class Demand(Struct, frozen=True, gc=False):
    """Demanding Residents. A deal of two extras follows, and then ``Buy`` or ``Decline``."""

    def __str__(self) -> str:
        return "demand"


class Buy(Struct, frozen=True, gc=False):
    """Buy a Service. With extras revealed, ``keep`` replaces a card bought from the offer."""

    service: Service
    keep: Service | None = None

    def __str__(self) -> str:
        return f"buy {self.service}" + (f" keep {self.keep}" if self.keep else "")


class Decline(Struct, frozen=True, gc=False):
    def __str__(self) -> str:
        return "decline"


class Recover(Struct, frozen=True, gc=False):
    def __str__(self) -> str:
        return "recover"


class End(Struct, frozen=True, gc=False):
    def __str__(self) -> str:
        return "end"


Action = Overhaul | Backup | Relocate | Demand
SeatMove = Take | Action | Buy | Decline | Recover | End
AnyMove = Deal | SeatMove

EXAMPLES = {
    "take": "take home@3r",
    "overhaul": "overhaul home@3r park@5m",
    "backup": "backup home@3r park",
    "relocate": "relocate home@3r 5m",
    "demand": "demand",
    "buy": "buy home+shop",
    "decline": "decline",
    "recover": "recover",
    "end": "end",
    "deal": "deal backup home home park school shop landmark",
}
_BARE: dict[str, SeatMove] = {str(move): move for move in (Demand(), Decline(), Recover(), End())}
_SPACES = {str(space): space for space in SPACES}
_SPELLINGS = {"gray": "grey", "mountain": "mountains"} | {f"{b}s": b for b in BUILDINGS}


def split_words(text: str) -> list[str]:
    """The words of a text in lower case, forgiving commas and spaces around the signs."""
    tidy = " ".join(re.sub("[,;]", " ", text.lower()).split())
    return re.sub(r" ?([@:+]) ?", r"\1", tidy).split()


def read_word(what: str, word: str, valid: Sequence[str]) -> str:
    plain = word.strip().lower()
    plain = _SPELLINGS.get(plain, plain)
    if plain not in valid:
        raise UnreadableMove(unknown(what, word, valid))
    return plain


def read_building(word: str) -> str:
    return read_word("Building", word, BUILDINGS)


def read_space(word: str) -> Space:
    if word not in _SPACES:
        raise UnreadableMove(
            f"{quoted(word)} is not a space. Write a block from 1 to {BLOCKS}, then r for the "
            "river or m for the mountains, such as 3r."
        )
    return _SPACES[word]


def read_service(word: str) -> Service:
    types = sorted(read_word("type", part, TYPES) for part in word.split("+"))
    if len(types) != 2 or types[0] == types[1]:
        raise UnreadableMove(f"{quoted(word)} is not two different types, such as home+shop.")
    return Service(*types)


def read_tile(word: str) -> Tile:
    prefers, colon, types = word.partition(":")
    if not colon:
        raise UnreadableMove(f"{quoted(word)} is not a Requirement tile, such as river:home+park.")
    first, second = read_service(types)
    return Tile(read_word("preference", prefers, PREFERENCES), (first, second))


def read_piece(word: str, tile: Tile | None = None) -> Piece:
    building, at, space = word.partition("@")
    if not at:
        raise UnreadableMove(f"{quoted(word)} is not a Building on a space, such as home@3r.")
    return Piece(read_space(space), read_building(building), tile)


_CARD_READERS: dict[str, Callable[[str], object]] = {
    "goals": str,
    "services": read_service,
    "extras": read_service,
    "row": read_building,
    "backup": read_building,
    "tiles": read_tile,
}


@lru_cache(64)  # A table checks a move, plays it and describes it, each from its text.
def read_move(text: str) -> AnyMove:
    if len(text) > MAX_MOVE_CHARACTERS:
        raise UnreadableMove(f"A move has at most {MAX_MOVE_CHARACTERS:,} characters.")
    verb, *words = split_words(text) or [""]
    if verb not in EXAMPLES:
        verbs = listed(EXAMPLES, "or")
        raise UnreadableMove(f"{quoted(text)} is not a move. A move starts with {verbs}.")
    if verb == "deal" and words:
        what = read_word("deal", words[0], list(_CARD_READERS))
        return Deal(what, tuple(map(_CARD_READERS[what], words[1:])))
    match verb, _with_tiles(words):
        case _, [] if verb in _BARE:
            return _BARE[verb]
        case "take", [piece]:
            return Take(read_piece(*piece))
        case "overhaul", [one, other]:
            return Overhaul.of(read_piece(*one), read_piece(*other))
        case "backup", [piece, (building, tile)]:
            return Backup(read_piece(*piece), read_building(building), tile)
        case "relocate", [piece, (space, None)]:
            return Relocate(read_piece(*piece), read_space(space))
        case "buy", [(service, None)]:
            return Buy(read_service(service))
        case "buy", [(service, None), ("keep", None), (keep, None)]:
            return Buy(read_service(service), read_service(keep))
    raise UnreadableMove(f"{quoted(text)} is not a move. Write it like '{EXAMPLES[verb]}'.")


def _with_tiles(words: list[str]) -> list[tuple[str, Tile | None]]:
    """Join each tile to the Landmark written before it."""
    joined: list[tuple[str, Tile | None]] = []
    for word in words:
        if ":" not in word:
            joined.append((word, None))
        elif joined and joined[-1][0].startswith(LANDMARK) and not joined[-1][1]:
            joined[-1] = (joined[-1][0], read_tile(word))
        else:
            raise UnreadableMove(
                "A Requirement tile is written straight after its Landmark, such as "
                "landmark@3r river:home+park."
            )
    return joined
