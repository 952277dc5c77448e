"""Rivermount in SVG: the Goals, the supply and each city."""

from collections.abc import Sequence

from citywright.core.drawable import Svg
from citywright.core.errors import counted
from citywright.core.figures import (
    SOFT,
    Figure,
    Panel,
    column,
    document,
    page,
    paragraph,
    row,
    text,
    wrapped,
)
from citywright.core.state import CHANCE, Move, seat_name
from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.pieces import Service
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import ROUNDS
from citywright.rivermount.svg import pieces


def lone_city(city: City) -> Svg:
    return document("A city of Rivermount", column(_city(city)))


def position(
    state: Rivermount, move: Move | str | None, names: Sequence[str], marks: Sequence[str]
) -> Svg:
    after = state if move is None else state.play(move)
    if move is None or state.actor == CHANCE:
        seats = [_seat(after, seat, names) for seat in range(after.seats)]
        supply = [] if after.actor is None else _supply(after)
        return page("A game of Rivermount", _goals(after), supply, seats)
    return page(str(move), [_seat(after, state.seat, names, state.city, marks)._replace(lit=False)])


def _goals(state: Rivermount) -> list[Panel]:
    panels = []
    for round_ in range(ROUNDS if state.goals else 0):
        goals = [
            column([text(goal.name, weight=700), paragraph(goal.sentence(), 38)], gap=0)
            for goal in state.round_goals(round_)
        ]
        now = round_ == len(state.scored)
        note = "this round" if now else "scored" * (round_ < len(state.scored))
        panels.append(Panel(f"Round {round_ + 1}", goals, note, lit=now))
    return panels


def _supply(state: Rivermount) -> list[Panel]:
    held = state.supply
    rows = [pieces.signs(held.open_row, 30), *map(pieces.signs, held.rows[held.row + 1 :])]
    tiles = wrapped(map(pieces.requirement, held.revealed), 250, gap=4)
    return [
        Panel("Rows", rows),
        Panel("Backup Plans", [pieces.signs(held.backup, 30), tiles]),
        Panel("Services", [_service(state, card) for card in held.offer + held.extras]),
    ]


def _service(state: Rivermount, card: Service) -> Figure:
    return row([pieces.signs(card), text(state.box.service_names[card])])


def _seat(
    state: Rivermount,
    seat: int,
    names: Sequence[str],
    before: City | None = None,
    marks: Sequence[str] = (),
) -> Panel:
    note = counted(state.scores()[seat].total, "point")
    if state.actor is not None:
        note += f", and {state.tally(seat, state.round).total} if the round ended now"
    parts = _city(state.cities[seat], before, marks)
    return Panel(seat_name(names, seat), parts, note, seat == state.actor)


def _city(city: City, before: City | None = None, marks: Sequence[str] = ()) -> list[Figure]:
    held = f"{counted(len(city.boats), 'Boat')}, {counted(city.tokens, 'Action token')}"
    return [
        pieces.board(city, before, marks),
        row([text(held, SOFT), *map(pieces.signs, city.services)]),
    ]
