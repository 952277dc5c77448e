"""What lets a state or a City show itself in a notebook. The drawing is imported on first use."""

from os import PathLike
from pathlib import Path


class Svg(str):
    """The text of a picture, with no ids, styles or scripts, so a page can hold any number."""

    __slots__ = ()

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return str(self)


class Drawable:
    __slots__ = ()

    def svg(self) -> Svg:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return str(self.svg())
