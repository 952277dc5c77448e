"""Tables that come of an earlier game: a rematch, an imported record, and a second try."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from citywright.core.errors import OptionError, RecordError
from citywright.games import find_game
from citywright.records import Record, player_names
from citywright.tables import endings, links, lobby, seating, tokens
from citywright.tables.errors import Refusal
from citywright.tables.lobby_messages import Retry
from citywright.tables.messages import Seat
from citywright.tables.table import Table, deals_of
from citywright.tables.tokens import Access, Grants

_NUL = re.compile(r"\0|\\(?:x00|u0000|U00000000)")
"""PostgreSQL cannot store it, and an edition can spell it in a name."""


def rematch(old: Table, access: Access, *, same_deal: bool) -> tuple[Table, Table]:
    """The old table, leading to one with the same seats and tokens and the next player first."""
    if not access.plays:
        raise Refusal(403, "Only a player can start a rematch.")
    if not old.over:
        if same_deal:
            raise Refusal(400, "Finish this game first: the same deal would show what is to come.")
        if not old.holds_all(access.seats):
            raise Refusal(400, "Finish this game first: other people are playing it.")
    table = replace(
        lobby.empty_table(old.history.states[0], [seat.fresh() for seat in old.players]),
        grants=old.grants,
        hide_scores=old.hide_scores,
        hints=old.hints,
        clock=old.clock,
        origin=old.origin,
    )
    if same_deal:
        table = replace(table, secret=old.secret, known_deals=old.known_deals)
        # Whoever chose it may have studied those deals, so the others must know.
        table = table.noting("same-deal", None)
    table = seating.turned(table, 1)
    if table.clock:
        present = {(seat - 1) % len(table.players) for seat in access.seats}
        for seat in sorted(table.people - present):
            table = table.noting("expect", seat)
    return old.noting("rematch", None, table.id), table.dealt()


def arrived(table: Table, yours: Collection[int]) -> Table:
    """The rematch with these seats taken, so that their clocks run."""
    for seat in sorted(table.expected.intersection(yours)):
        table = table.noting("arrive", seat)
    return table


def rematch_grants(old: Table, new: Table) -> Grants:
    """What the old table's tokens allow at its rematch, those made since it began included.

    None follows once the rematch has revoked its links, or the revoked would come back.
    """
    return {} if links.revocations(new) else seating.turned(old, 1).grants


def imported(text: str) -> tuple[Table, list[str]]:
    """A table that holds a record's game, for looking only. Whoever played, each seat is a name."""
    if _NUL.search(text):
        raise RecordError("A record cannot hold the character NUL. Save it as UTF-8.")
    record = Record.parse(text)
    start = find_game(record.setup.game).begin(record.setup)
    players = [Seat(seating.checked_name(name), "person") for name in player_names(record)]
    issued, grants = tokens.issue((), "watcher")
    table = replace(lobby.empty_table(start, players), grants=grants, origin="imported")
    return endings.replayed(table, record), issued


def retried(old: Table, retry: Retry, own: seating.OwnBots) -> tuple[Table, list[str]]:
    """A private table from an earlier position.

    It repeats only the deals that the old game showed. The old secret would go on to show those of
    a rematch on the same deal, which may be in play.
    """
    if not old.over:
        raise Refusal(400, "Finish this game first, and then try it again from any move.")
    if retry.ply > old.ply or old.history.states[retry.ply].actor is None:
        raise Refusal(400, f"There is nothing to play after {retry.ply} moves of this game.")
    if retry.seat >= len(old.players):
        raise OptionError(f"Choose a player's seat, from 0 to {len(old.players) - 1}.")
    players = [Seat("", "open")] * len(old.players)
    players[retry.seat] = Seat(old.seats[retry.seat].name, "person")
    table = lobby.empty_table(old.history.states[0], players)
    seating.bot_label(retry.bot, own)  # Solo has no seat for it.
    for index in range(len(players)):
        if index != retry.seat:
            table = table.with_seat(index, seating.bot_seat(table, retry.bot, own))
    issued, grants = tokens.issue(table.seats)
    table = replace(table, grants=grants, known_deals=deals_of(old.history))
    earlier = Record(old.state.setup, moves=old.history.moves[: retry.ply])
    return endings.replayed(table, earlier).dealt(), issued
