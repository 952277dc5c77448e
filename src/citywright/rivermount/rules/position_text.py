"""The fields of a position.

What is unseen is the rest of the box. Whose turn it is follows from the Buildings in the cities,
and what must be dealt from what is missing.
"""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any

from msgspec.structs import replace

from citywright.core.errors import counted, listed
from citywright.core.positions import Fields, Items, left_in_box, read_count, require
from citywright.rivermount.rules.actions import ACTIONS_A_TURN
from citywright.rivermount.rules.city import TOKENS_A_ROUND, City
from citywright.rivermount.rules.city_text import (
    city_items,
    letters,
    read_buildings,
    read_card,
    read_city,
    read_tile,
    tile_letters,
)
from citywright.rivermount.rules.edition import Box
from citywright.rivermount.rules.notation import Deal
from citywright.rivermount.rules.pieces import added
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import (
    BACKUP_PLANS,
    BUILT_BY,
    EXTRAS,
    OFFER,
    ROUNDS,
    ROW_LENGTHS,
    Stack,
    Supply,
)

MOST_POINTS = 250
"""For one round. A good one gives about 60."""


def write(state: Rivermount) -> Items:
    supply, empty = state.supply, City.empty(state.box.colours)
    return {
        "goals": [goal.id for goal in state.goals],
        **{f"row{number}": [letters(row)] for number, row in enumerate(supply.rows, 1)},
        "backup": [letters(supply.backup)],
        "revealed": map(tile_letters, supply.revealed),
        "offer": map(letters, supply.offer),
        "extras": map(letters, supply.extras),
        "discarded-tiles": map(tile_letters, supply.stack.discards),
        "discarded-services": map(letters, supply.deck.discards),
        **{f"city{n}": city_items(c) for n, c in enumerate(state.cities, 1) if c != empty},
        **{f"points{round_}": points for round_, points in enumerate(state.noted, 1)},
        **{
            f"scored{round_}.{seat}": city_items(city)
            for round_, cities in enumerate(state.scored, 1)
            if round_ > len(state.noted)
            for seat, city in enumerate(cities, 1)
        },
        "taken": [1] * state.taken,
        "actions": [state.actions] if state.actions else [],
        "demanding": [1] * (state.deals == ("extras",)),
    }


def read(start: Rivermount, fields: Fields) -> Rivermount:
    goals, supply = fields.items("goals", str), _read_supply(fields, start.seats)
    state = _with_scored(start, fields)
    cities = _read_cities(start, fields, "city", state.round)
    taken, actions, demanding = map(fields.count, ("taken", "actions", "demanding"))
    fields.refuse_others()

    require(max(taken, demanding) <= 1, "The fields taken and demanding are 1, or are left out.")
    require(actions <= ACTIONS_A_TURN, f"A turn allows {ACTIONS_A_TURN} actions, not {actions}.")
    empty = replace(start.city, tokens=TOKENS_A_ROUND * (state.round + 1))
    state = replace(
        state,
        goals=start.play(Deal("goals", goals)).goals if goals else (),
        cities=tuple(city or empty for city in cities),
        taken=bool(taken),
        actions=actions,
    )
    state = replace(state, supply=_with_unseen(state.box, supply, state.cities))
    for round_, then in list(enumerate(state.scored))[len(state.noted) :]:
        _check_built(then, [BUILT_BY[state.seats][round_]] * state.seats, f"scored{round_ + 1}.")
        _with_unseen(state.box, Supply(Stack(()), Stack(()), Stack(())), then)
    if len(state.scored) == ROUNDS:
        require(state.cities == state.scored[-1], "The cities end as they were last scored.")
    state, turns = _with_turn(state)
    return _with_deals(state, turns, demanding=bool(demanding))


def _read_supply(fields: Fields, seats: int) -> Supply:
    """With nothing unseen yet."""

    def cards(name: str, read_one: Any = read_card) -> tuple[Any, ...]:
        return added((), *fields.items(name, read_one))

    return Supply(
        rows=tuple(fields.whole(f"row{n + 1}", read_buildings) or () for n in range(seats)),
        backup=fields.whole("backup", read_buildings) or (),
        revealed=cards("revealed", read_tile),
        offer=cards("offer"),
        extras=cards("extras"),
        bag=Stack(()),
        stack=Stack((), cards("discarded-tiles", read_tile)),
        deck=Stack((), cards("discarded-services")),
    )


def _read_cities(start: Rivermount, fields: Fields, name: str, round_: int) -> list[City | None]:
    reader = partial(
        read_city, colours=start.box.colours, tokens_given=TOKENS_A_ROUND * (round_ + 1)
    )
    return [fields.whole(f"{name}{seat + 1}", reader) for seat in range(start.seats)]


def _with_scored(start: Rivermount, fields: Fields) -> Rivermount:
    noted: list[tuple[int, ...]] = []
    for round_ in range(ROUNDS - 1):
        if points := fields.items(f"points{round_ + 1}", read_count):
            require(
                (len(noted), len(points)) == (round_, start.seats) and max(points) <= MOST_POINTS,
                f"The field points{round_ + 1} has up to {MOST_POINTS} for every seat, and follows "
                "those of the rounds before it.",
            )
            noted.append(points)
    scored = [start.cities] * len(noted)
    for round_ in range(ROUNDS):
        if cities := [*filter(None, _read_cities(start, fields, f"scored{round_ + 1}.", round_))]:
            require(
                (len(scored), len(cities)) == (round_, start.seats),
                f"Round {round_ + 1} is scored for every city at once, after the rounds before it.",
            )
            scored.append(tuple(cities))
    return replace(start, scored=tuple(scored), noted=tuple(noted))


