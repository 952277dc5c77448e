"""Before the first move: the games on offer, advice on options, and seating a new table."""

import secrets
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from citywright.bots import LADDER
from citywright.core.editions import Edition
from citywright.core.errors import EditionError, OptionError, counted, quoted, unknown
from citywright.core.game import Game
from citywright.core.history import History
from citywright.core.options import Option, Options
from citywright.core.state import Setup, State
from citywright.games import GAMES, find_game
from citywright.server import tokens
from citywright.server.table import Table, now
from citywright.server.wire import GivenOptions, NewTable, Player, Seat, SetupAdvice

MAX_NAME = 40
OPTION_FIELDS = ("name", "label", "help", "kind", "default", "choices")
# Persian names and composite emoji need the two joiners, which Python does not call printable.
WITHOUT_JOINERS = str.maketrans("", "", "\u200c\u200d")


def catalogue() -> list[dict[str, object]]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "blurb": game.blurb,
            "options": [{key: getattr(o, key) for key in OPTION_FIELDS} for o in game.options],
            "bots": LADDER,
        }
        for game in GAMES.values()
    ]


class Lobby:
    def __init__(self, editions: Mapping[str, Edition[Any]]) -> None:
        """``editions`` holds, by game, those that new tables use in place of the default."""
        self._editions = editions

    def advise(self, game: Game, given: GivenOptions) -> SetupAdvice:
        """Settle the options in the game's order, asking the rules what each one leaves open."""
        _read_options(game, given)
        kept: GivenOptions = {}
        unavailable = {}
        for option in game.options:
            objections = [self._objection(game, kept, option, v) for v in _alternatives(option)]
            if objections and all(objections):
                unavailable[option.name] = objections[0]
            if option.name in given and not self._objection(game, kept, option, given[option.name]):
                kept[option.name] = given[option.name]
        return SetupAdvice(kept, unavailable, game.automata(self._start(game, kept)))

    def new_table(self, request: NewTable) -> tuple[Table, list[str]]:
        """A table with its first deal made, and its tokens."""
        players = [_seat(player) for player in request.seats]
        start = self._start(find_game(request.game), {"players": len(players), **request.options})
        wanted = start.setup.options["players"]
        if wanted != len(players):
            raise OptionError(
                f"The options are for {counted(wanted, 'player')}, "
                f"but the table has {counted(len(players), 'seat')}."
            )
        first, secret = request.first, new_secret()
        if first is None or len(players) == 1:
            first = Random(f"first/{secret}").randrange(len(players))
        if not 0 <= first < len(players):
            raise OptionError(f"The first player is a seat from 0 to {len(players) - 1}.")
        return _lay(start, players, first, request.hide_scores, secret)

    def _start(self, game: Game, given: Mapping[str, object]) -> State:
        edition = self._editions.get(game.name) or game.editions.load(None)
        return game.begin(Setup(game.name, _read_options(game, given), edition))

    def _objection(self, game: Game, kept: GivenOptions, option: Option, value: object) -> str:
        try:
            self._start(game, {**kept, option.name: value})
        except (OptionError, EditionError) as problem:
            return str(problem)
        return ""


def rematch(table: Table, *, same_deal: bool) -> tuple[Table, list[str]]:
    """The same seats, options and edition, with the next player first."""
    secret = table.secret if same_deal else new_secret()
    return _lay(table.history.states[0], table.players, 1, table.hide_scores, secret)


def _lay(
    start: State, players: Sequence[Seat], first: int, hide_scores: bool, secret: str
) -> tuple[Table, list[str]]:
    """The rules start with seat 0, so the ring of players turns until ``first`` sits there."""
    automata = [Seat(name, "automaton") for name in find_game(start.setup.game).automata(start)]
    seats = (*players[first:], *players[:first], *automata)
    issued, grants = tokens.issue(seats)
    table = Table(
        secrets.token_hex(8), seats, hide_scores, secret, grants, now(), History((start,))
    )
    return table.dealt(), issued


def new_secret() -> str:
    """All of a table's luck comes from this: who goes first, the deals and its bots' seeds."""
    return secrets.token_hex(16)


def _read_options(game: Game, given: Mapping[str, object]) -> Options:
    if "edition" in given:
        raise OptionError("A request cannot choose the edition. Start the server with --edition.")
    return Options(game.options, given)


def _alternatives(option: Option) -> list[object]:
    """The smallest ways to leave an option's default."""
    if option.kind == "flag":
        return [not option.default]
    values = (choice.value for choice in option.choices)
    return [value for value in values if option.read(value) != option.default]


def _seat(player: Player) -> Seat:
    name = " ".join(player.name.split())
    visible = name.translate(WITHOUT_JOINERS).strip()
    if not visible or len(name) > MAX_NAME:
        raise OptionError(f"A name has 1 to {MAX_NAME} characters, unlike {quoted(name)}.")
    if not visible.isprintable():
        raise OptionError(f"The name {quoted(name)} has a character that cannot be shown.")
    if player.bot is None:
        return Seat(name, "person")
    # Only the ladder: `bots.create` also takes names that run code.
    ladder = [choice.value for choice in LADDER]
    if player.bot not in ladder:
        raise OptionError(unknown("bot", player.bot, ladder))
    return Seat(name, "bot", player.bot)
