"""A position as one line of text: the game and format, the edition, the options, and then fields.

A field is ``name=item;item``, and one with no items is left out. Each mode has its own fields.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from pkgutil import resolve_name
from typing import Any, ClassVar, Final, TypeVar, cast

from citywright.core.editions import MAX_EDITION_CHARACTERS, Edition, Editions
from citywright.core.errors import (
    CitywrightError,
    IllegalMove,
    NotOffered,
    PositionError,
    quoted,
    unknown,
)
from citywright.core.game import Game
from citywright.core.state import State

FORMAT: Final = 1
MAX_POSITION_CHARACTERS: Final = 20_000
"""Besides an owner's edition, which has a limit of its own."""
MAX_EDITION_BYTES: Final = 4 * MAX_EDITION_CHARACTERS

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

Items = Mapping[str, Iterable[object]]
"""What a mode writes, by the name of the field."""


class Writable:
    """A mode names the module that writes and reads its positions, since that imports its rules."""

    __slots__ = ()
    position_text: ClassVar[str | None] = None
    """It has ``write(state)``, which gives ``Items``, and ``read(first_state, fields)``."""

    def text(self) -> str:
        """The position as one line, which ``citywright.parse_state`` reads back."""
        setup = cast(State, self).setup
        options = {name: _option_items(value) for name, value in setup.options.chosen().items()}
        fields = {"edition": [edition_text(setup.edition)], **options, **_module(self).write(self)}
        return " ".join([f"{setup.game}/{FORMAT}", *_words(fields)])


class Fields:
    """The fields of a text. Any that its mode does not ask for is refused in the end."""

    def __init__(self, words: Iterable[str]) -> None:
        self._texts: dict[str, str] = {}
        self._known: list[str] = []
        for word in words:
            name, equals, text = word.partition("=")
            require(equals, f"{quoted(word)} is not a field of a position, such as players=2.")
            require(name not in self._texts, f"The field {quoted(name)} is given twice.")
            self._texts[name] = text

    def text(self, name: str) -> str:
        self._known.append(name)
        return self._texts.get(name, "")

    def whole(self, name: str, read: Callable[[str], T]) -> T | None:
        """What a reader makes of a field, unless it is left out."""
        try:
            return read(text) if (text := self.text(name)) else None
        except CitywrightError as problem:
            raise PositionError(f"In the field {name}: {problem}") from None

    def items(self, name: str, read: Callable[[str], T]) -> tuple[T, ...]:
        return self.whole(name, lambda text: tuple(map(read, text.split(";")))) or ()

    def count(self, name: str) -> int:
        return self.whole(name, read_count) or 0

    def refuse_others(self) -> None:
        for name in self._texts:
            if name not in self._known:
                raise PositionError(unknown("field", name, self._known))


def read_position(text: str, find_game: Callable[[str], Game]) -> State:
    require(isinstance(text, str), f"A position is a line of text, not {type(text).__name__}.")
    too_long = f"A position has at most {MAX_POSITION_CHARACTERS:,} characters, and its edition."
    require(len(text) <= MAX_POSITION_CHARACTERS + 2 * MAX_EDITION_BYTES, too_long)
    heading, *words = text.lstrip("\ufeff").split() or [""]
    size = sum(len(word) + 1 for word in words if not word.startswith("edition="))
    require(size <= MAX_POSITION_CHARACTERS, too_long)
    name, slash, version = heading.partition("/")
    require(slash, f"A position starts with its game and /{FORMAT}, and not {quoted(heading)}.")
    require(
        version == str(FORMAT),
        f"This release reads positions of format {FORMAT}, and not {quoted(version)}.",
    )
    game, fields = find_game(name), Fields(words)
    edition = fields.whole("edition", lambda given: read_edition(given, game.editions))
    options = {option.name: fields.text(option.name) or None for option in game.options}
    start = game.start(edition, **options)
    return _read(start, fields)


def with_fields(start: State, items: Items) -> State:
    """The position that a mode's fields give, in the game that a first state begins."""
    return _read(start, Fields(_words(items)))


def _words(items: Items) -> list[str]:
    texts = ((name, ";".join(map(str, each))) for name, each in items.items())
    return [f"{name}={text}" for name, text in texts if text]


def _read(start: State, fields: Fields) -> State:
    try:
        state: State = _module(start).read(start, fields)
    except IllegalMove as problem:  # The rules check some of it, though no move is made.
        raise PositionError(str(problem)) from None
    return state


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise PositionError(otherwise)


def read_count(word: str) -> int:
    require(re.fullmatch(r"[0-9]{1,6}", word), f"{quoted(word)} is not a whole number from 0.")
    return int(word)


def left_in_box(box: Iterable[H], out: Iterable[H], noun: str) -> tuple[H, ...]:
    """The box's pieces, in its order, without those that are out of it."""
    copies, used = Counter(box), Counter(out)
    for piece, count in used.items():
        if count > copies[piece]:
            raise PositionError(
                f"The position has {count} of the {noun} {quoted(piece)}, "
                f"and the box has {copies[piece]}."
            )
    return tuple((copies - used).elements())


def _module(state: object) -> Any:
    if not (isinstance(state, Writable) and state.position_text):
        raise NotOffered(f"{type(state).__name__} has no text for its positions.")
    return resolve_name(state.position_text)


def _option_items(value: object) -> Iterable[object]:
    return value if isinstance(value, tuple) else ["yes" if value is True else value]


def edition_text(edition: Edition[Any]) -> str:
    if edition.copy is None:
        return edition.id
    packed = urlsafe_b64encode(zlib.compress(edition.copy.encode(), 9))
    return f"{edition.id}:{packed.decode().rstrip('=')}"


def read_edition(text: str, editions: Editions[Any]) -> Edition[Any]:
    """It opens no file, so a request may hold a position."""
    name, colon, packed = text.partition(":")
    if not colon:
        return editions.shipped(name)
    unpacker = zlib.decompressobj()
    try:
        copy = unpacker.decompress(urlsafe_b64decode(packed + "=="), MAX_EDITION_BYTES).decode()
    except (ValueError, zlib.error):
        copy = ""
    require(copy and unpacker.eof, "The copy of the edition is damaged, cut short or too large.")
    return editions.from_text(copy)
