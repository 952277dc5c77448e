"""Text for a terminal, as lines of spans. A wide letter, as in Chinese, takes two columns."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

Span = tuple[str, str]
"""Text, and the name of its look."""
Line = list[Span]


def prose(text: str, width: int, look: str = "", indent: int = 0) -> list[Line]:
    """A sentence, wrapped."""
    return [[(" " * indent + row, look)] for row in textwrap.wrap(text, max(10, width - indent))]


def fitted(text: str, width: int, *, right: bool = False) -> str:
    """Text in exactly that many columns: padded, or cut short with dots."""
    spare = width - cell_len(text)
    if spare < 0:
        return set_cell_size(text, width - 3) + "..."
    return " " * spare + text if right else text + " " * spare


def aligned(rows: Sequence[Sequence[str]], words: int = 1, gap: int = 2) -> list[str]:
    """The rows of a table. Its first columns hold ``words``, and the rest numbers."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        (" " * gap).join(fitted(cell, widths[n], right=n >= words) for n, cell in enumerate(row))
        for row in rows
    ]
