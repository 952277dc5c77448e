"""Reading text files as people save them, and replacing a file in one step."""

import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from citywright.core.errors import CitywrightError, quoted

MAX_FILE_BYTES = 1_000_000
ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
"""With their ranks, since by its looks alone UTF-8's ``★`` passes for Windows-1252."""
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How .xlsx, .ods and .numbers files start, and how .xls files do."""
DRAFT = ".citywright-"
"""How the name of a file starts until it is whole."""


def read_text(
    path: str | PathLike[str], error: type[CitywrightError], encoding: str | None = None
) -> str:
    """The text of a file, or ``error`` with the reason why there is none."""
    try:
        with open(path, "rb") as file:
            return read_stream(file, error, encoding)
    except OSError as problem:
        raise error(f"Cannot read {str(path)!r}: {problem.strerror}.") from None
    except ValueError as problem:
        if isinstance(problem, CitywrightError):
            raise
        raise error(f"{quoted(path)} is not the name of a file.") from None


def read_input(name: str, error: type[CitywrightError], encoding: str | None = None) -> str:
    """The text of a file that a command names, where ``-`` is standard input."""
    if name != "-":
        return read_text(name, error, encoding)
    if sys.stdin is None:
        raise error("Standard input is closed, so there is nothing to read.")
    return read_stream(sys.stdin.buffer, error, encoding)


def read_stream(
    file: BinaryIO,
    error: type[CitywrightError],
    encoding: str | None = None,
    limit: int = MAX_FILE_BYTES,
) -> str:
    """Decode from the ``encoding`` that is named, or else from whichever of ``ENCODINGS`` fits."""
    data = file.read(limit + 1)
    if data.startswith(WORKBOOKS):
        raise error("The file is a workbook or an archive, not text. Save a sheet as CSV.")
    if len(data) > limit:
        raise error(f"The file is larger than the limit of {limit:,} bytes.")
    try:
        text = data.decode(encoding) if encoding else _decoded(data)
    except LookupError:
        raise error(f"Unknown encoding {quoted(encoding)}. Name one such as cp1250.") from None
    except ValueError:
        text = None
    if text is None or "\0" in text:
        tried = quoted(encoding) if encoding else "UTF-8, UTF-16 or Windows-1252"
        raise error(f"The file is not text in {tried}. Save it as UTF-8.")
    return text


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # The rules import this module and read no such file.

    fits = from_bytes(data, cp_isolation=list(ENCODINGS), threshold=math.inf)
    return str(min(fits, key=lambda fit: ("\0" in str(fit), ENCODINGS[fit.encoding])))


def plain_lines(text: str) -> list[str]:
    """The lines of a text with any line endings, less a byte order mark."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


@contextmanager
def at_line(number: int, error: type[CitywrightError]) -> Iterator[None]:
    """Put a line's number before the message of whatever is refused."""
    try:
        yield
    except CitywrightError as problem:
        raise error(f"Line {number}: {problem}") from None


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Write a file so that, whenever the program or the machine stops, it is the old or the new."""
    draft = path.with_name(DRAFT + os.urandom(8).hex())
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
