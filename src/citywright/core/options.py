"""A game's options, described once for Python, records, the command line and the setup page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from citywright.core.errors import OptionError, quoted, unknown

Value = bool | int | str | tuple[str, ...]

_FLAG_WORDS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


@dataclass(frozen=True, slots=True)
class Choice:
    """One value that an option can take, with its line of explanation."""

    value: int | str
    label: str
    help: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    """An option that is on or off (``flag``), or takes ``one`` or ``many`` of its choices."""

    name: str
    label: str
    help: str
    kind: Literal["flag", "one", "many"]
    default: Value
    choices: tuple[Choice, ...] = ()
    noun: str = ""
    """What messages call one choice, where the option's name would not do."""

    def read(self, given: object) -> Value:
        """The value in its normal form, from a Python value or from text."""
        if self.kind == "one":
            return self._choice(given)
        if self.kind == "flag":
            flag = _FLAG_WORDS.get(str(given).strip().lower())
            if flag is None:
                raise OptionError(f"The option {self.name} is yes or no, not {quoted(given)}.")
            return flag
        words = re.findall(r"[^\s,;]+", given) if isinstance(given, str) else given
        if not isinstance(words, list | tuple | set | frozenset):
            raise OptionError(f"The option {self.name} is a list of names, not {quoted(given)}.")
        chosen = {self._choice(word) for word in words}
        return tuple(str(choice.value) for choice in self.choices if choice.value in chosen)

    def _choice(self, given: object) -> int | str:
        for choice in self.choices:
            if str(choice.value) == str(given).strip().lower():
                return choice.value
        valid = (choice.value for choice in self.choices)
        raise OptionError(unknown(self.noun or self.name, given, valid))


class Options(Mapping[str, Any]):
    """The value of every option of one game, checked and hashable."""

    def __init__(self, known: Sequence[Option], given: Mapping[str, object]) -> None:
        """Fill in the defaults. ``None`` stands for the default too."""
        self._values = {option.name: option.default for option in known}
        for name in given:
            if name not in self._values:
                raise OptionError(unknown("option", name, [*self._values, "edition"]))
        self._chosen: dict[str, Value] = {}
        for option in known:
            if given.get(option.name) is not None:
                self._values[option.name] = option.read(given[option.name])
            if option.name == "players" or self._values[option.name] != option.default:
                self._chosen[option.name] = self._values[option.name]

    def chosen(self) -> dict[str, Value]:
        """``players``, and the other options that differ from their defaults."""
        return dict(self._chosen)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"Options({self._chosen})"
