"""Who sits where: people by name, and bots by theirs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

from citywright import bots
from citywright.bots import outside
from citywright.bots.ladder import label_of, weights_named
from citywright.core.errors import OptionError, counted, quoted, unknown
from citywright.core.history import OUT, History, SeatChange
from citywright.core.state import Bot

DEFAULT_PERSON = "Player"
DEFAULT_BOT = "novice"
PERSON = "person:"

_MEANT_AS_CODE = re.compile(r"\w:\S")
"""A bot that is written wrongly, like ``bots/mine.py:Hasty``, must not be seated as a person."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    bot: Bot | None = None


def new_seats(given: Sequence[str], players: int, secret: str) -> list[Seat]:
    """The seats that were asked for, and novices in the rest."""
    if len(given) > players:
        raise _miscount(given, players)
    wanted = [who.strip() for who in given] or [DEFAULT_PERSON]
    wanted += [DEFAULT_BOT] * (players - len(wanted))
    seats: list[Seat] = []
    for number, who in enumerate(wanted):
        if not who.removeprefix(PERSON).strip():
            raise OptionError("A --seat needs the name of a person or a bot.")
        if who.startswith(PERSON):
            name, bot = who.removeprefix(PERSON).strip(), None
        elif named := weights_named(who):
            name, bot = f"{_ladder()[named[0]]}@{named[1].stem}", _create(who, number, secret)
        elif outside.runs_code(who) or _MEANT_AS_CODE.search(who):
            name = "Engine" if who.startswith(outside.EXEC) else who.partition(":")[2]
            bot = _create(who, number, secret)
        elif who.lower().startswith("rated-") or label_of(who.lower()):
            bot, name = _create(who, number, secret), str(label_of(who.lower()))
        elif meant := next((known for known in _ladder() if _one_typo(who.lower(), known)), None):
            raise OptionError(
                f"There is no bot {quoted(who)}. Did you mean {meant}? "
                f"To seat a person of that name, write {PERSON}{who}."
            )
        else:
            name, bot = who, None
        seats.append(Seat(_distinct(name, seats), bot))
    return seats


def resumed_seats(given: Sequence[str], names: Sequence[str], secret: str) -> list[Seat]:
    """The seats of a record. It can name a bot of the ladder, but never one that runs code."""
    if given:
        if len(given) != len(names):
            raise _miscount(given, len(names))
        return new_seats(given, len(names), secret)
    seats = []
    for number, name in enumerate(names):
        bot = re.sub(r" \d$", "", name).lower().replace(" ", "-")
        seats.append(Seat(name, _create(bot, number, secret) if _is_ours(bot) else None))
    return seats


def reseated(history: History, seats: Sequence[Seat], secret: str) -> tuple[History, list[Seat]]:
    """Whoever was away has their seat back. A stand-in plays on for whoever is out."""
    seats = list(seats)
    for number, seat in enumerate(seats):
        change = history.last_change(number, len(history.moves))
        if history.over or not (change and change.stand_in):
            continue
        if change.why not in OUT:
            history = history.changing(SeatChange(len(history.moves), number, "returned"))
        elif change.stand_in in _ladder():
            seats[number] = Seat(seat.name, _create(change.stand_in, number, secret))
        else:
            raise OptionError(unknown("stand-in", change.stand_in, _ladder()))
    return history, seats


def _ladder() -> dict[str, str]:
    return {str(bot.value): bot.label for bot in bots.LADDER}


def _is_ours(name: str) -> bool:
    """A person may be called "Rated 5"."""
    try:
        return bool(label_of(name) and bots.create(name))
    except OptionError:
        return False


def _one_typo(typed: str, name: str) -> bool:
    """Whether one letter is missing, extra or wrong, or two neighbours have changed places."""
    pairs = enumerate(zip_longest(typed, name))
    start = next((place for place, (one, other) in pairs if one != other), 0)
    a, b = typed[start:], name[start:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or a[1::-1] + a[2:] == b


def _create(name: str, seat: int, secret: str) -> Bot:
    return bots.create(name, seed=Random(f"bot/{seat}/{secret}").getrandbits(32))


def _distinct(name: str, seats: Sequence[Seat]) -> str:
    taken = {seat.name.casefold() for seat in seats}
    numbered = (f"{name} {number}" for number in range(2, len(seats) + 2))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)


def _miscount(given: Sequence[str], players: int) -> OptionError:
    return OptionError(
        f"The game has {counted(players, 'player')} and you named {counted(len(given), 'seat')}. "
        "Give one --seat for each player."
    )
