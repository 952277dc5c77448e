"""Finding a score sheet in a text, and each player's cells in it, with players down or across."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product, zip_longest
from typing import NamedTuple

from citywright.core.errors import counted, quoted
from citywright.core.headings import NAME, Headings, amount
from citywright.core.pad import PadError, Scorer

SPACES = " "
SEPARATORS = ",;\t|" + SPACES
MAX_TITLE_LINES = 80
MAX_ROWS = 300
MAX_COLUMNS = 200
MAX_LINE_CHARACTERS = 5_000
MARGIN = 3
"""How many columns may hold the headings of a sheet with its players across."""

_GAP = re.compile(r"(?<![= ]) {2,}")
_INITIAL = re.compile(r"\w\.?")
_COMMENT = re.compile(r"#+\s*[^\W\d]")
_LIKE_COUNTS = re.compile(r"[;,|\s]\d{1,3}[;,|\s]+\d{1,3}\b|, \d{1,3} ?(pts|points)$")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Cell(NamedTuple):
    line: int
    heading: str
    text: str


class Sheet(NamedTuple):
    game: str
    scorer: Scorer
    players: list[list[Cell]]
    """Or whatever stands in a player's place, such as their sums."""
    notes: list[tuple[int, str]]
    """The lines of prose, by number."""


def find_sheet(lines: Sequence[str], scorers: Mapping[str, Scorer]) -> Sheet | None:
    """The headings are the row or the column that names most of some game's counts.

    Colours count last, and only among the headings, since players may go by them too.
    """
    tables = {separator: _rows(lines, separator) for separator in SEPARATORS}
    best, most = None, (0, 0)
    for (separator, rows), (game, plain) in product(tables.items(), scorers.items()):
        coloured = replace(plain, synonyms={**plain.synonyms, **plain.colours})
        in_words, headings = Headings(plain), Headings(coloured)
        down = [row.cells for row in rows[: MAX_TITLE_LINES + 1]]
        across = [[r.at(n) for r in rows if any(r.cells[n + 1 :])] for n in range(MARGIN)]
        for lay_out, candidates in ((_down, down), (_across, across)):
            for index, cells in enumerate(candidates):
                found = {cell for cell in cells[:MAX_COLUMNS] if headings.is_count(cell)}
                helped = len(found) == 1 and any(
                    headings.column(cell) == NAME or headings.is_part(cell) for cell in cells
                )
                named = sum(map(in_words.is_count, found))
                if (named, len(found)) > most and (len(found) > 1 or helped):
                    scorer = plain if named == len(found) else coloured
                    best, most = (game, scorer, separator, lay_out, index), (named, len(found))
    if best is None:
        return None
    game, scorer, separator, lay_out, index = best
    rows, known = tables[separator], Headings(scorer)
    _check_size(lines, rows)
    if separator == SPACES and lay_out is _across:
        rows = _with_corner(rows, known)
    players, notes = lay_out(rows, index, known)
    return Sheet(game, scorer, players, [(row.line, _note(row)) for row in notes])


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    """The rows that hold something, up to one too many."""

    def written() -> Iterator[Row]:
        for line, row in _split(lines, separator):
            cells = [" ".join(cell.replace("**", "").split()) for cell in row]
            comment = cells and _COMMENT.match(cells[0]) and not any(map(amount, cells))
            if "".join(cells).strip("-:=`") and not comment:
                yield Row(line, cells)

    return list(islice(written(), MAX_ROWS + 1))


