"""The owners' editions that a server is started with."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from citywright.core.editions import Edition
from citywright.core.errors import CitywrightError, EditionError, listed
from citywright.core.files import plain_lines, read_text
from citywright.core.game import Game
from citywright.games import GAMES, find_game


def read_editions(paths: Iterable[Path]) -> dict[str, Edition[Any]]:
    """Each file's edition, by the game that its ``game`` key names."""
    editions: dict[str, Edition[Any]] = {}
    for path in paths:
        text = read_text(path, EditionError)
        try:
            game = _game_named_in(text)
            if game.name in editions:
                raise EditionError(f"{game.title} already has an edition. Give one for each game.")
            editions[game.name] = game.editions.from_text(text)
        except CitywrightError as problem:
            raise EditionError(f"Cannot use {str(path)!r}. {problem}") from None
    return editions


def _game_named_in(text: str) -> Game:
    try:
        keys = tomllib.loads("\n".join(plain_lines(text)))
    except (ValueError, RecursionError) as problem:
        raise EditionError(f"The edition is not valid TOML: {problem}.") from None
    for key, value in keys.items():
        if key.strip().lower() == "game":
            return find_game(value)
    raise EditionError(f"An edition needs the key `game`, set to {listed(GAMES, 'or')}.")
