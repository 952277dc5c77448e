"""The network's value of each move: the mover's lead over the mean of its rivals in the end.

A move that leaves a card to complete is valued as it stands, for the network learns those too.
"""

import numpy as np

from citywright.akropolis.athena.kernel import position as athena
from citywright.akropolis.athena.kernel.features import (
    MOVER_FEATURES,
    RACE,
    SEAT_FEATURES,
    TABLE_FEATURES,
    card_features,
    prize_features,
    seat_features,
)
from citywright.akropolis.athena.kernel.gains import (
    GAINS,
    card_gain,
    district_gain,
    guess_gains,
    tile_gain,
)
from citywright.akropolis.athena.kernel.memo import (
    SPOTS,
    city_key,
    memorise,
    mixed,
    recall,
    spot_key,
    tile_key,
)
from citywright.akropolis.kernel.city import MAX_SPOTS, corner, lift, show
from citywright.akropolis.kernel.features import (
    EXPECTED,
    count_expected,
    find_room,
    table_features,
    try_spot,
    turns_left,
)
from citywright.akropolis.kernel.grid import FIRST_DISTRICT, FIRST_PLAZA, FIRST_SPLIT, first_cell
from citywright.akropolis.kernel.position import affordable, buy, is_over, show_tile
from citywright.akropolis.kernel.shortlist import SHORTLIST, propose
from citywright.bots.kernel.network import MAX_FEATURES, SUMS, add_features, points_to_come
from citywright.jit.compiler import Struct, blank, helper, struct_type

MAX_MOVES = 6 * athena.MAX_CHOICES * athena.MAX_CELLS

# What is the same for every way of laying one choice of piece.
OFFER = struct_type(
    sums=SUMS,
    choice=np.int64,
    key=np.int64,  # in the memo
    ways=np.int64,  # of turning the piece, or 0 if the memo has its layings
    stones=np.int64,
    completed=np.int64,
    rivals=np.float32,
    expected=EXPECTED,
    shortlist=SHORTLIST,
)

RANKER = struct_type(
    features=(np.float32, MAX_FEATURES),
    before=athena.MOMENT,
    race=RACE,
    gains=GAINS,
    ends_game=np.bool_,  # whether no tile is taken after this turn
    faces=np.int64,  # a bit for each face on the tiles on offer
    offer_count=np.int64,
    spot_count=np.int64,
    count=np.int64,
    choices=(np.int64, athena.MAX_CHOICES + 1),
    offers=(OFFER, athena.MAX_CHOICES + 1),
    spots=(np.int64, max(MAX_SPOTS, athena.MAX_CELLS)),
    moves=(np.int64, MAX_MOVES),
    values=(np.float32, MAX_MOVES),
)


@helper
def _shared_features(game: Struct, seat: int, expected: Struct, ranker: Struct) -> float:
    """Describe all but the seat that has chosen its piece, and give its rivals' mean score."""
    position, race, table = game.position, ranker.race, ranker.features[MOVER_FEATURES:]
    seats, points, race.may_complete = position.rules.seats, 0, False
    count_expected(position, expected)
    blank(ranker.features, MAX_FEATURES)
    blank(race.summary.worth, len(race.summary.worth))
    for step in range(seats - 1, 0, -1):  # the next seat last, for ``table_features``
        rival = (seat + step) % seats
        race.turns = turns_left(position, rival)
        find_room(position.cities[rival], race.summary)
        out = table[TABLE_FEATURES + (step - 1) * SEAT_FEATURES :]
        points += seat_features(game, rival, expected, race, out)
    table_features(position, race.summary, table)
    card_features(game, seat, table)
    race.turns, race.may_complete = turns_left(position, seat), True
    return float(points / (seats - 1))


@helper
def _own_features(game: Struct, seat: int, expected: Struct, ranker: Struct) -> int:
    # A slice has the type of a rival's features, so one translation serves both.
    points = seat_features(game, seat, expected, ranker.race, ranker.features[0:])
    prize_features(game, seat, ranker.race, ranker.features)
    return points


@helper
def describe(game: Struct, seat: int, ranker: Struct) -> float:
    """Write all the features of a seat that has just moved, and give its lead now."""
    expected = ranker.offers[0].expected
    rivals = _shared_features(game, seat, expected, ranker)
    ranker.race.may_complete = game.progress.completing == seat
    find_room(game.position.cities[seat], ranker.race.summary)
    return _own_features(game, seat, expected, ranker) - rivals


@helper
def list_offers(game: Struct, ranker: Struct) -> None:
    """The actor's choices of piece, followed by ``PASS``, and the spots for them."""
    position, seat = game.position, athena.actor(game)
    city, ranker.faces = position.cities[seat], 0
    if game.progress.completing == seat:
        ranker.offer_count = athena.list_choices(game, seat, ranker.choices)
        ranker.spot_count = athena.list_mini_spots(game, seat, ranker.spots)
    else:
        ranker.offer_count, ranker.spot_count = affordable(position, seat), city.spot_count
        for slot in range(ranker.offer_count):
            ranker.choices[slot] = slot
            for face in position.rules.faces[position.table.site[slot]]:
                ranker.faces |= 1 << face
        for index in range(city.spot_count):  # placing a piece reorders the City's own list
            ranker.spots[index] = city.spots[index]
    ranker.choices[ranker.offer_count] = athena.PASS


