"""What lets a state or a City show itself in a notebook. The drawing is imported on first use."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import ClassVar

from citywright.core.errors import NotOffered


class Svg(str):
    """The text of a picture, with no ids, styles or scripts, so a page can hold any number."""

    __slots__ = ()

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return str(self)


class Drawable:
    """A mode names the function that draws such a value, so that the rules import no art."""

    __slots__ = ()
    _picture: ClassVar[str | None] = None

    @classmethod
    def draw_with(cls, function: str) -> None:
        """``function`` is ``module:name``. It gets the value and the arguments of ``svg``."""
        cls._picture = function

    def svg(self) -> Svg:
        return self._drawn()

    def _drawn(self, *arguments: object) -> Svg:
        if self._picture is None:
            raise NotOffered(f"{type(self).__name__} has no picture.")
        picture: Svg = resolve_name(self._picture)(self, *arguments)
        return picture

    def _repr_svg_(self) -> str | None:
        return self._picture and str(self.svg())


class DrawableState(Drawable):
    __slots__ = ()

    def svg(self, move: object = None, names: Sequence[str] = (), marks: Sequence[str] = ()) -> Svg:
        """A picture of the table or, given a seat's move, of its City with that move marked.

        Beside a move, the ``marks`` of a coach's ``Play`` are outlined too.
        """
        return self._drawn(move, names, marks)
