"""The network's value of each move: the mover's lead over the mean of its rivals in the end."""

import numpy as np

from citywright.akropolis.kernel.city import MAX_SPOTS, lift
from citywright.akropolis.kernel.features import (
    EXPECTED,
    SEAT_FEATURES,
    SUMMARY,
    TABLE_FEATURES,
    count_expected,
    find_room,
    line_features,
    room_features,
    stone_features,
    table_features,
    terrain_features,
    try_spot,
    turns_left,
)
from citywright.akropolis.kernel.patterns import add_city, add_site, mark_cheap
from citywright.akropolis.kernel.policy import (
    GUESSER,
    add_gradient,
    begin,
    guess_of,
    look_at,
    role_of,
    to_odds,
)
from citywright.akropolis.kernel.position import (
    MAX_SITE,
    TABLE,
    actor,
    affordable,
    buy,
    is_architect,
    is_over,
    move_of,
    score,
    show_tile,
    slot_of,
    spot_of,
    turn_of,
)
from citywright.akropolis.kernel.shortlist import SHORTLIST, propose
from citywright.bots.kernel.network import (
    BAG,
    MAX_BAGS,
    MAX_FEATURES,
    SUMS,
    add_bag,
    add_features,
    points_to_come,
)
from citywright.jit.compiler import Struct, blank, copy, helper, struct_type

MAX_MOVES = 3 * MAX_SITE * MAX_SPOTS

# What is the same for every way of laying one tile of the Site.
OFFER = struct_type(
    sums=SUMS,
    table=TABLE,
    expected=EXPECTED,
    rivals=np.float32,
    stones=np.int32,
    roles=(np.uint8, 5),
    shortlist=SHORTLIST,
    tried=np.int64,  # how many of the shortlist are valued
    misses=np.float32,  # their values less their guesses, summed
)

RANKER = struct_type(
    features=(np.float32, MAX_FEATURES),
    sums=SUMS,
    guesser=GUESSER,
    bags=(BAG, MAX_BAGS),
    offers=(OFFER, MAX_SITE),
    nothing=EXPECTED,
    table=TABLE,
    summary=SUMMARY,
    building=np.bool_,  # whether the actor has a turn after this one
    ends_game=np.bool_,
    count=np.int64,
    spots=(np.int32, MAX_SPOTS),
    moves=(np.int32, MAX_MOVES),
    values=(np.float32, MAX_MOVES),
)


@helper
def seat_features(
    position: Struct, seat: int, expected: Struct, summary: Struct, building: bool, out: Struct
) -> int:
    """Describe a seat, whose room is in ``summary``, and give its score.

    One that has no turn left is blank, so the network cannot blur the choice of a last move.
    """
    points = score(position, seat)
    blank(out, SEAT_FEATURES)
    if building:
        line_features(position.tally, position.rules.stars, expected, summary, out)
        stone_features(position.table.stones[seat], out)
        if not is_architect(position, seat):
            terrain_features(position.cities[seat], summary, out)
            room_features(position.cities[seat], summary, out)
    return points


@helper
def fill_bag(
    position: Struct, table: Struct, seat: int, summary: Struct, building: bool, bag: Struct
) -> None:
    """After ``seat_features``, with the ``table`` that the move leaves."""
    bag.count, reach = 0, position.rules.architect_level
    if building:
        if not is_architect(position, seat):
            reach = add_city(position.cities[seat], summary, bag)
        add_site(position.rules, table, seat, reach, summary, bag)


@helper
def shared_features(position: Struct, seat: int, expected: Struct, ranker: Struct) -> float:
    """Describe all but the seat that has just bought a tile, and give its rivals' mean score."""
    seats, points = position.rules.seats, 0
    count_expected(position, expected)
    blank(ranker.features, MAX_FEATURES)
    blank(ranker.summary.worth, len(ranker.summary.worth))
    for step in range(seats - 1, 0, -1):  # the next seat last, for ``table_features``
        rival = (seat + step) % seats
        out = ranker.features[TABLE_FEATURES + step * SEAT_FEATURES :]
        find_room(position.cities[rival], ranker.summary)
        building = turns_left(position, rival) > 0
        points += seat_features(position, rival, expected, ranker.summary, building, out)
        fill_bag(position, position.table, rival, ranker.summary, building, ranker.bags[step])
    table_features(position, ranker.summary, ranker.features[SEAT_FEATURES:])
    return float(points / (seats - 1))


@helper
def describe(position: Struct, seat: int, ranker: Struct) -> float:
    """Write all the features of a seat that has just moved, and give its lead now."""
    expected = ranker.offers[0].expected
    rivals = shared_features(position, seat, expected, ranker)
    find_room(position.cities[seat], ranker.summary)
    building = turns_left(position, seat) > 0
    points = seat_features(position, seat, expected, ranker.summary, building, ranker.features)
    fill_bag(position, position.table, seat, ranker.summary, building, ranker.bags[0])
    return points - rivals


@helper
def _weigh_offers(position: Struct, network: Struct, ranker: Struct) -> int:
    """Prepare to value the actor's moves, and give the number of tiles that it can afford."""
    table, seat = position.table, actor(position)
    slots, shared = affordable(position, seat), (position.rules.seats - 1) * SEAT_FEATURES
    ranker.count, ranker.building = 0, turns_left(position, seat) > 1
    copy(table, ranker.table)
    for slot in range(slots):
        offer = ranker.offers[slot]
        buy(position, seat, slot)
        offer.rivals = shared_features(position, seat, offer.expected, ranker)
        offer.stones, ranker.ends_game = table.stones[seat], is_over(position)
        add_features(network, offer.sums, ranker.features, SEAT_FEATURES, TABLE_FEATURES + shared)
        for step in range(1, position.rules.seats):
            add_bag(network, offer.sums, offer.sums, ranker.bags[step], step)
        offer.shortlist.count = offer.tried = offer.misses = 0
        copy(table, offer.table)
        copy(ranker.table, table)
    city = position.cities[seat]
    for index in range(city.spot_count):  # placing a piece reorders the City's own list
        ranker.spots[index] = city.spots[index]
    return slots


