"""Rivermount as the page draws it."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from citywright.rivermount.rules.city import City
from citywright.rivermount.rules.edition import Box
from citywright.rivermount.rules.goals import SCOPES, Goal
from citywright.rivermount.rules.pieces import (
    BLOCKS,
    BUILDINGS,
    SIDES,
    SPACES_A_SIDE,
    Service,
    Tile,
)
from citywright.rivermount.rules.scoring import Tally
from citywright.rivermount.rules.state import Rivermount
from citywright.rivermount.rules.supply import BUILT_BY, ROUNDS
from citywright.rivermount.view import messages
from citywright.rivermount.view.lights import lights
from citywright.rivermount.view.messages import Builder, RivermountView, tile_id
from citywright.rivermount.view.moves import legal_moves
from citywright.tables.encoded import encoded

_LAST_ROUND_ONLY = ("boats", "tokens")


def table(state: Rivermount) -> RivermountView:
    supply, seats = state.supply, state.seats
    blocks, services = _printed(state.box)
    built = sum(len(block.buildings) for city in state.cities for block in city.blocks)
    return RivermountView(
        round=state.round + 1,
        round_ends=[seats * count for count in BUILT_BY[seats]],
        turns=built - state.taken,
        blocks=blocks,
        goals=[goal_card(goal) for goal in state.goals],
        rows=supply.rows[supply.row :],
        plans=supply.backup,
        tiles=[tile_id(tile) for tile in supply.revealed],
        services=services,
        offer=[str(service) for service in supply.offer],
        extras=[str(service) for service in supply.extras],
        first=state.first,
        actions_left=state.actions_left,
        builders=[_builder(state, seat) for seat in range(seats)],
        unseen=messages.UnseenPieces(
            buildings=[(kind, supply.bag.unseen.count(kind)) for kind in BUILDINGS],
            tiles=[tile_id(tile) for tile in supply.stack.unseen],
            services=[(str(card), n) for card, n in Counter(supply.deck.unseen).items()],
        ),
    )


def with_moves(state: Rivermount, shown: RivermountView) -> RivermountView:
    return replace(shown, moves=legal_moves(state)) if state.actor == state.seat else shown


@lru_cache(64)
def _printed(box: Box) -> tuple[list[messages.Block], dict[str, messages.Service]]:
    blocks = [messages.Block(str(number), colour) for number, colour in enumerate(box.colours, 1)]
    services = {str(card): messages.Service(name, card) for card, name in box.service_names.items()}
    return encoded(blocks), encoded(services)


@lru_cache(256)
def goal_card(goal: Goal) -> messages.Goal:
    spaces, placed, without = goal.condition.picture()
    asked = [any(spaces[:SPACES_A_SIDE]), any(spaces[SPACES_A_SIDE:])]
    sides = [side for side, used in zip(SIDES, asked, strict=True) if placed and used]
    return messages.Goal(
        name=goal.name,
        sentence=goal.sentence(),
        sketch=messages.Pattern(goal.colour, [space or None for space in spaces], sides, without),
        blocks=len(SCOPES[goal.scope][0]),
        facing=goal.scope == "facing",
    )


def _builder(state: Rivermount, seat: int) -> Builder:
    supply, tally = state.supply, state.tally(seat, state.round)
    rounds = tuple(state.tally(seat, round_) for round_ in range(len(state.scored)))
    wanted = state.goals, supply.offer + supply.extras, supply.revealed
    return _drawn(state.cities[seat], tally, rounds, *wanted)


# A move changes one city at most, so the others were in the table's last view.
@lru_cache(1024)
def _drawn(
    city: City,
    tally: Tally,
    rounds: tuple[Tally, ...],
    goals: tuple[Goal, ...],
    for_sale: tuple[Service, ...],
    revealed: tuple[Tile, ...],
) -> Builder:
    last = len(rounds) >= ROUNDS - 1
    tiles: list[list[str]] = [[] for _ in range(BLOCKS)]
    for score in tally.landmarks:
        tiles[score.space.block].append(tile_id(score.tile))
    builder = Builder(
        layout=[
            building
            for block in city.blocks
            for side in (block.river, block.mountains)
            for building in (*side, None, None)[:SPACES_A_SIDE]
        ],
        tiles=tiles,
        moorings=[
            "unused" if block in city.boats else "spent" if block in city.spent else None
            for block in range(BLOCKS)
        ],
        boats=len(city.boats),
        tokens=city.tokens,
        used_tokens=city.used,
        services=[str(service) for service in city.services],
        rounds=[scored.lines() for scored in rounds],
        pending={
            line: points
            for line, points in tally.lines().items()
            if last or line not in _LAST_ROUND_ONLY
        },
        lights=lights(city, tally, goals, for_sale, revealed),
    )
    return encoded(builder)
