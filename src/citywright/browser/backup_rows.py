"""Documents as a server's backup and back, so that games can move between the two.

The header also holds the tokens and the page's remembered things, which a server ignores.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from io import BufferedReader, BytesIO
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, structs

from citywright.browser.documents import VERSION, Document
from citywright.core.errors import quoted
from citywright.core.history import Out
from citywright.tables import backup_file, tokens
from citywright.tables.backup_file import BackupReader
from citywright.tables.events import Event, Kind
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.messages import Role, Seat
from citywright.tables.players.people import PEOPLE
from citywright.tables.players.store import OWNER, reassigned
from citywright.tables.rows import TableRow
from citywright.tables.tokens import Grant

SCHEMAS = ("0001", "0002", "0003", "0004", "0005", "0006")
"""The database's revisions that can be read. The last is written."""
MAX_BYTES = 200_000_000
_SOMEONE_ELSE = "someone-else"
"""Who sat at a table of a server's other players. A table with nobody named would be adopted."""


class _Header(Struct):
    tokens: dict[str, list[str]] = {}
    remembered: dict[str, Any] = {}


class _SeatRow(Struct):
    table_id: str
    seat: int
    name: str
    kind: Literal["person", "bot", "automaton", "open"]
    bot: str | None
    stand_in: str | None = None
    out: Out | None = None


class _TokenRow(Struct):
    table_id: str
    digest: str
    seat: int | None
    role: Role = "host"


class _EventRow(Struct):
    table_id: str
    number: int
    kind: Kind
    seat: int | None
    move: str | None
    ply: int
    at: datetime
    detail: str | None = None


class _HeartbeatRow(Struct):
    server: str
    at: datetime


class _PlayerRow(Struct):
    id: str
    salt: str


class _KeyRow(Struct):
    digest: str
    player_id: str
    kind: str
    created: datetime


class _HeldRow(Struct):
    player_id: str
    table_id: str
    holding: dict[str, str | None]
    shared: bool
    finished: bool
    opened: bool
    since: datetime


class _DocumentRow(Struct):
    player_id: str
    name: str
    text: str


class _PlayRow(Struct):
    player_id: str
    id: str
    at: datetime
    text: str


class _TotalsRow(Struct):
    player_id: str
    revision: int
    text: str | None


_SECTIONS: dict[str, type[Struct]] = {
    "tables": TableRow,
    "seats": _SeatRow,
    "tokens": _TokenRow,
    "events": _EventRow,
    "heartbeats": _HeartbeatRow,
    "players": _PlayerRow,
    "player_keys": _KeyRow,
    "player_tables": _HeldRow,
    "player_documents": _DocumentRow,
    "plays": _PlayRow,
    "play_totals": _TotalsRow,
}
_OF_A_TABLE = ("tables", "seats", "tokens", "events", "player_tables")


def written(
    documents: Sequence[Document],
    texts: dict[str, str],
    plays: Sequence[LoggedPlay],
    remembered: dict[str, Any],
) -> str:
    """``texts`` are the player's documents. On a server, that player is the owner's."""
    of_player: dict[str, Sequence[Struct]] = {
        "players": [_PlayerRow(OWNER, tokens.new_token())],
        "player_documents": [_DocumentRow(OWNER, name, text) for name, text in texts.items()],
        "plays": [_PlayRow(OWNER, p.id, p.at, msgspec.json.encode(p).decode()) for p in plays],
        "play_totals": [_TotalsRow(OWNER, 0, None)] * bool(plays),
    }
    header = {"format": backup_file.FORMAT, "version": backup_file.VERSION, "schema": SCHEMAS[-1]}
    own = {"tokens": {each.table.id: each.tokens for each in documents}, "remembered": remembered}
    encode = msgspec.json.Encoder().encode_lines
    text, counts = bytearray(encode([header | own])), {}
    for name, kind in _SECTIONS.items():
        found = of_player.get(name) or (row for each in documents for row in _rows(each, name))
        rows = [structs.astuple(row) for row in found]
        section = {"table": name, "columns": kind.__struct_fields__}
        text += encode([section, *rows])
        counts[name] = len(rows)
    return (text + encode([{"end": counts}])).decode()


