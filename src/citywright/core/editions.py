"""Editions: a game's components as TOML, shipped with the package or typed in by an owner."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from citywright.core.errors import EditionError, quoted, unknown
from citywright.core.files import plain_lines, read_text

MAX_EDITION_CHARACTERS = 200_000
MAX_NESTING = 12

_KEY_OR_TABLE = re.compile(r"""\s*+(?:\[|[\w"'.-][\w"'. -]*+\s*+=)""")
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){40}"""
)
"""A dotted key of very many parts, on which ``tomllib`` spends time and memory by the square."""


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A table of an edition. Raise ``ValueError`` in ``__post_init__`` to refuse it by its key."""


class Components(Section, frozen=True, kw_only=True):
    """The top of an edition file. Each game adds its own keys."""

    format: Annotated[int, msgspec.Meta(ge=1, le=1)]
    game: str
    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,39}\Z")]


C = TypeVar("C", bound=Components)


@dataclass(frozen=True, slots=True)
class Edition(Generic[C]):
    """Components, with what a record needs to find them again."""

    id: str
    copy: str | None = field(repr=False)
    """The TOML of an owner's edition, which records and tables carry. ``None`` if shipped."""
    components: C = field(compare=False, repr=False)


@dataclass(frozen=True)
class Editions(Generic[C]):
    """The editions of one game."""

    game: str
    folder: Path
    default: str
    schema: type[C]

    def ids(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.toml"))

    def shipped(self, name: str) -> Edition[C]:
        """A shipped edition by its id. It opens no other file, so a request may name one."""
        edition: Edition[C] = _shipped(self, name)
        return edition

    def from_text(self, text: str) -> Edition[C]:
        """An owner's edition."""
        copy = _tidy(text).strip()
        components = self.parse(text)
        return Edition(components.id, copy, components)

    def load(self, given: object) -> Edition[C]:
        """The edition that a caller means by ``None``, an id, a file's path or an ``Edition``."""
        if given is None:
            return self.shipped(self.default)
        if isinstance(given, Edition) and isinstance(given.components, self.schema):
            return given
        if not isinstance(given, str | PathLike):
            raise EditionError(f"An edition is an id or a TOML file's path, not {quoted(given)}.")
        if isinstance(given, str) and (given in self.ids() or not _could_be_file(given)):
            return self.shipped(given)
        return self.from_text(read_text(given, EditionError))

    def parse(self, text: str) -> C:
        data = read_toml(text)
        if isinstance(data, dict) and str(data.get("game", self.game)).lower() != self.game:
            raise EditionError(f"The edition is for {quoted(data['game'])}, not {self.game}.")
        try:
            return msgspec.convert(data, self.schema, strict=False)
        except msgspec.ValidationError as problem:
            cause, _, key = str(problem).partition(" - at `$.")
            where = f"In the edition, {key.rstrip('`')}" if key else "In the edition"
            cause = re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", cause).rstrip(".")
            raise EditionError(f"{where}: {cause}.") from None


def read_toml(text: str) -> object:
    """An edition's keys, in lower case, before they are checked."""
    if len(text) > MAX_EDITION_CHARACTERS:
        raise EditionError(f"An edition has at most {MAX_EDITION_CHARACTERS:,} characters.")
    try:
        if _ENDLESS_KEY.search(toml := _tidy(text)):
            raise RecursionError
        data = _fold_keys(tomllib.loads(toml), MAX_NESTING)
    except RecursionError:
        raise EditionError(f"An edition nests at most {MAX_NESTING} levels deep.") from None
    except ValueError as problem:
        raise EditionError(f"The edition is not valid TOML: {problem}.") from None
    if not data:
        raise EditionError("The edition is empty.")
    return data


@cache
def _shipped(editions: Editions[C], name: str) -> Edition[C]:
    if name not in editions.ids():
        raise EditionError(unknown("edition", name, editions.ids()))
    text = (editions.folder / f"{name}.toml").read_text(encoding="utf-8")
    return Edition(name, None, editions.parse(text))


def _tidy(text: str) -> str:
    """Undo what people do to TOML, keeping line numbers: a title, no-break spaces, code fences."""
    lines = plain_lines(text.replace("\N{NO-BREAK SPACE}", " "))
    first = next((index for index, line in enumerate(lines) if _KEY_OR_TABLE.match(line)), 0)
    return "\n".join(
        "" if line.startswith("```") or (index < first and line[:1] != "#") else line.rstrip()
        for index, line in enumerate(lines)
    )


def _could_be_file(name: str) -> bool:
    return not re.fullmatch(r"[\w-]{0,100}", name) or Path(name).is_file()


def _fold_keys(data: object, depth: int) -> object:
    """Lower the case of every key, as people type them either way."""
    if depth < 0:
        raise RecursionError
    if isinstance(data, list):
        return [_fold_keys(item, depth - 1) for item in data]
    if not isinstance(data, dict):
        return data
    folded = {key.strip().lower(): _fold_keys(value, depth - 1) for key, value in data.items()}
    if len(folded) < len(data):
        raise ValueError("two keys of one table differ only in letter case")
    return folded
