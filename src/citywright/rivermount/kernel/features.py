"""What the network sees after a turn. None of it names a Goal or a type, so any edition will do.

    | the mover's city | the supply, as it sees it | the clock | its rivals' cities, averaged |

Only the first two parts change within a turn. Points are in tens.
"""

import numpy as np

from citywright.jit.compiler import Struct, blank, helper, struct_type
from citywright.rivermount.kernel.city import built, owns, pairs, standing_points
from citywright.rivermount.kernel.codes import (
    KINDS,
    LANDMARK,
    SERVICE_COUNT,
    SERVICE_TYPES,
    TYPE_COUNT,
)
from citywright.rivermount.kernel.goals import scoring_blocks
from citywright.rivermount.kernel.patterns import (
    FAINT,
    WANTS,
    add_holdings,
    add_services,
    add_set,
    want,
)
from citywright.rivermount.kernel.position import size
from citywright.rivermount.rules.edition import MOST_PLAYERS
from citywright.rivermount.rules.pieces import BLOCKS, SPACES_A_BLOCK
from citywright.rivermount.rules.scoring import BOAT_POINTS, TOKEN_POINTS
from citywright.rivermount.rules.supply import GOAL_COUNT, GOALS_A_ROUND, ROUNDS, ROW_LENGTHS

TENTH = 0.1
MOST_PICKS = max(map(max, ROW_LENGTHS.values()))

# The Goals of this round, of the next and of the one after: the points of sets that are...
(
    MET,
    LIKELY,  # unmet, times their ease
    LIKELY_IN_TIME,  # the same, less as the picks run out
    REACHABLE,  # met if every pick went to them
    ONE_SHORT,
    TWO_SHORT,
    ONE_SWAP_SHORT,
    LIKELY_FROM_ROW,  # wanting a kind that the open row has
    LIKELY_FROM_LATER,
    ONE_PLAN_SHORT,  # met by a Backup Plan
    GOAL_FEATURES,
) = range(11)

# The blocks. Those that have yet to give their Boat are counted by their free spaces, from 1.
FREED_AFTER_BOAT, FIRST_TOTAL = 0, SPACES_A_BLOCK + 1
LANDMARK_POINTS, LANDMARKS, ROOM, ROOM_IN_TIME, UNMET, UNMET_IN_TIME, BLOCK_FEATURES = range(
    FIRST_TOTAL, FIRST_TOTAL + 7
)

# The holdings. A spare Building has no partner in a Service, and the best is of those not owned.
OWNED, OWNED_BY_GROWTH, PAIRS, SPARES, SPARES_IN_TIME, BEST_PAIRS, NEXT_BEST_PAIRS = range(7)
ONE_BOAT, TWO_BOATS, BOATS, BOATS_BY_PAIRS, ONE_TOKEN, TWO_TOKENS, TOKENS = range(7, 14)
ONE_USED, TWO_USED, STILL_BUILDING, HOLDING_FEATURES = range(14, 18)

# One type of Building.
IN_CITY, IN_SERVICES, IN_ROW, IN_LATER_ROWS, IN_BACKUP, TYPE_FEATURES = range(6)

# The best Service on offer, and the Landmarks to be had.
OFFERED, OFFER_PAIRS, OFFER_BY_BOATS, OFFER_OVERLAP, OFFER_BUILDINGS = range(5)
ROW_LANDMARKS, LATER_LANDMARKS, BACKUP_LANDMARKS, OFFER_FEATURES = range(5, 9)

# The rivals' need for what is left to them.
FOR_THE_ROW, FOR_ITS_BEST, NEXT_RIVALS, FOR_THE_BACKUP, WANT_FEATURES = range(5)

# The clock. Its last four runs have a 1 in the place of their number.
PICKS, PICKS_IN_ROW, LAST_IN_ROW, EARLINESS, ROUND = range(5)
SEATS = ROUND + ROUNDS
PLACE = SEATS + MOST_PLAYERS
PICKS_LEFT = PLACE + MOST_PLAYERS
CLOCK_FEATURES = PICKS_LEFT + MOST_PICKS

