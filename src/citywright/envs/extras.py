"""Saying what to install when an adapter's library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from citywright.core.errors import missing_extra


@contextmanager
def needs(purpose: str, package: str, extra: str) -> Iterator[None]:
    """Put around a library's imports. If it is missing, the error names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as missing:
        sentence = str(missing_extra(purpose, package, extra))
        raise ModuleNotFoundError(sentence, name=missing.name) from None
