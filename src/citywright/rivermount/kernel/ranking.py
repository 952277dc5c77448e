"""The network's value of each move: the mover's lead over the mean of its rivals in the end.

The network knows positions after whole turns. So a move is valued as if the turn ended with it, or
with a purchase after it. Actions are tried only after the take, when they can do the most.
"""

import numpy as np

from citywright.bots.kernel.network import (
    BAG,
    MAX_BAGS,
    SUMS,
    add_bag,
    add_features,
    points_to_come,
)
from citywright.jit.compiler import Struct, blank, copy, helper, struct_type
from citywright.rivermount.kernel.city import CITY, built, owns
from citywright.rivermount.kernel.codes import (
    BUY,
    DECLINE,
    DEMAND,
    END,
    KINDS,
    RECOVER,
    RELOCATE,
    SERVICE_COUNT,
    move_of,
    verb_of,
)
from citywright.rivermount.kernel.features import (
    CITY_FEATURES,
    FEATURE_COUNT,
    MARKET,
    MOVER_FEATURES,
    RIVALS_AT,
    best_on_offer,
    city_features,
    clock_features,
    count_market,
    supply_features,
)
from citywright.rivermount.kernel.moves import MOVES, add, list_purchases, list_rebuilds, list_takes
from citywright.rivermount.kernel.patterns import add_kinds
from citywright.rivermount.kernel.position import SUPPLY, apply, is_action, scored_lead, size
from citywright.rivermount.kernel.shortlist import (
    APPRAISAL,
    LISTS,
    PLACES,
    appraise,
    find_need,
    shorten,
)
from citywright.rivermount.rules.actions import ACTIONS_A_TURN
from citywright.rivermount.rules.city import SERVICE_PRICE
from citywright.rivermount.rules.supply import EXTRAS, ROUNDS

TRIAL = struct_type(city=CITY, supply=SUPPLY)

RANKER = struct_type(
    sums=SUMS,  # of what stays the same all through the turn
    trial_sums=SUMS,
    bags=(BAG, MAX_BAGS),
    features=(np.float32, FEATURE_COUNT),
    lead=np.float64,  # all but the points that the mover's city has in hand
    banked=np.float64,  # the whole lead in hand, in the trial last valued
    trial=TRIAL,
    before_buying=TRIAL,
    market=MARKET,
    appraisal=APPRAISAL,
    service_values=(np.float32, SERVICE_COUNT),
    values=(np.float32, LISTS * PLACES + 2 * SERVICE_COUNT),
    moves=MOVES,
)


@helper
def prepare(position: Struct, network: Struct, ranker: Struct) -> None:
    """Describe what stays the same all through the mover's turn."""
    rules, table, market = position.rules, position.table, ranker.market
    rivals, features = rules.seats - 1, ranker.features
    picks = rules.built_by[table.round] - built(table.cities[table.seat]) - (not table.taken)
    blank(features[RIVALS_AT:], CITY_FEATURES)
    blank(market.need[:], KINDS)
    market.row_kinds = market.later_kinds = market.backup_kinds = market.offered = 0
    ranker.lead = scored_lead(position, table.seat)
    for step in range(rivals, 0, -1):  # the next seat last, for ``next_need``
        city = table.cities[(table.seat + step) % rules.seats]
        points = city_features(rules, city, table.round, market, features[:], ranker.bags[step])
        ranker.lead -= points / rivals
        for index in range(CITY_FEATURES):
            features[RIVALS_AT + index] += features[index] / rivals
        blank(market.next_need[:], KINDS)
        if built(city) < rules.built_by[table.round]:
            appraise(rules, ranker.appraisal, city, table.round)
            find_need(rules, ranker.appraisal, city, market.next_need)
        for kind in range(KINDS):
            market.need[kind] += market.next_need[kind] / rivals
    clock_features(rules, table, picks, features[MOVER_FEATURES:])
    add_features(network, ranker.sums, features, MOVER_FEATURES, FEATURE_COUNT - MOVER_FEATURES)
    for step in range(1, rules.seats):
        add_bag(network, ranker.sums, ranker.sums, ranker.bags[step], step)


