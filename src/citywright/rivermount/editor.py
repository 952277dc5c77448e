"""Setting up a position by hand. The round and the open row follow from the Buildings."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from citywright.core.errors import counted
from citywright.core.positions import Items
from citywright.rivermount.pad.cities import Copied, read_city
from citywright.rivermount.rules.actions import ACTIONS_A_TURN
from citywright.rivermount.rules.city import SERVICE_PRICE, TOKENS_A_ROUND, City
from citywright.rivermount.rules.city_text import city_items, letters, tile_letters
from citywright.rivermount.rules.notation import read_service, read_tile
from citywright.rivermount.rules.pieces import LANDMARK, SPACES_A_BLOCK, Piece, Space
from citywright.rivermount.rules.position_text import MOST_POINTS, turn_order
from citywright.rivermount.rules.scoring import pairing
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import (
    BACKUP_PLANS,
    BUILT_BY,
    GOALS_A_ROUND,
    OFFER,
    ROUNDS,
    ROW_LENGTHS,
)
from citywright.rivermount.view import companion
from citywright.tables.companion_messages import Pile
from citywright.tables.editor.form import MOVER, Form, Part, drafted, slots
from citywright.tables.editor.messages import PaintedCity, PositionDraft

TAKEN = "taken"


class Piles(NamedTuple):
    buildings: Pile
    tiles: Pile
    services: Pile
    goals: Pile


def ask(start: Rivermount, form: Form) -> Items:
    box, seats = start.box, start.seats
    piles = Piles(
        companion.building_pile(box.bag),
        companion.tile_pile(box.tiles),
        companion.service_pile(start, box.services),
        companion.goal_pile(start),
    )
    players, table = form.players(seats), form.section("Table")
    copied = [_copied(part, piles) for part in players]
    built = [len(city.pieces) for city in copied]
    step = {TAKEN: "This turn’s Building is already in its city"} if any(built) else {}
    taken = bool(table.any_of("step", "In the middle of a turn", step, optional=True))
    actions = table.count("actions", "Actions so far this turn", 0, optional=True)
    if actions > ACTIONS_A_TURN:
        table.refuse(f"A turn allows {ACTIONS_A_TURN} actions, not {actions}.")

    round_ = sum(seats * count <= sum(built) - taken for count in BUILT_BY[seats])
    if round_ == ROUNDS:
        table.refuse(
            f"The game ends when each city has {BUILT_BY[seats][-1]} Buildings, so no move is "
            "left. The score pad adds up a finished game."
        )
        return {}
    length = ROW_LENGTHS[seats][round_]
    before, order = BUILT_BY[seats][round_] - length, turn_order(seats, length)
    picks = sum(built) - seats * before
    row = (picks - taken) // length
    form.summary = f"Round {round_ + 1}, row {row + 1}"
    due = [before + order[:picks].count(seat) for seat in range(seats)]
    table.built_in_turn(built, due, order[picks - taken], "Building")

    cities = [_city(p, c, start, round_) for p, c in zip(players, copied, strict=True)]
    points = [_points(part, round_) for part in players]
    left = [min(max((number + 1) * length - picks, 0), length) for number in range(seats)]
    return {
        "goals": _goals(table, piles.goals, round_),
        **_supply(table, piles, left, row),
        **{f"city{n}": city_items(cities[seat]) for n, seat in enumerate(form.order, 1)},
        **{f"points{n + 1}": [points[seat][n] for seat in form.order] for n in range(round_)},
        "taken": [1] * taken,
        "actions": [actions],
    }


def _copied(part: Part, piles: Piles) -> Copied:
    name = f"city{part.seat}"
    text = part.form.draft.cities.get(name, "")
    city = read_city(text)
    part.city = PaintedCity(name, text, counted(len(city.pieces), "Building"))
    part.build(piles.buildings, [piece.building for piece in city.pieces])
    part.build(piles.tiles, [str(piece.tile) for piece in city.pieces if piece.tile])
    part.build(piles.services, [*map(str, city.services)])
    for piece in city.pieces:
        if piece.building == LANDMARK and not piece.tile:
            part.lacks(f"The Landmark {piece.space.words()} needs its Requirement tile.")
    return city


def _city(part: Part, copied: Copied, start: Rivermount, round_: int) -> City:
    """With its Boats and tokens. Unless told otherwise, it has spent Boats only on Services."""
    city = copied.city(start.box.colours) if part.sound else City.empty(start.box.colours)
    short = {str(n): f"Block {n + 1}" for n, block in enumerate(city.blocks) if block.free}
    label = "Blocks that have given their Boat, and are no longer full"
    short = short if len(copied.pieces) >= SPACES_A_BLOCK else {}
    emptied = part.any_of(f"emptied{part.seat}", label, short, optional=True)
    earned, price = sorted([*city.boats, *map(int, emptied)]), SERVICE_PRICE * len(copied.services)
    boats = part.count(f"boats{part.seat}", "Unused Boats", max(len(earned) - price, 0))
    if part.sound and boats + price > len(earned):
        spent = f", and its Services cost {price}" if price else ""
        part.refuse(
            f"This city’s blocks have given {counted(len(earned), 'Boat')}{spent}, so it cannot "
            f"have {boats} unused. A block gives its Boat when it is first filled."
        )
    given = TOKENS_A_ROUND * (round_ + 1)
    tokens = part.count(f"tokens{part.seat}", "Unused Action tokens", TOKENS_A_ROUND)
    if tokens > given:
        part.refuse(f"By round {round_ + 1} a player has {given} Action tokens, not {tokens}.")
    used = max(len(earned) - boats, 0)
    return replace(city, boats=tuple(earned[used:]), spent=tuple(earned[:used]), tokens=tokens)


def _points(part: Part, rounds: int) -> list[int]:
    points = [
        part.count(f"points{part.seat}.{n}", f"Points in round {n + 1}", 0) for n in range(rounds)
    ]
    if max(points, default=0) > MOST_POINTS:
        part.refuse(f"A round gives at most {MOST_POINTS} points, not {max(points)}.")
    elif any(f"points{part.seat}.{n}" not in part.form.draft.counts for n in range(rounds)):
        part.note("Enter the points of the finished rounds, or the chances will count them as 0.")
    return points


def _goals(table: Part, pile: Pile, round_: int) -> list[str]:
    """Those that have been scored no longer matter, so any others can stand in for them."""
    rounds = [
        table.pieces(
            f"goals{n}", f"Goals of round {n + 1}", slots(pile, GOALS_A_ROUND), optional=n < round_
        )
        for n in range(ROUNDS)
    ]
    spare = (goal.id for goal in pile.pieces if not table.form.out[pile.sort, goal.id])
    return [
        goal for known in rounds for goal in (*known, *islice(spare, GOALS_A_ROUND - len(known)))
    ]


def _supply(table: Part, piles: Piles, left: Sequence[int], open_row: int) -> Items:
    rows = [
        table.pieces(
            f"row{n}",
            f"Row {n + 1}, in play" if n == open_row else f"Row {n + 1}",
            slots(piles.buildings, count),
        )
        for n, count in enumerate(left)
    ]
    backup = table.pieces("backup", "Backup Plans", slots(piles.buildings, BACKUP_PLANS))
    landmarks = (rows[open_row] + backup).count(LANDMARK)
    help_ = "One for each Landmark in the row in play and the Backup Plans."
    tiles = table.pieces("revealed", "Requirement tiles", slots(piles.tiles, landmarks), help_)
    offer = table.pieces("offer", "Services on offer", slots(piles.services, OFFER))
    help_ = "Any that you leave out count as still to come."
    old_tiles = table.some("discarded-tiles", "Discarded Requirement tiles", piles.tiles, help_)
    old_cards = table.some("discarded-services", "Discarded Services", piles.services, help_)
    return {
        **{f"row{n}": [letters(row)] for n, row in enumerate(rows, 1)},
        "backup": [letters(backup)],
        "revealed": map(tile_letters, map(read_tile, tiles)),
        "offer": map(letters, map(read_service, offer)),
        "discarded-tiles": map(tile_letters, map(read_tile, old_tiles)),
        "discarded-services": map(letters, map(read_service, old_cards)),
    }


def draft(state: Rivermount) -> PositionDraft:
    supply, seats = state.supply, list(enumerate(state.cities))
    picks: dict[str, Sequence[object]] = {
        MOVER: [state.seat],
        "step": [TAKEN] * state.taken,
        **{f"goals{n}": [goal.id for goal in state.round_goals(n)] for n in range(ROUNDS)},
        **{f"row{n}": row for n, row in enumerate(supply.rows)},
        "backup": supply.backup,
        "revealed": supply.revealed,
        "offer": supply.offer,
        "discarded-tiles": supply.stack.discards,
        "discarded-services": supply.deck.discards + supply.extras,
    }
    counts = {"actions": state.actions}
    for seat, city in seats:
        counts |= {f"boats{seat}": len(city.boats), f"tokens{seat}": city.tokens}
        counts |= {f"points{seat}.{n}": state.tally(seat, n).total for n in range(state.round)}
        picks[f"emptied{seat}"] = [n for n in city.boats + city.spent if city.blocks[n].free]
    return drafted({f"city{seat}": str(_copy(city)) for seat, city in seats}, counts, picks)


def _copy(city: City) -> Copied:
    pieces = [piece for piece in city.pieces() if piece.building != LANDMARK]
    for index, block in enumerate(city.blocks):
        pieces += [Piece(Space(index, side), LANDMARK, tile) for side, tile in pairing(block)]
    return Copied(tuple(pieces), city.services)
