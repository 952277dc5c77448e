"""Writes the page's types from the Python that sends and takes them.

``web/shell/protocol.ts`` gets the messages, and ``web/GAME/protocol.ts`` gets whatever the game's
views and sketches are annotated to return. Git ignores them, and ``make check`` writes them afresh.
"""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from datetime import datetime
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec import UNSET, Struct, UnsetType

from citywright.core import pad
from citywright.games import GAMES
from citywright.tables import (
    backup_messages,
    coach_messages,
    companion_messages,
    lobby_messages,
    messages,
    views,
)
from citywright.tables.analysis import messages as analysis_messages
from citywright.tables.editor import messages as editor_messages
from citywright.tables.history import messages as history_messages
from citywright.tables.players import messages as player_messages
from citywright.tables.practice import messages as practice_messages
from citywright.tables.ratings import messages as rating_messages

WEB = Path(__file__).resolve().parent.parent / "web"
MESSAGES = (
    messages,
    backup_messages,
    lobby_messages,
    coach_messages,
    companion_messages,
    analysis_messages,
    player_messages,
    history_messages,
    editor_messages,
    rating_messages,
    practice_messages,
    pad,
)
HEADER = "// Written by scripts/wire_types.py. Change the Python class, and run that again.\n"
SIMPLE: dict[object, str] = {
    Any: "unknown",
    msgspec.Raw: "unknown",
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    datetime: "string",
}


class Declarations:
    """One TypeScript file. A class that holds a view takes the view's type as a parameter."""

    def __init__(self, roots: Iterable[Any]) -> None:
        self._references: dict[type, str] = {}
        self._declared: dict[str, str] = {}
        for root in roots:
            self._type(root)
        for module in {sys.modules[kind.__module__] for kind in self._references}:
            for name, alias in _aliases(module).items():
                self._declare(name, f"export type {name} = {self._type(alias)};")

    def text(self) -> str:
        return HEADER + "".join(f"\n{self._declared[name]}\n" for name in sorted(self._declared))

    def _declare(self, name: str, text: str) -> None:
        if self._declared.setdefault(name, text) != text:
            sys.exit(f"Two types are called {name}. Rename one.")

    def _type(self, kind: Any) -> str:
        origin, args = get_origin(kind), get_args(kind)
        if choices := _choices(kind):
            return " | ".join(map(json.dumps, choices))
        if origin is Annotated:
            return "View" if kind is messages.AnyView else self._type(args[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self._type(a) for a in args if a is not UnsetType))
        if origin is tuple and ... not in args:
            return f"[{', '.join(map(self._type, args))}]"
        if origin and issubclass(origin, Mapping):
            key, value = map(self._type, args)
            # Only an index signature lets an alias hold itself.
            return f"{{ [key: {key}]: {value} }}" if '"' not in key else f"Record<{key}, {value}>"
        if origin and issubclass(origin, Iterable):
            return f"Array<{self._type(args[0])}>"
        if origin:
            return f"{self._class(origin)}<{', '.join(map(self._type, args))}>"
        if isinstance(kind, TypeVar):
            return kind.__name__
        return SIMPLE.get(kind) or self._class(kind)

    def _class(self, kind: Any) -> str:
        name = kind.__name__
        if kind not in self._references:
            self._references[kind] = name
            if getattr(kind.__base__, "__struct_fields__", ()):
                self._class(kind.__base__)
            body = self._body(kind)
            parameters = [each.__name__ for each in getattr(kind, "__parameters__", ())]
            if issubclass(kind, messages.Message) and _holds_view(kind):
                parameters.append("View = unknown")
                self._references[kind] += "<View>"
            head = f"{name}<{', '.join(parameters)}>" if parameters else name
            self._declare(name, f"export type {head} = {body};")
        return self._references[kind]

    def _body(self, kind: Any) -> str:
        hints = get_type_hints(kind, include_extras=True)
        if is_dataclass(kind):
            return _object(f"{name}: {self._type(hint)}" for name, hint in hints.items())
        if not issubclass(kind, Struct):
            sys.exit(f"{kind} cannot be sent to the page. Make it a Struct.")
        config, fields = kind.__struct_config__, []
        if config.tag_field:
            fields.append(f"{config.tag_field}: {json.dumps(config.tag)}")
        may_omit = config.omit_defaults or issubclass(kind, messages.Request)
        for field in msgspec.structs.fields(kind):
            optional = field.default is UNSET or (may_omit and not field.required)
            fields.append(f"{field.encode_name}{'?' * optional}: {self._type(hints[field.name])}")
        return f"[{', '.join(fields)}]" if config.array_like else _object(fields)


def _object(fields: Iterable[str]) -> str:
    return "{\n" + "".join(f"  {field};\n" for field in fields) + "}"


def _choices(kind: Any) -> Iterable[object]:
    """The values of a ``Literal``, or of a string that is annotated with ``one_of``."""
    if get_origin(kind) is Annotated:
        return (get_args(kind)[1].extra_json_schema or {}).get("enum") or ()
    return get_args(kind) if get_origin(kind) is Literal else ()


def _holds_view(kind: Any) -> bool:
    if isinstance(kind, type) and issubclass(kind, messages.Message):
        return any(map(_holds_view, get_type_hints(kind, include_extras=True).values()))
    return kind is messages.AnyView or any(map(_holds_view, get_args(kind)))


def _aliases(module: ModuleType) -> dict[str, Any]:
    """The unions, literals and containers that a module names, such as ``Role``."""
    names = re.findall(r"^([A-Z][a-z]\w*) = ", Path(str(module.__file__)).read_text("utf-8"), re.M)
    aliases = {name: getattr(module, name) for name in names}
    return {
        name: kind
        for name, kind in aliases.items()
        if _choices(kind) or get_origin(kind) not in (None, Annotated)
    }


def _structs(module: ModuleType) -> list[type]:
    classes = (kind for kind in vars(module).values() if isinstance(kind, type))
    return [k for k in classes if issubclass(k, Struct) and k.__module__ == module.__name__]


def main() -> None:
    roots = {"shell": [kind for module in MESSAGES for kind in _structs(module)]}
    for name, game in GAMES.items():
        roots[name] = [kind for types_of in views.TYPES.values() for kind in types_of(game)]
    for folder, kinds in roots.items():
        (WEB / folder / "protocol.ts").write_text(Declarations(kinds).text(), "utf-8")


if __name__ == "__main__":
    main()