def _split(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    cut = (line[:MAX_LINE_CHARACTERS] for line in lines)
    if separator == SPACES:
        yield from enumerate((_GAP.split(line.strip()) for line in cut), 1)
        return
    reader = csv.reader((f"{line}\n" for line in cut), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            yield number, row
            number = reader.line_num + 1
    except csv.Error as problem:
        raise PadError(f"Line {number}: The row cannot be read: {problem}.") from None


def _check_size(lines: Sequence[str], rows: list[Row]) -> None:
    if len(rows) > MAX_ROWS or any(any(row.cells[MAX_COLUMNS:]) for row in rows):
        raise PadError(f"A score sheet has at most {MAX_ROWS} rows and {MAX_COLUMNS} columns.")
    for number, line in enumerate(lines, 1):
        if line[MAX_LINE_CHARACTERS:].strip(SEPARATORS):
            raise PadError(f"Line {number}: A row has at most {MAX_LINE_CHARACTERS:,} characters.")


Laid = tuple[list[list[Cell]], list[Row]]
"""Each player's cells, and the rows of prose."""


def _down(rows: list[Row], index: int, known: Headings) -> Laid:
    """A row for each player, under the headings in that row and perhaps one beside it."""
    header, headings = rows[index], rows[index].cells
    if index + 1 < len(rows) and _holds_parts(rows[index + 1].cells, known):
        index += 1
        headings = known.joined(*_alike(header.cells, rows[index].cells))
    elif index and _holds_parts(rows[index - 1].cells, known):
        headings = known.joined(*_alike(rows[index - 1].cells, header.cells))
    headings = known.completed(headings)
    needed = max((n + 1 for n, each in enumerate(headings) if known.column(each)), default=0)
    body, notes = _without_notes(rows[index + 1 :], needed, len(headings))
    if not body:
        raise PadError(f"Line {header.line}: The header has no row of counts under it.")
    return [[Cell(r.line, h, r.at(n)) for n, h in enumerate(headings)] for r in body], notes


def _across(rows: list[Row], index: int, known: Headings) -> Laid:
    """A column for each player, or several under one name, with the headings in that column."""
    first = next(
        n for n, r in enumerate(rows) if known.is_count(r.at(index)) and any(r.cells[index + 1 :])
    )
    parts_beside = [row.at(index + 1) for row in rows[first:]]
    edge = index + 1 + _holds_parts(parts_beside, known)

    def holds_counts(row: Row) -> bool:
        return known.column(row.at(index)) != NAME and any(map(amount, row.cells[edge:]))

    while first and rows[first - 1].at(index) and holds_counts(rows[first - 1]):
        first -= 1
    above = [row for row in rows[:first] if any(row.cells[edge:])]
    parts = above.pop() if above and _holds_parts(above[-1].cells[edge:], known) else Row(0, [])
    named = [row for row in above if known.column(row.at(index)) == NAME]
    blank = [row for row in above if not row.at(index) and row.at(edge)]
    names = (named or blank or above or [Row(rows[first].line, [])])[-1]
    between = [row for row in above if row.line > names.line]
    columns = zip_longest(*(row.cells for row in rows[first:]), fillvalue="")
    prose = {n for n, cells in enumerate(columns) if any(cells) and not any(map(amount, cells))}
    filled = (n + 1 for r in (names, parts) for n, c in enumerate(r.cells) if c and n not in prose)
    needed = max(filled, default=0) if above or parts.cells else len(rows[first].cells)
    width = max(needed, len(names.cells), *(n + 1 for n in prose))
    body, notes = _without_notes([*between, *rows[first:]], needed, width, edge)
    headings = _side_headings(body, index, edge, known)
    for row, heading in zip(body, headings, strict=True):
        if not any(row.cells[edge:]) and not known.column(heading):
            notes.append(row)
    players: list[list[Cell]] = []
    for n in range(edge, width):
        if names.at(n) or not (players and parts.at(n)):
            players.append([Cell(names.line, "Name", names.at(n))])
        for row, heading in zip(body, headings, strict=True):
            whole = f"{heading} {parts.at(n)}".strip()
            if row.at(n) or not parts.cells or known.is_count(whole):
                players[-1].append(Cell(row.line, whole, row.at(n)))
    return players, notes


def _side_headings(body: list[Row], index: int, edge: int, known: Headings) -> list[str]:
    """Those in that column, with their parts from a column beside it."""
    margin = [[row.at(n) for row in body] for n in range(edge)]
    for cells in margin[:index]:
        numbers = [each.result for each in map(amount, cells) if each]
        if numbers not in ([*range(len(numbers))], [*range(1, len(numbers) + 1)]):
            raise PadError("There are counts before the headings. Put the headings first.")
    headings = margin[index]
    if edge > index + 1:
        headings = known.joined(headings, margin[index + 1])
    elif index and _holds_parts(margin[index - 1], known):
        headings = known.joined(margin[index - 1], headings)
    return known.completed(headings)


def _with_corner(rows: list[Row], known: Headings) -> list[Row]:
    """Spaces cannot show that the cell before the first name is empty."""
    for n, row in enumerate(rows):
        if n and len(row.cells) > 1 and known.is_count(row.cells[0]):
            line, names = rows[n - 1]
            corner = [""] * (len(names) == len(row.cells) - 1)
            return [*rows[: n - 1], Row(line, corner + names), *rows[n:]]
    return rows


def _holds_parts(cells: Sequence[str], known: Headings) -> bool:
    """Whether these are headings such as ``Value`` and ``Stars``, and not counts or names."""
    parts = [cell for cell in cells if known.is_part(cell) and not _INITIAL.fullmatch(cell)]
    return len(parts) > 1 and not any(map(amount, cells))


def _alike(upper: list[str], lower: list[str]) -> list[Sequence[str]]:
    return list(zip(*zip_longest(upper, lower, fillvalue=""), strict=True))


def _without_notes(
    rows: list[Row], needed: int, width: int, edge: int | None = None
) -> tuple[list[Row], list[Row]]:
    """A note has no number of its own. Across, a heading with blank cells is not one."""
    body, notes = [], []
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        short = len(row.cells) < needed
        prose = not any(map(amount, filled)) and (short or (len(filled) == 1 and edge is None))
        if prose:
            notes.append(row)
        elif short or any(row.cells[width:]):
            raise PadError(
                f"Line {row.line}: The row has {counted(len(row.cells), 'cell')} and the header "
                f"has {width}, so it is not clear which count is which."
            )
        else:
            body.append(row)
    return body, notes


def _note(row: Row) -> str:
    text = ", ".join(filter(None, row.cells))
    if _LIKE_COUNTS.search(text) and not text.endswith("."):
        raise PadError(f"Line {row.line}: {quoted(text)} is not split like the other rows.")
    return text