def _with_unseen(box: Box, supply: Supply, cities: tuple[City, ...]) -> Supply:
    def stack(copies: Any, noun: str, discards: Any, *out: Iterable[Any]) -> Stack[Any]:
        return Stack(left_in_box(Counter(copies).elements(), chain(discards, *out), noun), discards)

    blocks = [block for city in cities for block in city.blocks]
    built, beside = [b.buildings for b in blocks], [b.tiles for b in blocks]
    cards = [supply.offer, supply.extras, *(city.services for city in cities)]
    return replace(
        supply,
        bag=stack(box.bag, "Building", (), supply.backup, *supply.rows, *built),
        stack=stack(box.tiles, "Requirement tile", supply.stack.discards, supply.revealed, *beside),
        deck=stack(box.services, "Service", supply.deck.discards, *cards),
    )


def _check_built(cities: Iterable[City], due: Iterable[int], name: str) -> None:
    for seat, (city, count) in enumerate(zip(cities, due, strict=True), 1):
        built = len(city.pieces())
        require(built == count, f"{name}{seat} is due {counted(count, 'Building')}, not {built}.")


def turn_order(seats: int, length: int) -> list[int]:
    """Who has each turn of a round. The First Player card is with the open row's number."""
    return [(pick // length + pick) % seats for pick in range(seats * length)]


def _with_turn(state: Rivermount) -> tuple[Rivermount, int]:
    """The state with its row and its seat, and how many of the round's turns have ended."""
    seats, length = state.seats, ROW_LENGTHS[state.seats][state.round]
    before = BUILT_BY[seats][state.round] - length
    picks = sum(len(city.pieces()) - before for city in state.cities)
    over = len(state.scored) == ROUNDS
    turns = picks - (state.taken or over)
    require(
        0 <= turns < seats * length,
        f"The cities have too {'few' if turns < 0 else 'many'} Buildings for this turn of round "
        f"{state.round + 1}.",
    )
    order = turn_order(seats, length)
    _check_built(state.cities, (before + order[:picks].count(n) for n in range(seats)), "city")
    rows, row = state.supply.rows, turns // length
    while not picks and rows and not rows[-1]:
        rows = rows[:-1]  # It has yet to be dealt.
    for number, held in enumerate(rows):
        left = min(max((number + 1) * length - picks, 0), length)
        require(len(held) == left, f"row{number + 1} is due {left} Buildings, not {len(held)}.")
    supply = replace(state.supply, rows=rows, row=row)
    return replace(state, supply=supply, first=row, seat=order[turns]), turns


def _with_deals(state: Rivermount, turns: int, *, demanding: bool) -> Rivermount:
    supply, length = state.supply, ROW_LENGTHS[state.seats][state.round]
    rows = ["row"] * (state.seats - len(supply.rows))
    backup = ["backup"] * (not supply.backup)
    services = ["services"] * (len(supply.offer) < OFFER)
    if state.scored:
        opening, order = [*backup, *rows], ["backup", *["row"] * state.seats]
    else:
        cards = ["goals"] * (not state.goals) + ["services"] * (not supply.offer)
        opening = [*cards, *rows, *backup]
        order = ["goals", "services", *["row"] * state.seats, "backup"]
    under_way = bool(state.taken or state.actions or supply.extras or demanding)
    require(state.goals or not state.scored, "A round is scored only once there are Goals.")
    require(len(supply.backup) in (0, BACKUP_PLANS), f"There are {BACKUP_PLANS} Backup Plans.")
    require(len(supply.extras) in (0, EXTRAS), f"Demanding Residents reveals {EXTRAS} Services.")
    require(
        OFFER - (not opening) <= len(supply.offer) <= OFFER
        or ("services" in opening and not supply.offer),
        f"The offer has {OFFER} Services, or one fewer after a purchase, not {len(supply.offer)}.",
    )
    if opening:
        require(
            opening == order[-len(opening) :] and not (turns or under_way or supply.revealed),
            f"A round is dealt in order, before its first move. It lacks {listed(opening)}.",
        )
        return replace(state, deals=(*opening, "tiles"))
    tiles = ["tiles"] * bool(supply.tiles_due)
    require(
        not tiles or (supply.tiles_due > 0 and turns % length == 0 and not under_way),
        "One Requirement tile is revealed for each Landmark in the open row and the Backup Plans.",
    )
    require(
        not (demanding or supply.extras) or (state.actions and state.city.used),
        "Demanding Residents is an action, and costs an Action token.",
    )
    deals = (*services, *tiles, *["extras"] * demanding)
    require(len(deals) + bool(supply.extras) <= 1, "One thing is dealt or chosen at a time.")
    require(len(state.scored) < ROUNDS or not (deals or under_way), "The game is over.")
    return replace(state, deals=deals)