def _rows(document: Document, section: str) -> Iterator[Struct]:
    of = document.table.id
    match section:
        case "tables":
            yield document.table
        case "seats":
            for n, s in enumerate(document.seats):
                yield _SeatRow(of, n, s.name, s.kind, s.bot, s.stand_in or None, s.out or None)
        case "tokens":
            for digest, grant in document.grants.items():
                yield _TokenRow(of, digest, grant.seat, grant.role)
        case "events":
            for e in document.events:
                yield _EventRow(of, e.number, e.kind, e.seat, e.move, e.ply, e.at, e.detail)
        case "player_tables":
            row, held = document.table, dict.fromkeys(map(tokens.digest, document.tokens))
            over = row.verdict is not None
            yield _HeldRow(OWNER, of, held | document.holding, False, over, True, row.updated)


class ReadBackup:
    """A whole file, in the right form. Its games have yet to be replayed."""

    def __init__(self, data: bytes) -> None:
        reader = BackupReader(BufferedReader(BytesIO(data)), "The file", SCHEMAS, MAX_BYTES)
        self.damaged = reader.damaged
        try:
            header = msgspec.convert(reader.header, _Header)
            self.documents, own = _documents(reader, header)
            plays = (msgspec.json.decode(row.text, type=LoggedPlay) for row in own["plays"])
            self.plays = {play.id: play for play in plays}
            self.player_documents = {r.name: r.text for r in own["player_documents"]}
            self.people = PEOPLE.parse(self.player_documents.get(PEOPLE.name))
        except backup_file.BackupError:
            raise
        except ValueError as problem:
            raise reader.damaged(str(problem)) from None
        self.remembered = header.remembered

    def reassign(self, ids: Mapping[str, str]) -> None:
        self.plays = {key: play.reassigned(ids) for key, play in self.plays.items()}
        self.documents = [
            structs.replace(each, holding=reassigned(each.holding, ids)) for each in self.documents
        ]


def _documents(
    reader: BackupReader, header: _Header
) -> tuple[list[Document], dict[str, list[Any]]]:
    """The tables, and by section the other rows of the owner's player."""
    own: dict[str, list[Any]] = defaultdict(list)
    found: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for name, columns, rows in reader.sections():
        kind = _SECTIONS.get(name)
        if kind is None or not set(columns) <= set(kind.__struct_fields__):
            raise ValueError(f"{quoted(name)} is not as its schema has it")
        for values in rows:
            try:
                row: Any = msgspec.convert(dict(zip(columns, values, strict=True)), kind)
            except msgspec.ValidationError as problem:
                raise ValueError(f"in row {reader.counts[name]:,} of {name}, {problem}") from None
            if name in _OF_A_TABLE:
                found[row.id if name == "tables" else row.table_id][name].append(row)
            elif getattr(row, "player_id", OWNER) == OWNER:
                own[name].append(row)
    return [_document(table_id, rows, header) for table_id, rows in found.items()], own


def _document(table_id: str, rows: dict[str, list[Any]], header: _Header) -> Document:
    seated = sorted(rows["seats"], key=lambda row: row.seat)
    if len(rows["tables"]) != 1 or [row.seat for row in seated] != list(range(len(seated))):
        raise ValueError(f"game {quoted(table_id)} has a row missing or doubled")
    seats = [Seat(s.name, s.kind, s.bot, s.stand_in or UNSET, s.out or UNSET) for s in seated]
    grants = {row.digest: Grant(row.role, row.seat) for row in rows["tokens"]}
    held = header.tokens.get(table_id)
    if not held or not tokens.digests(held) <= grants.keys():
        issued = _issued(rows["tables"][0], seats)
        held = list(issued)
        grants |= {tokens.digest(token): grant for token, grant in issued.items()}
    owners = [row for row in rows["player_tables"] if row.player_id == OWNER]
    holding = {digest: who for row in owners for digest, who in row.holding.items() if who}
    if rows["player_tables"] and not owners:
        holding = dict.fromkeys(tokens.digests(held), _SOMEONE_ELSE)
    events = (
        Event(e.number, e.kind, e.seat, e.move, e.ply, e.at, e.detail)
        for e in sorted(rows["events"], key=lambda row: row.number)
    )
    return Document(
        version=VERSION,
        tokens=held,
        table=rows["tables"][0],
        seats=tuple(seats),
        grants=grants,
        events=tuple(events),
        holding=dict(holding),
    )


def _issued(row: TableRow, seats: Iterable[Seat]) -> dict[str, Grant]:
    """A server keeps no tokens, so these are new. Its next backup gives the same ones."""
    people = [Grant("host", n) for n, seat in enumerate(seats) if seat.kind == "person"]
    grants = [Grant("watcher")] if row.origin == "imported" else people or [Grant("host")]
    return {tokens.derive(row.secret, f"device/{row.id}/{each.seat}"): each for each in grants}
