"""Plays as CSV, with a row for each seat, and back again as a spreadsheet may have saved them."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from io import StringIO
from itertools import islice, takewhile, zip_longest
from typing import Any

import msgspec

from citywright.core.errors import counted, first_line, listed, quoted
from citywright.core.files import at_line, plain_lines
from citywright.core.pad import MAX_PLAYERS
from citywright.tables.history.checks import POINTS, HistoryError, checked
from citywright.tables.history.plays import ID, MAX_PLAYS, LoggedPlay

VERSION = 1
SEPARATORS = ",;\t|"
MAX_TITLE_LINES = 20
MAX_COLUMNS = 200
MAX_ROWS = MAX_PLAYERS * MAX_PLAYS
BEFORE_LINES = (
    *("play", "date", "game", "mode", "options", "source"),
    *("seat", "name", "person", "kind", "bot", "rank", "won", "total"),
)
AFTER_LINES = (
    *("out", "stand_in", "absent", "ending", "verdict", "aids"),
    *("table", "pad", "goals", "version"),
)
COLUMNS = (*BEFORE_LINES, *AFTER_LINES)
OF_THE_PLAY = ("date", "game", "options", "source", "ending", "verdict", "aids", "table", "goals")

_DATE = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$"
_PLAIN_TEXT = re.compile(rf"(?!true$|false$|{_DATE})[^\W\d_]|[\[{{]|$", re.IGNORECASE)
"""What a spreadsheet takes for no formula, number, truth value or date."""
_NUMBER = re.compile(r"[-+]?\d{1,9}(\.\d{1,2}|(\.\d+)?[eE]\+?0?\d)?")
"""With three decimals, the mark might be one for thousands."""
_FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": False}
_DAYS = ("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d.%m.%Y", "%d.%m.%y", "%Y/%m/%d")
_TIMES = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")

Row = dict[str, str]


def written(plays: Sequence[LoggedPlay]) -> str:
    lines = dict.fromkeys(line for play in plays for seat in play.seats for line in seat.lines)
    text = StringIO()
    text.write("\ufeff")  # Without it, Excel does not read UTF-8.
    writer = csv.DictWriter(text, [*BEFORE_LINES, *(n + POINTS for n in lines), *AFTER_LINES])
    writer.writeheader()
    for play in plays:
        for row in _rows(play):
            cells = {column: _guarded(value) for column, value in row.items()}
            writer.writerow(cells | {"date": play.at.isoformat().replace("+00:00", "Z")})
    return text.getvalue()


def _rows(play: LoggedPlay) -> Iterator[dict[str, object]]:
    pad = play.pad
    shared = {
        **{column: getattr(play, column) for column in ("game", "mode", "source", "ending")},
        "play": play.id,
        "options": " ".join(f"{name}={_spelt(value)}" for name, value in play.options.items()),
        "verdict": play.verdict,
        "aids": " ".join(play.aids),
        "table": play.table,
        "goals": msgspec.json.encode(pad.goals).decode() if pad and pad.goals else None,
        "version": VERSION,
    }
    for n, seat in enumerate(play.seats):
        row: dict[str, object] = msgspec.structs.asdict(seat) | {"seat": n + 1}
        del row["lines"]
        row |= {line + POINTS: points for line, points in seat.lines.items()}
        if pad and n < len(pad.players):
            row["pad"] = msgspec.json.encode(pad.players[n]).decode()
        yield shared | row


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(value) if isinstance(value, tuple) else str(value)


def _guarded(value: object) -> str:
    """An apostrophe goes before text that a spreadsheet would work out, or that starts with one."""
    if isinstance(value, str):
        return value if _PLAIN_TEXT.match(value) else f"'{value}"
    return "" if value is None else _spelt(value)


def read(text: str, dates: Mapping[str, datetime]) -> tuple[list[LoggedPlay], list[str]]:
    """The plays, and remarks on what was left out. ``dates`` are those of the plays in the log."""
    headings, rows = _table(plain_lines(text))
    by_play: dict[str, list[tuple[int, Row]]] = defaultdict(list)
    for line, row in rows:
        by_play[row["play"].lower()].append((line, row))
    plays = [_play(id_, seats, dates.get(id_)) for id_, seats in by_play.items()]
    foreign = [h for h in headings if h and h not in COLUMNS and not h.endswith(POINTS)]
    remark = f"A history has no place for the column {listed(map(quoted, foreign))}."
    return plays, [remark] * bool(foreign)


def _table(lines: list[str]) -> tuple[list[str], list[tuple[int, Row]]]:
    start, separator = _header(lines)
    reader = csv.reader(
        (f"{line}\n" for line in lines[start:]), delimiter=separator, skipinitialspace=True
    )
    rows = []
    try:
        headings = _headings(_narrow(next(reader)))
        with at_line(start + 1, HistoryError):
            _check_headings(headings)
        first = headings.index("play")
        for cells in map(_narrow, reader):
            repeated = "play" in _headings(cells[: first + 1]) and _headings(cells) == headings
            if any(map(str.strip, cells)) and not repeated:
                with at_line(start + reader.line_num, HistoryError):
                    rows.append((start + reader.line_num, _row(headings, cells)))
            if len(rows) > MAX_ROWS:
                raise HistoryError(f"A history has at most {MAX_ROWS:,} rows.")
    except csv.Error as problem:
        raise HistoryError(f"Line {start + reader.line_num} cannot be read: {problem}.") from None
    return headings, rows


def _narrow(cells: list[str]) -> list[str]:
    if len(cells) > MAX_COLUMNS:
        raise HistoryError(f"A history has at most {MAX_COLUMNS} columns. Delete the rest.")
    return cells


def _header(lines: list[str]) -> tuple[int, str]:
    """The index of the line of headings, and what separates them."""
    for index, line in enumerate(islice(lines, MAX_TITLE_LINES)):
        for separator in SEPARATORS:
            cells = line.replace('"', "").split(separator, MAX_COLUMNS)[:MAX_COLUMNS]
            if len({*_headings(cells)} & {*COLUMNS}) > 4:
                if any(re.search(ID, above, re.I) for above in lines[:index]):
                    raise HistoryError(f"Line {index + 1}: Put the headings above every play.")
                return index, separator
    raise HistoryError(
        "The file is not a history that Citywright exported: it is not JSON, and it has no row of "
        f"headings such as {quoted(','.join(COLUMNS[:4]))}."
    )


def _headings(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\s_-]+", "_", cell.strip().lstrip("\ufeff").lower()) for cell in cells]


def _check_headings(headings: list[str]) -> None:
    if missing := [column for column in COLUMNS if column not in (*headings, "mode")]:
        raise HistoryError(f"The headings lack {listed(map(quoted, missing))}.")
    if doubled := {heading for heading in headings if heading and headings.count(heading) > 1}:
        raise HistoryError(f"The headings have {listed(map(quoted, sorted(doubled)))} twice.")


def _row(headings: list[str], cells: list[str]) -> Row:
    pairs = [
        (h, c.strip().removeprefix("'")) for h, c in zip_longest(headings, cells, fillvalue="")
    ]
    row = dict(pairs)
    if not re.fullmatch(ID, row["play"], re.IGNORECASE):
        raise HistoryError(
            f"{quoted(row['play'])} is not the id of a play. Delete the row. A new result can be "
            "entered on the score pad."
        )
    if any(cell for heading, cell in pairs if not heading):
        raise HistoryError("The row has a cell with no heading. Delete it, or give it one.")
    if (version := _whole(row, "version")) != VERSION:
        raise HistoryError(f"This release reads version {VERSION} of the export, not {version}.")
    return row


def _play(id_: str, rows: list[tuple[int, Row]], known_date: datetime | None) -> LoggedPlay:
    start, first = rows[0]
    seats: dict[int, dict[str, Any]] = {}
    for line, row in rows:
        with at_line(line, HistoryError):
            for column in OF_THE_PLAY:
                if row[column].casefold() != first[column].casefold():
                    raise HistoryError(f"Its {column} differs from that of line {start}.")
            number, seat = _whole(row, "seat"), _seat(row)
            if seats.setdefault(number, seat) != seat:
                raise HistoryError(f"The play has two different rows for seat {number}.")
    with at_line(start, HistoryError):
        if sorted(seats) != [*range(1, len(seats) + 1)]:
            raise HistoryError(f"The play has {counted(len(seats), 'row')}, and lacks a seat.")
        ordered = [seats[number] for number in sorted(seats)]
        entries = list(takewhile(bool, [seat.pop("pad") for seat in ordered]))
        options = (word.partition("=") for word in first["options"].lower().split())
        play = {
            **{column: first[column].lower() for column in ("game", "source", "ending")},
            "id": id_,
            "at": known_date or _date(first["date"]),
            "mode": "",
            "cooperative": False,
            "options": {name: value for name, _, value in options},
            "verdict": first["verdict"],
            "aids": first["aids"].lower().split(),
            "seats": ordered,
            "table": first["table"] or None,
            "pad": {"players": entries, "goals": _json(first, "goals") or []} if entries else None,
        }
        try:
            return checked(msgspec.convert(play, LoggedPlay))
        except msgspec.ValidationError as problem:
            raise HistoryError(f"The play cannot be read: {first_line(str(problem))}.") from None


def _seat(row: Row) -> dict[str, Any]:
    lines = [column for column in row if column.endswith(POINTS) and row[column]]
    return {
        "name": row["name"],
        "person": row["person"] or None,
        "kind": row["kind"].lower(),
        "bot": row["bot"] or None,
        "rank": _whole(row, "rank") if row["rank"] else None,
        "won": _flag(row, "won"),
        "total": _whole(row, "total"),
        "lines": {column.removesuffix(POINTS): _whole(row, column) for column in lines},
        "out": row["out"].lower() or None,
        "standIn": row["stand_in"] or None,
        "absent": _flag(row, "absent"),
        "pad": _json(row, "pad"),
    }


def _whole(row: Row, column: str) -> int:
    text = row[column].replace("\u2212", "-").replace(",", ".")
    if _NUMBER.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    raise HistoryError(f"Under {quoted(column)}, {quoted(row[column])} is not a whole number.")


def _flag(row: Row, column: str) -> bool:
    if (flag := _FLAGS.get(row[column].lower())) is None:
        raise HistoryError(f"Under {quoted(column)}, write yes or no, not {quoted(row[column])}.")
    return flag


def _json(row: Row, column: str) -> Any:
    try:
        return msgspec.json.decode(row[column] or "null")
    except (msgspec.DecodeError, RecursionError):
        raise HistoryError(f"The cell under {quoted(column)} is damaged. Empty it.") from None


def _date(text: str) -> datetime:
    """One without a zone is in UTC, as it was written."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.upper())
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    readings = set()
    for form in (day + time for day in _DAYS for time in _TIMES):
        with suppress(ValueError):
            readings.add(datetime.strptime(text, form).replace(tzinfo=UTC))
    if len(readings) == 1:
        return readings.pop()
    fault = "could have its day or its month first" if readings else "is not a date"
    raise HistoryError(f"{quoted(text)} {fault}. Write the dates like 2026-03-25 18:30.")