@helper
def _weigh_offer(game: Struct, network: Struct, ranker: Struct, offer: Struct, choice: int) -> None:
    position, seat = game.position, athena.actor(game)
    if game.progress.completing == athena.NOBODY:
        offer.ways = position.rules.turns[buy(position, seat, choice)]
    elif choice != athena.PASS:
        offer.ways = athena.ways_of(athena.mini_chosen(game, choice))
        athena.claim(game, seat, choice)
    offer.choice, offer.shortlist.count, ranker.ends_game = choice, 0, is_over(position)
    offer.stones, offer.completed = position.table.stones[seat], game.progress.completed[seat]
    offer.rivals = _shared_features(game, seat, offer.expected, ranker)
    shared = TABLE_FEATURES + (position.rules.seats - 1) * SEAT_FEATURES
    add_features(network, offer.sums, ranker.features, MOVER_FEATURES, shared)
    athena.go_back(game, ranker.before)


@helper
def _value(game: Struct, network: Struct, ranker: Struct, offer: Struct) -> float:
    """The value of the actor's City as it stands, with an offer taken."""
    seat = athena.actor(game)
    stones, completed = game.position.table.stones, game.progress.completed
    stones[seat], completed[seat] = offer.stones + ranker.race.summary.earned, offer.completed
    value = _own_features(game, seat, offer.expected, ranker) - offer.rivals
    stones[seat] = ranker.before.table.stones[seat]
    completed[seat] = ranker.before.progress.completed[seat]
    if ranker.race.due or not ranker.ends_game:
        value += points_to_come(network, offer.sums, ranker.features, MOVER_FEATURES)
    return float(value)


@helper
def _add_move(game: Struct, network: Struct, ranker: Struct, offer: Struct, move: int) -> None:
    """Value a move on the spot that is being tried, or ``PASS``, and add it to the list."""
    position, (spot, way, choice) = game.position, athena.parts_of(move)
    city = position.cities[athena.actor(game)]
    if game.progress.completing == athena.NOBODY:
        show_tile(city, spot, position.rules.faces[position.table.site[choice]], way)
    elif move != athena.PASS:
        show(city, first_cell(spot), athena.mini_chosen(game, choice) + way)
    ranker.moves[ranker.count] = move
    ranker.values[ranker.count] = _value(game, network, ranker, offer)
    ranker.count += 1


@helper
def _add_shortlist(game: Struct, network: Struct, ranker: Struct, offer: Struct) -> None:
    city = game.position.cities[athena.actor(game)]
    for move in offer.shortlist.moves[: offer.shortlist.count]:
        try_spot(city, athena.parts_of(move)[0], ranker.race.summary)
        _add_move(game, network, ranker, offer, move)
        lift(city)


@helper
def _guess_gains(game: Struct, ranker: Struct, spot: int, gains: Struct) -> None:
    position, seat = game.position, athena.actor(game)
    guess_gains(position.cities[seat], spot, position.rules.variants, ranker.race.summary, gains)
    for index in range(3):
        for face in range(FIRST_DISTRICT, FIRST_SPLIT):
            if ranker.faces >> face & 1:
                gains.by_face[index, face] *= face < FIRST_PLAZA  # a Plaza's is the last spot's
                at = corner(spot, index)
                gains.by_face[index, face] += card_gain(game, seat, ranker.race, at, face)


@helper
def _propose_tiles(game: Struct, ranker: Struct, spot: int, bare: float, gains: Struct) -> None:
    for slot in range(ranker.offer_count):
        faces, offer = (
            game.position.rules.faces[game.position.table.site[slot]],
            ranker.offers[slot],
        )
        for way in range(offer.ways):
            move = athena.move_of(spot, way, slot)
            propose(offer.shortlist, move, bare + tile_gain(gains, faces, way))


@helper
def _propose_minis(game: Struct, ranker: Struct, spot: int, bare: float) -> None:
    """A split hex is proposed in its best way only, so that its ways crowd out no other cell."""
    seat, at, race = athena.actor(game), first_cell(spot), ranker.race
    city, variants = game.position.cities[seat], game.position.rules.variants
    for index in range(ranker.offer_count):
        offer, best, most = ranker.offers[index], 0, 0.0
        game.progress.completed[seat] = offer.completed
        for way in range(offer.ways):
            face = athena.mini_chosen(game, offer.choice) + way
            gain = district_gain(city, variants, race.summary, at, face)
            gain += card_gain(game, seat, race, at, face)
            if gain > most:
                best, most = way, gain
        if offer.ways:
            propose(offer.shortlist, athena.move_of(spot, best, offer.choice), bare + most)
    game.progress.completed[seat] = ranker.before.progress.completed[seat]