_BLOCKS_AT = ROUNDS * GOAL_FEATURES
_HOLDINGS_AT = _BLOCKS_AT + BLOCK_FEATURES
CITY_FEATURES = _HOLDINGS_AT + HOLDING_FEATURES
_OFFER_AT = CITY_FEATURES + TYPE_COUNT * TYPE_FEATURES
_RIVALS_WANT_AT = _OFFER_AT + OFFER_FEATURES
MOVER_FEATURES = _RIVALS_WANT_AT + WANT_FEATURES
RIVALS_AT = MOVER_FEATURES + CLOCK_FEATURES
FEATURE_COUNT = RIVALS_AT + CITY_FEATURES

# What is left to draft once the mover's turn is over.
MARKET = struct_type(
    row=(np.int64, KINDS),  # the open row or, if that is empty, the next
    later=(np.int64, KINDS),
    row_kinds=np.int64,  # a bit for each
    later_kinds=np.int64,
    backup_kinds=np.int64,
    need=(np.float32, KINDS),  # the rivals' mean
    next_need=(np.float32, KINDS),  # that of the rival who plays first
    services=(np.int64, TYPE_COUNT),  # how many of the mover's count each type
    offered=np.int64,  # a bit for each Service
    wants=WANTS,  # those of the city that was last described
)


@helper
def count_market(supply: Struct, market: Struct) -> None:
    row = supply.row if size(supply.rows[supply.row]) else supply.row + 1
    market.row_kinds = market.later_kinds = market.backup_kinds = market.offered = 0
    for kind in range(KINDS):
        market.row[kind], market.later[kind] = supply.rows[row, kind], 0
        for later in range(row + 1, MOST_PLAYERS):
            market.later[kind] += supply.rows[later, kind]
        market.row_kinds |= (market.row[kind] > 0) << kind
        market.later_kinds |= (market.later[kind] > 0) << kind
        market.backup_kinds |= (supply.backup[kind] > 0) << kind
    for service in range(SERVICE_COUNT):
        market.offered |= (supply.offer[service] > 0) << service


@helper
def _goal_features(
    goal: Struct, city: Struct, market: Struct, picks: int, out: Struct, bag: Struct
) -> int:
    """Add a Goal to its round's features, and give its points in hand."""
    points, used = scoring_blocks(goal, city)
    if picks == 0:
        return points
    likely = from_row = from_later = 0.0
    ones = twos = farther = farther_adds = swappable = plannable = 0
    for set_ in range(goal.set_count):
        if goal.masks[set_] & used:
            continue
        ease, adds, swaps, wants = 1.0, 0, 0, 0
        for member in range(goal.set_size):
            gap = goal.gaps[city.blocks[goal.sets[set_, member]].content]
            ease, wants = ease * gap.ease, wants | gap.wants
            adds, swaps = adds + gap.adds, swaps + gap.swaps
        ease *= adds <= picks
        if ease >= FAINT:
            add_set(goal, (adds, swaps, wants), picks, city, market, bag)
            for member in range(goal.set_size * (swaps == 0)):
                block = goal.sets[set_, member]
                kinds = goal.gaps[city.blocks[block].content].wants
                want(market.wants, block, kinds, goal.points * ease * (kinds != 0))
        likely += ease
        from_row += ease * (wants & market.row_kinds != 0)
        from_later += ease * (wants & market.later_kinds != 0)
        ones += (swaps == 0) & (adds == 1)
        twos += (swaps == 0) & (adds == 2)
        farther += (swaps == 0) & (adds > 2)
        farther_adds += (swaps == 0) * (adds > 2) * adds
        swappable += (swaps == 1) & (adds == 0)
        plannable += (swaps == 1) & (adds == 0) & (wants & market.backup_kinds != 0)
    reached = min(ones, picks) + min(twos, max(0, picks - ones) / 2)
    reached += farther * min(1, max(0, picks - ones - 2 * twos) / max(1, farther_adds))
    weight = goal.points * goal.share * TENTH
    out[MET] += points * TENTH
    out[LIKELY] += weight * likely
    out[LIKELY_IN_TIME] += weight * likely * picks / (picks + 4)
    out[REACHABLE] += weight * reached / 2
    out[ONE_SHORT] += weight * ones / 2
    out[TWO_SHORT] += weight * twos / 4
    out[ONE_SWAP_SHORT] += weight * swappable / 2
    out[LIKELY_FROM_ROW] += weight * from_row
    out[LIKELY_FROM_LATER] += weight * from_later
    out[ONE_PLAN_SHORT] += weight * plannable / 2
    return points


