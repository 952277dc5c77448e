"""Who sits where: names, bots, open seats, and the lots for the first player."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from random import Random

from msgspec.structs import replace

from citywright.bots.ladder import LADDER, RATED, check_offered, label_of
from citywright.core.errors import OptionError, quoted, unknown
from citywright.core.options import Choice
from citywright.tables import tokens
from citywright.tables.errors import Refusal
from citywright.tables.lobby_messages import Player
from citywright.tables.messages import Join, Seat
from citywright.tables.table import Table
from citywright.tables.tokens import Access, Grant

MAX_NAME = 40
MAX_TOKENS_A_TABLE = 200
# Persian names and composite emoji need the two joiners, which Python does not call printable.
WITHOUT_JOINERS = str.maketrans("", "", "\u200c\u200d")
OWN_BOT_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]{0,19}")

OwnBots = Sequence[Choice]
"""Those that a server's host offers for a game, besides the ladder."""


def seat_for(player: Player, own: OwnBots) -> Seat:
    if player.open:
        if player.bot is not None:
            raise OptionError("A seat is either open or a bot's.")
        return Seat("", "open")
    if player.bot is None:
        return Seat(checked_name(player.name), "person")
    bot_label(player.bot, own)
    return Seat(checked_name(player.name), "bot", player.bot)


def checked_name(given: str) -> str:
    name = " ".join(given.split())
    visible = name.translate(WITHOUT_JOINERS).strip()
    if not visible or len(name) > MAX_NAME:
        raise OptionError(f"A name has 1 to {MAX_NAME} characters, unlike {quoted(name)}.")
    if not visible.isprintable():
        raise OptionError(f"The name {quoted(name)} has a character that cannot be shown.")
    return name


def free_name(given: str, others: Sequence[Seat]) -> str:
    name = checked_name(given)
    if _is_taken(name, others):
        raise OptionError(f"Someone here is already called {quoted(name)}. Choose another name.")
    return name


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with a number after each name that an automaton or an earlier seat has."""
    named = list(seats)
    automata = [seat for seat in seats if seat.kind == "automaton"]
    for index, seat in enumerate(seats):
        if seat.kind in ("person", "bot") and _is_taken(seat.name, [*named[:index], *automata]):
            named[index] = replace(seat, name=numbered(seat.name, (s.name for s in named)))
    return tuple(named)


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name, or else the first of "Name 2", "Name 3" and so on, that is not taken."""
    names = chain([name], (f"{name[: MAX_NAME - 2].rstrip()} {n}" for n in count(2)))
    used = set(map(folded, taken))
    return next(each for each in names if folded(each) not in used)


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", name.translate(WITHOUT_JOINERS)).casefold()


def _is_taken(name: str, seats: Sequence[Seat]) -> bool:
    return folded(name) in (folded(seat.name) for seat in seats)


def bot_label(bot: str, own: OwnBots) -> str:
    # Only names that are on offer: `bots.create` also takes those that run code or open a file.
    labels = {str(choice.value): choice.label for choice in own}
    if label := label_of(bot) or labels.get(bot):
        return label
    raise OptionError(unknown("bot", bot, [*(choice.value for choice in LADDER), RATED, *labels]))


def bot_seat(table: Table, bot: str, own: OwnBots) -> Seat:
    """A seat for the bot, under a name that nobody at the table has."""
    label = bot_label(bot, own)
    check_offered(bot, table.state)
    return Seat(numbered(label, (seat.name for seat in table.seats)), "bot", bot)


def guest_token(table: Table, key: str) -> str:
    return tokens.derive(table.secret, f"seat/{table.id}/{key}")


def joined(table: Table, join: Join, access: Access) -> Table:
    """The table with the guest seated, or this very table if they are already."""
    digest = tokens.digest(guest_token(table, join.key))
    if digest in table.grants:
        return table
    free = [n for n, seat in enumerate(table.seats) if seat.kind == "open"]
    if not free:
        raise Refusal(409, "Every seat is taken. You can still watch.")
    if access.role == "watcher":
        raise Refusal(403, "Your token only watches this table. Ask for an invitation.")
    index = free[0] if join.seat is None else join.seat
    if index not in free:
        raise Refusal(409, "That seat is not open. Choose another.")
    if len(table.grants) >= MAX_TOKENS_A_TABLE:
        raise Refusal(400, f"Nobody sits down once a table has {MAX_TOKENS_A_TABLE} tokens.")
    name = free_name(join.name, table.seats)
    table = table.with_seat(index, Seat(name, "person")).granting({digest: Grant("guest", index)})
    return begun(table.noting("join", index))


def successors(secrets: Mapping[str, str], key: str) -> dict[str, str]:
    """By digest, the token that would follow. It takes both the old token and the key."""
    return {old: tokens.derive(secret, f"rekey/{key}") for old, secret in secrets.items()}


def rekeyed(table: Table, following: Mapping[str, str]) -> Table:
    """The table with new tokens in these players' places, or this very table if they are already.

    The old ones go on watching, so that a client that lost the answer can still ask again.
    """
    if not tokens.digests(following.values()).isdisjoint(table.grants):
        return table
    grants: dict[str, Grant] = {}
    for old, new in following.items():
        grant = table.grants.get(old)
        if grant and grant.role in tokens.PLAYING:
            # `citywright tables` may have given the seat further tokens.
            grants |= {key: Grant("watcher") for key, each in table.grants.items() if each == grant}
            grants[tokens.digest(new)] = grant
    if not grants:
        raise Refusal(403, "Your token only watches this table. The seat may have moved on.")
    if table.rematch:
        # A token made here would follow to the rematch, where its seat may have moved already.
        raise Refusal(409, "This table has a rematch. Move your seat there.")
    if len(table.grants) >= MAX_TOKENS_A_TABLE:
        raise Refusal(400, f"No seat moves once a table has {MAX_TOKENS_A_TABLE} tokens.")
    retired = sorted(key for key, grant in grants.items() if grant.role == "watcher")
    return table.granting(grants).noting("rekey", None, " ".join(retired))


def filled(table: Table, index: int, bot: str, access: Access, own: OwnBots) -> Table:
    if access.role != "host":
        raise Refusal(403, "Only the host can give an open seat to a bot.")
    if table.seats[index].kind != "open":
        raise Refusal(409, "That seat is not open.")
    return begun(table.with_seat(index, bot_seat(table, bot, own)).noting("fill", index, bot))


def begun(table: Table) -> Table:
    """Lots and the first deal wait for a full table, so that nobody picks a seat by them."""
    if table.waiting:
        return table
    if table.lots:
        first = Random(f"first/{table.secret}").randrange(len(table.players))
        table = replace(turned(table, first), lots=False)
    return table.dealt()


def turned(table: Table, first: int) -> Table:
    """The rules start with seat 0, so the ring of players turns until ``first`` sits there."""
    ring = len(table.players)
    seats = (*table.seats[first:ring], *table.seats[:first], *table.seats[ring:])
    grants = {
        digest: grant if grant.seat is None else Grant(grant.role, (grant.seat - first) % ring)
        for digest, grant in table.grants.items()
    }
    return replace(table, seats=seats, grants=grants)
