"""Plays as JSON, and back again."""

from collections.abc import Sequence

import msgspec

from citywright.core.errors import CitywrightError, first_line
from citywright.tables.history.checks import HistoryError, checked
from citywright.tables.history.plays import LoggedPlay

FORMAT = "citywright-history"
VERSION = 1
PLAYER_FORMAT = "citywright-player"
"""The export of all that a player has, which holds their plays too."""


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class _PlayerFile(_Header, kw_only=True):
    plays: list[LoggedPlay]


class _File(_PlayerFile, forbid_unknown_fields=True):
    pass


def written(plays: Sequence[LoggedPlay]) -> str:
    """A play to a line."""
    lines = b",\n".join(map(msgspec.json.encode, plays)).decode()
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "plays": [\n{lines}\n]}}\n'


def read(text: str) -> list[LoggedPlay]:
    try:
        header = msgspec.json.decode(text, type=_Header, strict=False)
        if (kind := {FORMAT: _File, PLAYER_FORMAT: _PlayerFile}.get(header.format)) is None:
            raise HistoryError("The file is JSON, but not a history that Citywright exported.")
        if header.version != VERSION:
            raise HistoryError(
                f"This release reads version {VERSION} of the export, not {header.version}."
            )
        given = msgspec.json.decode(text, type=kind, strict=False).plays
    except (msgspec.DecodeError, RecursionError) as problem:
        raise HistoryError(f"The file cannot be read: {first_line(str(problem))}.") from None
    plays: dict[str, LoggedPlay] = {}
    for number, each in enumerate(given, 1):
        try:
            play = checked(each)
            if plays.setdefault(play.id, play) != play:
                raise HistoryError("An earlier play has the same id, and differs from it.")
        except CitywrightError as problem:
            raise HistoryError(f"Play {number}: {problem}") from None
    return list(plays.values())