@helper
def _block_features(city: Struct, scorings: int, out: Struct) -> None:
    """Room beside Landmarks, and how near each Boat is."""
    room = lacking = landmarks = 0
    for index in range(BLOCKS):
        block = city.blocks[index]
        landmarks += block.points
        room += block.tile_count * block.free
        lacking += block.tile_count * (SPACES_A_BLOCK - block.free) - block.points
        if block.gave_boat:
            out[FREED_AFTER_BOAT] += block.free / 2
        else:
            out[block.free] += 1 / 3
    out[LANDMARK_POINTS], out[LANDMARKS] = landmarks * TENTH, city.counts[LANDMARK] / 5
    out[ROOM], out[ROOM_IN_TIME] = room / 4, room * scorings * TENTH
    out[UNMET], out[UNMET_IN_TIME] = lacking / 4, lacking * scorings * TENTH


@helper
def _holding_features(city: Struct, scorings: int, growth: float, out: Struct) -> None:
    """Services, Boats and tokens. ``growth`` sums the picks left before each scoring, in tens."""
    owned = matched = spare = best = second = 0
    for service in range(SERVICE_COUNT):
        count = pairs(city, service)
        if owns(city, service):
            both = city.counts[SERVICE_TYPES[service, 0]] + city.counts[SERVICE_TYPES[service, 1]]
            owned, matched, spare = owned + 1, matched + count, spare + min(4, both - 2 * count)
        else:
            best, second = max(best, count), max(second, min(best, count))
    out[OWNED], out[OWNED_BY_GROWTH] = owned / 2, owned * growth / 2
    out[PAIRS] = matched * TENTH
    out[SPARES], out[SPARES_IN_TIME] = spare / 5, spare * scorings * TENTH
    out[BEST_PAIRS], out[NEXT_BEST_PAIRS] = best / 4, second / 4
    out[ONE_BOAT], out[TWO_BOATS], out[BOATS] = city.boats >= 1, city.boats >= 2, city.boats / 2
    out[BOATS_BY_PAIRS] = city.boats * best * scorings * TENTH
    out[ONE_TOKEN], out[TWO_TOKENS] = city.tokens >= 1, city.tokens >= 2
    out[TOKENS] = city.tokens / 3
    out[ONE_USED], out[TWO_USED] = city.used >= 1, city.used >= 2
    out[STILL_BUILDING] = 1


@helper
def city_features(
    rules: Struct, city: Struct, round_: int, market: Struct, out: Struct, bag: Struct
) -> int:
    """Describe a city, and give the points that it would still score if it never changed.

    What can no longer change is blank, so the network cannot blur the choice of a last move.
    """
    blank(out, CITY_FEATURES)
    bag.count = 0
    for index in range(BLOCKS):
        market.wants.by_kind[index] = market.wants.points[index] = 0
    scorings, open_scorings, growth = ROUNDS - round_, 0, 0.0
    landmarks, services = standing_points(city)
    points = scorings * (landmarks + services)
    for number in range(round_ * GOALS_A_ROUND, GOAL_COUNT):
        scored_in = number // GOALS_A_ROUND
        picks, at = rules.built_by[scored_in] - built(city), (scored_in - round_) * GOAL_FEATURES
        points += _goal_features(rules.goals[number], city, market, picks, out[at:], bag)
    for scored_in in range(round_, ROUNDS):
        picks = rules.built_by[scored_in] - built(city)
        open_scorings, growth = open_scorings + (picks > 0), growth + picks * TENTH
    if open_scorings:
        _block_features(city, open_scorings, out[_BLOCKS_AT:])
        _holding_features(city, open_scorings, growth, out[_HOLDINGS_AT:])
        add_holdings(rules, city, round_, market.wants, bag)
        add_services(rules, city, round_, market.offered, bag)
    return int(points + BOAT_POINTS * city.boats + TOKEN_POINTS * city.tokens)