@helper
def _weigh_offers(game: Struct, network: Struct, ranker: Struct) -> None:
    """Prepare to value the actor's moves, and list ``PASS`` if that is one."""
    city, summary = game.position.cities[athena.actor(game)], ranker.race.summary
    may_pass = game.progress.completing != athena.NOBODY
    athena.remember(game, ranker.before)
    list_offers(game, ranker)
    ranker.count = summary.earned = 0
    for index in range(ranker.offer_count + may_pass):
        _weigh_offer(game, network, ranker, ranker.offers[index], ranker.choices[index])
    if may_pass:
        ranker.race.may_complete = False
        find_room(city, summary)
        _add_move(game, network, ranker, ranker.offers[ranker.offer_count], athena.PASS)
        ranker.race.may_complete = True


@helper
def rank_moves(game: Struct, network: Struct, ranker: Struct, thorough: bool) -> int:
    """List the actor's moves and their values in ``ranker``, and give their number.

    Unless it is ``thorough`` or this is the last turn, it takes a shortlist for each piece.
    """
    city, summary = game.position.cities[athena.actor(game)], ranker.race.summary
    _weigh_offers(game, network, ranker)
    for index in range(ranker.spot_count):
        spot = ranker.spots[index]
        try_spot(city, spot, summary)
        if thorough or ranker.race.turns == 0:
            for number in range(ranker.offer_count):
                offer = ranker.offers[number]
                for way in range(offer.ways):
                    _add_move(game, network, ranker, offer, athena.move_of(spot, way, offer.choice))
        elif game.progress.completing != athena.NOBODY:
            _propose_minis(game, ranker, spot, _value(game, network, ranker, ranker.offers[0]))
        else:
            bare = _value(game, network, ranker, ranker.offers[0])
            _guess_gains(game, ranker, spot, ranker.gains)
            _propose_tiles(game, ranker, spot, bare, ranker.gains)
        lift(city)
    for number in range(ranker.offer_count):
        _add_shortlist(game, network, ranker, ranker.offers[number])
    return int(ranker.count)


@helper
def rank_roughly(game: Struct, network: Struct, ranker: Struct, memo: Struct) -> int:
    """Like ``rank_moves`` with shortlists, and several times as fast by what a search knows."""
    position, seat, new = game.position, athena.actor(game), False
    completing = game.progress.completing == seat
    _weigh_offers(game, network, ranker)
    key = city_key(position.cities[seat], seat)
    for number in range(ranker.offer_count):
        offer = ranker.offers[number]
        offer.key = mixed(key, offer.completed)
        if completing:
            offer.key = mixed(offer.key, athena.mini_chosen(game, offer.choice))
        else:
            offer.key = tile_key(offer.key, position.rules.faces[position.table.site[number]])
        offer.ways *= not recall(memo, offer.key, offer.choice, offer.shortlist)
        new |= offer.ways != 0
    if new and (completing or ranker.race.turns == 0):
        _propose_afresh(game, network, ranker)
    elif new:
        _propose_by_memo(game, network, ranker, memo)
    for number in range(ranker.offer_count):
        offer, start = ranker.offers[number], ranker.count
        _add_shortlist(game, network, ranker, offer)
        if offer.ways:
            memorise(memo, offer.key, offer.choice, offer.shortlist, ranker, start)
    return int(ranker.count)


@helper
def _propose_afresh(game: Struct, network: Struct, ranker: Struct) -> None:
    """Shortlist Mini-tiles by a guess, and the pieces of a last turn by their values."""
    city = game.position.cities[athena.actor(game)]
    for index in range(ranker.spot_count):
        spot = ranker.spots[index]
        try_spot(city, spot, ranker.race.summary)
        if ranker.race.turns:
            _propose_minis(game, ranker, spot, _value(game, network, ranker, ranker.offers[0]))
        else:
            for number in range(ranker.offer_count):
                offer = ranker.offers[number]
                for way in range(offer.ways):
                    move = athena.move_of(spot, way, offer.choice)
                    _add_move(game, network, ranker, offer, move)
                    ranker.count -= 1
                    propose(offer.shortlist, move, ranker.values[ranker.count])
        lift(city)


@helper
def _propose_by_memo(game: Struct, network: Struct, ranker: Struct, memo: Struct) -> None:
    """What a spot does for the cards is taken as known while the City is as far from each."""
    seat, race, context = athena.actor(game), ranker.race, int(game.position.table.turn)
    city, ranker.faces = game.position.cities[seat], (1 << FIRST_SPLIT) - 1
    race.summary.earned = 0
    find_room(city, race.summary)
    before = _value(game, network, ranker, ranker.offers[0])
    for card in range(athena.IN_PLAY):
        context = mixed(context, race.efforts[card] if athena.is_open(game, seat, card) else -1)
    for index in range(ranker.spot_count):
        spot = ranker.spots[index]
        key = spot_key(city, spot, context)
        entry = key & SPOTS - 1
        if memo.spot_keys[entry] != key:
            try_spot(city, spot, race.summary)
            memo.spot_keys[entry] = key
            memo.spot_values[entry] = _value(game, network, ranker, ranker.offers[0]) - before
            _guess_gains(game, ranker, spot, memo.spot_gains[entry])
            lift(city)
        _propose_tiles(game, ranker, spot, memo.spot_values[entry], memo.spot_gains[entry])
