"""A table's links: those that invite and watch, revoking them, and a lost seat's."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from citywright.tables import seating, take_backs, tokens
from citywright.tables.errors import Refusal
from citywright.tables.messages import Links
from citywright.tables.table import Table
from citywright.tables.tokens import Access, Grant, Grants

CROWDED = seating.MAX_TOKENS_A_TABLE // 2


def revocations(table: Table) -> int:
    return sum(event.kind == "revoke" for event in table.events)


def to_share(table: Table, secrets: Mapping[str, str]) -> Links:
    """An invitation and a watching token, for the holder of these tokens to pass on.

    They come from the holder's own token, so the database alone gives away neither.
    """
    role = tokens.access(table.grants, frozenset(secrets)).role
    keys = [key for key in secrets if key in table.grants and table.grants[key].role == role]
    key = min(keys, key=lambda key: (tokens.digest(secrets[key]) != key, secrets[key]))
    own = secrets[key]
    # Each device that has only a cookie adds tokens, which must leave room for the players'.
    if role not in tokens.PLAYING and tokens.digest(own) != key and len(table.grants) >= CROWDED:
        raise Refusal(400, "This table has too many links. Ask a player for one.")
    # Whoever was given a retired token would be told that they had lost a seat.
    if role == "watcher" and key not in table.retired:
        return Links(None, own)
    # A player keeps one token through rematches, and must never derive a revoked one again.
    scope = f"{table.id}/{revocations(table)}"
    invite = own if role == "invited" else tokens.derive(own, f"invite/{scope}")
    invites = table.waiting and role != "watcher"
    return Links(invite if invites else None, tokens.derive(own, f"watch/{scope}"))


def grants_of(links: Links) -> Grants:
    invited = {tokens.digest(links.invite): Grant("invited")} if links.invite else {}
    return {tokens.digest(links.watch): Grant("watcher"), **invited}


def revoked(table: Table, access: Access) -> Table:
    """The table with only its players' tokens left."""
    if not access.plays:
        raise Refusal(403, "Only a player can revoke this table's links.")
    kept = {key: grant for key, grant in table.grants.items() if grant.role in tokens.PLAYING}
    if table.next >= take_backs.MAX_EVENTS:
        raise Refusal(400, f"No link is revoked after {take_backs.MAX_EVENTS:,} events.")
    return replace(table, grants=kept).noting("revoke", None)


def reissued(table: Table, seats: Collection[int]) -> tuple[Table, list[str]]:
    """The table with a further token for each of these seats, or else for all that its host holds.

    It is an event, so that a running server cannot turn the seats without turning these too.
    """
    held = set(table.grants.values())
    wanted = {g for g in held if (g.seat in seats if seats else g.role == "host")}
    # An imported game has no host.
    issued = {tokens.new_token(): grant for grant in wanted or [Grant("watcher")]}
    grants = {tokens.digest(token): grant for token, grant in issued.items()}
    return table.granting(grants).noting("rekey", None), list(issued)
