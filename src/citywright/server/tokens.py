"""Tokens: whoever shows one may see its table, and play its seat if it has one."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence

from citywright.server.errors import no_such_table
from citywright.server.wire import Seat

Grants = Mapping[str, int | None]
"""The seat that each token's digest plays, or ``None`` for one that only watches."""


def digest(token: str) -> str:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def issue(seats: Sequence[Seat]) -> tuple[list[str], Grants]:
    """A token for each person's seat, or one that watches if there is no person."""
    people: list[int | None] = [index for index, seat in enumerate(seats) if seat.kind == "person"]
    tokens = {secrets.token_urlsafe(24): seat for seat in people or [None]}
    return list(tokens), {digest(token): seat for token, seat in tokens.items()}


def opens(grants: Grants, tokens: Iterable[str]) -> bool:
    return any(digest(token) in grants for token in tokens)


def seats_held(grants: Grants, tokens: Sequence[str]) -> frozenset[int]:
    """The seats that the tokens play. Refuses tokens that do not open the table at all."""
    if not opens(grants, tokens):
        raise no_such_table()
    seats = (grants.get(digest(token)) for token in tokens)
    return frozenset(seat for seat in seats if seat is not None)
