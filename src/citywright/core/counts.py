"""A table of counts with a row for each player, as spreadsheets and people write one."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from citywright.core.errors import counted, quoted, unknown
from citywright.core.files import at_line
from citywright.core.pad import MAX_COUNT, MAX_PLAYERS, PadEntry, PadError, tidy_name

SEPARATORS = ",;\t|"
MAX_TITLE_LINES = 50
MAX_LINE_CHARACTERS = 5_000
MAX_COLUMNS = 200
MAX_ROWS = MAX_PLAYERS + 3
"""The header, the players, their sums and the row that is one too many."""
COLUMNS_SUGGESTED = 13

NAME = "name"
_NAME_HEADINGS = {"name", "player", "name player", "team"}
_WORKED_OUT = {"total", "score", "score total", "sum", "place", "rank"}
_UNSAID = {"level", "l", "round", "r", "value", "unused", "action", "statue", "of", "on"}


@dataclass(frozen=True)
class Header:
    """The line that names the columns."""

    game: str
    index: int
    separator: str


def find_header(lines: Sequence[str], columns: Mapping[str, Sequence[str]]) -> Header | None:
    """The line near the top that names most of some game's ``columns``. Above it is a title."""
    keys = {game: {_key(column) for column in names} for game, names in columns.items()}
    best, most = None, 0
    written = ((index, line) for index, line in enumerate(lines) if line.strip(f" {SEPARATORS}"))
    for index, line in islice(written, MAX_TITLE_LINES + 1):
        if len(line) > MAX_LINE_CHARACTERS or line.lstrip().startswith("#"):
            continue
        for separator in SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            headings = set(map(_key, cells))
            for game, known in keys.items():
                named = len(headings & known)
                if named + bool(headings & {*_NAME_HEADINGS, "star"}) > 1 and named > most:
                    best, most = Header(game, index, separator), named
    return best


def read_counts(lines: Sequence[str], header: Header, known: Sequence[str]) -> list[PadEntry]:
    (first, headings), *body = islice(_rows(lines, header), MAX_ROWS)
    with at_line(first, PadError):
        columns = _columns(headings, [cells for _, cells in body], known)
        if not body:
            raise PadError("The header has no row of counts under it.")
    entries: list[PadEntry] = []
    for row, (number, cells) in enumerate(body, 1):
        with at_line(number, PadError):
            entry = _entry(headings, columns, cells)
            if entries and row == len(body) and _key(entry.name) in ("total", "sum"):
                break
            if row > MAX_PLAYERS:
                raise PadError(f"A game has at most {MAX_PLAYERS} players, and a row is a player.")
            entries.append(entry)
    return entries


def _rows(lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, each with the number of its first line."""
    text = (f"{line}\n" for line in islice(lines, header.index, None))
    reader = csv.reader(text, delimiter=header.separator, skipinitialspace=True)
    number = header.index + 1
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            ruled = not "".join(cells).strip("-:=`")
            comment = "".join(cells[:1]).startswith("#") and not any(cells[1:])
            if not ruled and not comment:
                yield number, cells
            number = header.index + reader.line_num + 1
    except csv.Error as problem:
        raise PadError(f"Line {number}: The row cannot be read: {problem}.") from None


def _key(heading: str) -> str:
    """The same for ``House stars``, ``houses_stars`` and ``Stars (Houses)``."""
    text = re.sub("[★⭐*]", " star ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).lower()
    words = re.findall(r"[^\W\d_]+|\d+", text.replace("quarries", "quarry"))
    return " ".join(sorted({word.removesuffix("s") for word in words} - _UNSAID))


def _columns(headings: list[str], body: list[list[str]], known: Sequence[str]) -> list[str | None]:
    """What each column holds: a count's name, ``NAME``, or ``None`` for one that is passed over."""
    by_key = {_key(column): column for column in known} | dict.fromkeys(_NAME_HEADINGS, NAME)
    if any(headings[MAX_COLUMNS:]):
        raise PadError(f"A table of counts has at most {MAX_COLUMNS} columns.")
    headings = headings[:MAX_COLUMNS]
    named = not _NAME_HEADINGS.isdisjoint(map(_key, headings))
    columns: list[str | None] = []
    for index, heading in enumerate(headings):
        key, cells = _key(heading), [row[index] for row in body if index < len(row)]
        numbers = any(re.fullmatch(r"[-+]?[0-9][0-9.,]*", cell) for cell in cells)
        if key == "star" and columns and columns[-1]:
            key = _key(f"{columns[-1].partition('_')[0]} stars")
        column = by_key.get(key)
        if column and column in columns:
            raise PadError(f"The column {quoted(heading)} repeats an earlier one.")
        if not column and not key and not any(columns):
            # The corner of a table is often blank, above the names or the rows' numbers.
            column = NAME if any(cells) and not numbers and not named else None
        elif not column and numbers and key not in _WORKED_OUT:
            raise PadError(unknown("column", heading, [NAME, *known[:COLUMNS_SUGGESTED]]))
        columns.append(column)
    return columns


def _entry(headings: list[str], columns: list[str | None], cells: list[str]) -> PadEntry:
    needed = max((index + 1 for index, column in enumerate(columns) if column), default=0)
    if len(cells) < needed or any(cells[len(headings) :]):
        raise PadError(
            f"The row has {counted(len(cells), 'cell')} and the header has {len(headings)}, "
            "so it is not clear which count is which."
        )
    name, counts = "", {}
    for heading, column, cell in zip(headings, columns, cells, strict=False):
        if column == NAME:
            name = tidy_name(cell)
        elif column and cell not in ("", "-", "–"):
            counts[column] = _count(heading, cell)
    return PadEntry(name, counts)


def _count(heading: str, cell: str) -> int:
    # Three digits after a point could be thousands.
    found = re.fullmatch(r"\+?\d{1,9}([.,]\d{1,2}|([.,]\d{1,9})?[eE]\+?\d{1,2})?", cell)
    number = float(cell.replace(",", ".")) if found else None
    if number is None or number > MAX_COUNT or not number.is_integer():
        raise PadError(
            f"Under {quoted(heading)}, {quoted(cell)} is not a whole number from 0 to {MAX_COUNT}."
        )
    return int(number)
