"""A log as a file and back. A file names people, since their ids belong to one player's list."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from msgspec.structs import replace

from citywright.core.errors import counted, listed, quoted
from citywright.core.files import read_stream
from citywright.tables.history import csv_file, json_file
from citywright.tables.history.checks import OWN, HistoryError
from citywright.tables.history.plays import LoggedPlay
from citywright.tables.players.people import MAX_PEOPLE, ME, People
from citywright.tables.seating import folded

MAX_FILE_BYTES = 40_000_000
WRITERS = {"csv": csv_file.written, "json": json_file.written}


class Found(NamedTuple):
    """What a file holds, as against a log."""

    new: list[LoggedPlay]
    known: int
    remarks: list[str]


def named(plays: Sequence[LoggedPlay], people: People) -> list[LoggedPlay]:
    # Names match in any case, and only the player's may end in that mark.
    names = {person: name.replace(OWN, OWN.title()) for person, name in people.names.items()}
    names[ME] = f"{people.names.get(ME, '')} {OWN}".strip()
    labels = {person: names.get(person) for person in _labels(plays)}
    return [play.reassigned(labels) for play in plays]


def read(data: bytes, logged: Sequence[LoggedPlay]) -> Found:
    text = read_stream(BytesIO(data), HistoryError, limit=MAX_FILE_BYTES).lstrip("\ufeff")
    known = {play.id: play for play in logged}
    if not text.strip():
        raise HistoryError("The file is empty.")
    if text.lstrip()[0] in "{[":
        plays, remarks = json_file.read(text), list[str]()
    elif f'"{json_file.FORMAT}"' in text[:1000] and '"plays"' in text:
        raise HistoryError("The file has text before its JSON. Delete all before the first '{'.")
    else:
        plays, remarks = csv_file.read(text, {key: play.at for key, play in known.items()})
    new = [play for play in plays if play.id not in known]
    if len(_labels(new)) > MAX_PEOPLE + 1:
        raise HistoryError(f"The file names over {MAX_PEOPLE} people, which is all a list holds.")
    if edited := [p for p in plays if p.id in known and _result(p) != _result(known[p.id])]:
        remarks.append(
            f"The file has another result for {counted(len(edited), 'game')}, such as that of "
            f"{listed(seat.name for seat in edited[0].seats)} on {edited[0].at.date()}. "
            "Your history keeps its own."
        )
    return Found(new, len(plays) - len(new), remarks)


def introduced(people: People, plays: Sequence[LoggedPlay]) -> People:
    """With everyone whom the plays name. A player who has no name yet takes the exporter's."""
    for label, name in _names(people, plays).items():
        if name is None:
            given = label.removesuffix(OWN).strip()
            people = people.renaming(ME, given) if given and ME not in people.names else people
        elif not people.find(name):
            people = people.adding(name)
    return people


def claimed(plays: Sequence[LoggedPlay], people: People) -> list[LoggedPlay]:
    """The plays with ids in place of names, once everyone has been ``introduced``."""
    names = _names(people, plays).items()
    ids = {label: (name and people.find(name)) or ME for label, name in names}
    return [play.reassigned(ids) for play in plays]


def _names(people: People, plays: Sequence[LoggedPlay]) -> dict[str, str | None]:
    """By label, a name on the list, or ``None`` for the player.

    The exporter is the player, unless either is someone else to the other, as in a friend's file.
    Two strange names are not guessed at, since a game that was played cannot be removed again.
    """
    labels, own = _labels(plays), folded(people.names.get(ME, ""))
    has_player = own in map(folded, labels)
    names: dict[str, str | None] = {}
    for label in labels:
        name = label.removesuffix(OWN).strip()
        friend = people.find(name) not in (None, ME) or has_player
        names[label] = None if not name or (label.endswith(OWN) and not friend) else name
        if names[label] is None and name and own and folded(name) != own:
            raise HistoryError(
                f"The file is from {quoted(name)}, and you are {quoted(people.names[ME])}. If it "
                "is yours, first change your name to that. If it is a friend's, first add them to "
                "your people."
            )
    return names


def _labels(plays: Sequence[LoggedPlay]) -> list[str]:
    return list(dict.fromkeys(s.person for play in plays for s in play.seats if s.person))


def _result(play: LoggedPlay) -> object:
    return play.game, play.source, play.options, [replace(s, person=None) for s in play.seats]
