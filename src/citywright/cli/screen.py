"""Writing to the terminal and reading from it, so that whatever a user supplied stays text."""

import codecs
import contextlib
import io
import re
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from citywright.core.lines import Line

STYLES = {
    "": "",
    "strong": "bold",
    "faint": "dim",
    "warning": "bold red",
    # Fills set both colours from the fixed palette, so they read on light and dark terminals.
    "blue": "color(16) on color(111)",
    "yellow": "color(16) on color(221)",
    "red": "color(16) on color(210)",
    "purple": "color(16) on color(177)",
    "green": "color(16) on color(114)",
    "grey": "color(16) on color(250)",
}

# Controls, line separators, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAIN_SIGNS = {"×": "x", "−": "-", "–": "-", "’": "'", "…": "..."}


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return _UNSAFE.sub("?", text)


def tolerate_any_encoding() -> None:
    """Make the standard streams substitute for what their encoding lacks, where they would fail."""
    codecs.register_error("citywright", _substitute)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "citywright"),
        (sys.stderr, "citywright"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _substitute(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1


class Screen:
    """Standard output and input. Rich decides on colour, and honours ``NO_COLOR``."""

    def __init__(self) -> None:
        self._console = Console()
        self.interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        if self.interactive:
            # Importing it gives input() line editing and history. Windows has its own.
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, sentence: str = "", style: str = "") -> None:
        """Print prose, wrapped between words on a terminal and left whole in a pipe."""
        text = Text(printable(sentence), STYLES[style])
        self._console.print(text, soft_wrap=not self._console.is_terminal)

    def draw(self, lines: Iterable[Line]) -> None:
        """Print lines as they are laid out."""
        for line in lines:
            spans = ((printable(text), STYLES[style]) for text, style in line)
            self._console.print(Text.assemble(*spans), soft_wrap=True)

    def table(self, rows: Sequence[tuple[str, str]]) -> None:
        """Print terms beside their meanings."""
        width = max(len(term) for term, _ in rows)
        self.draw([(f"  {term:{width}}  ", "strong"), (meaning, "")] for term, meaning in rows)

    def clear(self) -> None:
        self._console.clear()

    def ask(self, prompt: str) -> str | None:
        """The next line that is typed, or ``None`` at the end of input."""
        if sys.stdin is None:
            return None
        try:
            answer = input(printable(prompt)).lstrip("\ufeff").strip()
        except EOFError:
            self.say()
            return None
        except KeyboardInterrupt:
            self.say()
            raise
        if not sys.stdin.isatty():
            self.say(answer)  # No terminal has echoed it.
        return answer
