"""Reading text files as people save them, and replacing a file in one step."""

import codecs
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from citywright.core.errors import CitywrightError, quoted

MAX_FILE_BYTES = 1_000_000
DRAFT = ".citywright-"
"""How the name of a file starts until it is whole."""


def read_text(path: str | PathLike[str], error: type[CitywrightError]) -> str:
    """The text of a file, or ``error`` with the reason why there is none."""
    try:
        with open(path, "rb") as file:
            return read_stream(file, error)
    except OSError as problem:
        raise error(f"Cannot read {str(path)!r}: {problem.strerror}.") from None
    except ValueError as problem:
        if isinstance(problem, CitywrightError):
            raise
        raise error(f"{quoted(path)} is not the name of a file.") from None


def read_input(name: str, error: type[CitywrightError]) -> str:
    """The text of a file that a command names, where ``-`` is standard input."""
    if name != "-":
        return read_text(name, error)
    if sys.stdin is None:
        raise error("Standard input is closed, so there is nothing to read.")
    return read_stream(sys.stdin.buffer, error)


def read_stream(file: BinaryIO, error: type[CitywrightError]) -> str:
    """Decode UTF-8 or UTF-16, with or without a byte order mark, and else Windows-1252."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise error(f"The file is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise error("The file is not text. Save it as UTF-8.")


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
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that, whenever the program or the machine stops, it is the old or the new."""
    draft = path.with_name(DRAFT + os.urandom(8).hex())
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2] and data[:2] != b"\0\0":
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8-sig", "cp1252")
