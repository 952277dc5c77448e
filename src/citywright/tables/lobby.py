"""Before the first move: the games on offer, advice on options, and seating a new table."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from citywright.bots import ladder
from citywright.bots.rated.scale import LOWEST, scale_of
from citywright.core.editions import Edition
from citywright.core.errors import EditionError, OptionError, counted
from citywright.core.game import Game
from citywright.core.history import History
from citywright.core.options import Option, Options
from citywright.core.state import Setup, State
from citywright.games import find_game, mode_of, offering
from citywright.tables import messages, seating, tokens
from citywright.tables.events import now
from citywright.tables.lobby_messages import BotScale, GameInfo, NewTable, OptionInfo, SetupAdvice
from citywright.tables.messages import Seat
from citywright.tables.table import Table


def catalogue(own: Mapping[str, seating.OwnBots] = {}) -> list[GameInfo]:
    return [
        GameInfo(
            game.name,
            game.title,
            game.blurb,
            [
                OptionInfo(o.name, o.label, o.help, o.kind, o.default, o.choices)
                for o in game.options
            ],
            (*ladder.offered(game), *own.get(game.name, ())),
            game.offers("ratings"),
        )
        for game in offering("view")
    ]


class Lobby:
    def __init__(
        self, editions: Mapping[str, Edition[Any]], own_bots: Mapping[str, seating.OwnBots] = {}
    ) -> None:
        """``editions`` holds, by game, those that new tables use in place of the default."""
        self._editions, self.own_bots = editions, own_bots

    def bots_for(self, game: Game) -> seating.OwnBots:
        return self.own_bots.get(game.name, ())

    def advise(self, game: Game, given: messages.Options) -> SetupAdvice:
        """Settle the options in the game's order, asking the rules what each one leaves open."""
        _read_options(game, given)
        kept: messages.Options = {}
        unavailable = {}
        for option in game.options:
            objections = [self._objection(game, kept, option, v) for v in _alternatives(option)]
            if objections and all(objections):
                unavailable[option.name] = objections[0]
            if option.name in given and not self._objection(game, kept, option, given[option.name]):
                kept[option.name] = given[option.name]
        start = self.start(game, kept)
        return SetupAdvice(kept, unavailable, game.automata(start), _bot_scale(start))

    def new_table(self, request: NewTable) -> tuple[Table, list[str]]:
        """A table and its tokens. Unless it waits for guests, its first deal is made."""
        game = find_game(request.game)
        players = [seating.seat_for(player, self.bots_for(game)) for player in request.seats]
        start = self.start(game, {"players": len(players), **request.options})
        wanted = start.setup.options["players"]
        if wanted != len(players):
            raise OptionError(
                f"The options are for {counted(wanted, 'player')}, "
                f"but the table has {counted(len(players), 'seat')}."
            )
        first = request.first if len(players) > 1 else 0
        if first is not None and not 0 <= first < len(players):
            raise OptionError(f"The first player is a seat from 0 to {len(players) - 1}.")
        mode = mode_of(start)
        mode.require("view")
        for seat in players:
            ladder.check_offered(seat.bot or "", start)
        if request.companion:
            mode.require("companion")
            _check_companion(players, request)
        table = empty_table(start, players)
        table = replace(
            table,
            seats=seating.told_apart(table.seats),
            hide_scores=request.hide_scores,
            hints=request.hints and mode.offers("coach"),
            clock=request.clock,
            origin="companion" if request.companion else "dealt",
            lots=first is None,
        )
        table = seating.begun(seating.turned(table, first or 0))
        issued, grants = tokens.issue(table.seats)
        return replace(table, grants=grants), issued

    def start(self, game: Game, given: Mapping[str, object]) -> State:
        edition = self._editions.get(game.name) or game.editions.load(None)
        return game.begin(Setup(game.name, _read_options(game, given), edition))

    def _objection(self, game: Game, kept: messages.Options, option: Option, value: object) -> str:
        try:
            self.start(game, {**kept, option.name: value})
        except (OptionError, EditionError) as problem:
            return str(problem)
        return ""


def empty_table(start: State, players: Sequence[Seat]) -> Table:
    """A table with a new id and secret, no token yet, and nothing dealt."""
    automata = [Seat(name, "automaton") for name in find_game(start.setup.game).automata(start)]
    seats = (*players, *automata)
    return Table(new_id(), seats, False, new_secret(), {}, now(), History((start,)))


def new_id() -> str:
    return secrets.token_hex(8)


def new_secret() -> str:
    """All of a table's luck comes from this: who goes first, the deals and its bots' seeds."""
    return secrets.token_hex(16)


def _bot_scale(start: State) -> BotScale | None:
    if not mode_of(start).offers("ratings"):
        return None
    scale = scale_of(mode_of(start))
    return BotScale(LOWEST, scale.highest, scale.named)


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


def _check_companion(players: Sequence[Seat], request: NewTable) -> None:
    kinds = {seat.kind for seat in players}
    if "person" not in kinds or "open" in kinds or request.clock:
        raise OptionError("A companion table needs a person, and has no open seat and no clock.")