@helper
def _value(position: Struct, network: Struct, ranker: Struct, slot: int) -> float:
    """The value of the actor's City as it stands, with the tile in a slot paid for."""
    seat, offer = actor(position), ranker.offers[slot]
    position.table.stones[seat] = offer.table.stones[seat] = offer.stones + ranker.summary.earned
    value = -offer.rivals + seat_features(
        position, seat, offer.expected, ranker.summary, ranker.building, ranker.features
    )
    position.table.stones[seat] = ranker.table.stones[seat]
    if not ranker.ends_game:
        fill_bag(position, offer.table, seat, ranker.summary, ranker.building, ranker.bags[0])
        add_bag(network, ranker.sums, offer.sums, ranker.bags[0], 0)
        value += points_to_come(network, ranker.sums, ranker.features, SEAT_FEATURES)
    return float(value)


@helper
def _add_move(position: Struct, network: Struct, ranker: Struct, move: int) -> None:
    """Add a move on the spot that is being tried to the list."""
    slot = slot_of(move)
    faces = position.rules.faces[position.table.site[slot]]
    show_tile(position.cities[actor(position)], spot_of(move), faces, turn_of(move))
    ranker.moves[ranker.count] = move
    ranker.values[ranker.count] = _value(position, network, ranker, slot)
    ranker.count += 1


@helper
def rank_moves(position: Struct, network: Struct, ranker: Struct) -> int:
    """List all the actor's moves and their values in ``ranker``, and give their number."""
    city, slots = position.cities[actor(position)], _weigh_offers(position, network, ranker)
    for spot in ranker.spots[: city.spot_count]:
        try_spot(city, spot, ranker.summary)
        for slot in range(slots):
            for turn in range(position.rules.turns[position.table.site[slot]]):
                _add_move(position, network, ranker, move_of(spot, slot, turn))
        lift(city)
    return int(ranker.count)


@helper
def _begin_guessing(position: Struct, ranker: Struct) -> None:
    seat, summary = actor(position), ranker.summary
    expected = ranker.offers[0].expected if ranker.building else ranker.nothing
    score(position, seat)
    line_features(position.tally, position.rules.stars, expected, summary, ranker.features)
    mark_cheap(position.cities[seat], summary)
    begin(ranker.guesser, position, seat, summary, turns_left(position, seat) - 1)
    for slot in range(position.table.site_count):
        for index in range(5):
            faces = position.rules.faces[position.table.site[slot]]
            ranker.offers[slot].roles[index] = role_of(faces, index)


@helper
def rank_likely_moves(position: Struct, network: Struct, ranker: Struct, width: int) -> int:
    """Like ``rank_moves`` and far faster, for the ``width`` moves that the policy likes best.

    The policy compares only the layings of one tile. So each tile's best is valued first, and the
    rest are expected to fall short of it as the policy says.
    """
    city, slots = position.cities[actor(position)], _weigh_offers(position, network, ranker)
    _begin_guessing(position, ranker)
    for spot in ranker.spots[: city.spot_count]:
        look_at(ranker.guesser, network, city, spot)
        for slot in range(slots):
            offer = ranker.offers[slot]
            for turn in range(position.rules.turns[position.table.site[slot]]):
                guess = guess_of(ranker.guesser, offer.roles, turn)
                propose(offer.shortlist, move_of(spot, slot, turn), guess)
    while ranker.count < max(width, slots):
        best, most = -1, -np.inf
        for slot in range(slots):
            offer = ranker.offers[slot]
            if offer.tried < offer.shortlist.count:
                guess = offer.shortlist.guesses[offer.tried]
                hope = guess + offer.misses / offer.tried if offer.tried else np.inf
                if hope > most:
                    best, most = slot, hope
        if best < 0:
            break
        offer = ranker.offers[best]
        try_spot(city, spot_of(offer.shortlist.moves[offer.tried]), ranker.summary)
        _add_move(position, network, ranker, offer.shortlist.moves[offer.tried])
        lift(city)
        offer.misses += ranker.values[ranker.count - 1] - offer.shortlist.guesses[offer.tried]
        offer.tried += 1
    return int(ranker.count)


@helper
def teach_policy(position: Struct, network: Struct, ranker: Struct, slot: int, out: Struct) -> None:
    """Add to the policy's gradient how it differs from the network about one tile's layings."""
    city = position.cities[actor(position)]
    _weigh_offers(position, network, ranker)
    roles, turns = ranker.offers[slot].roles, position.rules.turns[position.table.site[slot]]
    spots = ranker.spots[: city.spot_count]
    for spot in spots:
        try_spot(city, spot, ranker.summary)
        for turn in range(turns):
            _add_move(position, network, ranker, move_of(spot, slot, turn))
        lift(city)
    _begin_guessing(position, ranker)
    errors = ranker.values[ranker.count :]
    for index in range(len(spots)):
        look_at(ranker.guesser, network, city, spots[index])
        for turn in range(turns):
            errors[index * turns + turn] = guess_of(ranker.guesser, roles, turn)
    to_odds(ranker.values[0:], ranker.count)
    to_odds(errors, ranker.count)
    for index in range(ranker.count):
        errors[index] -= ranker.values[index]
    for index in range(len(spots)):
        look_at(ranker.guesser, network, city, spots[index])
        own = errors[index * turns : (index + 1) * turns]
        add_gradient(ranker.guesser, city, spots[index], roles, own, out)