@helper
def _type_features(city: Struct, supply: Struct, market: Struct, out: Struct) -> None:
    """The types, from the one that matters most to the city."""
    for kind in range(TYPE_COUNT):
        market.services[kind] = 0
    for service in range(SERVICE_COUNT):
        for which in range(2):
            market.services[SERVICE_TYPES[service, which]] += owns(city, service)
    for kind in range(TYPE_COUNT):
        at = 0
        for other in range(TYPE_COUNT):
            ahead = city.counts[other] - city.counts[kind]
            ahead += 3 * (market.services[other] - market.services[kind])
            at += TYPE_FEATURES * (ahead + (other < kind) > 0)
        out[at + IN_CITY], out[at + IN_SERVICES] = city.counts[kind] / 5, market.services[kind] / 2
        out[at + IN_ROW], out[at + IN_LATER_ROWS] = market.row[kind] / 2, market.later[kind] / 4
        out[at + IN_BACKUP] = supply.backup[kind] / 2


@helper
def best_on_offer(city: Struct, supply: Struct) -> int:
    """The Service on offer that has the most pairs in a city and is not its own, or -1."""
    best, most = -1, -1
    for service in range(SERVICE_COUNT):
        if supply.offer[service] and not owns(city, service) and pairs(city, service) > most:
            best, most = service, pairs(city, service)
    return best


@helper
def supply_features(city: Struct, supply: Struct, market: Struct, last: bool, out: Struct) -> None:
    """What the counted supply holds for the mover, unless that was its ``last`` turn, and for
    its rivals."""
    blank(out[CITY_FEATURES:], MOVER_FEATURES - CITY_FEATURES)
    if not last:
        _type_features(city, supply, market, out[CITY_FEATURES:])
        offer, service = out[_OFFER_AT:], best_on_offer(city, supply)
        if service >= 0:
            offer[OFFERED], offer[OFFER_PAIRS] = 1, pairs(city, service) / 4
            offer[OFFER_BY_BOATS] = offer[OFFER_PAIRS] * min(2, city.boats)
            for which in range(2):
                kind = SERVICE_TYPES[service, which]
                offer[OFFER_OVERLAP] += market.services[kind] / 2
                offer[OFFER_BUILDINGS] += city.counts[kind] * TENTH
        offer[ROW_LANDMARKS] = market.row[LANDMARK] / 2
        offer[LATER_LANDMARKS] = market.later[LANDMARK] / 4
        offer[BACKUP_LANDMARKS] = supply.backup[LANDMARK] / 2
    want = out[_RIVALS_WANT_AT:]
    for kind in range(KINDS):
        want[FOR_THE_ROW] += market.need[kind] * market.row[kind] * TENTH
        want[FOR_ITS_BEST] += max(0, market.need[kind]) * min(2, market.row[kind]) * TENTH
        tempting = (market.next_need[kind] + 5) * (market.row[kind] > 0) / 5
        want[NEXT_RIVALS] = max(want[NEXT_RIVALS], tempting)
        want[FOR_THE_BACKUP] += max(0, market.need[kind]) * min(2, supply.backup[kind]) * TENTH


@helper
def clock_features(rules: Struct, table: Struct, picks: int, out: Struct) -> None:
    """The round, the number of seats, and the mover's place and ``picks`` left in the round."""
    blank(out, CLOCK_FEATURES)
    place = (table.seat - table.first + rules.seats) % rules.seats
    picks_a_row = rules.row_lengths[table.round] // rules.seats
    out[PICKS], out[PICKS_IN_ROW] = picks * TENTH, picks % picks_a_row / 4
    out[LAST_IN_ROW] = picks % picks_a_row == 0
    out[EARLINESS] = (rules.seats - 1 - place) / (rules.seats - 1)
    out[ROUND + table.round] = 1
    out[SEATS + rules.seats - 1] = 1
    out[PLACE + place] = 1
    out[PICKS_LEFT + picks] = 1
