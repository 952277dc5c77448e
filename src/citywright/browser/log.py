"""The player's log in the browser's storage.

Its head has the totals and the latest plays, so that a first look reads one document. Every change
writes the head, whose revision therefore guards the whole log against another tab. The plays are
spread over 256 documents by their ids, so that one is found quickly, and so are all.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import msgspec

from citywright.browser.host import Write
from citywright.browser.storage import NOT_STORED, Storage
from citywright.core.errors import first_line
from citywright.tables.errors import Refusal
from citywright.tables.history.log import PAGE_PLAYS, Changes
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.history.totals import Totals

VERSION = 1
HEAD = "history:head"
PLAYS = "plays:"
TRIES = 5
INDEXED_PLAYS = 500
"""A page of these latest plays is found without reading the whole log."""


class _Head(msgspec.Struct):
    """All of it can be worked out again."""

    adopted: bool = False
    """Whether the tables from before there were people have been logged."""
    totals: str | None = None
    latest: list[LoggedPlay] = []
    ids: list[str] = []
    """Of the latest plays, the newest first."""


class _Plays(msgspec.Struct):
    version: int = VERSION
    plays: dict[str, LoggedPlay] = {}


class LocalLog:
    """A ``Log``."""

    def __init__(self, storage: Storage, adopt: Callable[[], Awaitable[None]] | None = None):
        self._storage, self._adopt = storage, adopt

    async def totals(self) -> Totals:
        return (await self._summary())[0]

    async def latest(self, before: LoggedPlay | None = None) -> list[LoggedPlay]:
        totals, head = await self._summary()
        if before is None:
            return head.latest
        if before.id in head.ids:
            ids = head.ids[head.ids.index(before.id) + 1 :][: PAGE_PLAYS + 1]
            if len(ids) > PAGE_PLAYS or len(head.ids) == totals.plays:
                return [play for play_id in ids if (play := await self.find(play_id))]
        return _newest([play for play in await self.everything() if play.order < before.order])

    async def find(self, play_id: str) -> LoggedPlay | None:
        return (await self._part(_key(play_id)))[1].plays.get(play_id)

    async def everything(self) -> list[LoggedPlay]:
        if self._adopt:
            await self._summary()
        return await self._stored()

    async def change(self, changes: Changes) -> None:
        if not await self.store(changes):
            raise Refusal(503, NOT_STORED)

    async def store(self, changes: Changes, also: Sequence[Write] = ()) -> bool:
        """The changes and these other writes, all or none. False if another tab got in first."""
        for _ in range(TRIES):
            own = await self.writes(changes) if changes else []
            if not (own or also) or await self._storage.store([*also, *own]):
                return True
            if not own:
                break
        return False

    async def writes(self, changes: Changes, *, new_tables: bool = False) -> list[Write]:
        """``new_tables`` says that tables are stored with them which may need adopting."""
        revision, head = await self._head()
        parts: dict[str, dict[str, LoggedPlay | None]] = defaultdict(dict)
        for play_id, play in changes.items():
            parts[_key(play_id)][play_id] = play
        writes, replaced = [], False
        for key, wanted in parts.items():
            stored, part = await self._part(key)
            replaced |= not part.plays.keys().isdisjoint(wanted)
            plays = {n: play for n, play in {**part.plays, **wanted}.items() if play}
            if plays != part.plays:
                writes.append(Write(key, stored, _text(_Plays(plays=plays))))
        if not writes and not (new_tables and head.adopted):
            return []
        totals, added = Totals.read(head.totals), [play for play in changes.values() if play]
        adopted = head.adopted and not new_tables
        if totals and not replaced and totals.extend(added):
            head = _Head(
                adopted, totals.text(), _newest(head.latest + added), _ids(added, head.ids)
            )
        else:
            head = _Head(adopted)
        return [*writes, Write(HEAD, revision, _text(head))]

    async def _summary(self) -> tuple[Totals, _Head]:
        revision, head = await self._head()
        if head.adopted and (totals := Totals.read(head.totals)):
            return totals, head
        if not head.adopted and self._adopt:
            await self._adopt()
            revision, _ = await self._head()
        plays = await self._stored()
        totals = Totals.of(plays)
        head = _Head(head.adopted or bool(self._adopt), totals.text(), _newest(plays), _ids(plays))
        with suppress(Refusal):  # A history can be looked at while storage is full.
            await self._storage.store([Write(HEAD, revision, _text(head))])
        return totals, head

    async def _stored(self) -> list[LoggedPlay]:
        parts = [_parsed(text) async for _, _, text in self._storage.load_all(PLAYS)]
        return sorted((p for part in parts for p in part.plays.values()), key=lambda p: p.order)

    async def _head(self) -> tuple[int, _Head]:
        revision, text = await self._storage.load(HEAD) or (0, "{}")
        try:
            return revision, msgspec.json.decode(text, type=_Head)
        except msgspec.DecodeError:
            return revision, _Head()

    async def _part(self, key: str) -> tuple[int, _Plays]:
        revision, text = await self._storage.load(key) or (0, "{}")
        return revision, _parsed(text)


def _key(play_id: str) -> str:
    return PLAYS + play_id[-2:]


def _parsed(text: str) -> _Plays:
    try:
        part = msgspec.json.decode(text, type=_Plays)
        if part.version > VERSION:
            raise ValueError("it is from a newer version of Citywright")
    except ValueError as problem:
        raise Refusal(500, f"Your history cannot be read: {first_line(str(problem))}.") from None
    return part


def _text(document: msgspec.Struct) -> str:
    return msgspec.json.encode(document).decode()


def _newest(plays: list[LoggedPlay], count: int = PAGE_PLAYS + 1) -> list[LoggedPlay]:
    return sorted(plays, key=lambda play: play.order, reverse=True)[:count]


def _ids(plays: list[LoggedPlay], older: Sequence[str] = ()) -> list[str]:
    return [*(play.id for play in _newest(plays, INDEXED_PLAYS)), *older][:INDEXED_PLAYS]