@helper
def _value(position: Struct, network: Struct, ranker: Struct) -> float:
    """The value of ending the turn with the trial as it stands."""
    rules, city, supply = position.rules, ranker.trial.city, ranker.trial.supply
    features, last = ranker.features[:], built(city) == rules.built_by[ROUNDS - 1]
    count_market(supply, ranker.market)
    round_, bag, sums = position.table.round, ranker.bags[0], ranker.trial_sums
    points = city_features(rules, city, round_, ranker.market, features, bag)
    supply_features(city, supply, ranker.market, last, features)
    if not last:
        add_kinds(city, round_, ranker.market.wants, ranker.market, bag)
    add_bag(network, sums, ranker.sums, bag, 0)
    ranker.banked = ranker.lead + points
    return float(ranker.banked + points_to_come(network, sums, features, MOVER_FEATURES))


@helper
def _with_extras(table: Struct, ranker: Struct, declined: float) -> float:
    """The expected value of the best choice once two cards of the deck join the offer."""
    values, deck = ranker.service_values, table.deck
    cards = deck.unseen[:] if size(deck.unseen[:]) >= EXTRAS else deck.discards[:]
    sure, total, gain = declined, size(cards), 0.0
    for service in range(SERVICE_COUNT):
        if table.supply.offer[service]:
            sure = max(sure, values[service])
    for service in range(SERVICE_COUNT):
        worse = 0
        for other in range(SERVICE_COUNT):
            worse += cards[other] * ((values[other], other) < (values[service], service))
        no_better = worse + cards[service]
        draws = no_better * (no_better - 1) - worse * (worse - 1)
        gain += max(0.0, values[service] - sure) * draws / max(1, total * (total - 1))
    return sure + gain


@helper
def _value_after(position: Struct, network: Struct, ranker: Struct, move: int) -> float:
    """The value of a move played on the trial."""
    city, supply = ranker.trial.city, ranker.trial.supply
    apply(city, supply, move)
    value = _value(position, network, ranker)
    if verb_of(move) == DEMAND:
        copy(ranker.trial, ranker.before_buying)
        for service in range(SERVICE_COUNT):
            copy(ranker.before_buying, ranker.trial)
            ranker.service_values[service] = value
            if not owns(city, service):
                supply.extras[service] = not supply.offer[service]
                apply(city, supply, move_of(BUY, service, 0))
                ranker.service_values[service] = _value(position, network, ranker)
        return _with_extras(position.table, ranker, value)
    if verb_of(move) <= RELOCATE and city.boats >= SERVICE_PRICE:
        service = best_on_offer(city, supply)
        if service >= 0:
            apply(city, supply, move_of(BUY, service, 0))
            value = max(value, _value(position, network, ranker))
    return value


@helper
def _list_candidates(position: Struct, ranker: Struct) -> None:
    """The take, or else purchases, then actions, and last the move that does nothing more."""
    rules, table, moves = position.rules, position.table, ranker.moves
    city = table.cities[table.seat]
    moves.count = 0
    if table.taken or table.demanding:
        list_purchases(table, moves)
    start = moves.count
    paid = city.tokens or (city.boats and city.used)
    acting = table.taken and paid and table.actions < ACTIONS_A_TURN
    if not table.demanding and (acting or not table.taken):
        if acting:
            list_rebuilds(city, table.supply, moves)
        else:
            list_takes(city, table.supply, moves)
        appraise(rules, ranker.appraisal, city, table.round)
        shorten(rules, ranker.appraisal, city, moves, start)
        if acting and city.boats >= SERVICE_PRICE + (city.tokens == 0):
            add(moves, DEMAND)
    if table.taken or table.demanding:
        add(moves, DECLINE if table.demanding else END)


@helper
def rank_moves(position: Struct, network: Struct, ranker: Struct) -> int:
    """List a prepared turn's likely moves with their values, and give their number.

    Tokens are recovered only when an action needs one, so that is worth its best action.
    """
    table, moves, trial = position.table, ranker.moves, ranker.trial
    _list_candidates(position, ranker)
    count = 0
    for index in range(moves.count):
        move = shown = moves.items[index]
        copy(table.cities[table.seat], trial.city)
        copy(table.supply, trial.supply)
        if is_action(verb_of(move)) and trial.city.tokens == 0:
            shown = RECOVER
            apply(trial.city, trial.supply, shown)
        value = _value_after(position, network, ranker, move)
        if count and moves.items[count - 1] == shown:
            count -= 1
            value = max(value, ranker.values[count])
        moves.items[count], ranker.values[count] = shown, value
        count += 1
    moves.count = count
    return count
